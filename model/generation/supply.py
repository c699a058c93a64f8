"""Any number of distinct checked problems, evenly over some kinds."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from math import ceil
from random import Random

from model.errors import GanithaError
from model.generation.checking import Checked, check
from model.generation.drafts import Draft
from model.generation.witnesses import Rejection
from model.syllabus import Kind

BATCH_SIZE = 256
MOST_FAILURES_IN_A_ROW = 3_000
MOST_REPEATS_PASSED_OVER = 2
"""For each problem. A wording is used again only when new ones have become scarce."""

Source = Callable[[Sequence[Kind], int], Sequence[Draft]]
"""Tries once for each entry, with a seed."""


@dataclass
class Tally:
    """What became of one kind's raw samples."""

    drawn: int = 0
    well_formed: int = 0
    checked: int = 0
    survived: int = 0
    waiting: deque[Draft] = field(default_factory=deque)

    @property
    def used(self) -> float:
        """Samples behind the drafts checked so far, malformed ones included."""
        return self.checked * self.drawn / max(self.well_formed, 1)


class Supply:
    def __init__(self, source: Source, kinds: Sequence[Kind], seed: int) -> None:
        self._source = source
        self._random = Random(seed)
        self._texts: set[str] = set()
        self._wordings: set[str] = set()
        self.tallies = {kind: Tally() for kind in kinds}

    def __iter__(self) -> Iterator[Checked]:
        """Endless. Each round has one problem of each kind, in a random order."""
        while True:
            for kind in self._random.sample(list(self.tallies), len(self.tallies)):
                yield self._next_of(kind)

    def _next_of(self, kind: Kind) -> Checked:
        tally = self.tallies[kind]
        give_up_at = tally.drawn + MOST_FAILURES_IN_A_ROW
        patience = MOST_REPEATS_PASSED_OVER
        while tally.drawn < give_up_at:
            if not tally.waiting:
                self._draw()
                continue
            tally.checked += 1
            try:
                checked = check(tally.waiting.popleft(), self._random)
            except Rejection:
                continue
            tally.survived += 1
            problem = checked.problem
            if problem.wording in self._wordings and patience:
                patience -= 1
            elif problem.text not in self._texts:
                self._texts.add(problem.text)
                self._wordings.add(problem.wording)
                return checked
        raise GanithaError(f"the model has no more {kind.difficulty} problems on {kind.topic}")

    def _draw(self) -> None:
        """One batch, shared among the kinds that have run low."""
        share = ceil(BATCH_SIZE / len(self.tallies))
        low = [kind for kind, tally in self.tallies.items() if len(tally.waiting) < share]
        batch = low * max(BATCH_SIZE // len(low), 1)
        for kind in batch:
            self.tallies[kind].drawn += 1
        for draft in self._source(batch, self._random.getrandbits(32)):
            self.tallies[draft.kind].well_formed += 1
            self.tallies[draft.kind].waiting.append(draft)
