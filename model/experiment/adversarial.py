"""Trains TextGAN: first as an autoencoder, as its authors do, and then by feature matching."""

import sys
from collections.abc import Mapping, Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from model.experiment.textgan import Discriminator, Generator, discrepancy, random_codes
from model.network.alphabet import END, Alphabet
from model.network.batches import PADDING, Batch, shuffled_batches
from model.network.checkpoint import Checkpoint
from model.network.settings import Settings
from model.network.training import MAX_GRADIENT_NORM, corpus_hash

BATCH_SIZE = 32
PRETRAINING_RATE = 3e-3
ADVERSARIAL_RATE = 1e-4
GENERATOR_STEPS = 5
"""For each step of the discriminator, whose task is the easier."""
RECONSTRUCTION_WEIGHT = 0.1
MATCHING_WEIGHT = 0.1
LABEL = 0.9
"""Soft labels keep the discriminator from becoming sure."""


def train_textgan(
    training: Sequence[str], validation: Sequence[str], settings: Settings, notes: Mapping[str, str]
) -> Checkpoint:
    """`settings.epochs` of pretraining, and half as many of the game, which cost twice as much.

    A GAN gives no likelihood, so the epoch kept is the one whose features, as the first encoder
    sees them, are nearest to those of the validation lines.
    """
    lines = [*training, *validation]
    alphabet, rng = Alphabet.of(lines), np.random.default_rng(settings.seed)
    encoded = list(map(alphabet.encode, training))
    held_out = shuffled_batches(list(map(alphabet.encode, validation)), 8 * BATCH_SIZE, rng)[0]
    results: list[tuple[float, int, dict[str, Tensor]]] = []
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(settings.seed)
        game = _Game(len(alphabet), settings)
        for epoch in range(1, settings.epochs + 1):
            loss = game.pretrain(shuffled_batches(encoded, BATCH_SIZE, rng))
            print(f"Pretraining {epoch}/{settings.epochs}: loss {loss:.3f}", file=sys.stderr)
        judge = Discriminator(len(alphabet), settings)
        judge.load_state_dict(game.discriminator.state_dict())
        rounds = max(settings.epochs // 2, 1)
        for epoch in range(1, rounds + 1):
            # Lines of like length would show the discriminator one length at a time.
            order = rng.permutation(len(encoded))
            for step, rows in enumerate(np.array_split(order, -(-len(order) // BATCH_SIZE))):
                (batch,) = shuffled_batches([encoded[row] for row in rows], BATCH_SIZE, rng)
                game.play(batch, with_discriminator=step % GENERATOR_STEPS == 0)
            with torch.no_grad():
                distance = discrepancy(*game.features(judge, held_out)[:2]).item()
            print(f"Epoch {epoch}/{rounds}: feature distance {distance:.3f}", file=sys.stderr)
            weights = {name: each.half() for name, each in game.generator.state_dict().items()}
            results = [min([*results, (distance, epoch, weights)], key=lambda each: each[0])]
    ((distance, epoch, weights),) = results
    return Checkpoint(
        weights=weights,
        settings=settings,
        alphabet=alphabet,
        corpus_hash=corpus_hash(lines),
        longest_line=max(map(len, lines)),
        epoch=epoch,
        validation_loss=distance,
        notes=dict(notes),
    )


class _Game:
    def __init__(self, words: int, settings: Settings) -> None:
        self.generator = Generator(words, settings)
        self.discriminator = Discriminator(words, settings)
        both = [*self.generator.parameters(), *self.discriminator.parameters()]
        self._pretraining = torch.optim.Adam(both, PRETRAINING_RATE)
        self._writing = torch.optim.Adam(self.generator.parameters(), ADVERSARIAL_RATE)
        self._judging = torch.optim.Adam(self.discriminator.parameters(), ADVERSARIAL_RATE)

    def pretrain(self, batches: Sequence[Batch]) -> float:
        """The generator rewrites a line from its code; the discriminator spots swapped words."""
        total = 0.0
        for batch in batches:
            words, judge = torch.from_numpy(batch.inputs), self.discriminator
            features = judge(judge.embedding(words))
            scores = self.generator(judge.code(features), words).flatten(end_dim=1)
            targets = torch.from_numpy(batch.targets).flatten()
            loss = functional.cross_entropy(scores, targets, ignore_index=PADDING)
            telling = self._telling(features, judge(judge.embedding(_swapped(words))))
            _step(self._pretraining, loss + telling)
            total += loss.item()
        return total / len(batches)

    def play(self, batch: Batch, *, with_discriminator: bool) -> None:
        if with_discriminator:
            real, fake, codes = self.features(self.discriminator, batch)
            recalling = functional.mse_loss(self.discriminator.code(fake), codes)
            loss = self._telling(real, fake) + RECONSTRUCTION_WEIGHT * recalling
            _step(self._judging, loss - MATCHING_WEIGHT * discrepancy(real, fake))
        _step(self._writing, discrepancy(*self.features(self.discriminator, batch)[:2]))

    def features(self, judge: Discriminator, batch: Batch) -> tuple[Tensor, Tensor, Tensor]:
        """Of the batch's lines and of as many generated ones, with the codes of those."""
        words = torch.from_numpy(batch.inputs)
        codes = random_codes(words.shape[1])
        written = torch.stack(list(self.generator.soft_argmax(codes, len(words))))
        return judge(judge.embedding(words)), judge.of_soft(written), codes

    def _telling(self, real: Tensor, fake: Tensor) -> Tensor:
        scores = self.discriminator.realness(torch.cat((real, fake)))[:, 0]
        labels = torch.tensor([LABEL, 1 - LABEL]).repeat_interleave(len(real))
        return functional.binary_cross_entropy_with_logits(scores, labels)


def _swapped(words: Tensor) -> Tensor:  # (time, line)
    """Each line with two of its words in each other's place."""
    lines, lengths = torch.arange(words.shape[1]), (words != END).sum(dim=0)
    first, second = 1 + (torch.rand(2, len(lines)) * lengths).long()
    swapped = words.clone()
    swapped[first, lines], swapped[second, lines] = words[second, lines], words[first, lines]
    return swapped


def _step(optimiser: torch.optim.Optimizer, loss: Tensor) -> None:
    parameters = optimiser.param_groups[0]["params"]
    optimiser.zero_grad()
    torch.autograd.backward(loss, inputs=parameters)
    torch.nn.utils.clip_grad_norm_(parameters, MAX_GRADIENT_NORM)
    optimiser.step()
