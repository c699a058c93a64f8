"""Writing new lines with a trained model."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from model.errors import GanithaError
from model.network.alphabet import END, Codes
from model.network.checkpoint import Checkpoint
from model.network.stepper import Stepper

BATCH_SIZE = 256
MAX_PREFIX_LENGTH = 1000
MIN_TEMPERATURE = 0.01
MAX_TEMPERATURE = 10
_UNWRITTEN = -1


class Sampler:
    """One sampler can serve many threads at once."""

    def __init__(self, checkpoint: Checkpoint, floor: float = 0) -> None:
        """A character is never drawn if its chance is under `floor` times the likeliest one's."""
        self._floor = floor
        self._alphabet = checkpoint.alphabet
        self._longest_line = checkpoint.longest_line
        self._stepper = Stepper(checkpoint)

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
        encoded = [self._alphabet.encode(prefix) for prefix in prefixes]
        rng = np.random.default_rng(seed % 2**64)
        return [
            self._alphabet.decode(line)
            for start in range(0, len(encoded), BATCH_SIZE)
            for line in self._complete(encoded[start : start + BATCH_SIZE], temperature, rng)
        ]

    @torch.inference_mode()
    def _complete(
        self, prefixes: Sequence[Codes], temperature: float, rng: np.random.Generator
    ) -> list[Codes]:
        limit = max(map(len, prefixes)) + self._longest_line + 1
        lines = np.full((len(prefixes), limit), _UNWRITTEN, dtype=np.int64)
        for line, prefix in zip(lines, prefixes, strict=True):
            line[: len(prefix)] = prefix

        rows = np.arange(len(lines))  # the lines that have not ended
        codes = np.full(len(lines), END, dtype=np.int64)
        state = self._stepper.start(len(lines))
        for column in range(limit):
            logits = self._stepper.step(codes, state)
            given = lines[rows, column]
            codes = np.where(
                given == _UNWRITTEN, _draw(logits / temperature, self._floor, rng), given
            )
            lines[rows, column] = codes
            going = np.flatnonzero(codes != END)
            if not going.size:
                break
            if going.size < rows.size:
                rows, codes = rows[going], codes[going]
                state.keep(going)
        return [line[: np.argmax(line == END)] for line in lines if END in line]


def _draw(logits: Tensor, floor: float, rng: np.random.Generator) -> Codes:
    """One random number a line, where torch.multinomial would take one for every character."""
    chances = (logits - logits.amax(dim=1, keepdim=True)).exp_()  # (line, alphabet)
    cumulative = functional.threshold(chances, floor, 0).cumsum(dim=1)
    shares = torch.from_numpy(1 - rng.random((len(logits), 1), dtype=np.float32))
    return torch.searchsorted(cumulative, shares * cumulative[:, -1:]).numpy()[:, 0]
