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

    units: Tensor  # (layer, hidden or cell, line, unit)
    memory: Memory
    gates: Tensor  # (line, 4 * hidden)
    """Room to work in: allocating this much at every step would cost a tenth of the time."""

    def keep(self, lines: Codes) -> None:
        self.units = self.units.index_select(2, torch.from_numpy(lines))
        self.memory = self.memory[lines]
        self.gates = self.gates[: len(lines)]

    def forget(self, lines: Codes) -> None:
        self.units.index_fill_(2, torch.from_numpy(lines), 0)
        self.memory[lines] = 0


class Stepper:
    """Holds only weights, and never changes them. Each caller keeps its own state."""

    def __init__(self, checkpoint: Checkpoint) -> None:
        weights = {name: each.float() for name, each in checkpoint.weights.items()}
        self._layers = [_layer(weights, depth) for depth in range(checkpoint.settings.layers)]
        first = self._layers[0]
        # A character always adds the same to the first layer's gates, so that is looked up.
        self._first_gates = torch.addmm(first.bias, weights["embedding.weight"], first.incoming)
        self._output = _HALVED * weights["output.weight"].T.contiguous()
        self._output_bias = weights["output.bias"]
        self._context = Context(checkpoint.settings.word_rows, checkpoint.alphabet.space)
        if self._context.rows:
            self._words = weights["words.table.weight"]
            self._shortcut = weights["words.shortcut.weight"].T.contiguous()

    def start(self, lines: int) -> State:
        size = len(self._output)
        units = torch.zeros(len(self._layers), 2, lines, size)
        return State(units, self._context.start(lines), torch.empty(lines, 4 * size))

    def step(self, codes: Codes, state: State) -> Tensor:  # (line) -> (line, alphabet)
        """Read a character into each line's state, in place, and score the next."""
        gates = torch.index_select(self._first_gates, 0, torch.from_numpy(codes), out=state.gates)
        scores = self._output_bias
        if self._context.rows:
            state.memory = self._context.after(state.memory, codes)
            rows = torch.from_numpy(self._context.rows_for(state.memory))
            words = functional.embedding_bag(rows, self._words, mode="sum")
            gates.addmm_(words, self._layers[0].incoming)
            scores = torch.addmm(scores, words, self._shortcut)
        for depth, layer in enumerate(self._layers):
            if depth:
                torch.addmm(layer.bias, state.units[depth - 1, 0], layer.incoming, out=gates)
            hidden, cell = state.units[depth].unbind()
            gates.addmm_(hidden, layer.recurrent).sigmoid_()
            admit, keep, candidate, show = gates.chunk(4, dim=1)
            # Both lines use tanh(x) = 2 sigmoid(2x) - 1, which is the faster to compute.
            cell.mul_(keep).addcmul_(admit, candidate, value=2).sub_(admit)
            torch.mul(cell, 2, out=hidden).sigmoid_().sub_(0.5).mul_(show)
        return torch.addmm(scores, state.units[-1, 0], self._output)


def _layer(weights: Mapping[str, Tensor], depth: int) -> _Layer:
    incoming, recurrent, incoming_bias, recurrent_bias = (
        weights[f"layers.{depth}.lstm.{name}_l0"]
        for name in ("weight_ih", "weight_hh", "bias_ih", "bias_hh")
    )
    # With the candidate's weights doubled, one sigmoid serves all four gates.
    scale = torch.tensor([1.0, 1.0, 2.0, 1.0]).repeat_interleave(recurrent.shape[1])
    return _Layer(
        incoming=((_HALVED if depth else 1) * incoming.T * scale).contiguous(),
        recurrent=(_HALVED * recurrent.T * scale).contiguous(),
        bias=(incoming_bias + recurrent_bias) * scale,
    )
