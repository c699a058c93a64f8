"""Teaching a char-LSTM to predict each next character of a corpus."""

import hashlib
import math
import sys
from collections.abc import Mapping, Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from torch.optim.lr_scheduler import LambdaLR
from tqdm import tqdm

from model.errors import GanithaError
from model.network.alphabet import Alphabet
from model.network.batches import PADDING, Batch, shuffled_batches
from model.network.checkpoint import Checkpoint
from model.network.lstm import CharLSTM
from model.network.muon import Muon
from model.network.settings import Settings

MAX_GRADIENT_NORM = 1.0
# The shares of the run over which the learning rate rises at the start and falls at the end.
WARM_UP = 0.05
COOL_DOWN = 0.7


def train(
    training: Sequence[str],
    validation: Sequence[str],
    settings: Settings,
    *,
    notes: Mapping[str, str] | None = None,
) -> Checkpoint:
    """The model at the epoch with the least validation loss. Progress goes to standard error."""
    if not training or not validation:
        raise GanithaError("training needs some lines to learn and some to validate on")
    lines = [*training, *validation]
    alphabet = Alphabet.of(lines)
    rng = np.random.default_rng(settings.seed)
    encoded = [alphabet.encode(line) for line in training]
    held_out = shuffled_batches(list(map(alphabet.encode, validation)), settings.batch_size, rng)
    best: Checkpoint | None = None
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(settings.seed)
        network = CharLSTM(alphabet, settings)
        steps = settings.epochs * math.ceil(len(encoded) / settings.batch_size)
        schedules = _schedules(network, settings, steps)
        for epoch in range(1, settings.epochs + 1):
            title = f"Epoch {epoch}/{settings.epochs}"
            batches = shuffled_batches(encoded, settings.batch_size, rng)
            training_loss = _learn(network, batches, schedules, title)
            loss = _validate(network, held_out)
            print(
                f"{title}: training loss {training_loss:.3f}, validation loss {loss:.3f}",
                file=sys.stderr,
            )
            if loss < (best.validation_loss if best else math.inf):
                best = Checkpoint(
                    weights={name: each.half() for name, each in network.state_dict().items()},
                    settings=settings,
                    alphabet=alphabet,
                    corpus_hash=corpus_hash(lines),
                    longest_line=max(map(len, lines)),
                    epoch=epoch,
                    validation_loss=loss,
                    notes=dict(notes or {}),
                )
    if best is None:
        raise GanithaError("no epoch ended with a finite loss: try a lower learning rate")
    return best


def corpus_hash(lines: Sequence[str]) -> str:
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()


def _schedules(network: CharLSTM, settings: Settings, steps: int) -> list[LambdaLR]:
    """Muon for the LSTM's matrices and AdamW for the rest, each on one rise and fall."""
    matrices = [each for each in network.layers.parameters() if each.ndim == 2]
    others = [each for each in network.parameters() if each not in set(matrices)]
    rate, decay = settings.learning_rate, settings.weight_decay
    optimisers = [
        Muon(matrices, lr=rate, weight_decay=decay),
        torch.optim.AdamW(others, lr=rate, betas=(0.9, 0.98), weight_decay=decay, fused=True),
    ]

    def share_of_peak(step: int) -> float:
        return min((step + 1) / (WARM_UP * steps), 1, (steps - step) / (COOL_DOWN * steps))

    return [LambdaLR(optimiser, share_of_peak) for optimiser in optimisers]


def _learn(
    network: CharLSTM, batches: Sequence[Batch], schedules: Sequence[LambdaLR], title: str
) -> float:
    network.train()
    characters = sum(batch.characters for batch in batches)
    total = 0.0
    # disable=None shows the bar on a terminal only.
    with tqdm(
        desc=title, total=characters, unit="char", unit_scale=True, leave=False, disable=None
    ) as bar:
        for batch in batches:
            network.zero_grad()
            loss = _total_loss(network, batch)
            # Dividing by the batch's own size would make a long line's characters count less.
            torch.autograd.backward(loss * len(batches) / characters)
            torch.nn.utils.clip_grad_norm_(network.parameters(), MAX_GRADIENT_NORM)
            for schedule in schedules:
                schedule.optimizer.step()
                schedule.step()
            total += loss.item()
            bar.update(batch.characters)
    return total / characters


@torch.no_grad()
def _validate(network: CharLSTM, batches: Sequence[Batch]) -> float:
    network.eval()
    total = sum(_total_loss(network, batch).item() for batch in batches)
    return total / sum(batch.characters for batch in batches)


def _total_loss(network: CharLSTM, batch: Batch) -> Tensor:
    logits = network(torch.from_numpy(batch.inputs)).flatten(end_dim=1)
    targets = torch.from_numpy(batch.targets).flatten()
    return functional.cross_entropy(logits, targets, ignore_index=PADDING, reduction="sum")
