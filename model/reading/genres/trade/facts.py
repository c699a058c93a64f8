"""What a text can say about one sale, tax or loan."""

from dataclasses import dataclass

from model.abstention import senseless
from model.algebra.terms import Number, Term
from model.language.scanner import Word
from model.reading.facts import Ask, Equal, Fact
from model.reading.formulas import Quantity, of
from model.reading.mentions import Article, Mention
from model.units import PERCENT

RATE = "_rate"
"""The ending of each measure that is a percentage: `profit_rate` goes with `profit`."""


@dataclass(frozen=True)
class Role(Fact):
    """Someone or something has a part in the dealing, such as `borrower` or `item`."""

    part: str
    mention: Mention


@dataclass(frozen=True)
class Mark(Fact):
    """A word that tells which laws apply, such as "compound"."""

    name: str


@dataclass(frozen=True)
class Cue(Fact):
    """Words that change no sum, but that other words may lean on, such as "second-hand"."""

    name: str


@dataclass(frozen=True)
class Turn(Fact):
    """The story ends here, and a question begins."""


@dataclass(frozen=True)
class Suits(Fact):
    """The goods should have one of these tags, as only food can rot."""

    tags: str


@dataclass(frozen=True)
class Figure:
    """A measure as a phrase names it, with whatever else that phrase tells."""

    measure: str
    label: str | None = None
    facts: object = None


def role(part: str, mention: Mention | None) -> Role | None:
    return Role(part, mention) if mention else None


def customer(who: Mention) -> Role:
    if "seller" in who.head:
        raise senseless("a trader buys in order to sell")
    return Role("customer", who)


def charge(item: Role) -> Role:
    """Only a bill can itself be a sum of money."""
    if "charge" not in item.mention.head and "pronoun" not in item.mention.head:
        raise senseless("it is not a bill")
    return item


def stock(head: Word | None, article: str = Article.NEW) -> Role | Mark:
    return Role("stock", Mention(head, Article(article))) if head else Mark("stock")


def suits(tags: str) -> Suits:
    return Suits(tags)


def rates_only(figure: Figure) -> Figure:
    if figure.measure not in ("rates", "quarterly"):
        raise senseless("the verb does not agree with its subject")
    return figure


def cue(name: str) -> Cue:
    return Cue(name)


def turn() -> Turn:
    return Turn()


def mark(name: str) -> Mark:
    return Mark(name)


def given(measure: str, amount: Term) -> Equal:
    """A profit of Rs. 50 gives the profit, and a profit of 5% gives its rate."""
    is_percent = isinstance(amount, Number) and amount.unit == PERCENT
    if measure.endswith(RATE) and not is_percent:
        raise senseless("a rate must be a percentage")
    return Equal(Quantity(measure.removesuffix(RATE) + RATE if is_percent else measure), amount)


def find(measure: str, label: str | None = None) -> Ask:
    return Ask(Quantity(measure), PERCENT if measure.endswith(RATE) else None, label)


def figure(measure: str, label: str | None = None, facts: object = None) -> Figure:
    return Figure(measure, label, facts)


def rate_of(figure: Figure) -> Figure:
    return Figure(figure.measure + RATE, "percentage", figure.facts)


def telling(figure: Figure, *facts: object) -> Figure:
    return Figure(figure.measure, figure.label, (figure.facts, *facts))


def stated(figure: Figure, amount: Term) -> object:
    if figure.measure == "interest" and isinstance(amount, Number) and amount.unit == PERCENT:
        raise senseless("the percentage could be for a year or for the whole time")
    return figure.facts, given(figure.measure, amount)


def asked(figure: Figure) -> object:
    return figure.facts, find(figure.measure, figure.label)


RELATIONS = (
    asked,
    charge,
    cue,
    customer,
    figure,
    find,
    given,
    mark,
    of,
    rate_of,
    rates_only,
    role,
    stated,
    stock,
    suits,
    telling,
    turn,
)
