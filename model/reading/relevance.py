"""Finds the facts that a question does not need, and the questions that need no working."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile

from model.algebra.solver import without_idle
from model.algebra.system import Equation, System
from model.algebra.terms import Number, Term, Unknown, leaves, unknowns_in
from model.reading.facts import Ask, Fact


def faults_of_relevance(system: System) -> Iterator[str]:
    """Blemishes, for a system that has no equation but those that its text states or needs."""
    asked = [question.term for question in system.questions]
    wanted = set(unknowns_in(*asked))
    if len(_linked(without_idle(system.equations, wanted), wanted)) < len(system.equations):
        yield "it states something that the question does not need"
    if len(system.equations) > len({leaf for leaf in system.leaves() if isinstance(leaf, Unknown)}):
        yield "it states more than the question needs"
    stated = [equation.left for equation in system.equations if isinstance(equation.right, Number)]
    if any(isinstance(term, Number) or term in stated for term in asked):
        yield "it asks for something that it states"


def bearing_on_answer(system: System) -> set[Term]:
    """The numbers and unknowns that the questions are tied to, however distantly."""
    asked = [question.term for question in system.questions]
    linked = _linked(system.equations, set(unknowns_in(*asked)))
    terms = (*asked, *(equation.left - equation.right for equation in linked))
    return {leaf for term in terms for leaf in leaves(term)}


def faults_of_order(facts: Sequence[Fact]) -> Iterator[str]:
    from_question = dropwhile(lambda fact: not isinstance(fact, Ask), facts)
    if not all(isinstance(fact, Ask) for fact in from_question):
        yield "it goes on after its question"


def _linked(equations: list[Equation], unknowns: set[Unknown]) -> list[Equation]:
    """The equations that a chain of shared unknowns leads to."""
    near = [e for e in equations if not unknowns.isdisjoint(unknowns_in(e.left, e.right))]
    reached = unknowns.union(*(unknowns_in(e.left, e.right) for e in near))
    return near if reached == unknowns else _linked(equations, reached)
