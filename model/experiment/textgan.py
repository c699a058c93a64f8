"""The two networks of TextGAN, from Zhang et al. (2017), Adversarial Feature Matching."""

from collections.abc import Iterator

import torch
from torch import Tensor, nn
from torch.nn import functional

from model.network.alphabet import END
from model.network.checkpoint import Checkpoint
from model.network.settings import Settings

CODE_SIZE = 64
WINDOWS = (3, 4, 5)
FILTERS = 64
SHARPNESS = 100
"""How nearly the soft-argmax picks one word."""
BANDWIDTHS = (0.5, 1, 2, 4, 8)


class Generator(nn.Module):
    """An LSTM that writes the sentence of a code. All its randomness is in the code."""

    def __init__(self, words: int, settings: Settings) -> None:
        super().__init__()
        self.embedding = nn.Embedding(words, settings.embedding_size)
        self.opening = nn.Linear(CODE_SIZE, settings.hidden_size)
        self.lstm = nn.LSTM(settings.embedding_size + CODE_SIZE, settings.hidden_size)
        self.output = nn.Linear(settings.hidden_size, words)

    def forward(self, codes: Tensor, words: Tensor) -> Tensor:  # -> (time, line, word)
        """Scores for each next word, given the true words before it."""
        inputs = torch.cat((self.embedding(words), codes.expand(len(words), -1, -1)), dim=2)
        scores: Tensor = self.output(self.lstm(inputs, self._start(codes))[0])
        return scores

    def soft_argmax(self, codes: Tensor, length: int) -> Iterator[Tensor]:  # (line, word) each
        """Nearly one-hot words, each fed back as the next input, so that gradients can pass."""
        state = self._start(codes)
        last = self.embedding.weight[END].expand(len(codes), -1)
        for _ in range(length):
            hidden, state = self.lstm(torch.cat((last, codes), dim=1)[None], state)
            word = functional.softmax(SHARPNESS * self.output(hidden[0]), dim=1)
            # Shares too small to matter are denormal numbers, which a processor is slow on.
            word = functional.threshold(word, 1e-6, 0)
            last = word @ self.embedding.weight
            yield word

    def _start(self, codes: Tensor) -> tuple[Tensor, Tensor]:
        hidden = self.opening(codes).tanh()[None]
        return hidden, torch.zeros_like(hidden)


class Discriminator(nn.Module):
    """A convolutional encoder, whose features tell real from fake and give back the code."""

    def __init__(self, words: int, settings: Settings) -> None:
        super().__init__()
        self.embedding = nn.Embedding(words, settings.embedding_size, padding_idx=END)
        self.convolutions = nn.ModuleList(
            nn.Conv1d(settings.embedding_size, FILTERS, size, padding=size - 1) for size in WINDOWS
        )
        features = FILTERS * len(WINDOWS)
        self.realness = nn.Sequential(nn.Linear(features, 64), nn.ReLU(), nn.Linear(64, 1))
        self.code = nn.Sequential(nn.Linear(features, CODE_SIZE), nn.Tanh())

    def forward(self, embedded: Tensor) -> Tensor:  # (time, line, embedding) -> (line, feature)
        channels = embedded.permute(1, 2, 0)
        return torch.cat([each(channels).amax(dim=2).tanh() for each in self.convolutions], dim=1)

    def of_soft(self, words: Tensor) -> Tensor:  # (time, line, word) -> (line, feature)
        """Whatever follows the end of a line is blanked, as it is in a real one."""
        is_open = (words.argmax(dim=2) == END).cumsum(dim=0) == 0
        return self.forward((words @ self.embedding.weight) * is_open[..., None])


def discrepancy(real: Tensor, fake: Tensor) -> Tensor:
    """The squared maximum mean discrepancy of two sets of features, by Gaussian kernels."""

    def closeness(first: Tensor, second: Tensor) -> Tensor:
        distances = (first[:, None] - second[None]).square().sum(dim=2)
        return torch.stack([(-distances / (2 * b**2)).exp().mean() for b in BANDWIDTHS]).sum()

    return closeness(real, real) + closeness(fake, fake) - 2 * closeness(real, fake)


def random_codes(count: int, generator: torch.Generator | None = None) -> Tensor:
    return 2 * torch.rand(count, CODE_SIZE, generator=generator) - 1


@torch.inference_mode()
def write(checkpoint: Checkpoint, count: int, seed: int) -> list[str]:
    """A line that never ends is cut at the length of the longest that was trained on."""
    generator = Generator(len(checkpoint.alphabet), checkpoint.settings)
    generator.load_state_dict(checkpoint.weights)
    codes = random_codes(count, torch.Generator().manual_seed(seed % 2**63))
    steps = generator.soft_argmax(codes, checkpoint.longest_line)
    lines = torch.stack([word.argmax(dim=1) for word in steps], dim=1).numpy()
    return [checkpoint.alphabet.decode(line).partition("\n")[0] for line in lines]
