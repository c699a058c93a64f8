"""The names of learners and of classes."""

import regex

from model.textfile import tidy

MAX_NAME = 30
MAX_REGISTER_NAME = 50
MAX_CLASS_NAME = 30
MAX_LEARNERS = 8

# It starts with a letter, so that neither an answer nor a command is taken for a name.
# Sinhala needs the zero-width joiner.
_NAME = regex.compile(r"\p{L}[\p{L}\p{M}\p{Nd}\u200d .'’-]*")
_CLASS_NAME = regex.compile(r"[\p{L}\p{Nd}][\p{L}\p{M}\p{Nd}\u200d .,'’()/&-]*")


def read_name(text: str, limit: int = MAX_NAME) -> str | None:
    name = tidy(text).strip()
    return name if len(name) <= limit and _NAME.fullmatch(name) else None


def read_class_name(text: str) -> str | None:
    """It may start with a digit, as 10B does."""
    name = tidy(text).strip()
    return name if len(name) <= MAX_CLASS_NAME and _CLASS_NAME.fullmatch(name) else None


def bare(name: str) -> str:
    """What is left of a name when case, spaces and punctuation do not matter."""
    return regex.sub(r"[^\p{L}\p{M}\p{N}]", "", name.casefold())
