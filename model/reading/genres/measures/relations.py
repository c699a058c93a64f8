"""What the rules of the measures grammar can say.

Some measures are vague until the whole text is known: `extent` is a length or a height, `holding`
and `supply` are a capacity or a content, `room` is the capacity of something with nothing in it,
`changed` is whichever changes, and `stated` is the only one there is.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum

from model.abstention import senseless
from model.algebra.system import Must
from model.algebra.terms import Number, Term, leaves, total
from model.language.scanner import Word
from model.reading.asides import (
    Described,
    Involves,
    answer_in,
    concerning,
    described,
    involves,
    owned,
    recalls,
)
from model.reading.endings import headed
from model.reading.facts import Ask, Equal, Fact, Require, parts_of
from model.reading.formulas import Quantity, map_quantities, of
from model.reading.mentions import Article, Mention
from model.reading.themes import only_if
from model.units import Unit

_FINEST = 1_000_000
START, NOW, PAST = "start", "now", "past"
"""The stages. `PAST` is only a verb's tense, which does not tell before from after."""


class Way(StrEnum):
    CUT = "cut"
    TAKEN = "taken"
    ADDED = "added"
    GROWN = "grown"

    @property
    def is_loss(self) -> bool:
        return self in (Way.CUT, Way.TAKEN)


@dataclass(frozen=True)
class Thing(Described):
    contents: "tuple[Lot, ...]" = ()
    is_empty: bool = False
    is_filled: bool = False
    """Its contents are put in by the story, as those of "a bag of rice" are not."""
    is_typical: bool = False
    """It stands for each of several that are alike."""


@dataclass(frozen=True)
class Lot:
    count: Term | None
    thing: Mention


@dataclass(frozen=True)
class Total(Quantity):
    """Of everything that has the measure, which the text may name and count."""

    noun: Word | None = None
    count: Number | None = None


@dataclass(frozen=True)
class Rival(Quantity):
    """Of the only other thing that has the measure."""


@dataclass(frozen=True)
class Difference(Quantity):
    """Between the two things named, or else the only two."""


@dataclass(frozen=True)
class Travelled(Quantity):
    verb: Word | None = None
    when: Word | None = None


@dataclass(frozen=True)
class Change(Fact):
    subject: Quantity
    way: Way
    amount: Term | None


@dataclass(frozen=True)
class UsesUp(Fact):
    """It is all cut up or shared out, so nothing can be said of it afterwards."""

    subject: Quantity


@dataclass(frozen=True)
class Recounts(Fact):
    """A question speaks of a change of this way, so the story must have one."""

    way: Way | None
    """None for any loss."""


@dataclass(frozen=True)
class Leg(Fact):
    traveller: Quantity
    verb: Word
    distance: Term
    when: Word | None
    vehicle: Word | None
    goal: Word | None
    is_further: bool = False
    """"1 km more", which compares unless it carries on the leg before."""


@dataclass(frozen=True)
class Names(Fact):
    """The text must keep to one word in this role: one liquid, or one period."""

    role: str
    word: Word


@dataclass(frozen=True)
class Announces(Fact):
    count: Number
    noun: Word | None


@dataclass(frozen=True)
class Moment:
    stage: str
    period: Word | None


@dataclass(frozen=True)
class Wanting:
    """The opening of a question, such as "How many litres of milk"."""

    unit: Unit | None
    liquid: Names | None


def thing(
    head: Word,
    article: str = Article.KNOWN,
    modifiers: tuple[Word, ...] = (),
    owner: Mention | None = None,
) -> Thing:
    return Thing(head, Article(article), tuple(word.lemma for word in modifiers), owner)


def another(head: Word, word: Word) -> Thing:
    return Thing(replace(head, span=word.span), Article.NEW)


def typical(subject: Thing) -> Thing:
    return replace(subject, is_typical=True)


def emptied(subject: Thing) -> Thing:
    return replace(subject, is_empty=True)


def filled(subject: Thing, contents: tuple[Lot, ...]) -> Thing:
    return replace(subject, contents=contents, is_filled=True)


def packed(subject: Thing, stuff: Thing) -> Thing:
    """A bag of rice is another bag than a bag of sugar."""
    modifiers = (*subject.modifiers, stuff.head.lemma)
    return replace(subject, modifiers=modifiers, contents=(Lot(None, stuff),))


def lot(count: Term | None, subject: Mention) -> Lot:
    return Lot(count, subject)


def of_lots(measure: str, lots: tuple[Lot, ...]) -> Term:
    amounts = ((each.count, of(measure, each.thing)) for each in lots)
    return total(count * amount if count else amount for count, amount in amounts)


def of_all(measure: str, noun: Word | None = None, count: Number | None = None) -> Total:
    return Total(measure, noun=noun, count=count)


def of_group(measure: str, group: Total | tuple[Lot, ...]) -> Term:
    return replace(group, measure=measure) if isinstance(group, Total) else of_lots(measure, group)


def of_rival(measure: str, subject: Mention) -> Rival:
    return Rival(measure, (subject,))


def difference(measure: str, *about: Mention) -> Difference:
    return Difference(measure, about)


def distance(start: Mention, end: Mention) -> Quantity:
    return Quantity("distance", (start, end), "route")


def travelled(who: Mention, verb: Word | None = None, when: Word | None = None) -> Travelled:
    return Travelled("leg", (who,), verb=verb, when=when)


def leg(
    verb: Word,
    distance: Term,
    when: Word | None = None,
    vehicle: Word | None = None,
    goal: Word | None = None,
) -> Leg:
    return Leg(of("leg"), verb, distance, when, vehicle, goal)


def further(stretch: Leg) -> Leg:
    return replace(stretch, is_further=True)


def at(stage: str, meaning: object) -> object:
    """Unlike a verb's tense, a word such as "now" settles the stage."""
    return map_quantities(meaning, lambda q: replace(q, stage=stage))


def moment(stage: str, period: Word | None = None) -> Moment:
    return Moment(stage, period)


def dated(when: Moment, meaning: object) -> object:
    return names("period", when.period), at(when.stage, meaning)


def split(whole: Quantity, pieces: object) -> object:
    subject = whole.about[0] if whole.about else None
    return concerning(subject, (Equal(whole, of("pieces") * of("piece")), pieces, UsesUp(whole)))


def split_in_two(whole: Quantity) -> object:
    subject = whole.about[0] if whole.about else None
    return concerning(subject, (Equal(whole, of("one_piece") + of("other_piece")), UsesUp(whole)))


def shared(count: Term, cups: Mention) -> tuple[Fact, ...]:
    return Equal(count * of("content", cups), of("supply")), UsesUp(of("supply"))


def change(subject: Quantity, way: str, amount: Term | None = None) -> Change:
    return Change(subject, Way(way), amount)


def recounts(way: str | None = None) -> Recounts:
    return Recounts(Way(way) if way else None)


def names(role: str, word: Word | None) -> Names | None:
    return Names(role, word) if word else None


def involves_each(subjects: tuple[Mention, ...]) -> tuple[Involves, ...]:
    return tuple(map(Involves, subjects))


def announces(count: Number, noun: Word | None = None) -> Announces:
    return Announces(count, noun)


def amount_of(dimension: str, amount: Term) -> Term:
    """Refuses any amount but a `length`, `mass` or `capacity`, whether metric or imperial."""
    first = next(leaves(amount))
    assert isinstance(first, Number)
    if not any(name.endswith(dimension) for name, _ in first.unit.dimension):
        raise senseless(f"that is not a {dimension}")
    if first.value.denominator > _FINEST:
        raise senseless("nothing is measured so finely, so it may be a rounded fraction")
    return amount


def fitting(measure: Term | str, amount: Term) -> Term:
    """Refuses an amount that cannot be this measure's, such as a height in litres."""
    name = measure if isinstance(measure, str) else next(parts_of(measure, Quantity)).measure
    return amount_of("length" if name == "height" else name, amount)


def wanting(unit: Unit | None, liquid: Names | None) -> Wanting:
    return Wanting(unit, liquid)


def asking(wanted: Wanting, term: Term) -> object:
    return wanted.liquid, Ask(term, wanted.unit)


def ask_positive(term: Term, unit: Unit | None = None) -> tuple[Fact, ...]:
    return Require(term, Must.POSITIVE), Ask(term, unit)


def ask_count(term: Term) -> tuple[Fact, ...]:
    return Require(term, Must.WHOLE), Ask(term)


RELATIONS: tuple[Callable[..., object], ...] = (
    *(thing, another, typical, emptied, filled, packed, described, owned, lot),
    *(headed, only_if),
    *(of, of_lots, of_all, of_group, of_rival, difference, distance, travelled),
    *(amount_of, fitting, concerning, at, moment, dated),
    *(change, split, split_in_two, shared, leg, further),
    *(announces, names, involves, involves_each, recalls, recounts),
    *(wanting, asking, ask_positive, ask_count, answer_in),
)
