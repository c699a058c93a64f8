"""The characters that a model knows, and their codes."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from model.errors import GanithaError

Codes = NDArray[np.int64]

# The code of the line break, which stands before a line as well as after it.
END = 0


@dataclass(frozen=True)
class Alphabet:
    """A character's code is its place in `characters`."""

    characters: str

    @classmethod
    def of(cls, lines: Iterable[str]) -> Self:
        return cls("\n" + "".join(sorted(set("".join(lines)) - {"\n"})))

    def __len__(self) -> int:
        return len(self.characters)

    @property
    def space(self) -> int:
        """The code of a space. If there is none, it is no character's."""
        return self.characters.find(" ")

    def encode(self, line: str) -> Codes:
        known = self._points[1:]
        points = _code_points(line)
        unknown = points[~np.isin(points, known)]
        if unknown.size:
            point = int(unknown[0])
            raise GanithaError(
                f"the model has never seen the character {chr(point)!r} (U+{point:04X})"
            )
        return np.searchsorted(known, points).astype(np.int64) + 1

    def decode(self, codes: Codes) -> str:
        return self._points[codes].tobytes().decode("utf-32-le")

    @cached_property
    def _points(self) -> NDArray[np.uint32]:
        return _code_points(self.characters)


def _code_points(text: str) -> NDArray[np.uint32]:
    # Bytes on a command line that are not UTF-8 reach us as lone surrogates.
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), dtype="<u4")
