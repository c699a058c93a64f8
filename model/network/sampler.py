"""Writing new lines with a trained model."""

from collections.abc import Sequence

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from model.errors import GanithaError
from model.network.alphabet import END, Codes
from model.network.checkpoint import Checkpoint
from model.network.stepper import Stepper, fastest_precision

BATCH_SIZE = 256
MAX_PREFIX_LENGTH = 1000
MIN_TEMPERATURE = 0.01
MAX_TEMPERATURE = 10
_UNWRITTEN = -1
_SIZES = (8, 32, 64, 128, BATCH_SIZE)
"""Torch builds and keeps a bfloat16 kernel of about a megabyte for each size that it meets."""


class Sampler:
    """One sampler can serve many threads at once."""

    def __init__(
        self, checkpoint: Checkpoint, floor: float = 0, precision: torch.dtype | None = None
    ) -> None:
        """A character is never drawn if its chance is under `floor` times the likeliest one's."""
        self._floor = floor
        self._alphabet = checkpoint.alphabet
        self._longest_line = checkpoint.longest_line
        self._stepper = Stepper(checkpoint, precision or fastest_precision())

    def sample(self, prefixes: Sequence[str], *, temperature: float, seed: int) -> list[str]:
        """Continue each prefix to the end of its line, and give the whole lines in order.

        A line is left out if it runs on for longer than any line that the model was trained on.
        """
        if not MIN_TEMPERATURE <= temperature <= MAX_TEMPERATURE:
            raise GanithaError(
                f"the temperature must be from {MIN_TEMPERATURE} to {MAX_TEMPERATURE}"
            )
        if any(len(prefix) > MAX_PREFIX_LENGTH for prefix in prefixes):
            raise GanithaError(f"the seed text is longer than {MAX_PREFIX_LENGTH:,} characters")
        encoded = {prefix: self._alphabet.encode(prefix) for prefix in dict.fromkeys(prefixes)}
        limit = max(map(len, prefixes), default=0) + self._longest_line + 1
        lines = np.full((len(prefixes), limit), _UNWRITTEN, dtype=np.int16)
        for line, prefix in zip(lines, prefixes, strict=True):
            line[: len(prefix)] = encoded[prefix]
        self._complete(lines, temperature, np.random.default_rng(seed % 2**64))
        lengths = np.argmax(lines == END, axis=1)
        return [
            self._alphabet.decode(line[:length].astype(np.int64))
            for line, length in zip(lines, lengths, strict=True)
            if line[length] == END
        ]

    @torch.inference_mode()
    def _complete(
        self, lines: NDArray[np.int16], temperature: float, rng: np.random.Generator
    ) -> None:
        """A line that ends gives its seat in the batch to the next, to keep the batch full."""
        rows = np.arange(min(len(lines), BATCH_SIZE))  # the line in each seat
        columns, codes = np.zeros_like(rows), np.full_like(rows, END)
        state, seated = self._stepper.start(len(_padded(rows))), len(rows)
        while rows.size:
            logits = self._stepper.step(_padded(codes), state)[: rows.size]
            given = lines[rows, columns]
            drawn = _draw(logits.div_(temperature), self._floor, rng)
            lines[rows, columns] = codes = np.where(given == _UNWRITTEN, drawn, given)
            columns += 1
            free = np.flatnonzero((codes == END) | (columns == lines.shape[1]))
            refilled, emptied = np.split(free, [len(lines) - seated])
            if refilled.size:
                rows[refilled] = seated + np.arange(refilled.size)
                columns[refilled], codes[refilled] = 0, END
                seated += refilled.size
                state.forget(refilled)
            if emptied.size:
                going = np.delete(np.arange(rows.size), emptied)
                rows, columns, codes = rows[going], columns[going], codes[going]
                state.keep(_padded(going))


def _padded(seats: Codes) -> Codes:
    return np.resize(seats, next(size for size in _SIZES if size >= len(seats)))


def _draw(logits: Tensor, floor: float, rng: np.random.Generator) -> Codes:
    """One random number a line, where torch.multinomial would take one for every character."""
    chances = logits.sub_(logits.amax(dim=1, keepdim=True)).exp_()  # (line, alphabet)
    cumulative = torch.threshold_(chances, floor, 0).cumsum_(dim=1)
    shares = torch.from_numpy(1 - rng.random((len(logits), 1), dtype=np.float32))
    return torch.searchsorted(cumulative, shares * cumulative[:, -1:]).numpy()[:, 0]
