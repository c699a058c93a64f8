"""A key, with the meanings that it lends to words: its labels, and short names of its units."""

from collections import ChainMap, Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Self

from model.marking.spelling import Phrase, phrase
from model.marking.vocabulary import Meaning, Role, Vocabulary, vocabulary
from model.problem import Answer
from model.units import Unit

_PLAIN_WORDS = (Role.FILLER, Role.DENOMINATOR)


@dataclass(frozen=True)
class Key:
    parts: Answer
    words: Vocabulary
    meanings: Mapping[Phrase, Meaning]

    @classmethod
    def of(cls, answer: Answer, lang: str) -> Self:
        words = vocabulary(lang)
        lent = _short_units(answer, words) | _labels(answer, words)
        return cls(answer, words, ChainMap(lent, words.meanings))

    @property
    def several(self) -> bool:
        return len(self.parts) > 1

    @property
    def labelled(self) -> bool:
        return self.several and any(part.label for part in self.parts)

    def is_infix(self, part: int) -> bool:
        return phrase(self.parts[part].label or "") in self.words.infix_labels


def _short_units(answer: Answer, words: Vocabulary) -> dict[Phrase, Meaning]:
    measured = {name for part in answer for name, _ in Unit.parse(part.unit).dimension}

    def suits(unit: Unit | None) -> bool:
        return unit is not None and any(name in measured for name, _ in unit.dimension)

    return {
        name: Meaning(Role.UNIT, unit=unit)
        for name, unit in words.units_in_context
        if suits(unit) and not (name in words.meanings and suits(words.meanings[name].unit))
    }


def _labels(answer: Answer, words: Vocabulary) -> dict[Phrase, Meaning]:
    """Each whole label, and every other name that fits just one part."""
    if len(answer) == 1:
        return {}
    labels = {place: phrase(part.label) for place, part in enumerate(answer) if part.label}
    meanings: dict[Phrase, Meaning] = {}
    for names_of in (_other_names, _forms):
        names = {place: set(names_of(label, words)) for place, label in labels.items()}
        uses = Counter(name for each in names.values() for name in each)
        for place, each in names.items():
            meanings |= {name: Meaning(Role.LABEL, part=place) for name in each if uses[name] == 1}
    return meanings


def _other_names(label: Phrase, words: Vocabulary) -> Iterator[Phrase]:
    """For "exercise book": "book", "books", and so on."""
    for word in label:
        known = words.meanings.get((word,))
        if len(word) > 1 and word[0].isalpha() and (not known or known.role in _PLAIN_WORDS):
            yield from _forms((word,), words)
        for group in words.synonyms:
            if not group.isdisjoint(_forms((word,), words)):
                for synonym in group:
                    yield from _forms(synonym, words)


def _forms(name: Phrase, words: Vocabulary) -> Iterator[Phrase]:
    yield name
    # Short words would turn into others: "r" into "rs", "bus" into "bu".
    if name and len(name[-1]) > 2:
        for suffix in words.label_suffixes:
            yield (*name[:-1], name[-1] + suffix)
            yield (*name[:-1], name[-1].removesuffix(suffix))
