"""What each word and sign in a reply means, from data/LANG/replies.toml and the key."""

import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from fractions import Fraction
from functools import cache

from model.errors import GanithaError
from model.folders import DATA, languages
from model.marking.spelling import Phrase, phrase
from model.units import Unit


class Role(StrEnum):
    DIGITS = auto()
    NUMBER = auto()
    SCALE = auto()
    COUNTER = auto()
    FRACTION = auto()
    VULGAR = auto()
    DENOMINATOR = auto()
    POINT = auto()
    ORDINAL = auto()
    UNIT = auto()
    POWER_BEFORE = auto()
    POWER_AFTER = auto()
    PER = auto()
    DASH = auto()
    NEGATIVE = auto()
    OVER = auto()
    OPERATOR = auto()
    OPERATOR_WORD = auto()
    TIMES_LETTER = auto()
    FUNCTION = auto()
    EQUALS = auto()
    LINK = auto()
    AND = auto()
    OR = auto()
    BREAK = auto()
    HEDGE = auto()
    BOUND = auto()
    ARTICLE = auto()
    POSSESSIVE = auto()
    FILLER = auto()
    LABEL = auto()
    LETTER = auto()
    WORD = auto()


@dataclass(frozen=True)
class Meaning:
    role: Role
    value: Fraction = Fraction(0)
    unit: Unit | None = None
    part: int | None = None
    """For a label, the place in the key of the part that it names."""


@dataclass(frozen=True)
class Vocabulary:
    meanings: dict[Phrase, Meaning]
    units_in_context: tuple[tuple[Phrase, Unit], ...]
    number_suffixes: tuple[str, ...]
    label_suffixes: tuple[str, ...]
    synonyms: tuple[frozenset[Phrase], ...]
    infix_labels: frozenset[Phrase]
    placeholders: frozenset[str]


_VALUE_TABLES = {
    "numbers": Role.NUMBER,
    "scales": Role.SCALE,
    "counters": Role.COUNTER,
    "fractions": Role.FRACTION,
    "denominators": Role.DENOMINATOR,
    "powers_before": Role.POWER_BEFORE,
    "powers_after": Role.POWER_AFTER,
}


@cache
def vocabulary(lang: str) -> Vocabulary:
    if lang not in languages():
        raise GanithaError(f"unknown language {lang!r}; choose from {', '.join(languages())}")
    data = tomllib.loads((DATA / lang / "replies.toml").read_text(encoding="utf-8"))
    meanings = {
        phrase(word): Meaning(Role(role)) for role, words in data["roles"].items() for word in words
    }
    for table, role in _VALUE_TABLES.items():
        for word, value in data[table].items():
            meanings[phrase(word)] = Meaning(role, Fraction(value))
    for name, unit in _units(data["units"]):
        meanings[name] = Meaning(Role.UNIT, unit=unit)
    return Vocabulary(
        meanings,
        tuple(_units(data["units_in_context"])),
        tuple(data["number_suffixes"]),
        tuple(data["label_suffixes"]),
        tuple(frozenset(map(phrase, group)) for group in data["synonyms"]),
        frozenset(map(phrase, data["infix_labels"])),
        frozenset(data["placeholders"]),
    )


def _units(table: Mapping[str, list[str]]) -> Iterator[tuple[Phrase, Unit]]:
    for symbol, names in table.items():
        for name in names:
            yield phrase(name), Unit.parse(symbol)
