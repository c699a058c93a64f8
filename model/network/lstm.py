"""The network as it is trained: characters in, scores for each next character out."""

import math

import torch
from torch import Tensor, nn

from model.network.dropconnect import DropConnectLSTM
from model.network.dropout import VariationalDropout
from model.network.settings import Settings

# At the start, the slowest units hold what they read for about this many characters.
LONGEST_MEMORY = 100


class CharLSTM(nn.Module):
    def __init__(self, alphabet_size: int, settings: Settings) -> None:
        super().__init__()
        input_sizes = [settings.embedding_size] + [settings.hidden_size] * (settings.layers - 1)
        self.embedding = nn.Embedding(alphabet_size, settings.embedding_size)
        self.layers = nn.ModuleList(
            DropConnectLSTM(size, settings.hidden_size, settings.dropconnect)
            for size in input_sizes
        )
        self.dropout = VariationalDropout(settings.dropout)
        self.output = nn.Linear(settings.hidden_size, alphabet_size)
        for layer in self.layers:
            _spread_memory_spans(layer.get_parameter("lstm.bias_ih_l0"))

    def forward(self, codes: Tensor) -> Tensor:  # (time, line) -> (time, line, alphabet)
        activations = self.embedding(codes)
        for layer in self.layers:
            activations = self.dropout(layer(activations))
        logits: Tensor = self.output(activations)
        return logits


@torch.no_grad()
def _spread_memory_spans(bias: Tensor) -> None:
    """Start some units slow to forget, after Tallec and Ollivier's chrono initialisation (2018).

    A question must recall names and numbers from the start of its story, and learns to much sooner.
    """
    admit, keep, _, _ = bias.chunk(4)
    keep.uniform_(0, math.log(LONGEST_MEMORY))
    admit.copy_(-keep)
