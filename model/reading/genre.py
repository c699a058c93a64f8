"""A genre is a family of problems with its own grammar, such as stories or number puzzles."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from model.algebra.system import System
from model.reading.facts import Fact


@dataclass(frozen=True)
class Genre:
    relations: tuple[Callable[..., Any], ...]
    """What its rules may name, beside the shared relations."""
    build: Callable[[Sequence[Fact]], System]
    """From all of a problem's facts, in order. Raises Abstention if they do not fit together."""
