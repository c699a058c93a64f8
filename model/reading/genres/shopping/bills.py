"""One shopper's dealings, and the wordings that leave it unclear what is on the bill."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from model.abstention import senseless
from model.algebra.terms import Term, evaluate
from model.reading.facts import Fact, parts_of
from model.reading.genres.shopping.facts import Deal, Lot, Purchase, Sum, is_one
from model.reading.genres.shopping.goods import Line


@dataclass
class Shopper:
    deals: set[Deal] = field(default_factory=set)
    lines: list[Line] = field(default_factory=list)
    costs: list[Term] = field(default_factory=list)
    funds: list[Term] = field(default_factory=list)
    tendered: Term | None = None
    settled: bool = False
    """The text has spoken of the whole bill, so nothing may be added to it."""
    repeats: bool = False
    """A good comes twice, and might be the same purchase told again."""
    has_gift: bool = False
    unused: set[Sum] = field(default_factory=set)


def points_back(lot: Lot) -> bool:
    """Words like "the pens", "it" and "each pen" add nothing to a bill."""
    return (lot.known or lot.good is None) and (lot.number is None or is_one(lot))


def check_told_again(fact: Purchase, lines: Sequence[Line], shopper: Shopper) -> None:
    """Goods that are on the bill may come again to be priced, or to be bought at last."""
    if not all(map(points_back, fact.lots)) or not names_of(lines) <= names_of(shopper.lines):
        raise senseless("it is not clear what is on the bill")
    has_price = fact.cost is not None or any(lot.price for lot in fact.lots)
    is_same = _amounts(lines) == _amounts(shopper.lines)
    if (Deal.WISH in shopper.deals or not has_price) and not is_same:
        raise senseless("only some of the goods are meant")
    if not has_price and not all(lot.known for lot in fact.lots):
        raise senseless("it is not clear whether the same goods are bought again")
    if len(shopper.costs) > 1 and len(lines) > len(fact.lots):
        raise senseless('"them" could be the last goods or all of them')


def check_list_prices(facts: Sequence[Fact]) -> None:
    """Once pens have a price, "3 pens and a ruler for Rs. 90" may price the ruler alone."""
    mentions = Counter(lot.good.name for lot in parts_of(facts, Lot) if lot.good)
    for fact in parts_of(facts, Purchase):
        *others, last = [mentions[lot.good.name] if lot.good else 0 for lot in fact.lots]
        if fact.cost is not None and others and last == 1 < min(others):
            raise senseless("the price could be of the last goods or of them all")


def _amounts(lines: Sequence[Line]) -> set[tuple[str, object]]:
    return {(line.good.name, evaluate(line.number, {})) for line in lines}


def names_of(lines: Sequence[Line]) -> set[str]:
    return {line.good.name for line in lines}
