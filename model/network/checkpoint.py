"""A trained model and how it was made, in one safetensors file."""

import hashlib
import json
import os
import tempfile
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Self

import safetensors.torch
from safetensors import SafetensorError, safe_open
from torch import Tensor

from model.errors import GanithaError
from model.network.alphabet import Alphabet
from model.network.settings import Settings

FORMAT = 1
# Safetensors orders its metadata at random. Under one key, equal models are equal files.
METADATA_KEY = "ganitha"


@dataclass(frozen=True, kw_only=True)
class Checkpoint:
    # A CharLSTM's state, in half precision.
    weights: Mapping[str, Tensor] = field(repr=False, compare=False)
    settings: Settings
    alphabet: Alphabet
    corpus_hash: str
    longest_line: int
    epoch: int
    validation_loss: float  # nats a character
    notes: dict[str, str] = field(default_factory=dict)

    def save(self, path: Path) -> None:
        """Replace the file in one step, so that a failure leaves the old one whole."""
        record = {
            "format": FORMAT,
            "settings": asdict(self.settings),
            "alphabet": self.alphabet.characters,
            "corpus_hash": self.corpus_hash,
            "longest_line": self.longest_line,
            "epoch": self.epoch,
            "validation_loss": self.validation_loss,
            "notes": self.notes,
        }
        metadata = json.dumps({**record, "checksum": _checksum(record, self.weights)})
        content = safetensors.torch.save(dict(self.weights), {METADATA_KEY: metadata})
        try:
            with tempfile.TemporaryDirectory(dir=path.parent) as folder:
                draft = Path(folder, path.name)
                with draft.open("wb") as file:
                    file.write(content)
                    file.flush()
                    os.fsync(file.fileno())
                draft.replace(path)
        except OSError as error:
            raise GanithaError(f"cannot write {path}: {error.strerror}") from error

    @classmethod
    def load(cls, path: Path) -> Self:
        record, weights = _read(path)
        return cls(
            weights=weights,
            settings=Settings(**record["settings"]),
            alphabet=Alphabet(record["alphabet"]),
            corpus_hash=record["corpus_hash"],
            longest_line=record["longest_line"],
            epoch=record["epoch"],
            validation_loss=record["validation_loss"],
            notes=record["notes"],
        )


def check_writable(path: Path) -> None:
    """Fail now as `save` would fail later, when a training run would be lost."""
    try:
        if path.exists() and not path.is_file():
            raise GanithaError(f"cannot write {path}: it is a folder or a device, not a file")
        tempfile.TemporaryFile(dir=path.parent).close()
    except OSError as error:
        raise GanithaError(f"cannot write {path}: {error.strerror}") from error


def _read(path: Path) -> tuple[dict[str, Any], dict[str, Tensor]]:
    damaged = f"{path} is damaged, or is not a checkpoint made by `ganitha train`"
    try:
        # Python's error names the cause; that of safetensors says "No such file" for most.
        path.open("rb").close()
    except OSError as error:
        raise GanithaError(f"cannot read the checkpoint {path}: {error.strerror}") from error
    try:
        with safe_open(path, framework="pt") as file:
            record = json.loads(file.metadata()[METADATA_KEY])
            if record["format"] > FORMAT:
                raise GanithaError(f"{path} was made by a newer Ganitha: upgrade to use it")
            weights = {name: file.get_tensor(name).clone() for name in file.offset_keys()}
        if record.pop("checksum") != _checksum(record, weights):
            raise GanithaError(damaged)
    except (SafetensorError, OSError, KeyError, TypeError, ValueError) as error:
        raise GanithaError(damaged) from error
    return record, weights


def _checksum(record: Mapping[str, Any], weights: Mapping[str, Tensor]) -> str:
    digest = hashlib.sha256(json.dumps(record, sort_keys=True).encode())
    for name, tensor in sorted(weights.items()):
        digest.update(f"{name} {list(tensor.shape)}".encode())
        digest.update(tensor.numpy().tobytes())
    return digest.hexdigest()
