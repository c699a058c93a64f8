"""Lines gathered into batches of like length, so that little time is spent on padding."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from model.network.alphabet import END, Codes

# The target after a line has ended, which the loss ignores.
PADDING = -1
# Lines within about this many characters of each other can meet in a batch.
LENGTH_JITTER = 12


@dataclass(frozen=True)
class Batch:
    inputs: Codes  # (time, line)
    targets: Codes  # (time, line): the character after each input

    @property
    def characters(self) -> int:
        return int(np.count_nonzero(self.targets != PADDING))


def batch_of(lines: Sequence[Codes]) -> Batch:
    shape = (max(map(len, lines)) + 1, len(lines))
    inputs = np.full(shape, END, dtype=np.int64)
    targets = np.full(shape, PADDING, dtype=np.int64)
    for column, line in enumerate(lines):
        inputs[1 : len(line) + 1, column] = line
        targets[: len(line), column] = line
        targets[len(line), column] = END
    return Batch(inputs, targets)


def shuffled_batches(lines: Sequence[Codes], size: int, rng: np.random.Generator) -> list[Batch]:
    """Every line once, in batches that differ from call to call."""
    lengths = np.array([len(line) for line in lines])
    order = np.argsort(lengths + rng.uniform(0, LENGTH_JITTER, len(lines)))
    starts = rng.permutation(np.arange(0, len(lines), size))
    return [batch_of([lines[row] for row in order[start : start + size]]) for start in starts]
