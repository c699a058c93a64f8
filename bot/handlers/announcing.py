"""Telling people what a flag or a tutor's decision has done."""

from collections import defaultdict

from bot.chat.layout import paragraphs
from bot.chat.presses import Action
from bot.chat.replies import Message, Outgoing
from bot.chat.voice import Voice
from bot.groups.corrections import problem_changed
from bot.handlers.turn import School
from bot.lessons.corrections import Change
from bot.lessons.flagging import Flagged, raise_flag
from bot.store.flags import Flag
from bot.store.servings import Outcome, Purpose, Serving
from bot.store.transaction import Transaction
from model.problem import Problem

QUIET_SECONDS = 60 * 60
"""A tutor hears of new flags at most this often."""


async def record_flag(
    school: School, tx: Transaction, problem: Problem, flag: Flag
) -> tuple[Flagged, list[Outgoing]]:
    """What the flag did, and the messages that go to others because of it."""
    flagged = await raise_flag(tx, problem, flag)
    notices = await announce(school, tx, flagged.change, but=flag.learner_id)
    if flagged.is_news:
        for tutor_id in await _tutors_concerned(school, tx, flag):
            await tx.flags.add_news(tutor_id)
        notices += await flag_news(school, tx)
    return flagged, notices


async def flag_news(school: School, tx: Transaction) -> list[Message]:
    news = []
    for tutor_id in await tx.flags.take_news(QUIET_SECONDS):
        voice = await school.voice_of(tx, tutor_id)
        if (
            voice
            and await school.is_tutor(tx, tutor_id)
            and (queue := await school.flagged_for(tx, tutor_id))
        ):
            text = voice.say("review.news", count=len(queue))
            news.append(voice.message(text, [voice.button(Action.REVIEW)]))
    return news


async def announce(
    school: School, tx: Transaction, change: Change, but: int | None = None
) -> list[Outgoing]:
    """One message for each learner whom a change touches, and whatever it means for quizzes."""
    flags: dict[int | None, list[Flag]] = defaultdict(list)
    servings: dict[int | None, list[Serving]] = defaultdict(list)
    for flag in change.decided:
        flags[flag.learner_id].append(flag)
    for serving in (*change.interrupted, *change.remarked):
        if serving.purpose is not Purpose.QUIZ and not serving.is_open:
            servings[serving.learner_id].append(serving)
    notices: list[Outgoing] = []
    for learner_id in {*flags, *servings} - {but}:
        if learner_id is not None:
            voice = await school.voice_for(tx, learner_id)
            text = paragraphs(
                *(voice.say(f"decided.{f.decision}", code=f.problem_id) for f in flags[learner_id]),
                *(
                    _new_mark(voice, each, each in change.interrupted)
                    for each in servings[learner_id]
                ),
            )
            is_free = not await tx.servings.current(learner_id)
            notices.append(voice.addressed(text, [voice.button(Action.NEXT)] if is_free else []))
    for problem_id in change.problem_ids:
        notices += await problem_changed(tx, school.catalogues, problem_id)
    return notices


def _new_mark(voice: Voice, serving: Serving, interrupted: bool) -> str:
    code = serving.problem.id
    if interrupted:
        return voice.say("problem.withdrawn", code=code)
    if serving.outcome is Outcome.SOLVED:
        return voice.say("remarked.right", code=code)
    if serving.outcome is Outcome.WITHDRAWN:
        return voice.say("remarked.void", code=code)
    return voice.say("remarked.wrong", code=code, key=voice.key(serving.problem.answer))


async def _tutors_concerned(school: School, tx: Transaction, flag: Flag) -> set[int]:
    """The problem's own tutor, or else the student's own, or else all."""
    authorship = await tx.problems.authorship(flag.problem_id)
    if authorship and authorship.tutor_keyed and await school.is_tutor(tx, authorship.tutor_id):
        return {authorship.tutor_id}
    own = await school.tutors_of(tx, flag.learner_id) if flag.learner_id else set()
    return own or await school.all_tutors(tx)
