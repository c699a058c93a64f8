"""Spells out the terms that stand for several quantities: totals, differences and journeys."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from model.abstention import ambiguous, senseless
from model.algebra.terms import Number, Term, evaluate, leaves, map_leaves, total
from model.language.scanner import Word
from model.reading.facts import Equal, Fact, flatten, parts_of
from model.reading.formulas import Quantity, map_quantities, of
from model.reading.genres.measures.relations import (
    Announces,
    Difference,
    Leg,
    Rival,
    Thing,
    Total,
    Travelled,
)
from model.reading.genres.measures.subjects import holders
from model.reading.mentions import Mention

_PERIODS = ("weekday", "day-part")
_PEOPLE = ("name", "person")


def spelled_out(facts: Sequence[Fact], as_told: Sequence[Fact]) -> list[Fact]:
    """`as_told` still has the text's own phrases, which show whether things come in lots."""
    legs = {
        replace(leg.traveller, stage=f"leg {place}"): leg
        for place, leg in enumerate(parts_of(facts, Leg))
    }
    _check_legs(list(legs.values()))
    has_journey = any(quantity.measure == "journey" for quantity in parts_of(facts, Quantity))
    if has_journey and any(leg.goal for leg in legs.values()):
        raise senseless("a leg may lead off the way")
    plain = [fact for fact in facts if not isinstance(fact, Leg | Announces)]
    plain[:0] = [Equal(quantity, leg.distance) for quantity, leg in legs.items()]
    for announced in parts_of(facts, Announces):
        _members(Total("stated", noun=announced.noun, count=announced.count), facts, as_told)

    def spell(quantity: Quantity) -> Term:
        match quantity:
            case Travelled():
                return _journey(quantity, legs)
            case Total():
                return total(of(quantity.measure, m) for m in _members(quantity, facts, as_told))
            case Rival():
                others = [m for m in holders(quantity.measure, facts) if (m,) != quantity.about]
                if len(others) != 1:
                    raise senseless("there is no one other to compare with")
                return of(quantity.measure, others[0])
            case Difference():
                return _difference(quantity, facts)
        return quantity

    return list(flatten(map_quantities(tuple(plain), spell)))


def _members(group: Total, facts: Sequence[Fact], as_told: Sequence[Fact]) -> list[Mention]:
    members = holders(group.measure, facts)
    if any(t.is_typical or t.is_empty or "plural" in t.head for t in parts_of(as_told, Thing)):
        raise senseless("some of the things are not single")
    if len(members) < 2 or (group.count and group.count.value != len(members)):
        raise senseless("there are not that many")
    if len(members) > 2 and len({member.head.tags.isdisjoint(_PEOPLE) for member in members}) > 1:
        raise ambiguous("it may mean the people without their things")
    if (noun := group.noun) and not all(_is_a(member, noun.lemma) for member in members):
        raise senseless(f"they are not all of the kind {noun.lemma}")
    return members


def _is_a(member: Mention, lemma: str) -> bool:
    return member.head.lemma == lemma or lemma in member.head


def _difference(quantity: Difference, facts: Sequence[Fact]) -> Term:
    pair = [of(quantity.measure, m) for m in quantity.about or holders(quantity.measure, facts)]
    if len(pair) != 2:
        raise senseless("a difference is between two things")
    smaller, larger = sorted(pair, key=lambda each: _stated_size(each, facts))
    return larger - smaller


def _stated_size(quantity: Quantity, facts: Sequence[Fact]) -> Fraction:
    def in_smallest_unit(leaf: Term) -> Term:
        return Number(leaf.value * leaf.unit.size) if isinstance(leaf, Number) else leaf

    for fact in parts_of(facts, Equal):
        is_ours = isinstance(fact.left, Quantity) and replace(fact.left, stage="") == quantity
        if is_ours and all(isinstance(leaf, Number) for leaf in leaves(fact.right)):
            return evaluate(map_leaves(fact.right, in_smallest_unit), {}) or Fraction(0)
    raise senseless("it is not plain which is the larger")


def _check_legs(legs: list[Leg]) -> None:
    """Legs are added up, so none may be a part of another."""
    periods = {next((p for p in _PERIODS if leg.when and p in leg.when), None) for leg in legs}
    if periods >= set(_PERIODS):
        raise ambiguous("a part of a day may be of one of the days named")
    if len(periods) > 1:
        raise senseless("only some of the legs have a time")
    for place, leg in enumerate(legs):
        for rival in parts_of(leg.distance, Travelled):
            if sum(other.traveller.about == rival.about for other in legs) > 1:
                raise ambiguous("it may be compared with one leg or with all")
        if leg.is_further and not (place and _carries_on(legs[place - 1], leg)):
            raise ambiguous('"more" may compare one distance with another')
        if _is_any_way(leg) and any(_coincide(leg, o) and not _is_any_way(o) for o in legs):
            raise ambiguous("one distance may include another")


def _carries_on(before: Leg, leg: Leg) -> bool:
    is_same_way = before.verb.lemma == leg.verb.lemma and not (before.vehicle or leg.vehicle)
    return is_same_way and _coincide(before, leg)


def _may_count_as(leg: Leg, verb: Word) -> bool:
    """To jog may be to run, and to go by bicycle may be to cycle."""
    is_akin = any(tag.startswith("like-") for tag in leg.verb.tags & verb.tags)
    is_carried = leg.vehicle is not None and "on-foot" not in verb
    return leg.verb.lemma != verb.lemma and (is_akin or is_carried)


def _is_any_way(leg: Leg) -> bool:
    return "any-way" in leg.verb and not leg.vehicle


def _coincide(first: Leg, second: Leg) -> bool:
    times = {leg.when.lemma if leg.when else None for leg in (first, second)}
    return first.traveller == second.traveller and len(times) == 1


def _journey(asked: Travelled, legs: dict[Quantity, Leg]) -> Term:
    verb, when = asked.verb, asked.when
    chosen = {
        quantity: leg
        for quantity, leg in legs.items()
        if quantity.about == asked.about
        and not any(each == asked for each in parts_of(leg.distance, Travelled))
        and (not when or (leg.when and when.lemma == leg.when.lemma))
    }
    if verb and "any-way" not in verb:
        if any(_may_count_as(leg, verb) for leg in chosen.values()):
            raise ambiguous(f"another leg may count as a {verb.lemma}")
        chosen = {key: leg for key, leg in chosen.items() if leg.verb.lemma == verb.lemma}
    if not chosen:
        raise senseless("it tells of no such journey")
    return total(chosen)
