"""Equations that only yield together: simultaneous ones, quadratics and the like."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import prod
from typing import Any

from model.abstention import Abstention, Reason
from model.algebra.system import Equation
from model.algebra.terms import Operation, Operator, Term, Unknown, evaluate

# Elimination takes time that grows very fast with both.
MOST_UNKNOWNS = 14
MOST_DEGREE = 6
MOST_SOLUTIONS = 64


@dataclass(frozen=True)
class Roots:
    unknown: Unknown
    rational: tuple[Fraction, ...]
    positive_surds: int = 0
    other_surds: int = 0


class _NotPolynomial(Exception):
    pass


def find_roots(
    equations: Sequence[Equation], unknowns: Sequence[Unknown], values: Mapping[Unknown, Fraction]
) -> Roots | None:
    """All the values that one of the unknowns can take, or None if each can take endlessly many.

    The last unknown is the likeliest to be chosen.
    """
    # SymPy takes 30 MB, which the process that only drafts should not pay.
    from sympy import QQ, lex, ring
    from sympy.polys.groebnertools import groebner

    if len(unknowns) > MOST_UNKNOWNS:
        raise Abstention(Reason.TOO_BIG, "too many unknowns")
    polynomial_ring, *variables = ring([f"v{n}" for n in range(len(unknowns))], QQ, lex)
    reader = _Quotients(polynomial_ring, dict(zip(unknowns, variables, strict=True)), values)
    polynomials = []
    for equation in equations:
        try:
            polynomials.append(reader.of(equation.left - equation.right)[0])
        except _NotPolynomial:
            continue
    polynomials = [polynomial for polynomial in polynomials if polynomial]
    if prod(max(_degree(polynomial), 1) for polynomial in polynomials) > MOST_SOLUTIONS:
        raise Abstention(Reason.TOO_BIG, "the equations are of too high a degree")
    for polynomial in reversed(groebner(polynomials, polynomial_ring) if polynomials else []):
        present = [place for place, degree in enumerate(polynomial.degrees()) if degree > 0]
        if not present:
            return Roots(unknowns[-1], ())
        if len(present) == 1:
            return _roots(polynomial, present[0], unknowns[present[0]])
    return None


def _roots(polynomial: Any, place: int, unknown: Unknown) -> Roots:
    from sympy import QQ, ring

    line, _ = ring("t", QQ)
    single = line({(powers[place],): factor for powers, factor in polynomial.items()})
    rational, positive, real = [], 0, 0
    for factor, _ in [(single, 1)] if single.degree() == 1 else single.factor_list()[1]:
        if factor.degree() == 1:
            root = -factor.coeff(1) / factor.LC
            rational.append(Fraction(int(root.numerator), int(root.denominator)))
        else:
            real += line.dup_count_real_roots(factor)
            positive += line.dup_count_real_roots(factor, inf=QQ(0))
    return Roots(unknown, tuple(sorted(rational)), positive, real - positive)


def _degree(polynomial: Any) -> int:
    return max((sum(powers) for powers in polynomial), default=0)


@dataclass(frozen=True)
class _Quotients:
    """Turns terms into a numerator and a denominator."""

    ring: Any
    variables: Mapping[Unknown, Any]
    values: Mapping[Unknown, Fraction]

    def of(self, term: Term) -> tuple[Any, Any]:
        if (value := evaluate(term, self.values)) is not None:
            return self.ring(self.ring.domain(*value.as_integer_ratio())), self.ring.one
        if isinstance(term, Unknown):
            return self.variables[term], self.ring.one
        assert isinstance(term, Operation)
        above, below = self._of_operation(term)
        if max(_degree(above), _degree(below)) > MOST_DEGREE:
            raise Abstention(Reason.TOO_BIG, "an equation is of too high a degree")
        return above, below

    def _of_operation(self, term: Operation) -> tuple[Any, Any]:
        a, b = self.of(term.left)
        if term.operator is Operator.POWER:
            exponent = evaluate(term.right, self.values)
            if not exponent or exponent not in range(MOST_DEGREE // max(_degree(a * b), 1) + 1):
                raise _NotPolynomial
            return a ** int(exponent), b ** int(exponent)
        c, d = self.of(term.right)
        match term.operator:
            case Operator.PLUS:
                return a * d + c * b, b * d
            case Operator.MINUS:
                return a * d - c * b, b * d
            case Operator.TIMES:
                return a * c, b * d
            case Operator.OVER:
                return a * d, b * c
        raise _NotPolynomial
