"""A tutor's own problem, shown back for them to confirm."""

from collections.abc import Sequence

from bot.chat.layout import lines, paragraphs
from bot.chat.presses import Action
from bot.chat.replies import Button, Message
from bot.chat.voice import Voice
from bot.store.proposals import Pending
from model.amounts import write_answer
from model.problem import Problem


def proposal_message(voice: Voice, pending: Pending) -> Message:
    proposal, button, it = pending.proposal, voice.button, pending.id
    problem, discard = proposal.written.problem, [discard_button(voice, pending)]
    if proposal.mended:
        mended = proposal.mended.problem
        return voice.message(
            paragraphs(
                problem.text, voice.say("add.mended"), mended.text, voice.key(mended.answer)
            ),
            [button(Action.USE_MENDED, it), button(Action.KEEP_TEXT, it)],
            discard,
        )
    if not proposal.key:
        text = paragraphs(problem.text, voice.say("add.unread"), voice.say("add.ask-key"))
        return voice.message(text, discard)
    keys = [button(Action.OWN_KEY, it)]
    if not proposal.tutors_key:
        verdict = voice.say("add.read", answer=write_answer(problem.answer, voice.words))
    else:
        verdict = voice.say("add.own-key", answer=write_answer(proposal.tutors_key, voice.words))
        if problem.answer:
            ours = write_answer(problem.answer, voice.words)
            verdict = paragraphs(verdict, voice.say("add.disagree", answer=ours))
            keys.append(voice.choice(voice.say("button.use", answer=ours), Action.READERS_KEY, it))
    return voice.message(
        paragraphs(_filing(voice, problem), problem.text, verdict, _effect(voice, pending)),
        [button(Action.ACCEPT, it)],
        keys,
        [button(Action.REFILE, it), button(Action.REGRADE, it)],
        discard,
    )


def discard_button(voice: Voice, pending: Pending) -> Button:
    """Of a problem that is already in use, "leave it out" would sound like withdrawing it."""
    label = voice.say("button.cancel") if pending.proposal.replaces else voice.say("button.discard")
    return voice.choice(label, Action.DISCARD, pending.id)


def batch_message(voice: Voice, batch: Sequence[Pending], known: int) -> Message:
    ready = [each for each in batch if each.proposal.is_plain]
    doubtful = len(batch) - len(ready)
    text = paragraphs(
        voice.say("add.file-ready", count=len(ready)) if ready else None,
        *(_summary(voice, place, each) for place, each in enumerate(ready, 1)),
        voice.say("add.file-doubtful", count=doubtful) if doubtful else None,
        voice.say("add.file-known", count=known) if known else None,
    )
    if not batch:
        return voice.message(text, [voice.button(Action.TOOLS)])
    label = voice.say("button.accept-all", count=len(ready))
    return voice.message(
        text,
        [voice.choice(label, Action.ACCEPT_ALL, batch[0].batch)] if ready else [],
        [voice.button(Action.GO_THROUGH, batch[0].batch), voice.button(Action.CANCEL)],
    )


def _filing(voice: Voice, problem: Problem) -> str:
    kind = problem.kind
    topic, difficulty = voice.topic_name(kind.topic), voice.difficulty_name(kind.difficulty)
    return " · ".join([topic, difficulty, voice.say(f"level.{kind.level}")])


def _effect(voice: Voice, pending: Pending) -> str | None:
    old = pending.proposal.replaces
    if old == pending.proposal.written.problem.id:
        return voice.say("add.will-remark", code=old)
    return voice.say("add.will-replace", code=old) if old else None


def _summary(voice: Voice, place: int, pending: Pending) -> str:
    proposal = pending.proposal
    problem, answer = proposal.written.problem, write_answer(proposal.key, voice.words)
    key = voice.say("add.file-own-key", answer=answer) if proposal.tutors_key else None
    return lines(
        f"{place}. {problem.text}",
        key or voice.key(proposal.key),
        _filing(voice, problem),
    )
