"""What a part of the bench reports."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

RUNS = 3


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    target: str = ""


def scaled(count: int, scale: float, least: int = 1) -> int:
    return max(least, round(count * scale))


def percentile(values: Sequence[float], rank: float) -> float:
    return sorted(values)[math.ceil(len(values) * rank / 100) - 1]
