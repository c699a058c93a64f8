"""Ties each measure in a story to an episode, such as a lesson or one leg of a journey.

Formulas alone would let a question bring in a new walker, day or place. Here the first statement
about an episode says all that it concerns, and later ones may only point back to it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from model.abstention import senseless
from model.algebra.solver import without_idle
from model.algebra.system import Must, System
from model.algebra.terms import Number, Term, Unknown, total, unknowns_in
from model.language.scanner import Word
from model.reading import formulas
from model.reading.asides import AnswerIn, answer_in
from model.reading.cast import Cast, Entity
from model.reading.facts import Ask, Equal, Fact, Require, Scene, flatten, parts_of
from model.reading.formulas import Case, Formulas, Is, Quantity, Situation, map_quantities
from model.reading.mentions import Mention
from model.units import Unit

OVERALL = "overall"
"""The stage of a quantity that is the sum over all the episodes."""
DAY = Unit.parse("day")
_FIT = "fit-"
_OF_MEASURES = Equal | Require | Ask | Is | Scene


@dataclass(frozen=True)
class Cites(Fact):
    """Gives someone or something a role that only one can have, such as the destination."""

    mention: Mention
    role: str
    is_recalled: bool


@dataclass(frozen=True)
class Presumes(Fact):
    """The wording is fit to print only if the text has stated this measure, as "this speed" is."""

    measure: str


def presumes(measure: str) -> Presumes:
    return Presumes(measure)


def names(mention: Mention | None, role: str) -> Cites | None:
    return Cites(mention, role, is_recalled=False) if mention else None


def recalls(mention: Mention | None, role: str) -> Cites | None:
    return Cites(mention, role, is_recalled=True) if mention else None


def concerning(meaning: object, *topics: object) -> object:
    """Like `about`, for mentions that come in any nest of tuples."""
    return formulas.about(meaning, *_mentions_in(topics))


def doing(verb: Word, thing: Mention) -> tuple[Mention, Mention]:
    """A verb and its object, which must share a `fit-` tag: one weeds a garden, not a violin."""
    if not fit_together(verb.tags, thing.head.tags):
        raise senseless(f"one does not {verb.lemma} a {thing.head.lemma}")
    return Mention(verb), thing


def fit_together(first: frozenset[str], second: frozenset[str]) -> bool:
    return any(tag.startswith(_FIT) for tag in first & second)


def of_kind(term: Term, like: str) -> Term:
    """The amount, if it could be put in a unit like this one."""
    if next(parts_of(term, Number)).unit.dimension != Unit.parse(like).dimension:
        raise senseless(f"the amount cannot be put in {like}")
    return term


RELATIONS = (*formulas.RELATIONS, answer_in, concerning, doing, names, of_kind, presumes, recalls)


def time_units(facts: Sequence[Fact]) -> set[Unit]:
    """Those of its amounts, its rates and its answer."""
    asked = (fact.unit for fact in facts if isinstance(fact, Ask | AnswerIn) and fact.unit)
    units = (*asked, *(number.unit for number in parts_of(facts, Number)))
    simple = {Unit.parse(name) for unit in units for name, _ in unit.powers}
    return {unit for unit in simple if unit.dimension == DAY.dimension}


def with_answer_unit(facts: Sequence[Fact]) -> list[Fact]:
    """The facts, with the unit in their one question, which must come last."""
    asks = [fact for fact in facts if isinstance(fact, Ask)]
    units = {fact.unit for fact in facts if isinstance(fact, Ask | AnswerIn) and fact.unit}
    if len(asks) != 1 or len(units) > 1:
        raise senseless("it must ask for one thing, in one unit")
    *told, last = (fact for fact in facts if not isinstance(fact, AnswerIn))
    if not isinstance(last, Ask):
        raise senseless("it goes on after its question")
    return [*told, replace(last, unit=next(iter(units), None))]


class Episodes:
    def __init__(self, laws: Formulas, facts: Sequence[Fact]) -> None:
        self._laws = laws
        self._facts = with_answer_unit(facts)
        self._cast = Cast(facts)
        self.openings: dict[Case, Quantity] = {}
        """Each episode, with the quantity that first spoke of it."""
        self.roles: dict[str, Entity] = {}
        for fact in self._facts:
            if isinstance(fact, Cites):
                self._cite(fact)
            for quantity in parts_of(fact, Quantity):
                self._tie(quantity, may_open=not isinstance(fact, Ask))

    def entity(self, mention: Mention) -> Entity:
        return self._cast.one(mention, self._laws.could_be_it)

    def situation(self, *implied: Fact) -> Situation:
        """`implied` stands in for the genre's own facts.

        Raises Abstention if a measure is stated twice, or plays no part in the answer.
        """
        facts = (fact for fact in (*self._facts, *implied) if isinstance(fact, _OF_MEASURES))
        spelt_out = list(flatten(map_quantities(tuple(facts), self._summed)))
        situation = Situation(self._laws, spelt_out)
        system = situation.system
        given = [e for e in system.equations if any(n.span for n in parts_of(e, Number))]
        needed = without_idle(system.equations, unknowns_in(system.questions[0].term))
        if any(equation not in needed for equation in given):
            raise senseless("an amount plays no part in the answer")
        stated: dict[Term, Term] = {e.left: e.right for e in given if isinstance(e.left, Unknown)}
        if len(stated) < sum(isinstance(equation.left, Unknown) for equation in given):
            raise senseless("a measure is stated twice")
        if (known := stated.get(system.questions[0].term)) is not None:
            _ask_to_convert(system, known)
        system.require(system.questions[0].term, Must.POSITIVE)
        told = {measure for (measure, _), unknown in situation.stated.items() if unknown in stated}
        if any(isinstance(fact, Presumes) and fact.measure not in told for fact in self._facts):
            system.blemishes.append("the question leans on a measure that was not stated")
        if any(isinstance(fact, Scene) for fact in self._facts):
            system.blemishes.append("its opening has no bearing on the rest")
        return situation

    def _case(self, quantity: Quantity) -> Case:
        return Case(frozenset(map(self.entity, quantity.about)), quantity.stage)

    def _tie(self, quantity: Quantity, *, may_open: bool) -> None:
        if quantity.stage == OVERALL or not quantity.about:
            return
        case = self._case(quantity)
        earlier = [each.entities for each in self.openings if each.stage == case.stage]
        fitting = sum(case.entities <= entities for entities in earlier)
        if fitting > 1 and not may_open:
            raise senseless("the question does not say which of them it means")
        if fitting:
            return
        if not may_open or any(entities < case.entities for entities in earlier):
            raise senseless("it brings in something that was not there at first")
        self.openings[case] = quantity

    def _cite(self, fact: Cites) -> None:
        entity = self.entity(fact.mention)
        if fact.role not in self.roles and not fact.is_recalled:
            if entity in self.roles.values():
                raise senseless(f"the {entity.lemma} has two roles")
            self.roles[fact.role] = entity
        if self.roles.get(fact.role) is not entity:
            raise senseless(f"the {entity.lemma} is not the one spoken of before")

    def _summed(self, quantity: Quantity) -> Term:
        if quantity.stage != OVERALL:
            return quantity
        entities = self._case(quantity).entities
        if len(self.openings) < 2 or not all(entities <= each.entities for each in self.openings):
            raise senseless("it is not clear what is to be added up")
        return total(replace(each, measure=quantity.measure) for each in self.openings.values())


def _ask_to_convert(system: System, stated: Term) -> None:
    question = system.questions[0]
    units = {number.unit for number in parts_of(stated, Number)}
    if question.unit is None or units == {question.unit}:
        raise senseless("it asks for what it has just said")
    system.questions[0] = replace(question, exact_unit=True)


def _mentions_in(topics: object) -> Iterator[Mention]:
    if isinstance(topics, tuple):
        for topic in topics:
            yield from _mentions_in(topic)
    elif isinstance(topics, Mention):
        yield topics
