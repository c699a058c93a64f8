"""Getting a problem, getting help with it, and answering it."""

from bot.chat import practice
from bot.chat.flags import not_found
from bot.chat.presses import Action
from bot.chat.replies import Message
from bot.chat.voice import Voice
from bot.handlers.turn import School, StaleTap, Turn, number_in
from bot.lessons.answering import take_hint, take_reply
from bot.lessons.classes import Duty, duty_in
from bot.lessons.codes import problem_meant, problem_named_in, starts_like_code
from bot.lessons.serving import serve_next, skip_open
from bot.store.servings import Outcome, Serving
from bot.store.transaction import Transaction
from model.problem import Problem


async def new_problem(turn: Turn, _: str = "") -> None:
    if turn.learner.homework_id:
        await skip_open(turn.tx, turn.learner)
        duty = await _duty_after(turn, turn.learner.homework_id)
        if duty and duty.is_finished:
            turn.send(practice.between_problems(turn.voice, turn.voice.say("homework.finished")))
            return
    serving = await serve_next(turn.tx, turn.learner, turn.school.random)
    if serving:
        turn.send(await shown(turn.tx, turn.voice, serving))
    elif turn.is_tap and turn.learner.waiting:
        turn.toast = turn.voice.say("tap.still-waiting")
    else:
        turn.send(practice.waiting_message(turn.voice))


async def next_problem(turn: Turn, _: str) -> None:
    if await turn.tx.servings.current(turn.learner.id):
        turn.toast = turn.voice.say("tap.problem-open")
    else:
        await new_problem(turn)


async def skip(turn: Turn, serving_id: str) -> None:
    current = await turn.tx.servings.current(turn.learner.id)
    if not current or str(current.id) != serving_id:
        raise StaleTap
    await new_problem(turn)


async def practise(turn: Turn, _: str = "") -> None:
    """Go back to the open problem, unless the learner has moved on from its kind."""
    learner, current = turn.learner, await turn.tx.servings.current(turn.learner.id)
    if (
        current
        and current.problem.kind in learner.kinds
        and current.homework_id == learner.homework_id
    ):
        turn.send(await shown(turn.tx, turn.voice, current))
    else:
        await new_problem(turn)


async def answer(turn: Turn, reply: str) -> None:
    serving = await turn.tx.servings.latest(turn.learner.id)
    if not serving or not serving.is_open:
        turn.send(_nothing_open(turn, serving))
    elif serving.problem.id not in turn.quoted and await problem_named_in(turn.tx, turn.quoted):
        text = turn.voice.say("answer.other-problem", code=serving.problem.id)
        turn.send(practice.while_open(turn.voice, text, serving))
    else:
        marked = await take_reply(turn.tx, serving, reply)
        duty = await _duty_after(turn, serving.homework_id)
        turn.send(practice.marked_message(turn.voice, marked, duty))


async def hint(turn: Turn, serving_id: str) -> None:
    serving = await turn.tx.servings.latest(turn.learner.id)
    if turn.is_tap and not (serving and serving.is_open and str(serving.id) == serving_id):
        raise StaleTap
    if not serving or not serving.is_open:
        turn.send(_nothing_open(turn, serving))
        return
    guide = await turn.tx.problems.guide(serving.problem.id)
    if guide and serving.hints < len(guide.hints):
        turn.send(
            practice.hint_message(turn.voice, await take_hint(turn.tx, serving, guide), guide)
        )
    else:
        turn.send(practice.no_hint_message(turn.voice, serving))


async def solution_tapped(turn: Turn, serving_id: str) -> None:
    serving = await turn.tx.servings.find(number_in(serving_id))
    if not serving or serving.learner_id != turn.learner.id:
        raise StaleTap
    await _show_solution(turn, serving.problem, serving)


async def solution_typed(turn: Turn, argument: str) -> None:
    """A student sees only their own problems worked, or a worksheet's key would be theirs too."""
    tx, voice = turn.tx, turn.voice
    problem = await problem_meant(tx, argument, turn.quoted)
    if problem:
        serving = await tx.servings.current(turn.learner.id)
        if not serving or serving.problem != problem:
            serving = await tx.servings.of(turn.learner.id, problem.id)
        if serving or await turn.is_tutor():
            await _show_solution(turn, problem, serving)
        else:
            turn.send(voice.message(voice.say("solution.not-yours"), [voice.button(Action.MENU)]))
    elif starts_like_code(argument):
        turn.send(voice.message(not_found(voice.words, argument), [voice.button(Action.MENU)]))
    elif serving := await tx.servings.latest(turn.learner.id):
        await _show_solution(turn, serving.problem, serving)
    else:
        turn.send(_nothing_open(turn, None))


async def serve_waiting(school: School, tx: Transaction) -> list[Message]:
    """Give a problem to each waiting learner for whom the pool now has one."""
    return [
        await shown(tx, school.voice(learner), serving)
        for learner in await tx.accounts.waiting()
        if (serving := await serve_next(tx, learner, school.random))
    ]


async def shown(tx: Transaction, voice: Voice, serving: Serving) -> Message:
    duty = await duty_in(tx, serving.homework_id, serving.learner_id)
    return practice.problem_message(voice, serving, duty)


async def _show_solution(turn: Turn, problem: Problem, serving: Serving | None) -> None:
    voice, guide = turn.voice, await turn.tx.problems.guide(problem.id)
    if await turn.tx.withdrawals.of(problem.id):
        turn.send(voice.message(voice.say("solution.withdrawn", code=problem.id)))
    elif serving and serving.is_open:
        serving = await turn.tx.servings.close(serving, Outcome.ANSWER_SHOWN)
        duty = await _duty_after(turn, serving.homework_id)
        turn.send(practice.solution_message(voice, serving, guide, duty))
    elif current := await turn.tx.servings.current(turn.learner.id):
        text = practice.solution_text(voice, problem, guide)
        reminder = voice.say("problem.still-open", code=current.problem.id)
        turn.send(voice.message(f"{text}\n\n{reminder}", [voice.button(Action.PRACTISE)]))
    else:
        turn.send(practice.between_problems(voice, practice.solution_text(voice, problem, guide)))


async def _duty_after(turn: Turn, homework_id: int | None) -> Duty | None:
    """Once the homework is finished, the learner's own settings apply again."""
    duty = await duty_in(turn.tx, homework_id, turn.learner.id)
    if duty and duty.is_finished and turn.learner.homework_id == homework_id:
        turn.learner = await turn.tx.accounts.set_task(turn.learner, None)
    return duty


def _nothing_open(turn: Turn, last: Serving | None) -> Message:
    if turn.learner.waiting:
        return practice.waiting_message(turn.voice)
    if last and last.outcome is Outcome.WITHDRAWN:
        return practice.withdrawn_message(turn.voice, last.problem)
    return practice.between_problems(turn.voice, turn.voice.say("answer.nothing-open"))
