"""Builds the system, once every quantity is a definite measure of one thing at one stage."""

from collections.abc import Sequence
from dataclasses import replace

from model.abstention import senseless
from model.algebra.system import Must, System
from model.algebra.terms import Number, Term, leaves
from model.reading.asides import Involves, with_answer_units
from model.reading.facts import Ask, Equal, Fact, parts_of
from model.reading.formulas import Formulas, Measure, Situation
from model.reading.genres.measures.changes import staged
from model.reading.genres.measures.fitness import judge
from model.reading.genres.measures.relations import Change, Names, Thing, UsesUp
from model.reading.genres.measures.subjects import settled
from model.reading.genres.measures.sums import spelled_out
from model.units import Unit

_SIZES = (
    *("length", "height", "piece", "one_piece", "other_piece"),
    *("distance", "journey", "leg", "rainfall"),
    *("mass", "tare", "gross", "load", "capacity", "content"),
)
_FORMULAS = Formulas(
    {**dict.fromkeys(_SIZES, Measure()), "pieces": Measure("", (Must.POSITIVE, Must.WHOLE))}
)


def build(facts: Sequence[Fact]) -> System:
    _check_names(facts)
    _check_changed(facts)
    definite = settled(with_answer_units(facts))
    amounts = [fact for fact in definite if not isinstance(fact, Involves | Names)]
    told, ties = staged(spelled_out(amounts, facts))
    situation = Situation(_FORMULAS, [*(_as_conversion(fact, told) for fact in told), *ties])
    _forbid_overflow(situation)
    judge(situation, definite, facts)
    return situation.system


def _check_names(facts: Sequence[Fact]) -> None:
    """Orange juice may be called juice again, but not milk."""
    packed = [lot.thing.head for thing in parts_of(facts, Thing) for lot in thing.contents]
    told = [*(Names("liquid", word) for word in packed), *parts_of(facts, Names)]
    for role in {fact.role for fact in parts_of(facts, Names)}:
        first, *rest = sorted((n.word for n in told if n.role == role), key=lambda word: word.span)
        for word in rest:
            if not f" {first.lemma}".endswith(f" {word.lemma}"):
                raise senseless(f"it speaks of {first.lemma}, and then of {word.lemma}")


def _check_changed(facts: Sequence[Fact]) -> None:
    alike = [t for t in parts_of(facts, Thing) if t.is_typical and "plural" not in t.head]
    subjects = [fact.subject for fact in facts if isinstance(fact, Change | UsesUp)]
    named = {thing for subject in subjects for thing in subject.about}
    if subjects and alike and (alike[0] == next(parts_of(facts, Thing)) or named & set(alike)):
        raise senseless("it does not say which of several changes")


def _forbid_overflow(situation: Situation) -> None:
    room = {case.entities: u for (m, case), u in situation.unknowns.items() if m == "capacity"}
    for (measure, case), content in situation.unknowns.items():
        if measure == "content" and case.entities in room:
            situation.system.require(room[case.entities] - content, Must.NOT_NEGATIVE)


def _as_conversion(fact: Fact, told: Sequence[Fact]) -> Fact:
    """To ask for what the text states is to ask for it in another unit."""
    if not isinstance(fact, Ask):
        return fact
    for equal in parts_of(told, Equal):
        if equal.left == fact.term and (units := _units_of_amount(equal.right)):
            if not fact.unit or units == {fact.unit}:
                raise senseless("it asks for what it states")
            return replace(fact, exact_unit=True)
    return fact


def _units_of_amount(term: Term) -> set[Unit]:
    """Empty unless the term is one written amount, such as 2 kg or 2 kg 500 g."""
    parts = list(leaves(term))
    units = {part.unit for part in parts if isinstance(part, Number) and part.unit.powers}
    return units if len(units) == len(parts) else set()
