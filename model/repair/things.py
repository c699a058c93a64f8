"""Mends units that don't suit their things, and things that don't belong together."""

from collections.abc import Sequence

from model.language.lexicon import Entry, lexicon_of
from model.language.scanner import Span, Word, scanner_of
from model.reading.facts import Amount
from model.repair.chunking import chunker_of
from model.repair.constraints import (
    belongs,
    entry_of,
    is_meant_for,
    purpose_of,
    strangers,
    unit_of,
    unsuited_units,
)
from model.repair.edits import Edit
from model.units import COUNT, Unit
from model.wording import longest_matches

_SMALL_UNITS = {"kg": "g", "l": "ml", "m": "cm"}
"""So that 500 g of water becomes 500 ml, and not 500 l."""


class Things:
    def __init__(self, text: str, lang: str) -> None:
        self._text, self._lexicon = text, lexicon_of(lang)
        self._chunks = chunker_of(lang).chunks(text)
        self._amounts = [amount for chunk in self._chunks if (amount := chunk.amount)]
        self._words = [match.word for match in longest_matches(text, lang)]
        senses = [match.word for token in scanner_of(lang).tokens(text) for match in token.matches]
        self._purpose = purpose_of(self._amounts, senses)

    def mend(self) -> Edit | None:
        """The first change that the things call for, if there is one."""
        for stranger in strangers(self._amounts, self._purpose):
            others = [each for each in self._amounts if belongs(each.thing.tags, stranger.purpose)]
            model = others[0] if others else stranger.amount
            return self._replace(stranger.amount, model, f"has no place in {stranger.purpose}")
        for breach in unsuited_units(self._amounts, self._lexicon):
            thing, given = breach.amount.thing, unit_of(breach.amount)
            units = self._units_of(thing, breach.wanted)
            new = next(iter(units.values()))
            return Edit(units, f"{given.symbol} does not suit {thing.lemma}: now {new}")
        return None

    def make_comparable(self) -> Edit | None:
        """Kilograms of cement and litres of water cannot be subtracted, so the water must go."""
        measured = [each for each in self._amounts if unit_of(each) != COUNT]
        for amount in measured[1:]:
            if unit_of(amount).dimension != unit_of(measured[0]).dimension:
                first = measured[0].thing.lemma
                return self._replace(amount, measured[0], f"is not measured as {first} is")
        return None

    def _replace(self, amount: Amount, model: Amount, complaint: str) -> Edit | None:
        """Put something like `model` in the place of an amount's thing, throughout."""
        old = amount.thing
        new = self._companion(model if unit_of(amount) != COUNT else amount)
        if new is None:
            return None
        spelling = next(iter(new.forms.values()))
        replacements = {
            word.span: next((new.forms[form] for form in new.forms if form in word), spelling)
            for word in self._words
            if word.lemma == old.lemma
        }
        if new.unit and new.unit.dimension != unit_of(amount).dimension:
            replacements |= self._units_of(old, new.unit)
        return Edit(replacements, f"{old.lemma} {complaint}: now {new.lemma}")

    def _companion(self, model: Amount) -> Entry | None:
        """Something not yet in the text that is measured like the model, and goes with it."""
        own, mentioned = entry_of(model.thing, self._lexicon), {w.lemma for w in self._words}
        is_counted = unit_of(model) == COUNT
        wanted = own.unit if own and own.unit else unit_of(model)
        candidates = [
            entry
            for entry in self._lexicon.entries.values()
            if ("plural" in entry.forms if is_counted else _is_measured_in(entry, wanted))
            and (not self._purpose or is_meant_for(entry, self._purpose))
            and not any(map(entry.overlaps, mentioned))
        ]
        tags = own.tags if own else set()
        return max(candidates, key=lambda entry: len(entry.tags & tags), default=None)

    def _units_of(self, thing: Word, wanted: Unit) -> dict[Span, str]:
        """New spellings for the unit of every amount of a thing."""
        units = [c.unit for c in self._chunks if c.thing and c.thing.lemma == thing.lemma]
        return {unit.span: self._spell(unit, wanted) for unit in units if unit}

    def _spell(self, old: Word, wanted: Unit) -> str:
        symbol = str(wanted.symbol)
        symbol = _SMALL_UNITS[symbol] if old.lemma in _SMALL_UNITS.values() else symbol
        if self._text[slice(*old.span)].lower() == old.lemma.lower():
            return symbol
        return _spelled_out(
            self._lexicon.spellings, symbol, "plural" if "plural" in old else "singular"
        )


def _is_measured_in(entry: Entry, unit: Unit) -> bool:
    return entry.unit is not None and entry.unit.dimension == unit.dimension


def _spelled_out(spellings: dict[str, dict[Entry, frozenset[str]]], symbol: str, form: str) -> str:
    names: Sequence[str] = [
        spelling
        for spelling, entries in spellings.items()
        for entry, forms in entries.items()
        if (entry.category, entry.lemma) == ("unit", symbol) and forms == {form}
    ]
    return names[0] if names else symbol
