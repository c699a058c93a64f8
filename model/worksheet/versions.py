"""Versions of one worksheet: different problems, of the same kinds in the same order."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from random import Random
from string import ascii_uppercase

from model.problem import Problem
from model.syllabus import Difficulty, Kind

LETTERS = ascii_uppercase
MOST_VERSIONS = len(LETTERS)


def plan(kinds: Sequence[Kind], count: int, random: Random) -> list[Kind]:
    """The kind of each question, easiest first, spread evenly over topics and difficulties."""
    topics = list(dict.fromkeys(kind.topic for kind in kinds))
    random.shuffle(topics)
    difficulties = [each for each in Difficulty if any(k.difficulty is each for k in kinds)]
    by_choice = {(kind.topic, kind.difficulty): kind for kind in kinds}
    return [
        by_choice[topic, difficulties[place * len(difficulties) // count]]
        for place, topic in enumerate(islice(cycle(topics), count))
    ]


def deal(planned: Sequence[Kind], problems: Iterator[Problem], count: int) -> list[list[Problem]]:
    """That many versions, from an endless supply of the planned kinds."""
    waiting: dict[Kind, list[Problem]] = defaultdict(list)

    def next_of(kind: Kind) -> Problem:
        while not waiting[kind]:
            problem = next(problems)
            waiting[problem.kind].append(problem)
        return waiting[kind].pop(0)

    return [[next_of(kind) for kind in planned] for _ in range(count)]
