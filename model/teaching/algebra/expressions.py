"""Expressions in letters: writing them, opening their brackets and collecting their terms."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import reduce

from model.algebra.terms import Number, Operation, Operator, Term, Unknown, as_term, unknowns_in
from model.teaching.figures import calculate
from model.teaching.notation import ATOM, MINUS, POWER, PRODUCT, SUM, number, raised

Monomial = tuple[str, ...]
"""Its letters in order, each as often as its power: `("x", "x")` is x²."""
Sum = list[tuple[Fraction, Monomial]]


class NotPolynomial(Exception):
    pass


@dataclass(frozen=True)
class Decimal(Number):
    """Written with a point, where any other number is written as a fraction."""


@dataclass(frozen=True)
class Equality:
    left: Term
    right: Term

    def __str__(self) -> str:
        return f"{written(self.left)} = {written(self.right)}"


def letter(name: str) -> Unknown:
    return Unknown(name)


def folded(term: Term, values: Mapping[str, Term] | None = None) -> Term:
    """With the values put in, and all that has no letter worked out."""
    if isinstance(term, Unknown):
        return (values or {}).get(term.measure, term)
    if not isinstance(term, Operation):
        return term
    left, right = folded(term.left, values), folded(term.right, values)
    if isinstance(left, Number) and isinstance(right, Number):
        kind = Decimal if Decimal in (type(left), type(right)) else Number
        return kind(calculate(term.operator, left.value, right.value))
    if term.operator is Operator.TIMES and isinstance(right, Number):
        left, right = right, left
    if term.operator is Operator.TIMES and left == as_term(1):
        return right
    match term.operator, right:
        case Operator.POWER, Number(value) if value == 1:
            return left
        case Operator.PLUS, Operation(Operator.TIMES, Number(value) as factor, rest) if value < 0:
            return left - folded(type(factor)(-value) * rest)
    return Operation(term.operator, left, right)


def written(term: Term) -> str:
    return _written(term)[0]


def _written(term: Term) -> tuple[str, int]:
    if isinstance(term, Unknown):
        return term.measure, ATOM
    if isinstance(term, Number):
        text = _numeral(term)
        return text, SUM if term.value < 0 else PRODUCT if "/" in text else ATOM
    assert isinstance(term, Operation)
    if term.operator is Operator.POWER:
        return raised(_within(term.left, ATOM), written(term.right)), POWER
    if term.operator is Operator.TIMES:
        return _product(term.left, term.right), PRODUCT
    if term.operator is Operator.OVER:
        return f"{_within(term.left, PRODUCT)}/{_within(term.right, POWER)}", PRODUCT
    if term.operator not in (Operator.PLUS, Operator.MINUS):
        raise NotPolynomial
    sign = "+" if term.operator is Operator.PLUS else MINUS
    first, second = written(term.left), _within(term.right, PRODUCT)
    # Two ages that are added keep their own brackets: (x + 6) + (y + 6).
    is_shifted = _written(term.left)[1] == SUM and isinstance(
        getattr(term.left, "right", 0), Number
    )
    return f"{f'({first})' if is_shifted and second[0] == '(' else first} {sign} {second}", SUM


def _numeral(term: Number) -> str:
    is_fraction = term.value % 1 and not isinstance(term, Decimal)
    return str(term.value).replace("-", MINUS) if is_fraction else number(term.value)


def _within(term: Term, rank: int) -> str:
    text, own = _written(term)
    return text if own >= rank and not text.startswith(MINUS) else f"({text})"


def _product(left: Term, right: Term) -> str:
    if isinstance(right, Unknown) and not isinstance(left, Number) and unknowns_in(left):
        is_earlier = isinstance(left, Unknown) and right.measure < left.measure
        if is_earlier or _written(left)[1] == SUM:
            left, right = right, left
    first = _numeral(left) if isinstance(left, Number) else _within(left, PRODUCT)
    second = _within(right, PRODUCT)
    if second[0].isdigit() or "/" in second or first[-1] == second[0] or not unknowns_in(right):
        return f"{first} × {second}"
    if isinstance(left, Number) and "/" in first:
        return f"{_product(as_term(left.value.numerator), right)}/{left.value.denominator}"
    if first.lstrip(MINUS) == "1":
        return first[:-1] + second
    return f"{first} × {second}" if "/" in first else first + second


def summands(term: Term, factor: Fraction = Fraction(1)) -> Iterator[tuple[Fraction, Term | None]]:
    """The terms that are added, each as a number times the rest of it."""
    match term:
        case Number(value):
            yield factor * value, None
        case Operation(Operator.PLUS | Operator.MINUS as operator, left, right) if abs(factor) == 1:
            yield from summands(left, factor)
            yield _scaled(right, factor if operator is Operator.PLUS else -factor)
        case _:
            yield _scaled(term, factor)


def _scaled(term: Term, factor: Fraction) -> tuple[Fraction, Term | None]:
    match term:
        case Number(value):
            return factor * value, None
        case Operation(Operator.TIMES, Number(value), rest):
            return _scaled(rest, factor * value)
        case Operation(Operator.OVER, rest, Number(value)):
            return _scaled(rest, factor / value)
    return factor, term


def joined(parts: list[tuple[Fraction, Term | None]]) -> Term:
    """The sum of numbers times terms, with a minus sign for each negative number."""

    def product(factor: Fraction, rest: Term | None) -> Term:
        return as_term(factor) if rest is None else rest if factor == 1 else as_term(factor) * rest

    term = product(*parts[0]) if parts else as_term(0)
    for factor, rest in parts[1:]:
        term = term + product(factor, rest) if factor >= 0 else term - product(-factor, rest)
    return term


def expanded(term: Term, *, carelessly: bool = False) -> Sum:
    """With no brackets, but not yet collected. A careless pupil multiplies only the first term."""
    if isinstance(term, Number):
        return [(term.value, ())]
    if isinstance(term, Unknown):
        return [(Fraction(1), (term.measure,))]
    assert isinstance(term, Operation)
    left, right = (expanded(side, carelessly=carelessly) for side in (term.left, term.right))
    match term.operator, term.right:
        case Operator.PLUS, _:
            return left + right
        case Operator.MINUS, _:
            return left + scaled(right, Fraction(-1))
        case Operator.TIMES, _ if carelessly and isinstance(term.left, Number):
            return _times(left, right[:1]) + right[1:]
        case Operator.TIMES, _:
            return _times(left, right)
        case Operator.OVER, Number(value):
            return scaled(left, 1 / value)
        case Operator.POWER, Number(value) if value.denominator == 1 and value > 0:
            return collected(reduce(_times, [left] * value.numerator))
    raise NotPolynomial


def _times(left: Sum, right: Sum) -> Sum:
    left, right = (collected(side, keep_order=True) for side in (left, right))
    return [(a * b, tuple(sorted(first + second))) for a, first in left for b, second in right]


def scaled(terms: Sum, factor: Fraction) -> Sum:
    return [(coefficient * factor, monomial) for coefficient, monomial in terms]


def collected(terms: Sum, *, keep_order: bool = False) -> Sum:
    """The highest powers first, unless the order is kept."""
    totals: dict[Monomial, Fraction] = {}
    for coefficient, monomial in terms:
        totals[monomial] = totals.get(monomial, Fraction(0)) + coefficient
    order = list(totals) if keep_order else sorted(totals, key=lambda each: (-len(each), each))
    return [(totals[monomial], monomial) for monomial in order if totals[monomial]]


def coefficient(terms: Sum, *monomial: str) -> Fraction:
    return sum((factor for factor, each in terms if each == monomial), start=Fraction(0))


def degree(terms: Sum) -> int:
    return max((len(monomial) for _, monomial in collected(terms)), default=0)


def term_of(terms: Sum) -> Term:
    def product(monomial: Monomial) -> Term | None:
        counts = {name: monomial.count(name) for name in monomial}
        powers = [letter(name) ** n if n > 1 else letter(name) for name, n in counts.items()]
        return reduce(lambda first, second: first * second, powers) if powers else None

    return joined([(factor, product(monomial)) for factor, monomial in terms])


def root_text(name: str, value: Fraction) -> str:
    """A root below 1 is more often a fraction than a measurement."""
    return f"{name} = {_numeral(Number(value) if value < 1 else Decimal(value))}"
