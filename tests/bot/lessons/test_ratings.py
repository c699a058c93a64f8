"""Simulated students, whose true skill the bot does not know."""

import math
from itertools import cycle, islice
from random import Random
from statistics import fmean

import pytest

from bot.lessons.ratings import HARDNESS, TARGET, Ratings, score_of
from model.syllabus import TOPICS, Difficulty, Kind, Level

LEVEL = Level.ELEMENTARY
STUDENTS = 200
EASY, MEDIUM, HARD = Difficulty


def lesson(skill, topics, random, length):
    """Each problem's difficulty, and the student's true chance of solving it."""
    ratings, knack = Ratings({}), {topic: random.gauss(0, 0.3) for topic in topics}
    for topic in islice(cycle(topics), length):
        difficulty = ratings.aim(LEVEL, topic, random)
        chance = 1 / (1 + math.exp(HARDNESS[difficulty] - skill - knack[topic]))
        ratings = ratings.after(Kind("en", LEVEL, topic, difficulty), random.random() < chance)
        yield difficulty, chance


@pytest.mark.parametrize("topics", [TOPICS[LEVEL], ["money"]], ids=["mixed", "one-topic"])
@pytest.mark.parametrize(
    ("skill", "suits"),
    [(0.0, EASY), (1.1, MEDIUM), (2.3, HARD)],
    ids=["weak", "middling", "strong"],
)
def test_success_settles_near_the_target_within_20_problems(skill, suits, topics):
    random = Random(1)
    lessons = [list(lesson(skill, topics, random, 40)) for _ in range(STUDENTS)]
    for start, end in ((15, 20), (20, 40)):
        served = [each for one in lessons for each in one[start:end]]
        assert fmean(chance for _, chance in served) == pytest.approx(TARGET, abs=0.06)
        difficulties = [difficulty for difficulty, _ in served]
        assert max(Difficulty, key=difficulties.count) is suits
    each_student = [fmean(chance for _, chance in one[20:]) for one in lessons]
    assert fmean(abs(chance - TARGET) < 0.15 for chance in each_student) > 0.85


@pytest.mark.parametrize(("skill", "suits"), [(-1.5, EASY), (4, HARD)])
def test_a_student_beyond_the_range_gets_its_end(skill, suits):
    random = Random(1)
    last = [list(lesson(skill, TOPICS[LEVEL], random, 20))[-1][0] for _ in range(STUDENTS)]
    assert last.count(suits) > 0.9 * STUDENTS


def test_help_counts_for_less():
    ways = [(0, 1), (1, 1), (2, 1), (0, 2), (3, 2)]
    scores = [score_of(hints=hints, tries=tries) for hints, tries in ways]
    assert scores == sorted(set(scores), reverse=True)
    assert scores[-1] > 0


def test_a_weak_topic_gets_easier_problems_than_a_strong_one():
    ratings = Ratings({})
    for topic, score in [("money", 1), ("time", 0)] * 15:
        ratings = ratings.after(Kind("en", LEVEL, topic, MEDIUM), score)
    assert ratings.aim(LEVEL, "time", Random(1)) is EASY
    assert ratings.aim(LEVEL, "money", Random(1)) is not EASY
