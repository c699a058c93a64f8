"""/flag, in a group. A group takes few messages a minute, so taps are answered with toasts."""

from bot.chat import flags
from bot.chat.catalogue import Catalogue
from bot.chat.layout import paragraphs
from bot.chat.options import exact_option
from bot.chat.presses import Action, Press
from bot.chat.replies import Message, Outgoing, Reply, Toast
from bot.handlers.announcing import record_flag
from bot.handlers.turn import School, fields_of
from bot.inbox.events import SHARED_USERS, Command, Origin, Tap
from bot.lessons.codes import problem_meant, starts_like_code, without_code
from bot.lessons.flagging import Effect, Flagged
from bot.store.flags import Cause, Flag
from bot.store.transaction import Transaction
from model.problem import Problem


async def flag_typed(
    school: School,
    tx: Transaction,
    words: Catalogue,
    origin: Origin,
    command: Command,
    live: Problem | None = None,
) -> list[Outgoing]:
    """`live` is the quiz question that is meant when the command names no problem."""
    problem = await problem_meant(tx, command.argument, command.quoted)
    if not problem and not starts_like_code(command.argument):
        problem = live
    if not problem:
        text = flags.not_found(words, command.argument)
        return [Message(origin.chat_id, text, thread_id=origin.thread_id, minor=True)]
    note = without_code(command.argument, problem)
    cause = exact_option(note, flags.cause_options(words)) or ""
    flagged, notices = await _flag(school, tx, words, origin, problem, cause, note)
    return [_thanks(words, origin, flagged), *notices]


async def flag_tapped(
    school: School, tx: Transaction, words: Catalogue, origin: Origin, tap: Tap
) -> list[Reply] | None:
    """None if the button is not a flag's."""
    press = Press.parse(tap.data)
    if not press or press.action not in (Action.FLAG, Action.CAUSE):
        return None
    code, cause = fields_of(press.argument, 2)
    problem = await tx.problems.find(code)
    if not problem:
        return [Toast(tap.id, words.say("tap.stale"))]
    is_first = not await tx.flags.on(code)
    flagged, notices = await _flag(school, tx, words, origin, problem, cause, note="")
    # The first flag brings the buttons for a reason, and they serve everybody.
    reasons = [_thanks(words, origin, flagged)] if is_first else []
    return [Toast(tap.id, flags.thanks(words, flagged)), *reasons, *notices]


async def _flag(
    school: School,
    tx: Transaction,
    words: Catalogue,
    origin: Origin,
    problem: Problem,
    cause: str,
    note: str,
) -> tuple[Flagged, list[Outgoing]]:
    user_id, learner_id = origin.user_id, None
    if user_id not in SHARED_USERS:
        learner_id = (await tx.accounts.find_or_open(user_id, words.lang)).learner.id
    known = Cause(cause) if cause in tuple(Cause) else None
    flag = Flag(problem.id, user_id, learner_id, await school.is_tutor(tx, user_id), known, note)
    return await record_flag(school, tx, problem, flag)


def _thanks(words: Catalogue, origin: Origin, flagged: Flagged) -> Message:
    flag = flagged.flag
    asks = not flag.cause and flagged.effect is not Effect.ALREADY_WITHDRAWN
    text = paragraphs(
        flags.thanks(words, flagged),
        words.say("flag.undo-in-private", code=flag.problem_id) if flag.by_tutor else None,
        words.say("flag.why") if asks else None,
    )
    keyboard = tuple(flags.cause_buttons(words, flag.problem_id)) if asks else ()
    return Message(origin.chat_id, text, keyboard, origin.thread_id, minor=not flag.by_tutor)
