"""Learners' names."""

import unicodedata

import regex

MAX_NAME = 30
MAX_LEARNERS = 8

# It starts with a letter, so that neither an answer nor a command is taken for a name.
# Sinhala needs the zero-width joiner.
_NAME = regex.compile(r"\p{L}[\p{L}\p{M}\p{Nd}\u200d .'’-]*")


def read_name(text: str) -> str | None:
    name = " ".join(unicodedata.normalize("NFC", text.replace("\u200b", "")).split())
    return name if len(name) <= MAX_NAME and _NAME.fullmatch(name) else None
