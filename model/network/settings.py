"""Everything that decides how a model is built and trained."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from model.errors import GanithaError

MAX_EPOCHS = 10_000
MAX_SEED = 2**32 - 1

# A plain file is read over until about this many characters have passed: minutes on two cores.
PLAIN_CHARACTERS = 3_000_000
PLAIN_MAX_EPOCHS = 40
PLAIN_TEMPERATURE = 0.7


class Architecture(StrEnum):
    """Only the first is served. The others are the paper's rivals to it."""

    CHAR = "char"
    WORD = "word"
    GAN = "gan"


@dataclass(frozen=True, kw_only=True)
class Settings:
    """The defaults suit a large corpus that is to be learnt closely."""

    embedding_size: int = 64
    hidden_size: int = 256
    layers: int = 1
    word_rows: int = 28_000
    """The size of the table of word embeddings. With 0, it is the paper's plain char-LSTM."""
    dropout: float = 0.05
    dropconnect: float = 0.05
    epochs: int = 8
    batch_size: int = 16
    learning_rate: float = 0.02
    weight_decay: float = 0.05
    seed: int = 0

    def __post_init__(self) -> None:
        if not 1 <= self.epochs <= MAX_EPOCHS:
            raise GanithaError(f"the number of epochs must be from 1 to {MAX_EPOCHS:,}")
        if not 0 <= self.dropconnect < 1:
            raise GanithaError("the share of weights to drop must be at least 0 and under 1")
        if not 0 <= self.seed <= MAX_SEED:
            raise GanithaError(f"the seed must be from 0 to {MAX_SEED}")


def plain_settings(lines: Sequence[str], *, seed: int, epochs: int | None = None) -> Settings:
    """Settings for a user's own file, which is usually small and so easily overfitted."""
    passes = round(PLAIN_CHARACTERS / sum(map(len, lines)))
    return Settings(
        word_rows=0,
        dropout=0.2,
        dropconnect=0.2,
        epochs=min(max(passes, 1), PLAIN_MAX_EPOCHS) if epochs is None else epochs,
        seed=seed,
    )
