"""What a text can say about goods and the money paid for them."""

from dataclasses import dataclass
from enum import StrEnum

from model.algebra.terms import Number, Term
from model.language.scanner import Word
from model.reading.facts import Fact
from model.reading.mentions import Mention
from model.units import Unit


@dataclass(frozen=True)
class Good:
    """A kind of thing, with one price: red pens, rice, packets of tea."""

    head: Word
    modifiers: tuple[str, ...] = ()
    content: "Good | None" = None

    @property
    def name(self) -> str:
        inside = (self.content.name,) if self.content else ()
        return " ".join((*self.modifiers, *inside, self.head.lemma))


@dataclass(frozen=True)
class Lot:
    good: Good | None
    """None for the only good that there is."""
    number: Term | None = None
    """None if it is not told, as in "some pens"."""
    known: bool = False
    """Its good came up before. With no number, so did the lot itself: "the pens"."""
    price: Term | None = None
    per: Term | None = None
    """How much of the good the price is for, if not the whole lot."""
    recount: Number | None = None
    """How many an earlier lot is said to be: "the 3 pens", "both"."""


class Deal(StrEnum):
    BUY = "buy"
    WISH = "wish"
    SELL = "sell"


class Sum(StrEnum):
    """The sums of money in one person's account."""

    FUNDS = "funds"
    """What they set out with."""
    HELD = "held"
    """What they have, with nothing to say when."""
    GIFT = "gift"
    EXTRA = "extra"
    """A gift on top of what they had."""
    BILL = "bill"
    PAID = "paid"
    """The bill, unless change comes back from it."""
    NEED = "need"
    """The bill, unless some of the money is there already."""
    TENDERED = "tendered"
    CHANGE = "change"
    LEFT = "left"
    NOW = "now"
    """What is left, provided that the goods have been bought."""
    SHORT = "short"
    TAKINGS = "takings"


@dataclass(frozen=True)
class Purchase(Fact):
    deal: Deal
    lots: tuple[Lot, ...]
    cost: Term | None = None
    who: Mention | None = None
    is_asked: bool = False
    """A question names these goods, and means no others."""


@dataclass(frozen=True)
class Entry(Fact):
    sum: Sum
    amount: Term
    who: Mention | None = None
    is_bare: bool = False
    """Nothing like "in all" says that it is for the whole of the shopping."""


@dataclass(frozen=True)
class Later(Fact):
    """What follows happens after what has been told."""


@dataclass(frozen=True)
class Venue(Fact):
    place: Word
    qualifier: str | None


@dataclass(frozen=True)
class Occasion(Fact):
    """The day of the shopping, or what it is for."""

    word: Word


@dataclass(frozen=True)
class AskPrices(Fact):
    """Asks the price of one of each good, or of one unit of it."""

    per: Term
    kinds: Word | None = None


@dataclass(frozen=True)
class Cost(Term):
    lots: tuple[Lot, ...]


@dataclass(frozen=True)
class Account(Term):
    sum: Sum
    who: Mention | None
    lots: tuple[Lot, ...] = ()
    """The part of the shopping that it is for, if not all."""
    is_balance: bool = False
    """It is called "the balance", which may be the change or the money left."""


@dataclass(frozen=True)
class Dealt(Term):
    """How much of a good someone bought or sold."""

    deal: Deal
    lot: Lot
    who: Mention


@dataclass(frozen=True)
class Outlay(Term):
    """What someone paid for one of the things that they bought."""

    who: Mention
    lot: Lot


@dataclass(frozen=True)
class Spending(Term):
    who: Mention
    amount: Term


@dataclass(frozen=True)
class Affordable(Term):
    lot: Lot
    budget: Term
    unit: Unit | None = None


def is_one(lot: Lot) -> bool:
    if lot.number is None:
        return lot.good is not None and lot.good.head.tags.isdisjoint(("plural", "mass"))
    return isinstance(lot.number, Number) and lot.number.value == 1
