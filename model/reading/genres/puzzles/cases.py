"""A puzzle seldom says which number is the larger. Each case is tried, and one must remain."""

from collections.abc import Iterator, Sequence
from itertools import islice

from model.abstention import Abstention, Reason, ambiguous
from model.algebra.solver import solve
from model.algebra.system import System
from model.reading.facts import Fact
from model.reading.genres.puzzles.equations import Equations
from model.reading.genres.puzzles.outline import Outline, outline_of

MOST_CASES = 24


class _Fork(Exception):
    def __init__(self, ways: int) -> None:
        super().__init__(ways)
        self.ways = ways


def build(facts: Sequence[Fact]) -> System:
    cases = list(islice(_cases(facts, outline_of(facts), ()), MOST_CASES + 1))
    if len(cases) > MOST_CASES:
        raise Abstention(Reason.TOO_BIG, "too many cases")
    if len(cases) == 1 or not cases[0].questions:
        return cases[0]
    possible: dict[object, System] = {}
    for system in cases:
        try:
            possible.setdefault(tuple(sorted(solve(system).answers)), system)
        except Abstention as failure:
            # An irrational answer is an answer still, so it is a rival to the other cases.
            if failure.reason is not Reason.IMPOSSIBLE or failure.detail.endswith("irrational"):
                raise
    if len(possible) > 1:
        raise ambiguous("several answers fit")
    return next(iter(possible.values()), cases[0])


def _cases(facts: Sequence[Fact], outline: Outline, chosen: tuple[int, ...]) -> Iterator[System]:
    script = list(chosen)

    def choose(ways: int) -> int:
        if not script:
            raise _Fork(ways)
        return script.pop(0)

    try:
        yield Equations(facts, outline, choose).system
    except _Fork as fork:
        for way in range(fork.ways):
            yield from _cases(facts, outline, (*chosen, way))
