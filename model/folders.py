"""Where data/ and checkpoints/ are: inside this package in a wheel, beside it in a clone."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

DATA = _ROOT / "data"
CHECKPOINTS = _ROOT / "checkpoints"


def languages() -> list[str]:
    return sorted(folder.name for folder in DATA.iterdir() if folder.is_dir())


def shipped_checkpoint(lang: str, level: str) -> Path:
    return CHECKPOINTS / f"{lang}-{level}.safetensors"
