"""/review: what tutors do about flags."""

from bot.chat import review
from bot.chat.presses import Action
from bot.chat.replies import Button
from bot.chat.review import Case, Complaint
from bot.handlers.announcing import announce
from bot.handlers.flags import tapped_problem
from bot.handlers.guidance import explain
from bot.handlers.turn import StaleTap, Turn, fields_of, number_in
from bot.lessons import corrections
from bot.lessons.codes import problem_meant
from bot.lessons.corrections import Change
from model.marking import Verdict
from model.problem import Problem


async def review_problem(turn: Turn, argument: str) -> None:
    """The problem with that code, or else the first that waits."""
    voice = turn.voice
    if problem := await problem_meant(turn.tx, argument, turn.quoted):
        case = review.case_message(voice, await _case(turn, problem), await _queue(turn))
        turn.send_in_place(case)
    elif argument:
        explain(turn, voice.say("flag.unknown-code"))
    elif not await show_next(turn):
        turn.send(voice.message(voice.say("review.empty"), [voice.button(Action.TOOLS)]))


async def show_next(turn: Turn) -> bool:
    queue = await _queue(turn)
    if queue:
        case = await _case(turn, await tapped_problem(turn, queue[0]))
        turn.send(review.case_message(turn.voice, case, queue))
    return bool(queue)


async def keep(turn: Turn, code: str) -> None:
    if code not in await _queue(turn):
        raise StaleTap
    change = await corrections.keep(turn.tx, await tapped_problem(turn, code))
    again = turn.voice.choice(turn.voice.say("button.look-again"), Action.REVIEW, code)
    await _settle(turn, change, turn.voice.say("review.kept", code=code), again)


async def withdraw(turn: Turn, code: str) -> None:
    change = await corrections.withdraw(turn.tx, await tapped_problem(turn, code))
    text = turn.voice.say("flagged.withdrawn", code=code)
    await _settle(turn, change, text, turn.voice.button(Action.RESTORE, code))


async def withdraw_wording(turn: Turn, code: str) -> None:
    change = await corrections.withdraw(
        turn.tx, await tapped_problem(turn, code), whole_wording=True
    )
    text = turn.voice.say("flagged.wording-withdrawn", code=code)
    await _settle(turn, change, text, turn.voice.button(Action.RESTORE, code))


async def restore(turn: Turn, code: str) -> None:
    problem, voice = await tapped_problem(turn, code), turn.voice
    if not await turn.tx.withdrawals.of(code):
        raise StaleTap
    change = await corrections.restore(turn.tx, problem)
    if code in change.problem_ids:
        again = voice.choice(voice.say("button.look-again"), Action.REVIEW, code)
        turn.send_in_place(voice.message(voice.say("review.restored", code=code), [again]))
    else:
        await review_problem(turn, code)
    turn.send(*await announce(turn.school, turn.tx, change))


async def marks(turn: Turn, code: str) -> None:
    case = await _case(turn, await tapped_problem(turn, code))
    turn.send_in_place(review.marks_message(turn.voice, case))


async def overrule(turn: Turn, argument: str) -> None:
    tx, voice, (attempt_id, verdict) = turn.tx, turn.voice, fields_of(argument, 2)
    attempt = await tx.attempts.find(number_in(attempt_id))
    serving = await tx.servings.find(attempt.serving_id) if attempt else None
    if not (attempt and serving) or verdict not in {Verdict.CORRECT, Verdict.WRONG} - {
        attempt.verdict
    }:
        raise StaleTap
    if attempt not in (await _case(turn, serving.problem)).marks:
        raise StaleTap
    change = await corrections.overrule(tx, serving, attempt, Verdict(verdict))
    code = serving.problem.id
    again = voice.choice(voice.say("button.look-again"), Action.REVIEW, code)
    await _settle(turn, change, voice.say("review.remarked", code=code), again)


async def _settle(turn: Turn, change: Change, outcome: str, way_back: Button) -> None:
    turn.send_in_place(turn.voice.message(outcome, [way_back]))
    await show_next(turn)
    turn.send(*await announce(turn.school, turn.tx, change))


async def _queue(turn: Turn) -> list[str]:
    return await turn.school.flagged_for(turn.tx, turn.user_id)


async def _case(turn: Turn, problem: Problem) -> Case:
    """A tutor may change the marks of their own students, and of those who have no tutor."""
    tx = turn.tx
    names = {m.learner_id: m.name for m in await tx.classes.taught(turn.user_id) if m.approved}
    complaints, disputed = [], []
    for flag in await tx.flags.on(problem.id):
        attempts = await tx.attempts.by(flag.learner_id, problem.id) if flag.learner_id else []
        if not flag.decision:
            complaints.append(Complaint(flag, attempts))
        if attempts and (
            flag.learner_id in names or not await turn.school.tutors_of(tx, attempts[0].learner_id)
        ):
            disputed += attempts
    own = await tx.attempts.by_students_of(turn.user_id, problem.id)
    changeable = [each for each in dict.fromkeys([*disputed, *own]) if not each.is_vote]
    complaints.sort(key=lambda each: each.flag.learner_id not in names)
    return Case(problem, await tx.withdrawals.of(problem.id), complaints, changeable, names)
