"""What tutors and admins ask for: a quiz, its end, and the group's choices."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.chat.options import (
    Option,
    difficulty_options,
    find_option,
    language_options,
    level_options,
    topic_options,
)
from bot.chat.replies import Outgoing
from bot.chat.voice import MIXED_TOPICS
from bot.groups import menus, screens
from bot.groups.menus import Order
from bot.groups.questions import DEFAULT_LENGTH, LENGTHS, SECONDS
from bot.groups.turn import GroupTurn
from bot.store.groups import Group
from model.syllabus import TOPICS, Difficulty, Level

_QUIZ_ARGUMENTS = re.compile(r"(?:(\d{1,4})(?:[\s,]+(\d{1,4})\s?s?)?)?")


def read_quiz_arguments(typed: str) -> tuple[int, int | None] | None:
    """The number of questions, and the seconds for each if they were given."""
    if not (match := _QUIZ_ARGUMENTS.fullmatch(typed)):
        return None
    length, seconds = int(match[1] or DEFAULT_LENGTH), int(match[2]) if match[2] else None
    usable = length in LENGTHS and (seconds is None or seconds in SECONDS)
    return (length, seconds) if usable else None


async def quiz(turn: GroupTurn, typed: str) -> list[Outgoing]:
    words, running = turn.words, await turn.running_quiz()
    if running and not running.stopping:
        return [
            turn.message(words.say("quiz.running"), ((menus.order_button(words, Order.STOP),),))
        ]
    if not (arguments := read_quiz_arguments(typed)):
        usage = words.say("quiz.usage", most=LENGTHS[-1], shortest=SECONDS[0], longest=SECONDS[-1])
        return [turn.message(usage)]
    results = await turn.quizmaster.finish(turn.tx, running) if running else []
    await turn.tx.groups.save(turn.group)
    return results + await turn.quizmaster.start(turn.tx, turn.group, turn.thread_id, *arguments)


async def stop(turn: GroupTurn, _: str) -> list[Outgoing]:
    if running := await turn.running_quiz():
        return await turn.quizmaster.stop(turn.tx, running)
    start = menus.order_button(turn.words, Order.QUIZ)
    return [turn.message(turn.words.say("quiz.none-running"), ((start,),))]


async def language(turn: GroupTurn, typed: str) -> list[Outgoing]:
    options = language_options(turn.school.catalogues)
    if chosen := find_option(typed, options):
        return await _save(turn, replace(turn.group, lang=chosen))
    return _offer(turn, typed, Order.LANGUAGE, options, turn.group.lang)


async def level(turn: GroupTurn, typed: str) -> list[Outgoing]:
    options, group = level_options(turn.words), turn.group
    if chosen := find_option(typed, options):
        only = group.topic if chosen == group.level else None
        return await _save(turn, replace(group, level=Level(chosen), topic=only))
    return _offer(turn, typed, Order.LEVEL, options, group.level)


async def difficulty(turn: GroupTurn, typed: str) -> list[Outgoing]:
    options = difficulty_options(turn.words)
    if chosen := find_option(typed, options):
        return await _save(turn, replace(turn.group, difficulty=Difficulty(chosen)))
    return _offer(turn, typed, Order.DIFFICULTY, options, turn.group.difficulty)


async def topic(turn: GroupTurn, typed: str) -> list[Outgoing]:
    """A topic of the other level brings its level with it."""
    group = turn.group
    for each in (group.level, *TOPICS):
        if chosen := find_option(typed, topic_options(turn.words, each)):
            only = None if chosen == MIXED_TOPICS else chosen
            return await _save(turn, replace(group, level=each, topic=only))
    options = topic_options(turn.words, group.level)
    return _offer(turn, typed, Order.TOPIC, options, group.topic or MIXED_TOPICS)


def _offer(
    turn: GroupTurn, typed: str, order: Order, options: Sequence[Option], current: str
) -> list[Outgoing]:
    words = turn.words
    question = words.say(f"group-ask.{order}")
    text = f"{words.say('menu.unknown-choice')}\n\n{question}" if typed else question
    return [turn.menu(text, menus.options_keyboard(words, order, options, current))]


async def _save(turn: GroupTurn, group: Group) -> list[Outgoing]:
    await turn.tx.groups.save(group)
    words = turn.school.catalogues[group.lang]
    text = words.say("group.saved", choices=screens.choices_of(words, group))
    return [turn.menu(text, menus.main_keyboard(words))]
