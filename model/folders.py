"""Where data/ and checkpoints/ are: inside this package in a wheel, beside it in a clone."""

from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

DATA = _ROOT / "data"
CHECKPOINTS = _ROOT / "checkpoints"


def languages() -> list[str]:
    return sorted(folder.name for folder in DATA.iterdir() if folder.is_dir())


def offered_languages() -> list[str]:
    """A new language can be written and checked before it has models to serve from."""
    return [lang for lang in languages() if any(CHECKPOINTS.glob(f"{lang}-*.safetensors"))]


@cache
def repairable_languages() -> list[str]:
    return [lang for lang in languages() if (DATA / lang / "repair.toml").exists()]


def shipped_checkpoint(lang: str, level: str) -> Path:
    return CHECKPOINTS / f"{lang}-{level}.safetensors"
