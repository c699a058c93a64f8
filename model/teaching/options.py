"""The wrong options of a multiple-choice question. Importing this does not load the reader."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import chain, pairwise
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
    likely = [m.answer for m in mistakes if m.is_possible and _is_as_tidy(m.answer, answer)]
    for option in chain(likely, _near_misses(answer, likely, random)):
        if len(option) == len(answer):
            chosen.setdefault(gist(option), option)
        if len(chosen) > WRONG_OPTIONS:
            break
    return list(chosen.values())[1:]


def gist(answer: Answer) -> tuple[Fraction, ...]:
    """Equal for answers that are marked alike. Parts with no labels come in any order."""
    values = [part.value for part in answer]
    return tuple(values if any(part.label for part in answer) else sorted(values))


def _is_as_tidy(option: Answer, key: Answer) -> bool:
    """Nobody picks Rs. 2,902.80 from among whole rupees."""
    return any(part.value % 1 for part in key) or not any(part.value % 1 for part in option)


def _near_misses(answer: Answer, likely: Sequence[Answer], random: Random) -> Iterator[Answer]:
    """Shuffled, so that the key is not always the middle option."""
    near = [steps for steps in range(-_NEAR, _NEAR + 1) if steps]
    random.shuffle(near)
    is_plain = all(part.unit is None and part.value.denominator == 1 for part in answer)
    step = _plain_step(answer, likely) if is_plain else _step(answer)
    moved = [
        tuple(replace(part, value=part.value + steps * step) for part in answer)
        for steps in chain(near, range(_NEAR + 1, _FAR))
    ]
    if is_plain:
        # The text may ask for a digit, or for a two-digit number.
        moved.sort(key=lambda option: _lengths(option) != _lengths(answer))
    return (option for option in moved if all(map(_could_be, option, answer)))


def _lengths(answer: Answer) -> list[int]:
    """Of its one number, with any sign. Several numbers may run on from 9 to 10."""
    return [len(str(part.value)) for part in answer if len(answer) == 1]


def _plain_step(answer: Answer, likely: Sequence[Answer]) -> Fraction:
    """The text may ask for odd numbers, or even ones, or multiples, and a miss must be so too."""
    values = sorted({part.value for each in (answer, *likely) for part in each})
    gaps = {later - earlier for earlier, later in pairwise(values)}
    if len(gaps) == 1 and (gap := gaps.pop()) > 1 and values[0] % gap == 0:
        return gap
    step = _step(answer)
    is_mixed = len({part.value % 2 for part in answer}) > 1
    if is_mixed or step % 2 == 0:
        return step
    # Beside 13 and 17, a 15 does not look round, though a 20 would beside 18 and 22.
    return Fraction(2) if answer[0].value % 2 else 2 * step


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
