"""The goods of one problem, each with one price."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations

from model.abstention import senseless
from model.algebra.system import Must, System
from model.algebra.terms import Number, Term, Unknown, as_term, evaluate, leaves, total
from model.language.scanner import Word
from model.reading.genres.shopping.facts import Good, Lot
from model.units import COUNT

_SELLS = "sells-"
"""An outlet with the tag `sells-snack` sells goods with the tag `snack`."""
_ONE = as_term(1)


@dataclass(frozen=True)
class Line:
    """A lot, once it is known what it is of and how much there is."""

    good: Good
    number: Term
    price: Unknown

    @property
    def cost(self) -> Term:
        return self.number * self.price


def cost_of(lines: Sequence[Line]) -> Term:
    return total(line.cost for line in lines)


def expect_concessions(system: System, prices: Sequence[tuple[Word, Term]]) -> None:
    """A child's ticket costs less than an adult's."""
    for (dear, high), (cheap, low) in permutations(prices, 2):
        if "full-fare" in dear and "concession" in cheap:
            system.expect(high - low, Must.POSITIVE)


def expect_tidy_prices(system: System, prices: Sequence[tuple[Word, Term]]) -> None:
    """Four buns do not cost Rs. 395, unless the problem deals in cents."""
    numbers = [leaf for leaf in system.leaves() if isinstance(leaf, Number)]
    if all(number.value.denominator == 1 for number in numbers):
        for good, price in prices:
            if "mass" not in good:
                system.expect(price, Must.WHOLE)


def _is_kind_of(good: Good, general: Good) -> bool:
    """A novel is a book, though its name does not say so."""
    lemma, head = general.head.lemma, good.head
    return head.lemma.split()[-1] == lemma or lemma in head or f"{lemma}-kind" in head


def may_be_kind_of(good: Good, general: Good) -> bool:
    """A football is a ball, but a pineapple is no apple."""
    return _is_kind_of(good, general) or good.head.lemma.endswith(general.head.lemma)


class Goods:
    def __init__(self, system: System) -> None:
        self._system = system
        self.prices: dict[Good, Unknown] = {}
        self._lines: list[Line] = []
        self._dealt: list[Line] = []
        self._has_rates = False
        self.told: list[Line] = []
        """The lots that come with a price of their own."""

    def lines(self, lots: Sequence[Lot], *, dealt: bool = False) -> list[Line]:
        lines = [line for lot in lots for line in self._resolve(lot)]
        if len({line.good for line in lines}) < len(lines):
            raise senseless("a list names one good twice")
        self._has_rates |= any(lot.per for lot in lots)
        self._lines += lines
        self._dealt += lines if dealt else []
        return lines

    def find(self, lot: Lot) -> Good:
        """The good that a lot is of, as it was first mentioned."""
        named = lot.good
        found = [good for good in self.prices if named is None or good.name == named.name]
        if named and any((good.content is None) != (named.content is None) for good in found):
            raise senseless("a pencil box need not be a box of pencils")
        if named and not found and (lot.known or "container" in named.head):
            found = [good for good in self.prices if _is_short_for(named, good)]
            is_by_name = all(good.head.lemma.endswith(named.head.lemma) for good in found)
            if len(self.prices) > 1 and found and not (is_by_name and "plural" not in named.head):
                raise senseless(f'"{named.name}" could cover other goods too')
        if len(found) == 1:
            return found[0]
        if found or named is None or (lot.known and lot.number is None):
            raise senseless("it is not clear which goods are meant")
        if lot.known and not (lot.number and _is_one(lot.number)):
            self._system.blemishes.append(f"no {named.name} was mentioned before")
        price = self.prices[named] = Unknown("price", (named.head.lemma,), key=named.name)
        self._system.require(price, Must.POSITIVE)
        return named

    def check_sold_at(self, place: Word) -> None:
        stock = {tag.removeprefix(_SELLS) for tag in place.tags if tag.startswith(_SELLS)}
        for good in self.prices:
            if stock and stock.isdisjoint(good.head.tags):
                self._system.blemishes.append(f"a {place.lemma} sells no {good.name}")

    def _resolve(self, lot: Lot) -> list[Line]:
        if lot.known and lot.number is None and lot.good is None:
            lines = self._all_so_far()
        else:
            good = self.find(lot)
            if lot.known and lot.good is None and not all(_is_one(e.number) for e in self._lines):
                raise senseless('"it" is not one thing')
            lines = [Line(good, lot.number or self._number(lot, good), self.prices[good])]
        told = evaluate(lines[0].number, {}) if len(lines) == 1 else len(lines)
        if lot.recount is not None and told != lot.recount.value:
            raise senseless("those are not the goods that were bought")
        if lot.price is not None:
            if len(lines) > 1:
                raise senseless("one price is given for several goods")
            self.told += [] if lot.per else lines
            self._system.equate((lot.per or lines[0].number) * lines[0].price, lot.price)
        for line in lines:
            if line.number != _ONE and _is_count(line.number) and "mass" in line.good.head:
                raise senseless(f"{line.good.name} cannot be counted")
        return lines

    def _all_so_far(self) -> list[Line]:
        lines = self._dealt or self._lines
        if not lines or len({line.good for line in lines}) < len(lines):
            raise senseless("it is not clear which goods are meant")
        if (self._has_rates and not self._dealt) or (len(lines) == 1 and _is_one(lines[0].number)):
            raise senseless("it does not say how many")
        return list(lines)

    def _number(self, lot: Lot, good: Good) -> Term:
        assert lot.good is not None
        if not lot.known:
            number = Unknown("count", (good.head.lemma,), key=len(self._lines))
            self._system.require(number, Must.POSITIVE)
            if "mass" not in good.head and (lot.per is None or _is_count(lot.per)):
                self._system.require(number, Must.WHOLE)
            return number
        earlier = [line.number for line in self._dealt if line.good == good]
        if lot.good.head.tags.isdisjoint(("plural", "mass")):
            if all(map(_is_one, earlier or [e.number for e in self._lines if e.good == good])):
                return _ONE
        elif len(earlier) == 1 and not (_is_one(earlier[0]) and "plural" in lot.good.head):
            return earlier[0]
        raise senseless(f"it is not clear how much {good.name} is meant")


def _is_short_for(named: Good, good: Good) -> bool:
    return (
        _is_kind_of(good, named)
        and set(named.modifiers) <= set(good.modifiers)
        and named.content is None
    )


def _is_count(number: Term) -> bool:
    return all(isinstance(leaf, Number) and leaf.unit == COUNT for leaf in leaves(number))


def _is_one(number: Term) -> bool:
    return isinstance(number, Number) and number.value == 1 and number.unit == COUNT
