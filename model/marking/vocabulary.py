"""What each word and sign in a reply means, from data/LANG/replies.toml and the key."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from fractions import Fraction
from functools import cache

import regex

from model.errors import GanithaError
from model.marking.spelling import Phrase, blurred, phrase
from model.marking.wordlists import WordList, from_all, word_lists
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
    UNDER = auto()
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
    BOUND_AFTER = auto()
    GIVES = auto()
    ENDING = auto()
    JOINER = auto()
    FOR = auto()
    CLASSIFIER = auto()
    ARTICLE = auto()
    POSSESSIVE = auto()
    FILLER = auto()
    LABEL = auto()
    LETTER = auto()
    WORD = auto()


SPELLED = (Role.NUMBER, Role.SCALE, Role.COUNTER, Role.FRACTION, Role.DENOMINATOR)
CASE_ENDINGS = (Role.ENDING, Role.FOR, Role.UNDER, Role.CLASSIFIER)
Spellings = Mapping[str, str | None]
"""The listed word that each spelling stands for. None where it may stand for several."""


@dataclass(frozen=True)
class Meaning:
    role: Role
    value: Fraction = Fraction(0)
    unit: Unit | None = None
    part: int | None = None
    """For a label, the place in the key of the part that it names."""
    leads: bool = False
    """It goes with the number that follows: a prefix, or a unit or scale that is said first."""


@dataclass(frozen=True)
class Vocabulary:
    meanings: dict[Phrase, Meaning]
    exact: Spellings
    blurred: Spellings
    units_in_context: tuple[tuple[Phrase, Unit], ...]
    units_lead: bool
    endings: frozenset[str]
    linkers: tuple[regex.Pattern[str], ...]
    stems: tuple[tuple[str, str], ...]
    synonyms: tuple[frozenset[Phrase], ...]
    infix_labels: frozenset[Phrase]
    placeholders: frozenset[str]


_VALUE_TABLES = {
    "numbers": Meaning(Role.NUMBER),
    "prefixes": Meaning(Role.NUMBER, leads=True),
    "scales": Meaning(Role.SCALE),
    "leading_scales": Meaning(Role.SCALE, leads=True),
    "counters": Meaning(Role.COUNTER),
    "leading_counters": Meaning(Role.COUNTER, leads=True),
    "fractions": Meaning(Role.FRACTION),
    "whole_fractions": Meaning(Role.VULGAR),
    "denominators": Meaning(Role.DENOMINATOR),
    "powers_before": Meaning(Role.POWER_BEFORE),
    "powers_after": Meaning(Role.POWER_AFTER),
}


@cache
def vocabulary(lang: str) -> Vocabulary:
    """A language's own words, over those that the others write in their own scripts."""
    lists = word_lists()
    if lang not in lists:
        raise GanithaError(f"unknown language {lang!r}; choose from {', '.join(lists)}")
    meanings: dict[Phrase, Meaning] = {}
    endings: set[str] = set()
    for other in sorted(lists, key=lambda other: other == lang):
        foreign = regex.compile(rf"[^\P{{L}}\p{{{lists[other]['script']}}}]")
        for name, meaning in _meanings(other).items():
            if other == lang or not foreign.search("".join(name)):
                # "12k" is 12 to those who end words in k, but may still be meant as 12,000.
                is_ending = meaning.role is Role.ENDING and name in meanings
                meanings[name] = (
                    replace(meaning, value=meanings[name].value) if is_ending else meaning
                )
                endings |= _endings(other) & set(name)
    return Vocabulary(
        meanings,
        *spellings(meanings),
        tuple(pair for each in lists.values() for pair in _units(each["units_in_context"])),
        lists[lang].get("units_lead", False),
        frozenset(ending for ending in endings if (ending,) in meanings),
        tuple(map(regex.compile, from_all("linkers"))),
        _pairs([*from_all("stems"), *from_all("label_stems")]),
        tuple(frozenset(map(phrase, group)) for group in from_all("synonyms")),
        frozenset(map(phrase, from_all("infix_labels"))),
        frozenset(from_all("placeholders")),
    )


def spellings(meanings: Mapping[Phrase, Meaning]) -> tuple[Spellings, Spellings]:
    """The words of these names: as they are spelt, and blurred."""
    exact = {word: word for name in meanings for word in name}
    alike = defaultdict(list)
    for word in exact:
        alike[blurred(word)].append(word)
    rough = {spelling: _likeliest(words, meanings) for spelling, words in alike.items()}
    return exact, rough


def _likeliest(words: list[str], meanings: Mapping[Phrase, Meaning]) -> str | None:
    """A number word if there is one: an extra number makes a reply unreadable, a lost one wrong."""
    senses = {word: meanings.get((word,), Meaning(Role.WORD)) for word in words}
    numbers = [word for word in words if senses[word].role in (*SPELLED, Role.VULGAR)]
    rivals = numbers or words
    agree = len({replace(senses[word], leads=False) for word in rivals}) == 1
    return min(rivals, key=lambda word: senses[word].leads) if agree else None


def other_stems(name: Phrase, stems: Iterable[tuple[str, str]]) -> Iterator[Phrase]:
    # Short words would turn into others: "r" into "rs", "bus" into "bu".
    for old, new in stems:
        if name and len(name[-1]) > 2 and name[-1].endswith(old):
            stem = name[-1].removesuffix(old) + new
            if len(stem) > 2:
                yield (*name[:-1], stem)


@cache
def _meanings(lang: str) -> dict[Phrase, Meaning]:
    data: WordList = word_lists()[lang]
    meanings = {
        phrase(word): Meaning(Role(role))
        for table in ("roles", "endings")
        for role, words in data[table].items()
        for word in words
    }
    for table, meaning in _VALUE_TABLES.items():
        for word, value in data.get(table, {}).items():
            meanings[phrase(word)] = replace(meaning, value=Fraction(value))
    for name, unit in _units(data["units"]):
        meanings[name] = Meaning(Role.UNIT, unit=unit, leads=data.get("units_lead", False))
    stems = _pairs(data.get("stems", ()))
    return {
        stem: meaning
        for name, meaning in meanings.items()
        if meaning.role in (Role.UNIT, Role.SCALE, Role.FILLER, Role.WORD)
        for stem in other_stems(name, stems)
    } | meanings


@cache
def _endings(lang: str) -> frozenset[str]:
    groups = word_lists()[lang]["endings"].values()
    return frozenset(_word(ending) for group in groups for ending in group)


def _word(text: str) -> str:
    return "".join(phrase(text))


def _pairs(pairs: Iterable[list[str]]) -> tuple[tuple[str, str], ...]:
    return tuple((_word(old), _word(new)) for old, new in pairs)


def _units(table: Mapping[str, list[str]]) -> Iterator[tuple[Phrase, Unit]]:
    for symbol, names in table.items():
        for name in names:
            yield phrase(name), Unit.parse(symbol)
