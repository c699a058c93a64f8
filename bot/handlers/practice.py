"""Getting a problem, and answering it."""

from bot.chat import practice
from bot.chat.replies import Message
from bot.handlers.turn import School, StaleTap, Turn
from bot.lessons.answering import take_reply
from bot.lessons.codes import problem_named_in
from bot.lessons.serving import serve_next
from bot.store.database import Transaction
from bot.store.servings import Outcome, Serving


async def new_problem(turn: Turn, _: str = "") -> None:
    serving = await serve_next(turn.tx, turn.learner, turn.school.random)
    if serving:
        turn.send(practice.problem_message(turn.voice, serving))
    elif turn.is_tap and turn.learner.waiting:
        turn.toast = turn.voice.say("problem.still-waiting")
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
    """Go back to the open problem, unless the settings have moved on from it."""
    current = await turn.tx.servings.current(turn.learner.id)
    if current and current.problem.kind in turn.learner.preferences.kinds:
        turn.send(practice.problem_message(turn.voice, current))
    else:
        await new_problem(turn)


async def answer(turn: Turn, reply: str) -> None:
    voice = turn.voice
    serving = await turn.tx.servings.latest(turn.learner.id)
    if not serving or not serving.is_open:
        turn.send(_nothing_open(turn, serving))
        return
    if serving.problem.id not in turn.quoted and await problem_named_in(turn.tx, turn.quoted):
        text = voice.say("answer.other-problem", code=serving.problem.id)
        turn.send(practice.while_open(voice, text, serving))
        return
    result = await take_reply(turn.tx, serving, reply)
    if result.outcome is Outcome.SOLVED:
        turn.send(practice.solved_message(voice, serving.problem))
    elif result.outcome is Outcome.ANSWER_SHOWN:
        turn.send(practice.answer_shown_message(voice, serving.problem))
    else:
        text = voice.say(f"need.{result.need}") if result.need else voice.say("answer.try-again")
        turn.send(practice.while_open(voice, text, serving))


async def serve_waiting(school: School, tx: Transaction) -> list[Message]:
    """Give a problem to each waiting learner for whom the pool now has one."""
    return [
        practice.problem_message(school.voice(learner), serving)
        for learner in await tx.accounts.waiting()
        if (serving := await serve_next(tx, learner, school.random))
    ]


def _nothing_open(turn: Turn, last: Serving | None) -> Message:
    if turn.learner.waiting:
        return practice.waiting_message(turn.voice)
    if last and last.outcome is Outcome.WITHDRAWN:
        return practice.withdrawn_message(turn.voice, last.problem)
    return practice.between_problems(turn.voice, turn.voice.say("answer.nothing-open"))
