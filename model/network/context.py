"""Word embeddings for a model that reads characters, as the paper proposes for future work.

Beside each character the LSTM is given rows of a table, picked by hashing the word that it is in,
the word before, and the line's first character, which in our own lines is the topic. Looking them
up costs almost nothing, and leaves the LSTM's few weights free for the story.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from model.network.alphabet import END, Codes

Memory = NDArray[np.uint64]
"""(line, 3): the line's first character, its last word and its word so far, the words hashed."""

_FIRST, _LAST_WORD, _WORD = range(3)
# Each picks one row of the table.
_VIEWS = (
    (_WORD,),
    (_LAST_WORD,),
    (_FIRST,),
    (_LAST_WORD, _WORD),
    (_FIRST, _WORD),
    (_FIRST, _LAST_WORD, _WORD),
)
_GOLDEN_RATIO = np.uint64(0x9E3779B97F4A7C15)


@dataclass(frozen=True)
class Context:
    rows: int
    space: int
    """The code that ends a word."""

    @staticmethod
    def start(lines: int) -> Memory:
        return np.zeros((lines, 3), dtype=np.uint64)

    def after(self, memory: Memory, codes: Codes) -> Memory:
        first, last_word, word = memory.T
        characters, ends_word = codes.astype(np.uint64), codes == self.space
        first = np.where(first == END, characters, first)
        last_word = np.where(ends_word, word, last_word)
        word = np.where(ends_word, 0, _mixed(word, characters))
        return np.stack((first, last_word, word), axis=-1)

    def rows_for(self, memory: Memory) -> Codes:  # (..., 3) -> (..., view)
        hashes = []
        for number, view in enumerate(_VIEWS):
            mixed = np.full(memory.shape[:-1], number << 32, dtype=np.uint64)
            for part in view:
                mixed = _mixed(mixed, memory[..., part])
            hashes.append(mixed % np.uint64(self.rows))
        return np.stack(hashes, axis=-1).astype(np.int64)

    def rows_of_lines(self, codes: Codes) -> Codes:  # (time, line) -> (time, line, view)
        memories = [self.start(codes.shape[1])]
        for step in codes:
            memories.append(self.after(memories[-1], step))
        return self.rows_for(np.stack(memories[1:]))


def _mixed(hashed: Memory, more: Memory) -> Memory:
    product = (hashed + more + np.uint64(1)) * _GOLDEN_RATIO
    return product ^ (product >> np.uint64(29))
