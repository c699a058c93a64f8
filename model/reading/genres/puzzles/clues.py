"""A number has so few digits to choose from that one clue can give it away."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import islice, product

from model.algebra.system import Equation
from model.algebra.terms import Term, Unknown, evaluate

_DIGITS = tuple(map(Fraction, range(10)))


def has_spare_clue(clues: Sequence[Equation], digits: Sequence[Term]) -> bool:
    """Only 51 has a tens digit 5 times its units digit, so their sum need not be given."""
    places = [each for each in digits if isinstance(each, Unknown)]
    return any(
        _leaves_one_number([clue for clue in clues if clue is not spare], places) for spare in clues
    )


def _leaves_one_number(clues: Sequence[Equation], places: Sequence[Unknown]) -> bool:
    numbers = product(_DIGITS[1:], *(_DIGITS for _ in places[1:]))
    trials = (dict(zip(places, number, strict=True)) for number in numbers)
    fitting = (trial for trial in trials if all(_holds(clue, trial) for clue in clues))
    return len(list(islice(fitting, 2))) == 1


def _holds(clue: Equation, values: dict[Unknown, Fraction]) -> bool:
    try:
        return evaluate(clue.left - clue.right, values) == 0
    except ZeroDivisionError:
        return False
