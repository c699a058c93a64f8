"""What a problem says of groups of values."""

from dataclasses import dataclass, replace
from enum import StrEnum

from model.abstention import ambiguous, senseless
from model.algebra.system import Must
from model.algebra.terms import Number, Term, as_term
from model.language.scanner import Word
from model.reading.facts import Amount, Ask, Equal, Fact, Require, parts_of
from model.reading.mentions import Mention
from model.reading.relations import measured
from model.reading.themes import Theme, only_if, theme
from model.units import Unit

_LEAST_WITH_COMMA = 1_000
_WIDEST_SPREAD = 50


class Pick(StrEnum):
    """How a phrase picks out its group."""

    FRESH = "fresh"
    """Five bags."""
    KNOWN = "known"
    """The bags, as they now are."""
    OLD = "old"
    """The bags before any change."""
    NEW = "new"
    """The bags after a change."""
    FIRST = "first"
    """The first three bags."""
    SOME = "some"
    """Three of the bags."""
    REST = "rest"
    """The other bags."""
    NTH = "nth"
    """The sixth bag."""
    EXTRA = "extra"
    """Another bag."""
    JOINED = "joined"
    """The bag that was added."""
    LEFT = "left"
    """The bag that was taken away."""


@dataclass(frozen=True)
class Group:
    pick: Pick
    count: Term | None = None
    noun: Word | None = None
    place: Term | None = None
    """The six of "the sixth bag"."""
    themes: tuple[Theme, ...] = ()
    source: object = None
    """Tells apart two groups whose phrases have no noun."""
    is_entire: bool = False
    """The phrase says "all" or "whole"."""


@dataclass(frozen=True)
class Statistic(Term):
    measure: str
    """Mean, total, count, or the value of a group's only member."""
    group: Group


Value = Term | Amount
Phrase = tuple[object, Statistic]
"""What "her mean mark" means: its themes, and a statistic."""


@dataclass(frozen=True)
class Listed(Fact):
    group: Group
    values: tuple[Term, ...]


@dataclass(frozen=True)
class Move(Fact):
    group: Group
    joins: bool


@dataclass(frozen=True)
class Named(Fact):
    """Brings a group in, and says no more than its phrase does."""

    group: Group


def group(
    pick: str,
    count: Term | None = None,
    noun: Word | None = None,
    place: Term | None = None,
    **themes: Word | str | None,
) -> Group:
    return Group(Pick(pick), count, noun, place, theme(**themes))


def entire(who: Group) -> Group:
    return replace(who, is_entire=True)


def statistic(measure: str, of: Group | None) -> Statistic:
    return Statistic(measure, of or Group(Pick.KNOWN))


def whose(owner: Mention) -> tuple[Theme, ...]:
    if "plural" in owner.head:
        raise senseless('"their" means the members, and not an owner')
    return theme(who=owner)


def stated(term: Term, value: Value) -> object:
    if isinstance(value, Amount):
        return theme(thing=value.thing), Equal(term, value.number)
    return Equal(term, value)


def said(phrase: Phrase, value: Value) -> object:
    return phrase[0], stated(phrase[1], value)


def rated(rate: tuple[str, Value, object], who: Group) -> object:
    measure, value, themes = rate
    if themes and measure == "total":
        raise senseless("a total is not so much for each")
    return themes, stated(Statistic(measure, who), value)


def shifted(phrase: Phrase, value: Value, sign: int) -> object:
    old, new = _old_and_new(phrase[1])
    return phrase[0], stated(new - old if sign > 0 else old - new, value)


def raised(phrase: Phrase, value: Value) -> object:
    old, new = _old_and_new(phrase[1])
    return said(phrase, value), Require(new - old, Must.POSITIVE)


def _old_and_new(figure: Statistic) -> tuple[Statistic, Statistic]:
    if figure.group.pick is not Pick.KNOWN or figure.group.count:
        raise senseless("only the whole group's mean can rise or fall")
    old, new = (replace(figure.group, pick=pick) for pick in (Pick.OLD, Pick.NEW))
    return replace(figure, group=old), replace(figure, group=new)


def having(who: Group, trait: tuple[object, Value] | None) -> object:
    return trait and said((trait[0], Statistic("value", who)), trait[1])


def arrives(value: Value, joins: bool) -> object:
    """A value is put into the group, or taken out of it."""
    who = Group(Pick.EXTRA if joins else Pick.SOME, as_term(1), source=value)
    return Move(who, joins), stated(Statistic("value", who), value)


def with_one_more(values: tuple[Term, ...], mean: Term) -> tuple[Fact, ...]:
    _check_commas((*values, mean))
    return (
        Listed(Group(Pick.FRESH), values),
        Move(Group(Pick.EXTRA, as_term(1)), joins=True),
        Equal(statistic("mean", None), mean),
    )


def asked(phrase: Phrase, unit: Unit | None = None) -> object:
    return phrase[0], Ask(phrase[1], unit)


def each_in(unit: Unit, values: tuple[Number, ...]) -> tuple[Number, ...]:
    return tuple(measured(value, unit) for value in values)


def listed(of: Group | None, values: tuple[tuple[Term, ...], Word | None]) -> object:
    _check_commas(values[0])
    return theme(thing=values[1]), Listed(of or Group(Pick.FRESH), values[0])


def move(who: Group, joins: bool) -> Move:
    return Move(who, joins)


def named(who: Group) -> Named:
    return Named(who)


def _check_commas(values: tuple[Term, ...]) -> None:
    """The first of "100,200 and 300" is more likely two values than one."""
    *others, largest = sorted(each.value for each in parts_of(values, Number))
    if largest >= _LEAST_WITH_COMMA and largest > _WIDEST_SPREAD * others[-1]:
        raise ambiguous("a comma could be inside a number or between two")


RELATIONS = (
    arrives,
    asked,
    each_in,
    entire,
    group,
    having,
    listed,
    move,
    named,
    only_if,
    raised,
    rated,
    said,
    shifted,
    stated,
    statistic,
    theme,
    whose,
    with_one_more,
)
