"""A problem as a tutor reviews it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.chat.layout import clipped, lines, paragraphs
from bot.chat.presses import Action
from bot.chat.replies import Button, Message
from bot.chat.voice import Voice
from bot.lessons.names import bare
from bot.store.attempts import Attempt
from bot.store.flags import Flag
from bot.store.withdrawals import Withdrawal
from model.marking import Verdict
from model.problem import Problem

FLAGS_SHOWN = 6
MARKS_SHOWN = 30
REPLY_SHOWN = 60
REPLY_ON_BUTTON = 16


@dataclass(frozen=True)
class Complaint:
    flag: Flag
    attempts: Sequence[Attempt]


@dataclass(frozen=True)
class Case:
    problem: Problem
    withdrawal: Withdrawal | None
    complaints: Sequence[Complaint]
    """The flags that wait."""
    marks: Sequence[Attempt]
    """Those that this tutor may change."""
    names: Mapping[int, str]
    """Of this tutor's own students, by learner. Nobody else is named."""


def case_message(voice: Voice, case: Case, queue: Sequence[str]) -> Message:
    problem, button, code = case.problem, voice.button, case.problem.id
    unshown = len(case.complaints) - FLAGS_SHOWN
    others = [each for each in queue if each != code]
    text = paragraphs(
        lines(voice.heading(problem), _state(voice, case)),
        problem.text,
        voice.key(problem.answer),
        *(_complaint(voice, each, case.names) for each in case.complaints[:FLAGS_SHOWN]),
        voice.say("review.more-flags", count=unshown) if unshown > 0 else None,
        voice.say("review.others", count=len(others)) if others else None,
    )
    if case.withdrawal:
        cause = case.withdrawal.wording_with or code
        verdicts, wording = [voice.choice(voice.say("button.put-back"), Action.RESTORE, cause)], []
    else:
        keep = [button(Action.KEEP, code)] if case.complaints else []
        verdicts = [*keep, button(Action.WITHDRAW, code)]
        wording = [button(Action.WITHDRAW_WORDING, code)]
    later = queue[(queue.index(code) + 1) % len(queue)] if code in queue and others else None
    return voice.message(
        text,
        verdicts,
        [button(Action.REWRITE, code), button(Action.FIX_KEY, code)],
        [*wording, *([button(Action.MARKS, code)] if case.marks else [])],
        [voice.choice(voice.say("button.later"), Action.REVIEW, later)] if later else [],
    )


def marks_message(voice: Voice, case: Case) -> Message:
    text = paragraphs(
        voice.heading(case.problem),
        case.problem.text,
        voice.key(case.problem.answer),
        voice.say("review.which-mark"),
    )
    marks = ([_overrule(voice, each, case.names)] for each in case.marks[:MARKS_SHOWN])
    return voice.message(text, *marks, [voice.back(Action.REVIEW, case.problem.id)])


def _state(voice: Voice, case: Case) -> str | None:
    if not case.withdrawal:
        return None
    if case.withdrawal.wording_with:
        return voice.say("review.is-withdrawn-with-wording", code=case.withdrawal.wording_with)
    return voice.say("review.is-withdrawn")


def _complaint(voice: Voice, complaint: Complaint, names: Mapping[int, str]) -> str:
    flag = complaint.flag
    name = names.get(flag.learner_id or 0) or voice.say("review.somebody")
    cause = voice.say(f"cause.{flag.cause}") if flag.cause else ""
    note = "" if bare(flag.note) == bare(cause) else clipped(flag.note, len(flag.note))
    replies = " · ".join(clipped(each.reply, REPLY_SHOWN) for each in complaint.attempts)
    return lines(
        voice.say("review.flagged-by", name=name),
        cause,
        note and voice.say("review.note", note=note),
        replies and voice.say("review.replies", replies=replies),
    )


def _overrule(voice: Voice, attempt: Attempt, names: Mapping[int, str]) -> Button:
    name = names.get(attempt.learner_id) or voice.say("review.somebody")
    reply = clipped(attempt.reply, REPLY_ON_BUTTON)
    if attempt.verdict is Verdict.CORRECT:
        label, verdict = voice.say("button.mark-wrong", name=name, reply=reply), Verdict.WRONG
    else:
        label, verdict = voice.say("button.mark-right", name=name, reply=reply), Verdict.CORRECT
    return voice.choice(label, Action.OVERRULE, attempt.id, verdict)
