"""How well a learner does in each topic: Elo's system, as Math Garden uses it.

A skill and a difficulty are points on one scale, and their difference gives the odds of success.
A topic's skill is the level's, plus a part of its own, so that every result says something about
topics that have not come up yet.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise
from random import Random
from statistics import fmean

from model.syllabus import Difficulty, Kind, Level

TARGET = 0.75
HARDNESS = {Difficulty.EASY: -1.2, Difficulty.MEDIUM: 0.0, Difficulty.HARD: 1.2}
FIRST_SKILL = HARDNESS[Difficulty.EASY] + math.log(TARGET / (1 - TARGET))
"""A new learner starts where easy problems meet the target."""

# One result moves a rating by up to a step. Steps shrink as results gather, but never to nothing.
FIRST_STEP = 2.2
LAST_STEP = 0.2
HALVING_RESULTS = 5
TOPIC_SHARE = 0.3
"""The size of a topic's own step, beside its level's."""

HINT_COST = 0.2
SECOND_TRY_WORTH = 0.5
RESULTS_FOR_HALF_MASTERY = 1.5


@dataclass(frozen=True)
class Rating:
    skill: float = 0.0
    results: int = 0
    solved: int = 0

    def moved(self, surprise: float, *, solved: bool) -> "Rating":
        step = max(LAST_STEP, FIRST_STEP / (1 + self.results / HALVING_RESULTS))
        return Rating(self.skill + step * surprise, self.results + 1, self.solved + solved)


@dataclass(frozen=True)
class Ratings:
    by_name: Mapping[str, Rating]
    """Of levels and of topics."""

    def __getitem__(self, name: str) -> Rating:
        return self.by_name.get(name, Rating())

    def chance(self, level: Level, topic: str, difficulty: Difficulty) -> float:
        skill = FIRST_SKILL + self[level].skill + self[topic].skill
        return 1 / (1 + math.exp(HARDNESS[difficulty] - skill))

    def after(self, kind: Kind, score: float) -> "Ratings":
        surprise = score - self.chance(kind.level, kind.topic, kind.difficulty)
        level = self[kind.level].moved(surprise, solved=score > 0)
        topic = self[kind.topic].moved(surprise * TOPIC_SHARE, solved=score > 0)
        return Ratings({**self.by_name, kind.level: level, kind.topic: topic})

    def aim(self, level: Level, topic: str, random: Random) -> Difficulty:
        """Mix the two difficulties on either side of the target so as to meet it on average."""
        for easier, harder in pairwise(Difficulty):
            high, low = (self.chance(level, topic, each) for each in (easier, harder))
            if low < TARGET:
                return harder if random.random() * (high - low) < high - TARGET else easier
        return Difficulty.HARD

    def mastery(self, level: Level, topic: str) -> float:
        """From 0 to 1. One lucky answer is not mastery, so few results count for less."""
        results = self[topic].results
        chance = fmean(self.chance(level, topic, each) for each in Difficulty)
        return chance * results / (results + RESULTS_FOR_HALF_MASTERY)


def score_of(*, hints: int, tries: int) -> float:
    """What a solved problem is worth."""
    return (1 - HINT_COST * hints) * (1 if tries == 1 else SECOND_TRY_WORTH)
