"""The mathematics of one problem: its equations, its conditions and what it asks."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from enum import StrEnum
from fractions import Fraction
from typing import Self

from model.algebra.terms import Term, leaves
from model.units import Unit


@dataclass(frozen=True)
class Equation:
    left: Term
    right: Term


class Must(StrEnum):
    WHOLE = "be a whole number"
    POSITIVE = "be more than zero"
    NOT_NEGATIVE = "not be negative"
    NOT_ZERO = "not be zero"
    DIGIT = "be a digit"

    def allows(self, value: Fraction) -> bool:
        match self:
            case Must.WHOLE:
                return value.denominator == 1
            case Must.POSITIVE:
                return value > 0
            case Must.NOT_NEGATIVE:
                return value >= 0
            case Must.NOT_ZERO:
                return value != 0
            case Must.DIGIT:
                return value in DIGITS


DIGITS = tuple(map(Fraction, range(10)))


@dataclass(frozen=True)
class Condition:
    """So `a > b` is `Condition(a - b, Must.POSITIVE)`, and `n` is even if `n / 2` is whole."""

    term: Term
    must: Must


@dataclass(frozen=True)
class Question:
    term: Term
    unit: Unit | None = None
    """None if the text names no unit for the answer."""
    label: str | None = None
    exact_unit: bool = False


@dataclass
class System:
    """Every number keeps the unit that the text gave it. Conversion comes later, in one place."""

    equations: list[Equation] = field(default_factory=list)
    conditions: list[Condition] = field(default_factory=list)
    """A solution that breaks one of these is no solution."""
    questions: list[Question] = field(default_factory=list)
    asks_every_solution: bool = False
    expectations: list[Condition] = field(default_factory=list)
    """A problem that breaks one of these has an answer, but is not believable."""
    blemishes: list[str] = field(default_factory=list)
    """Reasons why a teacher would not print it, such as clashing tenses."""

    def equate(self, left: Term, right: Term) -> None:
        self.equations.append(Equation(left, right))

    def require(self, term: Term, *musts: Must) -> None:
        self.conditions.extend(Condition(term, must) for must in musts)

    def expect(self, term: Term, *musts: Must) -> None:
        self.expectations.extend(Condition(term, must) for must in musts)

    def leaves(self) -> Iterator[Term]:
        for equation in self.equations:
            yield from leaves(equation.left)
            yield from leaves(equation.right)
        for question in self.questions:
            yield from leaves(question.term)

    def mapped(self, change: Callable[[Term], Term]) -> Self:
        """The same system with each whole term changed."""
        return replace(
            self,
            equations=[Equation(change(e.left), change(e.right)) for e in self.equations],
            conditions=[Condition(change(c.term), c.must) for c in self.conditions],
            questions=[replace(q, term=change(q.term)) for q in self.questions],
            expectations=[Condition(change(c.term), c.must) for c in self.expectations],
            blemishes=list(self.blemishes),
        )
