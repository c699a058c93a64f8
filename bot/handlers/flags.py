"""/flag, in a private chat or a group."""

from bot.chat import practice
from bot.chat.catalogue import Catalogue
from bot.chat.presses import Action
from bot.chat.replies import Message
from bot.handlers.turn import School, StaleTap, Turn
from bot.inbox.events import Command, Origin
from bot.lessons.codes import problem_named_in, starts_like_code, without_code
from bot.lessons.flagging import MAX_REASON, Flagged, raise_flag
from bot.store.database import Transaction
from bot.store.flags import Flag
from model.problem import Problem


async def flag_tapped(turn: Turn, code: str) -> None:
    problem = await turn.tx.problems.find(code)
    if not problem:
        raise StaleTap
    await _flag_privately(turn, problem, reason="")


async def flag_typed(turn: Turn, argument: str) -> None:
    problem = await _problem_meant(turn.tx, argument, turn.quoted)
    if not problem and not starts_like_code(argument):
        last = await turn.tx.servings.latest(turn.learner.id)
        problem = last.problem if last else None
    if problem:
        await _flag_privately(turn, problem, without_code(argument, problem))
    else:
        text = _not_found(turn.voice.words, argument)
        turn.send(turn.voice.message(text, [turn.voice.button(Action.MENU)]))


async def flag_in_group(
    school: School, tx: Transaction, origin: Origin, command: Command
) -> list[Message]:
    words = school.catalogues[origin.language]
    problem = await _problem_meant(tx, command.argument, command.quoted)
    if not problem:
        text = _not_found(words, command.argument)
        return [Message(origin.chat_id, text, thread_id=origin.thread_id)]
    reason = without_code(command.argument, problem)
    flag = Flag(problem.id, origin.user_id, None, school.is_tutor(origin.user_id), reason)
    flagged = await raise_flag(tx, flag)
    return [
        Message(origin.chat_id, _thanks(words, problem, flagged), thread_id=origin.thread_id),
        *(practice.withdrawn_message(school.voice(each), problem) for each in flagged.interrupted),
    ]


async def _flag_privately(turn: Turn, problem: Problem, reason: str) -> None:
    learner, school = turn.learner, turn.school
    flag = Flag(problem.id, learner.user_id, learner.id, school.is_tutor(learner.user_id), reason)
    flagged = await raise_flag(turn.tx, flag)
    text = _thanks(turn.voice.words, problem, flagged)
    current = await turn.tx.servings.current(learner.id)
    if not current:
        turn.send(practice.between_problems(turn.voice, text))
    else:
        text = f"{text}\n\n{turn.voice.say('flag.still-open', code=current.problem.id)}"
        turn.send(turn.voice.message(text, [turn.voice.button(Action.SKIP, current.id)]))
    others = (each for each in flagged.interrupted if each.id != learner.id)
    turn.send(*(practice.withdrawn_message(school.voice(each), problem) for each in others))


async def _problem_meant(tx: Transaction, argument: str, quoted: str) -> Problem | None:
    """A mistyped code must not flag, and so perhaps withdraw, some other problem."""
    problem = await problem_named_in(tx, argument)
    if problem or starts_like_code(argument):
        return problem
    return await problem_named_in(tx, quoted)


def _not_found(words: Catalogue, argument: str) -> str:
    return words.say("flag.unknown-code") if starts_like_code(argument) else words.say("flag.which")


def _thanks(words: Catalogue, problem: Problem, flagged: Flagged) -> str:
    thanks = words.say(f"flagged.{flagged.effect}", code=problem.id)
    if flagged.reason_cut:
        return f"{thanks} {words.say('flag.reason-cut', limit=MAX_REASON)}"
    return thanks
