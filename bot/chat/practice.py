"""The messages of a lesson: a problem, and what follows an answer."""

from bot.chat.amounts import write_answer, write_order
from bot.chat.presses import Action
from bot.chat.replies import Message
from bot.chat.voice import Voice
from bot.store.servings import Serving
from model.problem import Problem


def problem_message(voice: Voice, serving: Serving) -> Message:
    problem = serving.problem
    heading = voice.say(
        "problem.heading",
        code=problem.id,
        topic=voice.topic_name(problem.kind.topic),
        difficulty=voice.say(f"difficulty.{problem.kind.difficulty}"),
    )
    if voice.learner.shares_account:
        heading = voice.say("problem.for", name=voice.name_of(voice.learner), heading=heading)
    prompt = voice.say("problem.prompt", count=len(problem.answer))
    # "Find the price of each" asks in no order, so the student must be told one.
    if len(problem.answer) > 1 and (order := write_order(problem.answer, voice.words)):
        prompt = voice.say("problem.prompt-in-order", order=order)
    return while_open(voice, f"{heading}\n\n{problem.text}\n\n{prompt}", serving)


def while_open(voice: Voice, text: str, serving: Serving) -> Message:
    """Something said about the open problem."""
    skip = voice.button(Action.SKIP, serving.id)
    flag = voice.button(Action.FLAG, serving.problem.id)
    return voice.message(text, [skip, flag, voice.button(Action.MENU)])


def between_problems(voice: Voice, text: str, last: Problem | None = None) -> Message:
    flag = [voice.button(Action.FLAG, last.id)] if last else []
    return voice.message(text, [voice.button(Action.NEXT)], [*flag, voice.button(Action.MENU)])


def solved_message(voice: Voice, problem: Problem) -> Message:
    text = voice.say("answer.correct", answer=write_answer(problem.answer, voice.words))
    return between_problems(voice, text, problem)


def answer_shown_message(voice: Voice, problem: Problem) -> Message:
    text = voice.say("answer.shown", answer=write_answer(problem.answer, voice.words))
    return between_problems(voice, text, problem)


def withdrawn_message(voice: Voice, problem: Problem) -> Message:
    return between_problems(voice, voice.say("problem.withdrawn", code=problem.id))


def waiting_message(voice: Voice) -> Message:
    others = [voice.button(Action.TOPIC), voice.button(Action.DIFFICULTY)]
    return voice.message(voice.say("problem.waiting"), others)
