"""The wrong answers that a student is likely to give, each from one slip in the working."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from model.numerals import has_places
from model.problem import Part
from model.teaching.guide import Mistake, Slip
from model.teaching.hints import gives_away
from model.teaching.options import gist
from model.teaching.planning import Plan
from model.teaching.slips import method, misreading, operations
from model.teaching.slips.outcome import Outcome

MOST_MISTAKES = 6
_FURTHEST, _FURTHEST_BY_UNITS = 50, 1_000
"""How many times too large or too small an answer can be, before a pupil sees that it is."""


def mistakes_of(plan: Plan) -> tuple[Mistake, ...]:
    key = plan.style.reading.answer
    mistakes: dict[tuple[Fraction, ...], Mistake] = {}
    for outcome in _outcomes(plan):
        if len(outcome.values) != len(key):
            continue
        answer = tuple(replace(p, value=v) for p, v in zip(key, outcome.values, strict=True))
        is_new = gist(answer) not in (gist(key), *mistakes)
        is_believable = all(map(_is_believable, answer, key, [outcome.slip] * len(key)))
        if is_new and is_believable and not gives_away(outcome.feedback, plan):
            is_possible = plan.style.could_be(outcome.values)
            mistakes[gist(answer)] = Mistake(outcome.slip, answer, outcome.feedback, is_possible)
        if len(mistakes) == MOST_MISTAKES:
            break
    return tuple(mistakes.values())


def _outcomes(plan: Plan) -> Iterator[Outcome]:
    """The more telling a slip is, the sooner it comes."""
    yield from misreading.of_equations(plan)
    yield from method.of_remainders(plan)
    yield from method.of_clocks(plan)
    yield from misreading.of_question(plan)
    yield from method.of_stopping_early(plan)
    yield from method.of_conversions(plan)
    yield from method.of_algebra(plan)
    yield from misreading.of_distractors(plan)
    yield from operations.of_each_operation(plan)


def _is_believable(part: Part, key: Part, slip: Slip) -> bool:
    """A pupil who gets 3.72 buses knows that it is wrong."""
    furthest = _FURTHEST_BY_UNITS if slip is Slip.CONVERSION else _FURTHEST
    if key.value and not Fraction(1, furthest) <= abs(part.value / key.value) <= furthest:
        return False
    if part.value < 0 <= key.value:
        return False
    if key.unit is None and 0 < key.value < 1:
        return part.value < 1
    is_finer = key.value % 1 or (key.unit and slip is Slip.CONVERSION)
    return has_places(part.value, 2 if is_finer else 1 if key.unit else 0)
