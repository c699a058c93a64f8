"""The messages of a lesson: a problem, help with it, and what follows an answer."""

from bot.chat.layout import lines, paragraphs
from bot.chat.presses import Action
from bot.chat.replies import Button, Message
from bot.chat.voice import Voice
from bot.lessons.answering import Marked
from bot.lessons.classes import Duty
from bot.store.servings import Outcome, Purpose, Serving
from model.amounts import write_order
from model.problem import Problem
from model.teaching.guide import Guide


def problem_message(voice: Voice, serving: Serving, duty: Duty | None) -> Message:
    problem = serving.problem
    place = None
    if duty:
        place = voice.say("homework.place", place=duty.done + 1, total=duty.homework.count)
    prompt = voice.say("problem.prompt", count=len(problem.answer))
    # "Find the price of each" asks in no order, so the student must be told one.
    if len(problem.answer) > 1 and (order := write_order(problem.answer, voice.words)):
        prompt = voice.say("problem.prompt-in-order", order=order)
    text = paragraphs(lines(place, voice.heading(problem)), problem.text, prompt)
    return voice.addressed(text, *_open_buttons(voice, serving))


def while_open(voice: Voice, text: str, serving: Serving, guide: Guide | None = None) -> Message:
    """Something said about the open problem."""
    is_spent = guide is not None and serving.hints >= len(guide.hints)
    return voice.message(text, *_open_buttons(voice, serving, hint=not is_spent))


def hint_message(voice: Voice, serving: Serving, guide: Guide) -> Message:
    heading = voice.say("hint.heading", place=serving.hints, total=len(guide.hints))
    text = lines(heading, guide.hints[serving.hints - 1])
    return while_open(voice, text, serving, guide)


def no_hint_message(voice: Voice, serving: Serving) -> Message:
    text = voice.say("hint.no-more") if serving.hints else voice.say("hint.none")
    return voice.message(text, *_open_buttons(voice, serving, hint=False))


def marked_message(voice: Voice, marked: Marked, duty: Duty | None) -> Message:
    serving, feedback = marked.serving, marked.mistake.feedback if marked.mistake else None
    key = voice.key(serving.problem.answer)
    if marked.need:
        return while_open(voice, voice.say(f"need.{marked.need}"), serving, marked.guide)
    if serving.is_open:
        text = voice.say("answer.try-again")
        if feedback:
            text = voice.say("answer.try-again-with-feedback", feedback=feedback)
        return while_open(voice, text, serving, marked.guide)
    if serving.outcome is Outcome.SOLVED:
        text = lines(voice.say("answer.correct"), key)
        return _closing(voice, text, serving, duty, voice.button(Action.SOLUTION, serving.id))
    working = marked.guide.solution if marked.guide else None
    opening = lines(voice.say("answer.shown"), feedback, key)
    return _closing(voice, paragraphs(opening, working), serving, duty)


def solution_text(voice: Voice, problem: Problem, guide: Guide | None) -> str:
    heading = lines(voice.say("solution.heading", code=problem.id), voice.key(problem.answer))
    return paragraphs(heading, guide.solution if guide else voice.say("solution.none"))


def solution_message(
    voice: Voice, serving: Serving, guide: Guide | None, duty: Duty | None
) -> Message:
    return _closing(voice, solution_text(voice, serving.problem, guide), serving, duty)


def between_problems(voice: Voice, text: str) -> Message:
    return voice.message(text, [voice.button(Action.NEXT)], [voice.button(Action.MENU)])


def withdrawn_message(voice: Voice, problem: Problem) -> Message:
    return between_problems(voice, voice.say("problem.withdrawn", code=problem.id))


def waiting_message(voice: Voice) -> Message:
    others = [voice.button(Action.TOPIC), voice.button(Action.DIFFICULTY)]
    return voice.message(voice.say("problem.waiting"), [] if voice.learner.task else others)


def _open_buttons(voice: Voice, serving: Serving, hint: bool = True) -> list[list[Button]]:
    button = voice.button
    # A problem that only a tutor has keyed has no equations to derive a hint from.
    hint = hint and bool(serving.problem.equations)
    return [
        [*[button(Action.HINT, serving.id)] * hint, button(Action.SOLUTION, serving.id)],
        [
            button(Action.SKIP, serving.id),
            button(Action.FLAG, serving.problem.id),
            button(Action.MENU),
        ],
    ]


def _closing(
    voice: Voice, text: str, serving: Serving, duty: Duty | None, *more: Button
) -> Message:
    kind, onward = serving.problem.kind, [voice.button(Action.NEXT)]
    if serving.purpose is Purpose.REVISION:
        onward.insert(0, voice.button(Action.REVISE, kind.topic, kind.difficulty))
    if duty and duty.is_finished:
        text = paragraphs(text, voice.say("homework.finished"))
    flag = voice.button(Action.FLAG, serving.problem.id)
    return voice.message(text, onward, [*more, flag, voice.button(Action.MENU)])
