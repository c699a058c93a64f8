"""Deciding what to make next."""

import logging
import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from bot.retries import growing_pauses
from bot.store.problems import Stock
from model.syllabus import Difficulty, Kind, Level

log = logging.getLogger(__name__)

ENOUGH = 8
RUNNING_OUT = 3
"""Fresh problems of one kind."""

SMALL_BATCH = 48
FULL_BATCH = 128
"""Larger ones draft a little more cheaply, but a learner may have to wait one out."""
MOST_DRAFTS_OF_A_KIND = 32

BARREN_AFTER_DRAFTS = 128
FIRST_REST_SECONDS = 5
LONGEST_REST_SECONDS = 600


class Planner:
    def __init__(self, kinds: Sequence[Kind]) -> None:
        # New learners start on easy problems, so those of every level come first.
        self._kinds = sorted(kinds, key=lambda kind: list(Difficulty).index(kind.difficulty))
        self._wasted: Counter[Kind] = Counter()
        self._tried_at: dict[Kind, float] = {}
        self._rests: dict[Kind, Iterator[float]] = {}
        self._resting_until: dict[Kind, float] = {}

    def next_batch(
        self, stock: Mapping[Kind, Stock], awaited: Sequence[Kind], now: float
    ) -> list[Kind]:
        """One entry for each draft to make. The more urgent a batch, the smaller and quicker."""
        held = {
            kind: stock.get(kind, Stock())
            for kind in self._kinds
            if now >= self._resting_until.get(kind, now)
        }
        # Equals take turns, or under a heavy load the last in the list would never be reached.
        neediest = sorted(
            held, key=lambda kind: (held[kind].fresh, self._tried_at.get(kind, -math.inf))
        )
        in_use = [kind for kind in neediest if held[kind].used]
        for wanted, size in (
            ([kind for kind in dict.fromkeys(awaited) if kind in held], SMALL_BATCH),
            ([kind for kind in in_use if held[kind].fresh < RUNNING_OUT], FULL_BATCH),
            ([kind for kind in neediest if not held[kind].fresh], SMALL_BATCH),
            ([kind for kind in neediest if held[kind].fresh < ENOUGH], FULL_BATCH),
        ):
            if wanted:
                return _batch(wanted, size)
        return []

    def record(self, batch: Sequence[Kind], yielded: Sequence[Kind], now: float) -> None:
        """A kind that keeps yielding nothing rests, for longer each time."""
        for kind, drafts in Counter(batch).items():
            self._tried_at[kind] = now
            if kind in yielded:
                del self._wasted[kind]
                self._rests.pop(kind, None)
                continue
            self._wasted[kind] += drafts
            if self._wasted[kind] < BARREN_AFTER_DRAFTS:
                continue
            if kind not in self._rests:
                name = f"{kind.lang} {kind.level} {kind.difficulty} {kind.topic}"
                log.warning("No new problem in %d drafts of %s", self._wasted[kind], name)
                self._rests[kind] = growing_pauses(FIRST_REST_SECONDS, LONGEST_REST_SECONDS)
            self._resting_until[kind] = now + next(self._rests[kind])


def _batch(wanted: Sequence[Kind], size: int) -> list[Kind]:
    together = [kind for kind in wanted if _shelf(kind) == _shelf(wanted[0])]
    return together * min(MOST_DRAFTS_OF_A_KIND, math.ceil(size / len(together)))


def _shelf(kind: Kind) -> tuple[str, Level, Difficulty]:
    """What one learner with mixed topics draws on. One checkpoint drafts all of it."""
    return kind.lang, kind.level, kind.difficulty
