"""Boils a system down to the few equations that a teacher would write."""

from fractions import Fraction

from model.algebra.notation import ANSWER_NAMES, show_term
from model.algebra.solver import without_idle
from model.algebra.system import Equation, System
from model.algebra.terms import Number, Operation, Operator, Term, Unknown, leaves, unknowns_in

_NAMES = ANSWER_NAMES + "abcdefghkmnpqrstu"
_MOST_LEAVES = 12
"""A longer definition keeps a line of its own."""
_NEUTRAL = {Operator.PLUS: 0, Operator.MINUS: 0, Operator.TIMES: 1, Operator.OVER: 1}


def present(system: System) -> tuple[str, ...]:
    """The equations of a system in plain numbers, with the answers named x, y and so on."""
    asked: list[Unknown] = []
    equations = list(system.equations)
    for place, question in enumerate(system.questions):
        if isinstance(question.term, Unknown) and question.term not in asked:
            asked.append(question.term)
        else:
            asked.append(Unknown("answer", key=place))
            equations.append(Equation(asked[-1], question.term))
    equations = without_idle(equations, asked)
    while definition := _simplest_definition(equations, asked):
        source, unknown, meaning = definition
        equations = [
            Equation(_put(e.left, unknown, meaning), _put(e.right, unknown, meaning))
            for e in equations
            if e is not source
        ]
    equations = [_facing_left(e) for e in equations if unknowns_in(e.left, e.right)]
    helpers = dict.fromkeys(u for e in equations for u in unknowns_in(e.left, e.right))
    names = dict(zip(asked, _NAMES, strict=False))
    spare = iter(_NAMES[max(len(asked), len(ANSWER_NAMES)) :])
    for place, helper in enumerate(helpers):
        names[helper] = names.get(helper) or next(spare, "n" * (place + 2))
    shown = (f"{show_term(e.left, names)} = {show_term(e.right, names)}" for e in equations)
    return tuple(dict.fromkeys(shown))


def _simplest_definition(
    equations: list[Equation], asked: list[Unknown]
) -> tuple[Equation, Unknown, Term] | None:
    definitions = [
        (equation, side, other)
        for equation in equations
        for side, other in ((equation.left, equation.right), (equation.right, equation.left))
        if isinstance(side, Unknown) and side not in asked and side not in unknowns_in(other)
        if len(list(leaves(other))) <= _MOST_LEAVES
    ]
    return min(definitions, key=lambda found: len(unknowns_in(found[2])), default=None)


def _put(term: Term, unknown: Unknown, meaning: Term) -> Term:
    if not isinstance(term, Operation):
        return meaning if term == unknown else term
    left, right = _put(term.left, unknown, meaning), _put(term.right, unknown, meaning)
    if term.operator in _NEUTRAL:
        neutral = Number(Fraction(_NEUTRAL[term.operator]))
        if right == neutral:
            return left
        if left == neutral and term.operator in (Operator.PLUS, Operator.TIMES):
            return right
    return Operation(term.operator, left, right)


def _facing_left(equation: Equation) -> Equation:
    left, right = equation.left, equation.right
    return equation if unknowns_in(left) else Equation(right, left)
