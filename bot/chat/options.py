"""What there is to choose from, and which of it somebody typed."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.chat.catalogue import Catalogue, Catalogues
from bot.chat.voice import AUTO_DIFFICULTY, MIXED_TOPICS
from bot.lessons.names import bare
from model.syllabus import TOPICS, Difficulty, Level


@dataclass(frozen=True)
class Option:
    value: str
    name: str


def language_options(catalogues: Catalogues) -> list[Option]:
    return [Option(words.lang, words.say("language.name")) for words in catalogues.all]


def level_options(words: Catalogue) -> list[Option]:
    return [Option(level, words.say(f"level.{level}")) for level in Level]


def difficulty_options(words: Catalogue, *, auto: bool = False) -> list[Option]:
    values = [AUTO_DIFFICULTY, *Difficulty] if auto else list(Difficulty)
    return [Option(each, words.say(f"difficulty.{each}")) for each in values]


def topic_options(words: Catalogue, *levels: Level, mixed: bool = True) -> list[Option]:
    topics = [topic for level in levels for topic in TOPICS[level]]
    return [Option(each, words.say(f"topic.{each}")) for each in [MIXED_TOPICS] * mixed + topics]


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
    return {bare(name): each.value for each in options for name in (each.value, each.name)}
