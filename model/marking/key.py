"""A key, with the meanings that it lends to words: its labels, and short names of its units."""

from collections import ChainMap, Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Self

from model.marking.spelling import Phrase, phrase
from model.marking.vocabulary import (
    Meaning,
    Role,
    Spellings,
    Vocabulary,
    other_stems,
    spellings,
    vocabulary,
)
from model.problem import Answer
from model.units import Powers, Unit

_PLAIN_WORDS = (Role.FILLER, Role.DENOMINATOR, Role.WORD)


@dataclass(frozen=True)
class Key:
    parts: Answer
    words: Vocabulary
    meanings: Mapping[Phrase, Meaning]
    exact: Spellings
    blurred: Spellings

    @classmethod
    def of(cls, answer: Answer, lang: str) -> Self:
        words = vocabulary(lang)
        lent = _short_units(answer, words) | _labels(answer, words)
        exact, blurred = spellings(lent)
        return cls(
            answer,
            words,
            ChainMap(lent, words.meanings),
            {**words.exact, **exact},
            {**words.blurred, **blurred},
        )

    @property
    def several(self) -> bool:
        return len(self.parts) > 1

    @property
    def labelled(self) -> bool:
        return self.several and any(part.label for part in self.parts)

    def is_infix(self, part: int) -> bool:
        return phrase(self.parts[part].label or "") in self.words.infix_labels


def _short_units(answer: Answer, words: Vocabulary) -> dict[Phrase, Meaning]:
    measured = {name for part in answer for name, _ in _measures(Unit.parse(part.unit))}

    def suits(unit: Unit | None) -> bool:
        return unit is not None and any(name in measured for name, _ in _measures(unit))

    return {
        name: Meaning(Role.UNIT, unit=unit)
        for name, unit in words.units_in_context
        if suits(unit) and not (name in words.meanings and suits(words.meanings[name].unit))
    }


def _measures(unit: Unit) -> Powers:
    return unit.dimension or unit.powers  # A percentage has no dimension.


def _labels(answer: Answer, words: Vocabulary) -> dict[Phrase, Meaning]:
    """Each whole label, and every other name that fits just one part."""
    if len(answer) == 1:
        return {}
    labels = {place: phrase(part.label) for place, part in enumerate(answer) if part.label}
    meanings: dict[Phrase, Meaning] = {}
    for names in (
        {place: set(_other_names(_own(label, labels), words)) for place, label in labels.items()},
        {place: set(_forms(label, words)) for place, label in labels.items()},
        {place: {label} for place, label in labels.items()},
    ):
        uses = Counter(name for each in names.values() for name in each)
        for place, each in names.items():
            meanings |= {name: Meaning(Role.LABEL, part=place) for name in each if uses[name] == 1}
    return meanings


def _own(label: Phrase, labels: Mapping[int, Phrase]) -> Phrase:
    """Beside "Kamal", the first word of "Kamal's father" is no name for the father."""
    others = tuple(other[0] for other in labels.values() if len(other) == 1)
    return (*(word for word in label[:-1] if not word.startswith(others)), *label[-1:])


def _other_names(label: Phrase, words: Vocabulary) -> Iterator[Phrase]:
    """For "exercise book": "book", "books", and so on."""
    for word in label:
        known = words.meanings.get((word,))
        if len(word) > 1 and word[0].isalpha() and (not known or known.role in _PLAIN_WORDS):
            yield from _forms((word,), words)
    forms = {form for name in (label, *zip(label)) for form in _forms(name, words)}
    for group in words.synonyms:
        if not group.isdisjoint(forms):
            for synonym in group:
                yield from _forms(synonym, words)


def _forms(name: Phrase, words: Vocabulary) -> Iterator[Phrase]:
    yield name
    for stem in other_stems(name, words.stems):
        # The stem of සීයා, a grandfather, is the word for a hundred.
        if stem not in words.meanings or words.meanings[stem].role in _PLAIN_WORDS:
            yield stem
