"""The wrong options of a multiple-choice question. Importing this does not load the reader."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import chain
from math import gcd, lcm
from random import Random

from model.problem import Answer, Part
from model.teaching.guide import Mistake

WRONG_OPTIONS = 3
_NEAR, _FAR = 3, 10
"""In steps from the key."""


def wrong_options(answer: Answer, mistakes: Sequence[Mistake], random: Random) -> list[Answer]:
    """Three that differ from the key and each other: the likely mistakes, then near misses."""
    chosen = {gist(answer): answer}
    for option in chain((m.answer for m in mistakes), _near_misses(answer, random)):
        if len(option) == len(answer):
            chosen.setdefault(gist(option), option)
        if len(chosen) > WRONG_OPTIONS:
            break
    return list(chosen.values())[1:]


def gist(answer: Answer) -> tuple[Fraction, ...]:
    """Equal for answers that are marked alike. Parts with no labels come in any order."""
    values = [part.value for part in answer]
    return tuple(values if any(part.label for part in answer) else sorted(values))


def _near_misses(answer: Answer, random: Random) -> Iterator[Answer]:
    """Shuffled, so that the key is not always the middle option."""
    near = [steps for steps in range(-_NEAR, _NEAR + 1) if steps]
    random.shuffle(near)
    step = _step(answer)
    for steps in chain(near, range(_NEAR + 1, _FAR)):
        moved = tuple(replace(part, value=part.value + steps * step) for part in answer)
        if all(map(_could_be, moved, answer)):
            yield moved


def _could_be(option: Part, key: Part) -> bool:
    """A fraction of a whole stays below 1, and a positive amount stays positive."""
    is_share = key.unit is None and 0 < key.value < 1
    return (option.value > 0 or key.value <= 0) and (option.value < 1 or not is_share)


def _step(answer: Answer) -> Fraction:
    """As round as the key is, so that its roundness does not give it away."""
    if (denominator := lcm(*(part.value.denominator for part in answer))) > 1:
        is_coarse = denominator < 2 * _NEAR and min(abs(part.value) for part in answer) < 1
        return Fraction(1, denominator * (4 if is_coarse else 1))
    common = gcd(*(part.value.numerator for part in answer))
    least = min(abs(part.value) for part in answer)
    rounds = (size * 10**zeros for zeros in range(len(str(common))) for size in (1, 5))
    return Fraction(max((r for r in rounds if common % r == 0 and r * 4 <= least), default=1))
