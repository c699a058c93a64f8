"""The few things that a clause of a story can say or ask."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from model.abstention import senseless
from model.algebra.terms import Number
from model.reading.facts import Fact, parts_of
from model.reading.genres.stories.clauses import (
    Clause,
    Link,
    Mark,
    Setting,
    Verb,
)
from model.reading.genres.stories.phrases import clauses_in, join, settled
from model.reading.genres.stories.portions import Portion
from model.reading.mentions import Mention


@dataclass(frozen=True)
class Told(Fact):
    clause: Clause


@dataclass(frozen=True)
class Supposed(Fact):
    """The numbers after "if". The question hangs on them, so none can be a distractor."""

    numbers: frozenset[Number]


class Holding(Told):
    """Nimal has 5 pens. There are 8 birds on a wall."""


class Change(Told):
    """He gave 2 to Ravi. Some flew away. She read 20 pages."""


class Part(Told):
    """12 of them are boys. The rest walk to school."""


class Comparison(Told):
    """Ravi has 3 fewer than Amal. She picked twice as many on Monday."""


class Rate(Told):
    """Each box holds 6 eggs. He saves Rs. 20 a day."""


class Sharing(Told):
    """She shares them among 5 children. He packs 48 buns in bags of 6."""


class Asked(Told):
    """A question."""


class HowMany(Asked):
    """How many has he left? How many did she sell? How many boxes are needed?"""


class Difference(Asked):
    """How many more boys than girls are there?"""


class Shortfall(Asked):
    """How many more does she need to have 20?"""


class HowManyTimes(Asked):
    """How many times as many has Ravi as Amal?"""


@dataclass(frozen=True)
class WhatFraction(Asked):
    """What fraction of the money is left?"""

    whole: Portion


def supposed(facts: object) -> Supposed:
    return Supposed(frozenset(number for number in parts_of(facts, Number) if number.span))


def tell(clauses: object) -> tuple[Told, ...]:
    return tuple(fact for clause in clauses_in(clauses) for fact in _statements(settled(clause)))


def _statements(clause: Clause) -> Iterator[Told]:
    if whole := clause.part.among:
        if "gains" in clause.action or clause.than:
            raise senseless("it does not say who had the whole")
        yield Holding(Clause(Verb(None, clause.action.tense), whole, clause.subject))
    yield _statement(clause)


def _statement(clause: Clause) -> Told:
    part = clause.part
    is_beyond = "holds" in clause.action or Mark.MORE in clause.marks
    is_unlike = part.excess < 0 or (part.excess and is_beyond)
    if Mark.NOT in clause.marks and not clause.trait:
        raise senseless("it says what did not happen")
    if clause.than or part.times or is_unlike:
        if not (part.times or (part.excess and part.number)) or clause.per or clause.over:
            raise senseless("the comparison is not whole")
        return Comparison(clause)
    if clause.trait:
        return Part(clause)
    if clause.per or Mark.EACH in clause.marks:
        return Rate(clause)
    is_handling = "puts" in clause.action or "shares" in clause.action
    if clause.over and not (clause.over.number or clause.over.each or is_handling):
        raise senseless("it does not make groups")
    if is_handling and part.base and not part.number and any(map(_is_plural, clause.settings)):
        raise senseless("putting all of them in boxes makes groups")
    if clause.over or ("shares" in clause.action and "gives" not in clause.action):
        return Sharing(clause)
    return Holding(clause) if "holds" in clause.action else Change(clause)


def _is_plural(setting: Setting) -> bool:
    is_place = setting.link is Link.IN
    return is_place and any(isinstance(m, Mention) and "plural" in m.head for m in setting.party)


def query(*phrases: object) -> Asked:
    clause = settled(join(phrases))
    is_left = "holds" in clause.action and Mark.LEFT in clause.marks
    if is_left and any(setting.link is Link.TO for setting in clause.settings):
        raise senseless("nothing is left to a place")
    if clause.than:
        if not clause.part.excess or clause.per or clause.over:
            raise senseless("the comparison is not whole")
        return Difference(clause)
    if clause.part.excess > 0 and ("needs" in clause.action or Mark.MUST in clause.marks):
        return Shortfall(clause)
    if Mark.MUST in clause.marks and "loses" in clause.action and Mark.LEFT in clause.marks:
        return Shortfall(clause)
    return HowMany(clause)


def query_beyond(excess: int, what: Clause | Portion, *phrases: object) -> Asked:
    """How many pens has Ravi more than Amal?"""
    asked = join(what)
    if asked.part.excess:
        raise senseless("it compares twice")
    return query(replace(asked, portion=replace(asked.part, excess=excess)), phrases)


def query_times(*phrases: object) -> Asked:
    return HowManyTimes(settled(join(phrases)))


def query_fraction(whole: Portion, *phrases: object) -> Asked:
    return WhatFraction(settled(join(whole, phrases)), whole)


RELATIONS = (supposed, query, query_beyond, query_fraction, query_times, tell)
