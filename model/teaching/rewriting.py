"""Small changes to terms and equations."""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction

from model.algebra.system import Equation
from model.algebra.terms import Number, Operation, Operator, Term
from model.units import COUNT

Change = Callable[[Term], Term]


def sides(equations: Iterable[Equation]) -> list[Term]:
    return [side for equation in equations for side in (equation.left, equation.right)]


def subterms(*terms: Term) -> Iterator[Term]:
    """Each before its own parts."""
    for term in terms:
        yield term
        if isinstance(term, Operation):
            yield from subterms(term.left, term.right)


def operations(*terms: Term) -> list[Operation]:
    return [each for each in dict.fromkeys(subterms(*terms)) if isinstance(each, Operation)]


def rewritten(term: Term, change: Change) -> Term:
    """With every part changed, the innermost first."""
    if isinstance(term, Operation):
        term = Operation(term.operator, rewritten(term.left, change), rewritten(term.right, change))
    return change(term)


def rewritten_all(equations: Iterable[Equation], change: Change) -> list[Equation]:
    return [Equation(rewritten(e.left, change), rewritten(e.right, change)) for e in equations]


def unchanged(term: Term) -> Term:
    return term


def swap(old: Term, new: Term) -> Change:
    return lambda term: new if term == old else term


def without_trifles(term: Term) -> Term:
    """Nobody writes "1 ×" or "+ 0"."""
    match term:
        case Operation(Operator.TIMES, one, other) if _is_plain_one(one):
            return other
        case Operation(Operator.TIMES | Operator.OVER, other, one) if _is_plain_one(one):
            return other
        case Operation(Operator.PLUS | Operator.MINUS, other, Number(value, span=None)) if (
            not value
        ):
            return other
    return term


def without_units(term: Term) -> Term:
    """Leave out what only changes the unit, such as "÷ 1 year"."""

    def change(part: Term) -> Term:
        match part:
            case Operation(Operator.TIMES | Operator.OVER, kept, one) if _is_one_unit(one):
                return kept
            case Operation(Operator.TIMES, one, kept) if _is_one_unit(one):
                return kept
        return part

    return rewritten(term, change)


def _is_one_unit(term: Term) -> bool:
    return isinstance(term, Number) and not term.span and term.value == 1 and term.unit != COUNT


def _is_plain_one(term: Term) -> bool:
    return isinstance(term, Number) and (term.value, term.unit) == (Fraction(1), COUNT)
