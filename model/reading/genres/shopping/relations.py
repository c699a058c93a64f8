"""The relations that the rules of shopping may name."""

from dataclasses import replace
from fractions import Fraction

from model.abstention import senseless
from model.algebra.terms import Number, Term
from model.language.scanner import Word
from model.reading.endings import headed
from model.reading.facts import Ask, Fact, flatten
from model.reading.genres.shopping.cash import exchange, piece, pieces
from model.reading.genres.shopping.facts import (
    Account,
    Affordable,
    AskPrices,
    Cost,
    Deal,
    Dealt,
    Entry,
    Good,
    Later,
    Lot,
    Occasion,
    Outlay,
    Purchase,
    Spending,
    Sum,
    Venue,
    is_one,
)
from model.reading.mentions import Mention, under
from model.reading.themes import only_if
from model.units import COUNT, Unit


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


def recounted(good: Good | None, number: Number) -> Lot:
    return Lot(good, known=True, recount=number)


def one_of(lot: Lot) -> Lot:
    return Lot(lot.good, Number(Fraction(1)), known=lot.good is not None)


def priced(lot: Lot, price: Term, per: Term | None = None) -> Lot:
    if is_one(lot) and per == lot.number == Number(Fraction(1)):
        raise senseless('one thing has no price "each"')
    return replace(lot, price=price, per=per)


def single(lot: Lot) -> Lot:
    """In "three pens that cost Rs. 60", the price could be of each or of all."""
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
    return Cost((Lot(good, per, per=per),))


def joint(lots: tuple[Lot, ...]) -> Cost:
    """To ask "the price of a pen and a book" may be to ask for two prices."""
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


def enquiry(who: Mention, lots: tuple[Lot, ...]) -> Purchase:
    return Purchase(Deal.WISH, lots, who=who, is_asked=True)


def dealing(deal: str, basket: object) -> tuple[Fact, ...]:
    return tuple(
        replace(fact, deal=Deal(deal)) if isinstance(fact, Purchase) else fact
        for fact in flatten(basket)
    )


def entry(name: str, amount: Term, is_bare: bool = False) -> Entry:
    return Entry(Sum(name), amount, is_bare=is_bare)


def later() -> Later:
    return Later()


def by(who: Mention, deeds: object) -> tuple[Fact, ...]:
    return tuple(
        replace(fact, who=who) if isinstance(fact, Purchase | Entry) else fact
        for fact in flatten(deeds)
    )


def gift(giver: Mention, taker: Mention, amount: Term, name: str = Sum.GIFT) -> Entry:
    return Entry(Sum(name), amount, replace(under(giver, taker), subject=giver))


def account(name: str, who: Mention | None = None, lots: tuple[Lot, ...] | None = None) -> Account:
    return Account(Sum(name), who, lots or ())


def balance(who: Mention | None) -> Account:
    return Account(Sum.CHANGE, who, is_balance=True)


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


def occasion(word: Word) -> Occasion:
    return Occasion(word)


def ask_each(lots: tuple[Lot, ...]) -> tuple[Ask, ...]:
    return tuple(Ask(Cost((each,)), label=each.good.name if each.good else None) for each in lots)


def ask_prices(per: Term, kinds: Word | None = None) -> AskPrices:
    return AskPrices(per, kinds)


RELATIONS = (
    account,
    affordable,
    agreeing,
    ask_each,
    ask_prices,
    balance,
    by,
    cost,
    countable,
    dealing,
    dealt,
    enquiry,
    entry,
    exchange,
    gift,
    good,
    headed,
    joint,
    later,
    lot,
    occasion,
    one_of,
    only_if,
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
