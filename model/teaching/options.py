"""The wrong options of a multiple-choice question. Importing this does not load the reader."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import chain, count
from math import gcd, lcm
from random import Random

from model.problem import Answer
from model.teaching.guide import Mistake

WRONG_OPTIONS = 3
_NEAR = 3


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
    for steps in chain(near, count(_NEAR + 1)):
        moved = tuple(replace(part, value=part.value + steps * step) for part in answer)
        if all(new.value > 0 or old.value <= 0 for new, old in zip(moved, answer, strict=True)):
            yield moved


def _step(answer: Answer) -> Fraction:
    """As round as the key is, so that its roundness does not give it away."""
    if (denominator := lcm(*(part.value.denominator for part in answer))) > 1:
        return Fraction(1, denominator)
    common = gcd(*(part.value.numerator for part in answer))
    least = min(abs(part.value) for part in answer)
    rounds = (size * 10**zeros for zeros in range(len(str(common))) for size in (1, 5))
    return Fraction(max((r for r in rounds if common % r == 0 and r * 4 <= least), default=1))
