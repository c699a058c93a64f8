"""Builds the system of any genre whose problems state some measures and ask for another.

"A car goes 120 km in 2 hours. Find its speed." states the car's distance and time. The genre's
laws, such as `distance = speed * time`, supply the rest.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from model.abstention import ambiguous
from model.algebra.notation import parse_system
from model.algebra.solver import without_idle
from model.algebra.system import Must, Question, System
from model.algebra.terms import Term, Unknown, map_leaves
from model.reading.cast import Cast, Entity
from model.reading.facts import Ask, Equal, Fact, Require, Scene, flatten, parts_of
from model.reading.mentions import Mention
from model.units import Unit


@dataclass(frozen=True)
class Quantity(Term):
    """A measure of something. With nothing named, it is of the only thing that it can be of."""

    measure: str
    about: tuple[Mention, ...] = ()
    stage: str = ""
    """Tells apart the legs of a journey, or before and after."""


@dataclass(frozen=True)
class Is(Fact):
    """Says which laws govern something: that a garden is a rectangle."""

    subject: Quantity
    kind: str


@dataclass(frozen=True)
class Measure:
    like: str | None = None
    """Any unit that it could be in, "" for a plain number, or None if that varies."""
    musts: tuple[Must, ...] = (Must.POSITIVE,)
    judged_as: str | None = None
    """The lexicon's plausible range that applies, if not the one of its own name."""


@dataclass(frozen=True)
class Law:
    equations: str
    """In the notation of the corpus, over the names of measures and constants."""
    of: str | None = None
    """It holds only of things that are said to be of this kind, or have this tag."""

    @cached_property
    def system(self) -> System:
        return parse_system(self.equations, Quantity)


def of(measure: str, *about: Mention | None) -> Quantity:
    return Quantity(measure, tuple(mention for mention in about if mention))


def is_a(subject: Mention, kind: str) -> Is:
    return Is(Quantity("", (subject,)), kind)


def about(meaning: object, *mentions: Mention | None) -> object:
    """Say whom or what every quantity in a term, or in some facts, is also about."""
    extra = tuple(mention for mention in mentions if mention)
    return map_quantities(meaning, lambda quantity: replace(quantity, about=quantity.about + extra))


def at_stage(stage: str, meaning: object) -> object:
    """Put the quantities of a term, or of some facts, at a stage unless they have one."""
    return map_quantities(meaning, lambda q: replace(q, stage=q.stage or stage))


def map_quantities(meaning: object, change: Callable[[Quantity], Term]) -> object:
    if isinstance(meaning, Term):
        return map_leaves(
            meaning, lambda leaf: change(leaf) if isinstance(leaf, Quantity) else leaf
        )
    return tuple(
        replace(  # type: ignore[type-var]  # Every Fact is a dataclass.
            fact,
            **{k: map_quantities(v, change) for k, v in vars(fact).items() if isinstance(v, Term)},
        )
        for fact in flatten(meaning)
    )


RELATIONS = (of, is_a, about, at_stage)


@dataclass(frozen=True)
class Case:
    """One thing, or one dealing, at one stage: what a law is applied to."""

    entities: frozenset[Entity]
    stage: str


@dataclass(frozen=True)
class Formulas:
    measures: Mapping[str, Measure]
    laws: tuple[Law, ...] = ()
    constants: Mapping[str, Term] = field(default_factory=dict)
    could_be_it: Callable[[Entity], bool] = lambda _: True

    def build(self, facts: Sequence[Fact]) -> System:
        return Situation(self, facts).system


class Situation:
    """The system of one problem. A genre may look at it and add to it before handing it on."""

    def __init__(self, formulas: Formulas, facts: Sequence[Fact]) -> None:
        self._formulas = formulas
        self.cast = Cast(facts)
        self.system = System()
        self.unknowns: dict[tuple[str, Case], Unknown] = {}
        named = dict.fromkeys(map(self._named_case, parts_of(facts, Quantity)))
        self.cases = [case for case in named if not any(_within(case, other) for other in named)]
        self.kinds = {case: {tag for e in case.entities for tag in e.tags} for case in self.cases}
        for fact in facts:
            self._add(fact)
        self.stated = dict(self.unknowns)
        """The measures that the text speaks of, as against those that only laws bring in."""
        for case in self.cases:
            self._apply_laws(case)
        needed = without_idle(self.system.equations, self.stated.values())
        self.system.equations = needed

    def case_of(self, quantity: Quantity) -> Case:
        named = self._named_case(quantity)
        fitting = [case for case in self.cases if named == case or _within(named, case)]
        if len(fitting) > 1:
            raise ambiguous(f"the {quantity.measure} could be of either of two")
        return fitting[0]

    def unknown(self, measure: str, case: Case) -> Unknown:
        if (measure, case) not in self.unknowns:
            details = self._formulas.measures[measure]
            entities = sorted(case.entities, key=lambda entity: entity.since)
            unknown = self.unknowns[measure, case] = Unknown(
                details.judged_as or measure,
                tuple(entity.alias or entity.lemma for entity in entities),
                key=len(self.unknowns),
                dimension=None if details.like is None else Unit.parse(details.like).dimension,
                role=measure,
            )
            self.system.require(unknown, *details.musts)
        return self.unknowns[measure, case]

    def _named_case(self, quantity: Quantity) -> Case:
        fits = self._formulas.could_be_it
        entities = frozenset(self.cast.one(mention, fits) for mention in quantity.about)
        return Case(entities, quantity.stage)

    def _add(self, fact: Fact) -> None:
        match fact:
            case Equal(left, right):
                self.system.equate(self._resolve(left), self._resolve(right))
            case Require(term, must):
                self.system.require(self._resolve(term), must)
            case Ask(term, unit, label, exact_unit):
                self.system.questions.append(Question(self._resolve(term), unit, label, exact_unit))
            case Is(subject, kind):
                self.kinds[self.case_of(subject)].add(kind)
            case Scene():
                pass
            case _:
                raise TypeError(f"{fact} is not a fact about measures")

    def _resolve(self, term: Term, case: Case | None = None) -> Term:
        def resolve(leaf: Term) -> Term:
            if not isinstance(leaf, Quantity):
                return leaf
            if leaf.measure in self._formulas.constants:
                return self._formulas.constants[leaf.measure]
            return self.unknown(leaf.measure, case or self.case_of(leaf))

        return map_leaves(term, resolve)

    def _apply_laws(self, case: Case) -> None:
        for law in self._formulas.laws:
            if law.of is None or law.of in self.kinds[case]:
                applied = law.system.mapped(lambda term: self._resolve(term, case))
                self.system.equations += applied.equations
                self.system.conditions += applied.conditions


def _within(case: Case, other: Case) -> bool:
    return case.stage == other.stage and case.entities < other.entities
