"""The trained network, rearranged to advance many lines by one character as fast as it can."""

from collections.abc import Mapping
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional

from model.network.alphabet import Codes
from model.network.checkpoint import Checkpoint
from model.network.context import Context, Memory

_HALVED = 2
"""The hidden units are kept at half their size, to save a pass, so their weights are doubled."""


@dataclass(frozen=True)
class _Layer:
    incoming: Tensor  # (input, 4 * hidden)
    recurrent: Tensor  # (hidden, 4 * hidden)
    bias: Tensor  # (4 * hidden)


@dataclass
class State:
    """What each line has read so far."""

    hidden: Tensor  # (layer, line, unit)
    cells: Tensor  # (layer, line, unit)
    """Always in float32: a slow unit changes by less than bfloat16 can show."""
    memory: Memory
    sums: Tensor  # (line, 4 * hidden)
    gates: Tensor  # (line, 4 * hidden)
    """These two are room to work in: allocating them at every step costs a tenth of the time."""

    def keep(self, lines: Codes) -> None:
        self.hidden = self.hidden.index_select(1, torch.from_numpy(lines))
        self.cells = self.cells.index_select(1, torch.from_numpy(lines))
        self.memory = self.memory[lines]
        self.sums, self.gates = self.sums[: len(lines)], self.gates[: len(lines)]

    def forget(self, lines: Codes) -> None:
        self.hidden.index_fill_(1, torch.from_numpy(lines), 0)
        self.cells.index_fill_(1, torch.from_numpy(lines), 0)
        self.memory[lines] = 0


def fastest_precision() -> torch.dtype:
    """Where the processor lacks bfloat16 instructions, torch imitates them very slowly."""
    return torch.bfloat16 if torch.cpu.get_capabilities().get("avx512_bf16") else torch.float32


class Stepper:
    """Holds only weights, and never changes them. Each caller keeps its own state."""

    def __init__(self, checkpoint: Checkpoint, precision: torch.dtype) -> None:
        """`precision` is that of the matrix products."""
        weights = {name: each.to(precision) for name, each in checkpoint.weights.items()}
        self._layers = [_layer(weights, depth) for depth in range(checkpoint.settings.layers)]
        first = self._layers[0]
        # A character always adds the same to the first layer's gates, so that is looked up.
        self._first_sums = torch.addmm(first.bias, weights["embedding.weight"], first.incoming)
        self._output = _HALVED * weights["output.weight"].T.contiguous()
        self._output_bias = weights["output.bias"]
        self._context = Context(checkpoint.settings.word_rows, checkpoint.alphabet.space)
        if self._context.rows:
            # Most of the weights are here, and are only looked up, so they stay as stored.
            self._words = checkpoint.weights["words.table.weight"]
            self._shortcut = weights["words.shortcut.weight"].T.contiguous()

    def start(self, lines: int) -> State:
        size, precision = len(self._output), self._output.dtype
        cells = torch.zeros(len(self._layers), lines, size)
        sums = torch.empty(lines, 4 * size, dtype=precision)
        hidden = torch.zeros_like(cells, dtype=precision)
        return State(hidden, cells, self._context.start(lines), sums, sums.float())

    def step(self, codes: Codes, state: State) -> Tensor:  # (line) -> (line, alphabet)
        """Read a character into each line's state, in place, and score the next."""
        sums = torch.index_select(self._first_sums, 0, torch.from_numpy(codes), out=state.sums)
        scores = self._output_bias
        if self._context.rows:
            state.memory = self._context.after(state.memory, codes)
            rows = torch.from_numpy(self._context.rows_for(state.memory))
            words = functional.embedding(rows, self._words).float().sum(dim=1).to(sums.dtype)
            sums.addmm_(words, self._layers[0].incoming)
            scores = torch.addmm(scores, words, self._shortcut)
        for depth, layer in enumerate(self._layers):
            if depth:
                torch.addmm(layer.bias, state.hidden[depth - 1], layer.incoming, out=sums)
            hidden, cell = state.hidden[depth], state.cells[depth]
            gates = state.gates.copy_(sums.addmm_(hidden, layer.recurrent)).sigmoid_()
            admit, keep, candidate, show = gates.chunk(4, dim=1)
            # Both lines use tanh(x) = 2 sigmoid(2x) - 1, which is the faster to compute.
            cell.mul_(keep).addcmul_(admit, candidate, value=2).sub_(admit)
            hidden.copy_(torch.mul(cell, 2, out=admit).sigmoid_().sub_(0.5).mul_(show))
        return torch.addmm(scores, state.hidden[-1], self._output).float()


def _layer(weights: Mapping[str, Tensor], depth: int) -> _Layer:
    incoming, recurrent, incoming_bias, recurrent_bias = (
        weights[f"layers.{depth}.lstm.{name}_l0"]
        for name in ("weight_ih", "weight_hh", "bias_ih", "bias_hh")
    )
    # With the candidate's weights doubled, one sigmoid serves all four gates.
    scale = recurrent.new_tensor([1, 1, 2, 1]).repeat_interleave(recurrent.shape[1])
    return _Layer(
        incoming=((_HALVED if depth else 1) * incoming.T * scale).contiguous(),
        recurrent=(_HALVED * recurrent.T * scale).contiguous(),
        bias=(incoming_bias + recurrent_bias) * scale,
    )
