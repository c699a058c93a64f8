"""/flag, in a private chat."""

from bot.chat import flags, menus
from bot.chat.layout import paragraphs
from bot.chat.options import exact_option
from bot.chat.presses import Action
from bot.chat.replies import Message
from bot.handlers.announcing import record_flag
from bot.handlers.guidance import explain
from bot.handlers.turn import StaleTap, Turn, fields_of
from bot.lessons.codes import problem_meant, starts_like_code, without_code
from bot.lessons.flagging import Flagged
from bot.store.accounts import Expecting, Prompt
from bot.store.flags import Cause, Flag
from model.problem import Problem


async def flag_tapped(turn: Turn, code: str) -> None:
    await _flag(turn, await tapped_problem(turn, code))


async def cause_tapped(turn: Turn, argument: str) -> None:
    code, cause = fields_of(argument, 2)
    if cause not in tuple(Cause):
        raise StaleTap
    await _flag(turn, await tapped_problem(turn, code), cause=Cause(cause), in_place=True)


async def ask_note(turn: Turn, code: str) -> None:
    await tapped_problem(turn, code)
    turn.prompt = Prompt(Expecting.FLAG_NOTE, code)
    turn.send_in_place(menus.prompt(turn.voice, turn.voice.say("flag.ask-note", code=code)))


async def note_typed(turn: Turn, note: str) -> None:
    await flag_typed(turn, f"{turn.about} {note}")


async def flag_typed(turn: Turn, argument: str) -> None:
    problem = await problem_meant(turn.tx, argument, turn.quoted)
    if not problem and not starts_like_code(argument):
        last = await turn.tx.servings.latest(turn.learner.id)
        problem = last.problem if last else None
    if not problem:
        explain(turn, flags.not_found(turn.voice.words, argument))
        return
    note = without_code(argument, problem)
    cause = exact_option(note, flags.cause_options(turn.voice.words))
    await _flag(turn, problem, cause=Cause(cause) if cause else None, note=note)


async def tapped_problem(turn: Turn, code: str) -> Problem:
    problem = await turn.tx.problems.find(code)
    if not problem:
        raise StaleTap
    return problem


async def _flag(
    turn: Turn, problem: Problem, cause: Cause | None = None, note: str = "", in_place: bool = False
) -> None:
    flag = Flag(problem.id, turn.user_id, turn.learner.id, await turn.is_tutor(), cause, note)
    flagged, notices = await record_flag(turn.school, turn.tx, problem, flag)
    (turn.send_in_place if in_place else turn.send)(await _thanks(turn, flagged))
    turn.send(*notices)


async def _thanks(turn: Turn, flagged: Flagged) -> Message:
    voice, flag = turn.voice, flagged.flag
    code, current = flag.problem_id, await turn.tx.servings.current(turn.learner.id)
    # A tutor's cause decides whether the wording goes too, so a note does not stand in for it.
    asks = not flag.cause and (flag.by_tutor or not flag.note)
    text = paragraphs(
        flags.thanks(voice.words, flagged),
        voice.say("flag.why") if asks else None,
        voice.say("problem.still-open", code=current.problem.id) if current else None,
    )
    onward = voice.button(Action.SKIP, current.id) if current else voice.button(Action.NEXT)
    remedies = [voice.button(Action.RESTORE, code), voice.button(Action.REWRITE, code)]
    return voice.message(
        text,
        *(flags.cause_buttons(voice.words, code) if asks else []),
        remedies if flag.by_tutor else [],
        [voice.button(Action.NOTE, code), onward],
    )
