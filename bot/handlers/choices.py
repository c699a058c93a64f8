"""Choosing a language, a level, a difficulty and a topic."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat import menus
from bot.chat.layout import paragraphs
from bot.chat.options import (
    Option,
    difficulty_options,
    find_option,
    language_options,
    level_options,
    topic_options,
)
from bot.chat.presses import Action
from bot.chat.replies import Message
from bot.chat.voice import AUTO_DIFFICULTY, MIXED_TOPICS
from bot.handlers.practice import practise, shown
from bot.handlers.turn import StaleTap, Turn
from bot.lessons.serving import serve_next
from bot.store.accounts import Preferences
from model.syllabus import TOPICS, Difficulty, Level


async def greet(turn: Turn, typed: str) -> None:
    """Most phones here run Telegram in English, so every language is offered in its own words."""
    catalogues = turn.school.catalogues
    if find_option(typed, level_options(turn.voice.words)):
        await begin(turn, typed)
    elif len(catalogues.all) == 1 or find_option(typed, language_options(catalogues)):
        await welcome(turn, typed if len(catalogues.all) > 1 else catalogues.all[0].lang)
    else:
        text = "\n".join(words.say("start.choose") for words in catalogues.all)
        turn.send(
            menus.options_menu(turn.voice, text, Action.WELCOME, language_options(catalogues))
        )


async def welcome(turn: Turn, typed: str) -> None:
    lang = find_option(typed, language_options(turn.school.catalogues))
    if not lang:
        raise StaleTap
    await save(turn, replace(turn.learner.preferences, lang=lang))
    turn.send_in_place(first_level_menu(turn, turn.voice.say("start.greeting")))


async def begin(turn: Turn, typed: str) -> None:
    level = find_option(typed, level_options(turn.voice.words))
    if not level:
        raise StaleTap
    await _leave_task(turn)
    await save(turn, at_level(turn.learner.preferences, Level(level)))
    await practise(turn)


def first_level_menu(turn: Turn, greeting: str) -> Message:
    """Choosing from this one leads straight to a problem."""
    text = paragraphs(greeting, turn.voice.say("level.ask"))
    return menus.options_menu(turn.voice, text, Action.BEGIN, level_options(turn.voice.words))


async def language(turn: Turn, typed: str) -> None:
    now, options = turn.learner.preferences, language_options(turn.school.catalogues)
    if lang := find_option(typed, options):
        await _change(turn, replace(now, lang=lang))
    else:
        _offer(turn, typed, turn.voice.say("language.ask"), Action.LANGUAGE, options, now.lang)


async def level(turn: Turn, typed: str) -> None:
    now, options = turn.learner.preferences, level_options(turn.voice.words)
    if chosen := find_option(typed, options):
        await _leave_task(turn)
        await _change(turn, at_level(now, Level(chosen)))
    else:
        _offer(turn, typed, turn.voice.say("level.ask"), Action.LEVEL, options, now.level)


async def difficulty(turn: Turn, typed: str) -> None:
    now, options = turn.learner.preferences, difficulty_options(turn.voice.words, auto=True)
    if chosen := find_option(typed, options):
        fixed = None if chosen == AUTO_DIFFICULTY else Difficulty(chosen)
        await _leave_task(turn)
        await _change(turn, replace(now, difficulty=fixed))
    else:
        question, current = turn.voice.say("difficulty.ask"), now.difficulty or AUTO_DIFFICULTY
        _offer(turn, typed, question, Action.DIFFICULTY, options, current)


async def topic(turn: Turn, typed: str) -> None:
    now = turn.learner.preferences
    if chosen := _with_topic(turn, typed):
        await _leave_task(turn)
        await _change(turn, chosen)
    else:
        question, options = turn.voice.say("topic.ask"), topic_options(turn.voice.words, now.level)
        _offer(turn, typed, question, Action.TOPIC, options, now.topic or MIXED_TOPICS)


async def focus(turn: Turn, topic: str) -> None:
    """Choose a topic and start on it, in one tap."""
    chosen = _with_topic(turn, topic)
    if not chosen:
        raise StaleTap
    await _leave_task(turn)
    await save(turn, chosen)
    await practise(turn)


async def pause(turn: Turn, _: str) -> None:
    await _leave_task(turn)
    await practise(turn)


def at_level(now: Preferences, level: Level) -> Preferences:
    return now if level is now.level else replace(now, level=level, topic=None)


async def save(turn: Turn, preferences: Preferences) -> None:
    turn.learner = replace(turn.learner, preferences=preferences)
    await turn.tx.accounts.save(turn.learner)


def _with_topic(turn: Turn, typed: str) -> Preferences | None:
    """A topic of the other level brings its level with it."""
    now = turn.learner.preferences
    for level in (now.level, *TOPICS):
        if chosen := find_option(typed, topic_options(turn.voice.words, level)):
            return replace(now, level=level, topic=None if chosen == MIXED_TOPICS else chosen)
    return None


def _offer(
    turn: Turn, typed: str, question: str, action: Action, options: Sequence[Option], current: str
) -> None:
    if typed and turn.is_tap:
        raise StaleTap
    text = paragraphs(typed and turn.voice.say("menu.unknown-choice"), question)
    turn.send(menus.options_menu(turn.voice, text, action, options, current))


async def _leave_task(turn: Turn) -> None:
    turn.learner = await turn.tx.accounts.set_task(turn.learner, None)


async def _change(turn: Turn, preferences: Preferences) -> None:
    await save(turn, preferences)
    voice = turn.voice
    text = voice.say("menu.saved", settings=menus.settings_summary(voice))
    turn.send_in_place(
        voice.message(text, [voice.button(Action.PRACTISE), voice.button(Action.MENU)])
    )
    if turn.learner.waiting:
        serving = await serve_next(turn.tx, turn.learner, turn.school.random)
        if serving:
            turn.send(await shown(turn.tx, voice, serving))
