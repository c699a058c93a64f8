"""What column arithmetic gives when carrying or borrowing is forgotten."""

from fractions import Fraction
from itertools import zip_longest

from model.algebra.terms import Operator

_BASE = 10


def careless_columns(operator: Operator, first: Fraction, second: Fraction) -> Fraction | None:
    """None where nobody would work in columns."""
    if first % 1 or second % 1 or min(first, second) < 1 or max(first, second) < 2 * _BASE:
        return None
    columns = list(zip_longest(_digits(first), _digits(second), fillvalue=0))
    if operator is Operator.MINUS:
        digits = [abs(top - bottom) for top, bottom in columns]
    elif operator is Operator.PLUS:
        digits = _uncarried([top + bottom for top, bottom in columns])
    elif operator is Operator.TIMES and min(first, second) < _BASE:
        digits = _uncarried(
            [digit * int(min(first, second)) for digit in _digits(max(first, second))]
        )
    else:
        return None
    return Fraction(sum(digit * _BASE**place for place, digit in enumerate(digits)))


def _digits(value: Fraction) -> list[int]:
    """The units first."""
    return [int(digit) for digit in reversed(str(value))]


def _uncarried(columns: list[int]) -> list[int]:
    return [total % _BASE for total in columns[:-1]] + columns[-1:]
