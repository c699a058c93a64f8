"""/start, and choosing a language, a level, a difficulty and a topic."""

from collections.abc import Sequence
from dataclasses import replace

import regex

from bot.chat import menus, practice
from bot.chat.menus import Option
from bot.chat.presses import Action
from bot.chat.replies import Message
from bot.chat.voice import MIXED_TOPICS
from bot.handlers.practice import practise
from bot.handlers.turn import StaleTap, Turn
from bot.lessons.serving import serve_next
from bot.store.accounts import Preferences
from model.syllabus import TOPICS, Difficulty, Level


async def start(turn: Turn, typed: str) -> None:
    languages = menus.language_options(turn.school.catalogues)
    greeting = turn.voice.say("start.greeting")
    if _find(typed, menus.level_options(turn.voice)):
        await begin(turn, typed)
    elif len(languages) > 1:
        text = f"{greeting}\n\n{turn.voice.say('language.ask')}"
        turn.send(menus.options_menu(turn.voice, text, Action.WELCOME, languages))
    else:
        turn.send(first_level_menu(turn, greeting))


async def welcome(turn: Turn, typed: str) -> None:
    lang = _find(typed, menus.language_options(turn.school.catalogues))
    if not lang:
        raise StaleTap
    await _save(turn, replace(turn.learner.preferences, lang=lang))
    turn.send_in_place(first_level_menu(turn, turn.voice.say("start.greeting")))


async def begin(turn: Turn, typed: str) -> None:
    level = _find(typed, menus.level_options(turn.voice))
    if not level:
        raise StaleTap
    await _save(turn, _at_level(turn.learner.preferences, Level(level)))
    await practise(turn)


def first_level_menu(turn: Turn, greeting: str) -> Message:
    """Choosing from this one leads straight to a problem."""
    text = f"{greeting}\n\n{turn.voice.say('level.ask')}"
    return menus.options_menu(turn.voice, text, Action.BEGIN, menus.level_options(turn.voice))


async def language(turn: Turn, typed: str) -> None:
    now, options = turn.learner.preferences, menus.language_options(turn.school.catalogues)
    if lang := _find(typed, options):
        await _change(turn, replace(now, lang=lang))
    else:
        _offer(turn, typed, turn.voice.say("language.ask"), Action.LANGUAGE, options, now.lang)


async def level(turn: Turn, typed: str) -> None:
    now, options = turn.learner.preferences, menus.level_options(turn.voice)
    if chosen := _find(typed, options):
        await _change(turn, _at_level(now, Level(chosen)))
    else:
        _offer(turn, typed, turn.voice.say("level.ask"), Action.LEVEL, options, now.level)


async def difficulty(turn: Turn, typed: str) -> None:
    now, options = turn.learner.preferences, menus.difficulty_options(turn.voice)
    if chosen := _find(typed, options):
        await _change(turn, replace(now, difficulty=Difficulty(chosen)))
    else:
        question = turn.voice.say("difficulty.ask")
        _offer(turn, typed, question, Action.DIFFICULTY, options, now.difficulty)


async def topic(turn: Turn, typed: str) -> None:
    """A topic of the other level brings its level with it."""
    now = turn.learner.preferences
    for level in (now.level, *TOPICS):
        if chosen := _find(typed, menus.topic_options(turn.voice, level)):
            only = None if chosen == MIXED_TOPICS else chosen
            await _change(turn, replace(now, level=level, topic=only))
            return
    question, options = turn.voice.say("topic.ask"), menus.topic_options(turn.voice, now.level)
    _offer(turn, typed, question, Action.TOPIC, options, now.topic or MIXED_TOPICS)


def _find(typed: str, options: Sequence[Option]) -> str | None:
    """The option with this value or name, or else the only one that starts this way."""
    wanted = _bare(typed)
    names = {_bare(name): each.value for each in options for name in (each.name, each.value)}
    starting = {value for name, value in names.items() if wanted and name.startswith(wanted)}
    return names.get(wanted) or (starting.pop() if len(starting) == 1 else None)


def _bare(text: str) -> str:
    return regex.sub(r"[^\p{L}\p{M}\p{N}]", "", text.casefold())


def _offer(
    turn: Turn, typed: str, question: str, action: Action, options: Sequence[Option], current: str
) -> None:
    if typed and turn.is_tap:
        raise StaleTap
    text = f"{turn.voice.say('menu.unknown-choice')}\n\n{question}" if typed else question
    turn.send(menus.options_menu(turn.voice, text, action, options, current))


def _at_level(now: Preferences, level: Level) -> Preferences:
    return now if level is now.level else replace(now, level=level, topic=None)


async def _save(turn: Turn, preferences: Preferences) -> None:
    turn.learner = replace(turn.learner, preferences=preferences)
    await turn.tx.accounts.save(turn.learner)


async def _change(turn: Turn, preferences: Preferences) -> None:
    await _save(turn, preferences)
    voice = turn.voice
    text = voice.say("menu.saved", settings=menus.settings_summary(voice))
    turn.send_in_place(
        voice.message(text, [voice.button(Action.PRACTISE), voice.button(Action.MENU)])
    )
    if turn.learner.waiting:
        serving = await serve_next(turn.tx, turn.learner, turn.school.random)
        if serving:
            turn.send(practice.problem_message(voice, serving))
