"""What a text can say about goods and the money paid for them."""

from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction

from model.abstention import senseless
from model.algebra.terms import Number, Term
from model.language.scanner import Word
from model.reading.facts import Ask, Fact, flatten
from model.reading.genres.shopping.cash import piece, pieces
from model.reading.mentions import Mention, under
from model.units import COUNT, Unit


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
    """How many an earlier lot is said to be: "the 3 pens"."""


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
    BILL = "bill"
    PAID = "paid"
    """The bill, unless change comes back from it."""
    NEED = "need"
    """The bill, unless some of the money is there already."""
    TENDERED = "tendered"
    CHANGE = "change"
    LEFT = "left"
    SHORT = "short"
    TAKINGS = "takings"


@dataclass(frozen=True)
class Purchase(Fact):
    deal: Deal
    lots: tuple[Lot, ...]
    cost: Term | None = None
    who: Mention | None = None


@dataclass(frozen=True)
class Entry(Fact):
    sum: Sum
    amount: Term
    who: Mention | None = None


@dataclass(frozen=True)
class Venue(Fact):
    place: Word
    qualifier: str | None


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


def good(head: Word, modifiers: tuple[Word, ...] = (), content: Good | None = None) -> Good:
    return Good(head, tuple(word.lemma for word in modifiers), content)


def countable(head: Word) -> Word:
    """A jump rope is counted, though rope is not."""
    return replace(head, tags=head.tags - {"mass"})


def plural(kind: Good) -> Good:
    if "plural" not in kind.head:
        raise senseless("the noun is not plural")
    return kind


def singular(kind: Good) -> Good:
    if "plural" in kind.head:
        raise senseless("the noun is not singular")
    return kind


def lot(good: Good | None = None, number: Term | None = None, known: bool = False) -> Lot:
    if good and isinstance(number, Number) and number.unit == COUNT:
        if "mass" in good.head or (number.value == 1) == ("plural" in good.head):
            raise senseless("the number does not agree with its noun")
        if number.value.denominator > 1:
            raise senseless("things that are counted come whole")
    return Lot(good, number, known)


def recounted(good: Good, number: Number) -> Lot:
    return Lot(good, known=True, recount=number)


def one_of(lot: Lot) -> Lot:
    return Lot(lot.good, Number(Fraction(1)), known=lot.good is not None)


def priced(lot: Lot, price: Term, per: Term | None = None) -> Lot:
    return replace(lot, price=price, per=per)


def single(lot: Lot) -> Lot:
    """ "Three pens that cost Rs. 60" could be the price of each or of all, but "a pen" cannot."""
    if not is_one(lot):
        raise senseless("the price could be of each or of all")
    return lot


def several(lot: Lot) -> Lot:
    if lot.known and is_one(lot):
        raise senseless("it asks for a price, not for a bill")
    return lot


def cost(*lots: Lot | tuple[Lot, ...]) -> Cost:
    return Cost(
        tuple(one for each in lots for one in (each if isinstance(each, tuple) else [each]))
    )


def rate(good: Good, per: Term) -> Cost:
    return Cost((Lot(good, per),))


def joint(lots: tuple[Lot, ...]) -> Cost:
    """ "The price of a pen and a book" may ask for two prices, so it is not read as one."""
    if len(lots) > 1 and all(map(is_one, lots)):
        raise senseless("it could ask for each price or for their total")
    return Cost(lots)


def agreeing(lots: tuple[Lot, ...], verb: Word) -> Cost:
    """The cost of the subject of a verb. A measure may take either form of it."""
    first, *others = lots
    is_measure = first.number is not None and not (
        isinstance(first.number, Number) and first.number.unit == COUNT
    )
    is_plural = bool(others) or bool(first.good and "plural" in first.good.head)
    if is_plural and "s" in verb and (others or not is_measure):
        raise senseless("the verb does not agree with its subject")
    return Cost(lots)


def purchase(deal: str, lots: tuple[Lot, ...], cost: Term | None = None) -> Purchase:
    return Purchase(Deal(deal), lots, cost)


def dealing(deal: str, basket: object) -> tuple[Fact, ...]:
    return tuple(
        replace(fact, deal=Deal(deal)) if isinstance(fact, Purchase) else fact
        for fact in flatten(basket)
    )


def entry(name: str, amount: Term) -> Entry:
    return Entry(Sum(name), amount)


def by(who: Mention, deeds: object) -> tuple[Fact, ...]:
    return tuple(
        replace(fact, who=who) if isinstance(fact, Purchase | Entry) else fact
        for fact in flatten(deeds)
    )


def gift(giver: Mention, taker: Mention, amount: Term) -> Entry:
    return Entry(Sum.GIFT, amount, replace(under(giver, taker), subject=giver))


def account(name: str, who: Mention | None = None, lots: tuple[Lot, ...] | None = None) -> Account:
    return Account(Sum(name), who, lots or ())


def dealt(deal: str, lot: Lot, who: Mention) -> Dealt:
    return Dealt(Deal(deal), lot, who)


def unit_price(who: Mention, lot: Lot) -> Term:
    return Outlay(who, single(lot))


def spending(who: Mention, amount: Term) -> Term:
    return Spending(who, amount)


def affordable(lot: Lot, budget: Term, unit: Unit | None = None) -> Ask:
    return Ask(Affordable(lot, budget, unit), unit)


def venue(place: Word, qualifier: Word | None = None) -> Venue:
    return Venue(place, qualifier.lemma if qualifier else None)


def ask_each(lots: tuple[Lot, ...]) -> tuple[Ask, ...]:
    return tuple(Ask(Cost((each,)), label=each.good.name if each.good else None) for each in lots)


def ask_prices(per: Term, kinds: Word | None = None) -> AskPrices:
    return AskPrices(per, kinds)


def is_one(lot: Lot) -> bool:
    if lot.number is None:
        return lot.good is not None and lot.good.head.tags.isdisjoint(("plural", "mass"))
    return isinstance(lot.number, Number) and lot.number.value == 1


RELATIONS = (
    account,
    affordable,
    agreeing,
    ask_each,
    ask_prices,
    by,
    cost,
    countable,
    dealing,
    dealt,
    entry,
    gift,
    good,
    joint,
    lot,
    one_of,
    piece,
    pieces,
    plural,
    priced,
    purchase,
    rate,
    recounted,
    several,
    single,
    singular,
    spending,
    unit_price,
    venue,
)
