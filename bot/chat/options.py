"""What there is to choose from, and which of it somebody typed."""

from collections.abc import Sequence
from dataclasses import dataclass

from babel import Locale

from bot.chat.catalogue import Catalogue, Catalogues, english
from bot.chat.voice import AUTO_DIFFICULTY, MIXED_TOPICS
from bot.lessons.names import bare
from model.syllabus import TOPICS, Difficulty, Level


@dataclass(frozen=True)
class Option:
    value: str
    name: str
    english: str = ""
    """Its name in the docs, which can be typed in any language."""


def option(words: Catalogue, value: str, key: str) -> Option:
    return Option(value, words.say(key), english().say(key))


def language_options(catalogues: Catalogues) -> list[Option]:
    return [
        Option(words.lang, words.say("language.name"), Locale(words.lang).english_name or "")
        for words in catalogues.all
    ]


def level_options(words: Catalogue) -> list[Option]:
    return [option(words, level, f"level.{level}") for level in Level]


def difficulty_options(words: Catalogue, *, auto: bool = False) -> list[Option]:
    values = [AUTO_DIFFICULTY, *Difficulty] if auto else list(Difficulty)
    return [option(words, each, f"difficulty.{each}") for each in values]


def topic_options(words: Catalogue, *levels: Level, mixed: bool = True) -> list[Option]:
    topics = [topic for level in levels for topic in TOPICS[level]]
    return [option(words, each, f"topic.{each}") for each in [MIXED_TOPICS] * mixed + topics]


def level_of(topic: str, otherwise: Level = Level.ELEMENTARY) -> Level:
    return next((level for level, topics in TOPICS.items() if topic in topics), otherwise)


def exact_option(typed: str, options: Sequence[Option]) -> str | None:
    return _by_name(options).get(bare(typed))


def find_option(typed: str, options: Sequence[Option]) -> str | None:
    """The option with this value or name, or else the only one that starts this way."""
    wanted, names = bare(typed), _by_name(options)
    starting = {value for name, value in names.items() if wanted and name.startswith(wanted)}
    return names.get(wanted) or (starting.pop() if len(starting) == 1 else None)


def _by_name(options: Sequence[Option]) -> dict[str, str]:
    names = ((name, each) for each in options for name in (each.english, each.value, each.name))
    return {bare(name): each.value for name, each in names if name}
