"""/progress and /mistakes."""

from bot.chat.options import difficulty_options, exact_option, find_option, level_of, topic_options
from bot.chat.progress import mistakes_message, progress_message
from bot.handlers.practice import new_problem
from bot.handlers.turn import StaleTap, Turn, fields_of
from bot.lessons.progress import misses_of, progress_of
from bot.store.accounts import Task
from bot.store.servings import Purpose
from model.syllabus import Difficulty, Level


async def progress(turn: Turn, _: str) -> None:
    learner, calendar = turn.learner, turn.school.calendar
    found = turn.errands.read(progress_of, learner.id, learner.preferences.level, calendar)
    turn.send(progress_message(turn.voice, found))


async def mistakes(turn: Turn, typed: str) -> None:
    """With the name of a topic that went wrong, a fresh problem of that kind."""
    misses = turn.errands.read(misses_of, turn.learner.id)
    topic = find_option(typed, topic_options(turn.voice.words, *Level))
    for kind in (miss.problem.kind for miss in misses):
        if kind.topic == topic:
            await _revise(turn, kind.topic, kind.difficulty)
            return
    turn.send(mistakes_message(turn.voice, misses))


async def revise(turn: Turn, argument: str) -> None:
    words, (typed_topic, typed_difficulty) = turn.voice.words, fields_of(argument, 2)
    topic = exact_option(typed_topic, topic_options(words, *Level, mixed=False))
    difficulty = exact_option(typed_difficulty, difficulty_options(words))
    if not (topic and difficulty):
        raise StaleTap
    current = await turn.tx.servings.current(turn.learner.id)
    if current and current.purpose is Purpose.REVISION and current.problem.kind.topic == topic:
        turn.toast = turn.voice.say("tap.problem-open")
    else:
        await _revise(turn, topic, Difficulty(difficulty))


async def _revise(turn: Turn, topic: str, difficulty: Difficulty) -> None:
    task = Task(level_of(topic), topic, difficulty)
    turn.learner = await turn.tx.accounts.set_task(turn.learner, task)
    await new_problem(turn)
