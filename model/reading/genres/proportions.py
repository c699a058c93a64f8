"""Direct and inverse proportion: one case is told in full, and another with one amount missing.

Each amount has a role. The product of a case's amounts, each raised to its role's power, is the
same in both cases: price / goods, or share of the job / (crew * time).
"""

import operator
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce

from model.abstention import senseless
from model.algebra.system import Must, Question, System
from model.algebra.terms import Number, Operation, Operator, Term, Unknown, map_leaves
from model.language.scanner import Word
from model.reading import endings, episodes
from model.reading.cast import Cast, Entity
from model.reading.facts import Ask, Fact, Scene, parts_of
from model.reading.formulas import Quantity
from model.reading.genre import Genre
from model.reading.mentions import Article, Mention
from model.reading.relations import constant
from model.reading.themes import only_if
from model.units import COUNT, Unit

_ABOVE = frozenset({"price", "mileage", "usage", "pay", "output", "weight", "share"})
_BELOW = frozenset({"goods", "fuel", "made", "time", "hours", "crew", "eaters"})
_HEADS = ("crew", "eaters")
_DAY, _WEEK = Unit.parse("day"), Unit.parse("week")
_WANTED = Unknown("wanted")
_HOURS_IN_DAY, _LONGEST_SHIFT = 24, 10
_MOST_GROWTH_OF_CREW = 4


@dataclass(frozen=True)
class Part:
    role: str
    term: Term
    thing: Word | None

    @property
    def units(self) -> set[Unit]:
        return {number.unit for number in parts_of(self.term, Number)}


@dataclass(frozen=True)
class Goes(Fact):
    """Amounts that go together, and whom or what they concern."""

    parts: tuple[Part, ...]
    topics: tuple[Mention, ...]
    is_of_rest: bool = False
    """It is about what is left of a job or a stock."""
    is_over: bool = False
    """It has been done already."""


@dataclass(frozen=True)
class Passes(Fact):
    """Some of the planned time goes by."""

    time: Term


@dataclass(frozen=True)
class Change(Fact):
    """Some join the crew or the eaters, or some leave."""

    operator: Operator
    count: Term
    thing: Word


def part(role: str, term: Term, thing: Word | None = None) -> Part:
    if role not in _ABOVE | _BELOW:
        raise ValueError(f"there is no role {role!r}")
    return Part(role, term, thing)


def wanted() -> Term:
    return _WANTED


def goes(*things: object) -> Goes:
    """From any nest of parts, mentions and cases that hold some of them."""
    parts = tuple(parts_of(things, Part))
    if len({each.role for each in parts}) < len(parts):
        raise senseless("it gives two amounts of one kind")
    cases = list(parts_of(things, Goes))
    return Goes(
        parts,
        tuple(parts_of(things, Mention)),
        is_of_rest=any(case.is_of_rest for case in cases),
        is_over=any(case.is_over for case in cases),
    )


def done(case: Goes) -> Goes:
    return replace(case, is_over=True)


def the_rest(*things: object) -> Goes:
    return replace(goes(*things), is_of_rest=True)


def involving(question: object, *roles: str) -> object:
    """The question, if it has an amount in one of these roles."""
    if all(each.role not in roles for each in parts_of(question, Part)):
        raise senseless("the rate that it speaks of has no part in the question")
    return question


def passes(time: Term | None) -> Passes | None:
    return Passes(time) if time else None


def joins(count: Term, thing: Word) -> Change:
    return Change(Operator.PLUS, count, thing)


def leaves(count: Term, thing: Word) -> Change:
    return Change(Operator.MINUS, count, thing)


def build(facts: Sequence[Fact]) -> System:
    """A question may also speak of the `heads` there were at first, or of the `effort`."""
    *told, ask = episodes.with_answer_unit(facts)
    assert isinstance(ask, Ask)
    if not told or not isinstance(told[0], Goes) or any(isinstance(f, Scene) for f in told):
        raise senseless("it does not begin with amounts that go together")
    system, known = System(), {each.role: each for each in told[0].parts}
    if _WANTED in parts_of(told[0], Unknown) or len(known) < 2:
        raise senseless("the first case is not told in full")
    if known.keys().isdisjoint(("price", "weight")):
        _check_suits(told[0], system)
    if _points_back(told[0]):
        system.blemishes.append("it begins by pointing back to something")
    _judge(known, told[0].topics, system)
    if len(told) == 1:
        return _effort(known, ask, system)
    *changes, last = told[1:]
    if not isinstance(last, Goes) or any(isinstance(fact, Goes) for fact in changes):
        raise senseless("it does not compare just two cases")
    if changes and (told[0].is_over or any(isinstance(fact, Passes) for fact in changes[1:])):
        raise senseless("its events are out of order")
    _check_topics(facts, told[0], last)
    _Comparison(known, last, changes, system).ask(ask)
    return system


class _Comparison:
    def __init__(
        self, known: Mapping[str, Part], case: Goes, changes: Sequence[Fact], system: System
    ) -> None:
        self._system, self._known = system, dict(known)
        self._other = {each.role: each for each in case.parts}
        self._measures: dict[str, Term] = {}
        self._change_heads([fact for fact in changes if isinstance(fact, Change)])
        self._share_out(case.is_of_rest, [f.time for f in changes if isinstance(f, Passes)])
        if self._known.keys() != self._other.keys():
            raise senseless("the two cases do not have the same kinds of amount")

    def ask(self, ask: Ask) -> None:
        sought = next((each for each in self._other.values() if each.term == _WANTED), None)
        if sought is None:
            raise senseless("the second case has no missing amount")
        if ask.term != _WANTED and self._known[sought.role].thing is None:
            raise senseless("it does not say how many there were at first")
        for role, each in self._other.items():
            self._check_alike(self._known[role], each, ask.unit if each is sought else None)
        left = _product(self._known, _ABOVE), _product(self._other, _BELOW)
        right = _product(self._other, _ABOVE), _product(self._known, _BELOW)
        self._system.equate(_times(left), _times(right))
        term = map_leaves(ask.term, self._measure)
        self._system.questions.append(Question(term, ask.unit))
        self._system.require(term, Must.POSITIVE)
        self._system.require(_WANTED, Must.POSITIVE)
        if self._known[sought.role].units == {COUNT} and sought.role != "hours":
            self._system.require(_WANTED, Must.WHOLE)
        if sought.role in _HEADS and self._known[sought.role].thing:
            most = _MOST_GROWTH_OF_CREW * self._known[sought.role].term
            self._system.expect(most - _WANTED, Must.NOT_NEGATIVE)
        if "hours" in self._other:
            for case in (self._known, self._other):
                self._system.require(_HOURS_IN_DAY - case["hours"].term, Must.NOT_NEGATIVE)
                self._system.expect(_LONGEST_SHIFT - case["hours"].term, Must.NOT_NEGATIVE)

    def _change_heads(self, changes: list[Change]) -> None:
        role = next((role for role in _HEADS if role in self._known), None)
        if len(changes) > (role is not None and role not in self._other):
            raise senseless("it is not clear how many there are in the end")
        if role:
            heads = self._measures["heads"] = self._known[role].term
            for each in changes:
                if self._known[role].thing is None:
                    raise senseless("it does not say how many there were at first")
                now = Operation(each.operator, heads, each.count)
                self._other[role] = Part(role, now, each.thing)
                self._system.require(now, Must.POSITIVE)
                self._system.expect(heads - each.count, Must.POSITIVE)

    def _share_out(self, is_of_rest: bool, times: list[Term]) -> None:
        share, time = self._known.get("share"), self._known.get("time")
        if len(times) + (share is not None and is_of_rest) != is_of_rest or (share and times):
            raise senseless("it is not clear how much is left")
        if times and time and "heads" in self._measures and len(self._known) == 2:
            self._check_alike(time, replace(time, term=times[0]), None)
            self._known["time"] = replace(time, term=time.term - times[0])
            self._system.require(time.term - times[0], Must.POSITIVE)
        elif times:
            raise senseless("nothing is used up as time goes by")
        elif share and is_of_rest:
            self._other["share"] = replace(share, term=1 - share.term)
        elif "share" in self._other:
            self._known.setdefault("share", Part("share", constant(1), None))

    def _check_alike(self, first: Part, second: Part, asked: Unit | None) -> None:
        if first.thing and second.thing and first.thing.lemma != second.thing.lemma:
            raise senseless(f"a {second.thing.lemma} is not a {first.thing.lemma}")
        if second.thing and not first.thing and first.role != "crew":
            raise senseless(f"the first case has no {second.thing.lemma}")
        units = first.units | second.units | ({asked} if asked else set())
        if len({unit.dimension for unit in units}) > 1:
            raise senseless("the two amounts are not measured alike")
        is_working_time = first.role == "time" and "eaters" not in self._known
        if is_working_time and len(units) > 1 and units & {_DAY, _WEEK}:
            raise senseless("a working day or week has no fixed length")
        if _values(first) == _values(second):
            self._system.blemishes.append("an amount is the same in both cases")

    def _measure(self, leaf: Term) -> Term:
        if not isinstance(leaf, Quantity):
            return leaf
        if leaf.measure not in self._measures:
            raise senseless(f"there is no {leaf.measure} to compare with")
        return self._measures[leaf.measure]


def _effort(known: Mapping[str, Part], ask: Ask, system: System) -> System:
    """The size of a job, in man-days."""
    is_in_days = known.keys() == {"crew", "time"} and known["time"].units == {_DAY}
    if ask.term != Quantity("effort") or ask.unit or not is_in_days:
        raise senseless("there is no second case")
    if known["crew"].thing is None:
        raise senseless("it asks for what it has just said")
    system.questions.append(Question(known["crew"].term * known["time"].term / constant(1, "day")))
    return system


def _check_topics(facts: Sequence[Fact], first: Goes, second: Goes) -> None:
    cast = Cast(facts)
    earlier, later = (
        {cast.one(topic, _could_be_it) for topic in case.topics} for case in (first, second)
    )
    if not later <= earlier:
        raise senseless("the second case is about someone or something else")


def _points_back(case: Goes) -> bool:
    """As "6 such pens" does, or a crew that finishes "the work" with no job named."""
    roles = {each.role for each in case.parts}
    has_new_job = any("job" in each.head and each.article is Article.NEW for each in case.topics)
    if "crew" in roles and "output" not in roles and not has_new_job:
        return True
    return any(each.thing and "such" in each.thing for each in case.parts)


def _could_be_it(entity: Entity) -> bool:
    return not entity.tags.isdisjoint(("job", "provisions", "producer", "mover"))


def _check_suits(case: Goes, system: System) -> None:
    """A `choosy` word needs another with which it shares a `fit-` tag, as hay needs cattle."""
    words = [each.thing for each in case.parts if each.thing] + [t.head for t in case.topics]
    for word in words:
        others = (other for other in words if other is not word)
        if "choosy" in word and not any(episodes.fit_together(word.tags, o.tags) for o in others):
            system.blemishes.append(f"nothing in it suits the {word.lemma}")


def _judge(known: Mapping[str, Part], topics: Iterable[Mention], system: System) -> None:
    """Name the rate, such as `price` or `pay-per-day`, so that vetting can hold it to a range."""
    above = known.keys() & _ABOVE
    if len(above) != 1 or "share" in above:
        return
    (measure,) = above
    rate = _times([_product(known, _ABOVE)]) / _times([_product(known, _BELOW)])
    if "time" in known:
        unit = max(known["time"].units, key=lambda unit: unit.size)
        measure, rate = f"{measure}-per-{unit.symbol}", rate * constant(1, unit.symbol)
    words = [each.thing for each in known.values() if each.thing] + [t.head for t in topics]
    system.equate(Unknown(measure, tuple(word.lemma for word in words)), rate)
    if measure == "price" and "goods" in known and known["goods"].units == {COUNT}:
        system.expect(rate, Must.WHOLE)


def _product(parts: Mapping[str, Part], roles: frozenset[str]) -> Term | None:
    terms = [each.term for role, each in parts.items() if role in roles]
    return _times(terms) if terms else None


def _times(terms: Iterable[Term | None]) -> Term:
    factors = [term for term in terms if term]
    return reduce(operator.mul, factors) if factors else constant(1)


def _values(part: Part) -> list[object]:
    return [(number.value, number.unit) for number in parts_of(part.term, Number)]


_RELATIONS = (done, goes, involving, joins, leaves, only_if, part, passes, the_rest, wanted)
GENRE = Genre((*endings.RELATIONS, *episodes.RELATIONS, *_RELATIONS), build)
