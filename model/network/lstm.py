"""The network as it is trained: characters in, scores for each next character out."""

import math

import torch
from torch import Tensor, nn

from model.network.alphabet import Alphabet
from model.network.context import Context
from model.network.dropconnect import DropConnectLSTM
from model.network.dropout import VariationalDropout
from model.network.settings import Settings

# At the start, the slowest units hold what they read for about this many characters.
LONGEST_MEMORY = 100


class CharLSTM(nn.Module):
    def __init__(self, alphabet: Alphabet, settings: Settings) -> None:
        super().__init__()
        input_sizes = [settings.embedding_size] + [settings.hidden_size] * (settings.layers - 1)
        self.embedding = nn.Embedding(len(alphabet), settings.embedding_size)
        self.layers = nn.ModuleList(
            DropConnectLSTM(size, settings.hidden_size, settings.dropconnect)
            for size in input_sizes
        )
        self.dropout = VariationalDropout(settings.dropout)
        self.output = nn.Linear(settings.hidden_size, len(alphabet))
        self.words = WordEmbedding(alphabet, settings) if settings.word_rows else None
        for layer in self.layers:
            _spread_memory_spans(layer.get_parameter("lstm.bias_ih_l0"))

    def forward(self, codes: Tensor) -> Tensor:  # (time, line) -> (time, line, alphabet)
        activations, shortcut = self.embedding(codes), 0
        if self.words:
            embedded, shortcut = self.words(codes)
            activations = activations + embedded
        for layer in self.layers:
            activations = self.dropout(layer(activations))
        logits: Tensor = self.output(activations) + shortcut
        return logits


class WordEmbedding(nn.Module):
    def __init__(self, alphabet: Alphabet, settings: Settings) -> None:
        super().__init__()
        self.context = Context(settings.word_rows, alphabet.space)
        self.table = nn.EmbeddingBag(settings.word_rows, settings.embedding_size, mode="sum")
        # Spelling needs no memory, so the rows may score the next character directly too.
        self.shortcut = nn.Linear(settings.embedding_size, len(alphabet), bias=False)
        # A row that training never reaches then says nothing.
        nn.init.zeros_(self.table.weight)

    def forward(self, codes: Tensor) -> tuple[Tensor, Tensor]:
        rows = torch.from_numpy(self.context.rows_of_lines(codes.numpy()))
        embedded = self.table(rows.flatten(end_dim=1)).unflatten(0, codes.shape)
        return embedded, self.shortcut(embedded)


@torch.no_grad()
def _spread_memory_spans(bias: Tensor) -> None:
    """Start some units slow to forget, after Tallec and Ollivier's chrono initialisation (2018).

    A question must recall names and numbers from the start of its story, and learns to much sooner.
    """
    admit, keep, _, _ = bias.chunk(4)
    keep.uniform_(0, math.log(LONGEST_MEMORY))
    admit.copy_(-keep)
