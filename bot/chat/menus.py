"""The messages that offer choices."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.chat.catalogue import Catalogues
from bot.chat.presses import Action
from bot.chat.replies import Button, Message
from bot.chat.voice import MIXED_TOPICS, Voice
from bot.store.accounts import Learner
from model.syllabus import TOPICS, Difficulty, Level


@dataclass(frozen=True)
class Option:
    value: str
    name: str


def language_options(catalogues: Catalogues) -> list[Option]:
    return [Option(words.lang, words.say("language.name")) for words in catalogues.all]


def level_options(voice: Voice) -> list[Option]:
    return [Option(level, voice.say(f"level.{level}")) for level in Level]


def difficulty_options(voice: Voice) -> list[Option]:
    return [Option(each, voice.say(f"difficulty.{each}")) for each in Difficulty]


def topic_options(voice: Voice, level: Level) -> list[Option]:
    return [Option(topic, voice.topic_name(topic)) for topic in (MIXED_TOPICS, *TOPICS[level])]


def options_menu(
    voice: Voice, text: str, action: Action, options: Sequence[Option], current: str | None = None
) -> Message:
    buttons = [
        voice.choice(option.name, action, option.value, ticked=option.value == current)
        for option in options
    ]
    return voice.message(text, *_rows(buttons))


def settings_summary(voice: Voice) -> str:
    chosen = voice.learner.preferences
    summary = voice.say(
        "menu.settings",
        level=voice.say(f"level.{chosen.level}"),
        difficulty=voice.say(f"difficulty.{chosen.difficulty}"),
        topic=voice.topic_name(chosen.topic),
    )
    if voice.learner.shares_account:
        return voice.say("menu.for", name=voice.name_of(voice.learner), settings=summary)
    return summary


def main_menu(voice: Voice, text: str) -> Message:
    return voice.message(
        text,
        [voice.button(Action.PRACTISE)],
        [voice.button(Action.LEVEL), voice.button(Action.DIFFICULTY), voice.button(Action.TOPIC)],
        [voice.button(Action.LANGUAGE), voice.button(Action.WHO), voice.button(Action.HELP)],
    )


def who_menu(voice: Voice, learners: Sequence[Learner]) -> Message:
    names = [
        voice.choice(voice.name_of(each), Action.SWITCH, each.id, each.id == voice.learner.id)
        for each in learners
    ]
    changes = [voice.button(Action.ADD_LEARNER), voice.button(Action.RENAME)]
    return voice.message(voice.say("who.ask"), *_rows(names), changes)


def name_prompt(voice: Voice, text: str) -> Message:
    return voice.message(text, [voice.choice(voice.say("button.cancel"), Action.WHO, "")])


def _rows(buttons: Sequence[Button]) -> list[Sequence[Button]]:
    """A phone fits three short labels side by side, or two long ones. An odd one leads."""
    if len(buttons) <= 3:
        return [buttons]
    odd = len(buttons) % 2
    return [buttons[:odd], *(buttons[at : at + 2] for at in range(odd, len(buttons), 2))]
