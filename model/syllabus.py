"""Levels, difficulties and topics."""

from dataclasses import dataclass
from enum import StrEnum


class Level(StrEnum):
    ELEMENTARY = "elementary"
    OL = "ol"


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


TOPICS: dict[Level, tuple[str, ...]] = {
    Level.ELEMENTARY: (
        "join",
        "separate",
        "part-whole",
        "compare",
        "equal-groups",
        "sharing",
        "times-as-many",
        "remainders",
        "money",
        "measures",
        "time",
        "fractions",
        "perimeter-area",
        "multi-step",
    ),
    Level.OL: (
        "number-puzzles",
        "consecutive",
        "simultaneous",
        "ages",
        "digits",
        "ratio",
        "proportion",
        "profit-loss",
        "tax",
        "interest",
        "speed",
        "averages",
        "mensuration",
        "quadratics",
        "progressions",
        "fraction-remainder",
    ),
}


@dataclass(frozen=True)
class Kind:
    """One cell of the syllabus: what a problem is generated, stocked and asked for by."""

    lang: str
    level: Level
    topic: str
    difficulty: Difficulty


def kinds(
    lang: str, level: Level, topic: str | None = None, difficulty: Difficulty | None = None
) -> list[Kind]:
    """Every kind at a level, narrowed to one topic or difficulty if given."""
    return [
        Kind(lang, level, each_topic, each_difficulty)
        for each_difficulty in Difficulty
        for each_topic in TOPICS[level]
        if topic in (None, each_topic) and difficulty in (None, each_difficulty)
    ]
