"""The school grades that each topic and difficulty is for, and what those grades can manage."""

from dataclasses import dataclass

from model.algebra.terms import Operator
from model.syllabus import Difficulty, Kind, Level

_ADDING = frozenset({Operator.PLUS, Operator.MINUS})
_ADDING_TOPICS = ("join", "separate", "part-whole", "compare")


@dataclass(frozen=True)
class Limits:
    largest_count: int
    largest_measure: int
    """For amounts with a unit: Rs. 500 is easier than 500 marbles."""
    places: int
    largest_factor: int | None = None
    """The smaller side of any product, and the divisor or else the quotient of any division."""
    powers: bool = False
    negatives: bool = False


# By the highest grade of a range.
LIMITS = {
    3: Limits(100, 1_000, places=0, largest_factor=10),
    4: Limits(1_000, 10_000, places=0, largest_factor=20),
    5: Limits(10_000, 100_000, places=2, largest_factor=100),
    8: Limits(10_000, 1_000_000, places=2, powers=True),
    9: Limits(100_000, 10_000_000, places=2, powers=True, negatives=True),
    10: Limits(1_000_000, 100_000_000, places=2, powers=True, negatives=True),
    11: Limits(1_000_000, 100_000_000, places=2, powers=True, negatives=True),
}

_ELEMENTARY = ((2, 3), (3, 4), (4, 5))
_EARLY = ((7, 8), (8, 9), (10, 11))
_MIDDLE = ((8, 9), (9, 10), (10, 11))
_LATE = ((9, 10), (10, 11), (10, 11))
_OL = {
    "number-puzzles": _EARLY,
    "consecutive": _EARLY,
    "simultaneous": _LATE,
    "ages": _EARLY,
    "digits": _MIDDLE,
    "ratio": _EARLY,
    "proportion": _MIDDLE,
    "profit-loss": _MIDDLE,
    "tax": _LATE,
    "interest": _LATE,
    "speed": _MIDDLE,
    "averages": _EARLY,
    "mensuration": _EARLY,
    "quadratics": _LATE,
    "progressions": _LATE,
    "fraction-remainder": _MIDDLE,
}


def grades_of(kind: Kind) -> tuple[int, int]:
    ranges = _ELEMENTARY if kind.level is Level.ELEMENTARY else _OL[kind.topic]
    return ranges[list(Difficulty).index(kind.difficulty)]


def limits_of(kind: Kind) -> Limits:
    return LIMITS[grades_of(kind)[1]]


def operators_of(kind: Kind) -> frozenset[Operator]:
    if kind.topic in _ADDING_TOPICS:
        return _ADDING
    return frozenset(Operator) - (set() if limits_of(kind).powers else {Operator.POWER})
