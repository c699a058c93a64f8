"""Any number of distinct checked problems, evenly over some kinds."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial
from math import ceil
from random import Random

from model.errors import GanithaError
from model.generation.checking import Checked, try_draft
from model.generation.drafts import Draft
from model.generation.workers import worker_pool
from model.syllabus import Kind

FIRST_BATCH = 128
LARGEST_BATCH = 512
"""In problems. A small batch gives the first one sooner, and a large one fills the sampler."""
MOST_COST = 8
"""A batch has up to this many samples for each problem that it is meant to give."""
MOST_FAILURES_IN_A_ROW = 5_000
FAILURES_BEFORE_REPEATS = 500
PASSES_FOR_NEW_WORDING = 2
"""Each new wording lets this many repeats be passed over, so repeats come as new ones run out."""
ENOUGH_WORDINGS = 50
"""After this many problems of a kind, none is passed over: what is still new is mostly unsound."""
WORTH_WORKERS = 300
"""For fewer problems than this, starting the processes would take longer than they save."""

Source = Callable[[Sequence[Kind], int], Sequence[Draft]]
"""Tries once for each entry, with a seed."""
_Checker = Callable[[list[Draft], list[int]], Iterable[Checked | None]]


@dataclass
class _Tally:
    """How one kind is faring."""

    drawn: int = 0
    given: int = 0
    passes: int = 0
    is_starved: bool = False
    waiting: deque[Iterator[Checked | None]] = field(default_factory=deque)
    """For each draft that is not yet taken, where its outcome will come from."""

    @property
    def cost(self) -> float:
        """Samples for a problem, so that a poor kind does not call for one batch after another."""
        return min((self.drawn + 1) / (self.given + len(self.waiting) + 1), MOST_COST)


class Supply:
    def __init__(self, source: Source, kinds: Sequence[Kind], seed: int) -> None:
        self._source = source
        self._random = Random(seed)
        self._texts: set[str] = set()
        self._wordings: set[str] = set()
        self._batch = FIRST_BATCH
        self._tallies = {kind: _Tally() for kind in kinds}

    def problems(self, expected: int = 0) -> Iterator[Checked]:
        """Endless. Each round has one problem of each kind, in a random order.

        How many are `expected` to be taken changes where they are checked, and not what they are.
        """
        with ExitStack() as stack:
            checker: _Checker = partial(map, try_draft)
            if expected >= WORTH_WORKERS:
                pool = stack.enter_context(worker_pool())
                checker = partial(pool.map, try_draft, chunksize=8)
            while True:
                for kind in self._random.sample(list(self._tallies), len(self._tallies)):
                    yield self._next_of(kind, checker)

    def _next_of(self, kind: Kind, checker: _Checker) -> Checked:
        tally = self._tallies[kind]
        before = tally.drawn
        while tally.waiting or tally.drawn - before < MOST_FAILURES_IN_A_ROW:
            if not tally.waiting:
                tally.is_starved |= tally.drawn - before > FAILURES_BEFORE_REPEATS
                self._draw(checker)
                continue
            checked = next(tally.waiting.popleft())
            if checked and checked.problem.text not in self._texts:
                self._texts.add(checked.problem.text)
                tally.given += 1
                return checked
        raise GanithaError(f"the model has no more {kind.difficulty} problems on {kind.topic}")

    def _draw(self, checker: _Checker) -> None:
        """One batch, shared among the kinds by how far each has run low."""
        share = ceil(self._batch / len(self._tallies))
        self._batch = min(2 * self._batch, LARGEST_BATCH)
        batch = []
        for kind, tally in self._tallies.items():
            wanted = ceil(max(share - len(tally.waiting), 0) * tally.cost)
            tally.drawn += wanted
            batch += [kind] * wanted
        kept: dict[Kind, list[Draft]] = defaultdict(list)
        for draft in self._source(batch, self._random.getrandbits(32)):
            if not self._passes_over(draft):
                kept[draft.kind].append(draft)
        for kind, drafts in kept.items():
            outcomes = iter(checker(drafts, [self._random.getrandbits(32) for _ in drafts]))
            self._tallies[kind].waiting += [outcomes] * len(drafts)

    def _passes_over(self, draft: Draft) -> bool:
        """Told from the draft, because sampling again is far cheaper than checking."""
        tally = self._tallies[draft.kind]
        if tally.is_starved or tally.given >= ENOUGH_WORDINGS:
            return False
        if draft.text not in self._wordings:
            self._wordings.add(draft.text)
            tally.passes += PASSES_FOR_NEW_WORDING
            return False
        tally.passes, could = max(tally.passes - 1, 0), tally.passes > 0
        return could
