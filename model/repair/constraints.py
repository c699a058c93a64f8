"""What a problem's things must satisfy, in any language.

These are the paper's second and third constraints. The first and fourth, on the order and the
values of amounts, are conditions on the equations, and the solver tests them.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from model.algebra.terms import Number, leaves
from model.language.lexicon import Entry, Lexicon
from model.language.scanner import Word
from model.reading.facts import Amount
from model.units import Unit

_MADE, _USE = "made-", "use-"
_DISHES = ("baking", "cooking")
_WEIGHED, _POURED = Unit.parse("kg"), Unit.parse("l")
_KINDS_OF_UNIT = {"mass", "capacity", "length"}


@dataclass(frozen=True)
class UnsuitedUnit:
    """6 kg of water."""

    amount: Amount
    wanted: Unit


@dataclass(frozen=True)
class Stranger:
    """Cement in a cake."""

    amount: Amount
    purpose: str


def unit_of(amount: Amount) -> Unit:
    return next((leaf.unit for leaf in leaves(amount.number) if isinstance(leaf, Number)), Unit())


def entry_of(thing: Word, lexicon: Lexicon) -> Entry | None:
    return next((entry for entry in lexicon.named(thing.lemma) if entry.category in thing), None)


def unsuited_units(amounts: Iterable[Amount], lexicon: Lexicon) -> Iterator[UnsuitedUnit]:
    for amount in amounts:
        entry, dimension = entry_of(amount.thing, lexicon), unit_of(amount).dimension
        if not entry or len(dimension) != 1 or dimension[0][0] not in _KINDS_OF_UNIT:
            continue
        if entry.unit and entry.unit.dimension != dimension:
            yield UnsuitedUnit(amount, entry.unit)
        elif "plural" in amount.thing and dimension == _POURED.dimension:
            yield UnsuitedUnit(amount, _WEIGHED)


def purpose_of(amounts: Iterable[Amount], words: Iterable[Word]) -> str | None:
    """What the things are used for: by what is made of them, or else by the first of them."""
    things, words = [amount.thing for amount in amounts], list(words)
    if not any("blending" in word for word in words):
        return None
    counted = {thing.lemma for thing in things}
    products = [tag for w in words if w.lemma not in counted for tag in _suffixes(w.tags, _MADE)]
    uses = (_suffixes(thing.tags, _USE) for thing in things)
    # Water goes with anything, so it says nothing.
    telling = (each[0] for each in uses if len(set(each) - set(_DISHES[:1])) == 1)
    return products[0] if len(set(products)) == 1 else None if products else next(telling, None)


def strangers(amounts: Iterable[Amount], purpose: str | None) -> Iterator[Stranger]:
    for amount in amounts if purpose else ():
        tags = amount.thing.tags
        has_a_use = "edible" in tags or _suffixes(tags, _USE)
        if purpose and has_a_use and not belongs(tags, purpose):
            yield Stranger(amount, purpose)


def belongs(tags: Iterable[str], purpose: str) -> bool:
    return not {_USE + purpose, *(["edible"] if purpose in _DISHES else [])}.isdisjoint(tags)


def is_meant_for(entry: Entry, purpose: str) -> bool:
    return _USE + purpose in entry.tags


def _suffixes(tags: Iterable[str], prefix: str) -> list[str]:
    return sorted(tag.removeprefix(prefix) for tag in tags if tag.startswith(prefix))
