"""Arithmetic expressions, as trees."""

import operator
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from functools import reduce

from model.abstention import Abstention, Reason
from model.units import COUNT, Powers, Unit

MOST_BITS = 4_000
"""The size of the largest power that is worked out."""


class Operator(StrEnum):
    PLUS = "+"
    MINUS = "-"
    TIMES = "*"
    OVER = "/"
    POWER = "^"
    DIV = "div"
    MOD = "mod"


class Term:
    """A genre may add leaves of its own, such as "the larger number", until it resolves them."""

    def __add__(self, other: "Term | int") -> "Term":
        return Operation(Operator.PLUS, self, as_term(other))

    def __radd__(self, other: int) -> "Term":
        return as_term(other) + self

    def __sub__(self, other: "Term | int") -> "Term":
        return Operation(Operator.MINUS, self, as_term(other))

    def __rsub__(self, other: int) -> "Term":
        return as_term(other) - self

    def __mul__(self, other: "Term | int") -> "Term":
        return Operation(Operator.TIMES, self, as_term(other))

    def __rmul__(self, other: int) -> "Term":
        return as_term(other) * self

    def __truediv__(self, other: "Term | int") -> "Term":
        return Operation(Operator.OVER, self, as_term(other))

    def __rtruediv__(self, other: int) -> "Term":
        return as_term(other) / self

    def __pow__(self, other: "Term | int") -> "Term":
        return Operation(Operator.POWER, self, as_term(other))

    def __floordiv__(self, other: "Term | int") -> "Term":
        return Operation(Operator.DIV, self, as_term(other))

    def __mod__(self, other: "Term | int") -> "Term":
        return Operation(Operator.MOD, self, as_term(other))

    def __neg__(self) -> "Term":
        return 0 - self


@dataclass(frozen=True)
class Number(Term):
    value: Fraction
    unit: Unit = COUNT
    span: tuple[int, int] | None = None
    """Where the text gives it. None for a number that is only implied."""

    def __neg__(self) -> "Number":
        return Number(-self.value, self.unit, self.span)


@dataclass(frozen=True)
class Unknown(Term):
    measure: str
    """What it measures, such as `count` or `price`. The lexicon's plausible ranges go by this."""
    about: tuple[str, ...] = ()
    """The lemmas of what it is a measure of."""
    key: Hashable = None
    """Tells apart unknowns that are otherwise alike."""
    dimension: Powers | None = None
    """None if the equations are to tell."""
    role: str = field(default="", compare=False)
    """What a worked solution calls it, where `measure` is too broad: a `span` may be a `radius`."""


@dataclass(frozen=True)
class Operation(Term):
    operator: Operator
    left: Term
    right: Term


def as_term(value: Term | int | Fraction) -> Term:
    return value if isinstance(value, Term) else Number(Fraction(value))


def total(terms: Iterable[Term]) -> Term:
    return reduce(operator.add, terms)


def leaves(term: Term) -> Iterator[Term]:
    if isinstance(term, Operation):
        yield from leaves(term.left)
        yield from leaves(term.right)
    else:
        yield term


def unknowns_in(*terms: Term) -> list[Unknown]:
    """Each occurrence, in order."""
    return [leaf for term in terms for leaf in leaves(term) if isinstance(leaf, Unknown)]


def map_leaves(term: Term, change: Callable[[Term], Term]) -> Term:
    if isinstance(term, Operation):
        left, right = map_leaves(term.left, change), map_leaves(term.right, change)
        return Operation(term.operator, left, right)
    return change(term)


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    bits = max(abs(base.numerator), base.denominator).bit_length() * abs(exponent)
    if exponent.denominator != 1 or bits > MOST_BITS:
        raise Abstention(Reason.TOO_BIG, "a power cannot be worked out exactly")
    return base**exponent.numerator


ARITHMETIC: dict[Operator, Callable[[Fraction, Fraction], Fraction]] = {
    Operator.PLUS: operator.add,
    Operator.MINUS: operator.sub,
    Operator.TIMES: operator.mul,
    Operator.OVER: operator.truediv,
    Operator.POWER: _power,
    Operator.DIV: lambda left, right: Fraction(left // right),
    Operator.MOD: operator.mod,
}


def evaluate(term: Term, values: Mapping[Unknown, Fraction]) -> Fraction | None:
    """None while an unknown in it has no value. Units are ignored. May raise ZeroDivisionError."""
    if isinstance(term, Operation):
        left = evaluate(term.left, values)
        right = None if left is None else evaluate(term.right, values)
        return None if left is None or right is None else ARITHMETIC[term.operator](left, right)
    if isinstance(term, Number):
        return term.value
    if isinstance(term, Unknown):
        return values.get(term)
    raise TypeError(f"{term} was never resolved")
