"""An amount together with the way that it was worked out."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from fractions import Fraction
from math import prod

from model.abstention import Abstention
from model.algebra.terms import ARITHMETIC, Operator
from model.units import COUNT, Unit

_MINUTE = Unit.parse("min")
INVERSES = {
    Operator.PLUS: Operator.MINUS,
    Operator.MINUS: Operator.PLUS,
    Operator.TIMES: Operator.OVER,
    Operator.OVER: Operator.TIMES,
}


class Form(Enum):
    PLAIN = auto()
    FRACTION = auto()
    PERCENT = auto()
    """Its value is still the fraction: 1/4 for 25%."""
    CLOCK = auto()
    """Its value is the time since midnight."""
    BARE = auto()
    """Its unit is not written: 720 man-days are not 720 days."""


class Origin(Enum):
    GIVEN = auto()
    OPERATION = auto()
    CONVERSION = auto()
    RELABELLING = auto()
    """The same number in another unit, as when Rs. 250 for 1 kg becomes a price."""
    ALGEBRA = auto()


@dataclass(frozen=True)
class Note:
    """What a teacher would say of a figure."""

    name: str = ""
    """A noun phrase, such as "selling price"."""
    label: str = ""
    """What heads its step, if not its name: "Nimal", "speed 2"."""
    short: str = ""
    """What a formula calls it, where that is clear: "mean" for "new mean"."""
    symbol: str = ""
    """Its letter in a textbook."""
    thing: str = ""
    """The lemma of what it counts."""
    idea: str = ""
    """The kind of step that gave it, such as `difference`."""
    caption: str = ""
    """What heads a step of that kind, for want of a name."""
    reason: str = ""
    """Why a step of that kind is done as it is."""

    @property
    def heading(self) -> str:
        return self.label or self.name or self.caption

    def over(self, other: "Note") -> "Note":
        """This note, with its gaps filled from another."""
        return Note(**{key: said or getattr(other, key) for key, said in vars(self).items()})


@dataclass(frozen=True)
class Rate:
    """One of the large unit is `size` of the small. Converting multiplies or divides by that."""

    large: Unit
    small: Unit
    size: Fraction
    operator: Operator

    @property
    def factor(self) -> Fraction:
        return self.size if self.operator is Operator.TIMES else 1 / self.size


@dataclass(eq=False)
class Figure:
    value: Fraction
    unit: Unit = COUNT
    form: Form = Form.PLAIN
    origin: Origin = Origin.GIVEN
    operator: Operator | None = None
    operands: tuple["Figure", ...] = ()
    after: tuple["Figure", ...] = ()
    """What is worked out before it, though its own value does not come from them."""
    rates: tuple[Rate, ...] = ()
    span: tuple[int, int] | None = None
    note: Note = field(default_factory=Note)
    is_step: bool = False
    """It gets a line of its own, and later lines use only its value."""
    preamble: tuple[str, ...] = ()
    """What is written before its step."""

    @property
    def source(self) -> "Figure":
        """Itself, but for any relabelling."""
        return self.operands[0].source if self.origin is Origin.RELABELLING else self

    @property
    def minutes(self) -> Fraction:
        return self.value * self.unit.size / _MINUTE.size

    @property
    def is_inline(self) -> bool:
        """It is an operation that is written out inside a later step."""
        if self.origin is Origin.RELABELLING and not self.is_step:
            return self.operands[0].is_inline
        return self.origin is Origin.OPERATION and not self.is_step

    def value_if(self, changes: Mapping["Figure", Fraction]) -> Fraction:
        """Its value had some earlier figures come out otherwise. May raise ArithmeticError."""
        if self in changes:
            return changes[self]
        if self.origin in (Origin.GIVEN, Origin.ALGEBRA):
            return self.value
        first = self.operands[0].value_if(changes)
        if self.operator:
            return calculate(self.operator, first, self.operands[1].value_if(changes))
        return prod((rate.factor for rate in self.rates), start=first)


def in_order(figures: tuple[Figure, ...]) -> list[Figure]:
    """These and all that they come from, each once, and after its own operands."""
    seen: set[Figure] = set()

    def visit(figure: Figure) -> Iterator[Figure]:
        if figure not in seen:
            seen.add(figure)
            for operand in (*figure.after, *figure.operands):
                yield from visit(operand)
            yield figure

    return [each for figure in figures for each in visit(figure)]


def calculate(operator: Operator, left: Fraction, right: Fraction) -> Fraction:
    """A power of 1/2 is a square root. Raises ArithmeticError unless the result is exact."""
    if operator is Operator.POWER and right.numerator == 1 and right.denominator > 1:
        return _root(left, right.denominator)
    try:
        return ARITHMETIC[operator](left, right)
    except Abstention as error:
        raise ArithmeticError(error.detail) from None


def _root(value: Fraction, degree: int) -> Fraction:
    top, bottom = (round(abs(part) ** (1 / degree)) for part in value.as_integer_ratio())
    root = Fraction(-top if value < 0 else top, bottom)
    if root**degree != value:
        raise ArithmeticError("the root is not exact")
    return root
