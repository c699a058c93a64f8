"""The words of a language, from data/LANG/language.toml and data/LANG/lexicon/."""

import tomllib
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache, partial
from typing import Any, Self

from model.errors import GanithaError
from model.folders import DATA, languages
from model.language.inflection import Inflector, Paradigm, tags_of
from model.units import Unit

NAME = "name"
_WORD_KEYS = {"words", "prices", "values", "spellings"}
_GROUP_KEYS = {"tags", "class", "forms", "unit", "plausible", *_WORD_KEYS}


@dataclass(frozen=True)
class Range:
    """The believable values of something, such as `30-90 km/h`."""

    low: Fraction
    high: Fraction
    unit: Unit

    @classmethod
    def parse(cls, text: str) -> Self:
        bounds, _, symbol = text.partition(" ")
        low, high = bounds.split("-")
        return cls(Fraction(low), Fraction(high), Unit.parse(symbol))


@dataclass(eq=False)
class Entry:
    """A word with all its forms. Several files may each add to what is known of it."""

    category: str
    lemma: str
    forms: dict[str, str] = field(default_factory=dict)
    tags: set[str] = field(default_factory=set)
    slot_class: str | None = None
    """Words of one class can stand in for each other in any problem."""
    unit: Unit | None = None
    """What a substance is bought and priced by."""
    value: Fraction | None = None
    plausible: dict[str, Range] = field(default_factory=dict)

    def overlaps(self, lemma: str) -> bool:
        """Fish buns are buns, so "3 fish buns and 4 buns" is no fair thing to count."""
        first, second = f" {self.lemma}", f" {lemma}"
        return first.endswith(second) or second.endswith(first)


class Lexicon:
    def __init__(self, lang: str) -> None:
        if lang not in languages():
            raise GanithaError(f"no language {lang!r}; there is {', '.join(languages())}")
        self.settings: Mapping[str, Any] = tomllib.loads(
            (DATA / lang / "language.toml").read_text("utf-8")
        )
        self._inflector = Inflector(self.settings.get("suffixes", {}))
        self.entries: dict[tuple[str, str], Entry] = {}
        self.spellings: dict[str, dict[Entry, frozenset[str]]] = defaultdict(dict)
        """For each lower-case spelling, the entries that have it, and its forms' tags."""
        for path in sorted((DATA / lang / "lexicon").glob("*.toml")):
            try:
                for category, groups in tomllib.loads(path.read_text("utf-8")).items():
                    for group in groups:
                        self._add_group(category, group)
            except (ValueError, KeyError) as error:
                raise GanithaError(f"{path.name}: {error}") from error
        self.classes: dict[str, list[Entry]] = defaultdict(list)
        self._by_lemma: dict[str, list[Entry]] = defaultdict(list)
        for entry in self.entries.values():
            self._by_lemma[entry.lemma].append(entry)
            if entry.slot_class:
                self.classes[entry.slot_class].append(entry)

    def named(self, lemma: str) -> list[Entry]:
        return self._by_lemma.get(lemma, [])

    def _add_group(self, category: str, group: Mapping[str, Any]) -> None:
        if strays := group.keys() - _GROUP_KEYS:
            raise ValueError(f"unknown keys {sorted(strays)} in [[{category}]]")
        for entry in self._add_words(category, group):
            entry.tags.update(group.get("tags", "").split())
            if slot_class := group.get("class"):
                if entry.slot_class not in (None, slot_class):
                    raise ValueError(f"{entry.lemma} is already in class {entry.slot_class}")
                entry.slot_class = slot_class
                entry.tags.add(slot_class)
            if "unit" in group:
                entry.unit = Unit.parse(group["unit"])
            for measure, text in group.get("plausible", {}).items():
                entry.plausible.setdefault(measure, Range.parse(text))

    def _add_words(self, category: str, group: Mapping[str, Any]) -> Iterator[Entry]:
        paradigms = self.settings["forms"]
        if "forms" in group:
            paradigm = paradigms[group["forms"]]
        else:
            paradigm = paradigms.get(category, {category: ""})
        add = partial(self._add_word, category, paradigm)
        yield from map(add, group.get("words", ()))
        for word, price in group.get("prices", {}).items():
            entry = add(word)
            per = f"/{group['unit']}" if "unit" in group else ""
            entry.plausible["price"] = Range.parse(f"{price} {self.settings['currency']}{per}")
            yield entry
        for word, value in group.get("values", {}).items():
            entry = add(word)
            entry.value = Fraction(value)
            yield entry
        for lemma, spellings in group.get("spellings", {}).items():
            yield from (add(spelling, lemma) for spelling in spellings)

    def _add_word(
        self, category: str, paradigm: Paradigm, word: str, lemma: str | None = None
    ) -> Entry:
        forms = self._inflector.forms(unicodedata.normalize("NFC", word), paradigm)
        lemma = lemma or next(iter(forms.values()))
        entry = self.entries.setdefault((category, lemma), Entry(category, lemma))
        for form, spelling in forms.items():
            entry.forms.setdefault(form, spelling)
            entries, tags = self.spellings[spelling.lower()], tags_of(form)
            entries[entry] = entries[entry] | tags if entry in entries else tags
        return entry


@cache
def lexicon_of(lang: str) -> Lexicon:
    return Lexicon(lang)
