"""Evens out what keyboards do to text, and cuts it into words, digits and signs."""

import unicodedata
from dataclasses import dataclass
from functools import cache

import regex

from model.marking.wordlists import from_all

Phrase = tuple[str, ...]

_LOOK_ALIKES = str.maketrans(dict.fromkeys("−–—‐‑‒➖⁻", "-") | dict.fromkeys("’‘`", "'"))
# Joiners go too: keyboards differ on them, and they never change which word is meant.
_INVISIBLE = regex.compile(r"[\p{Cf}\p{Variation_Selector}\N{COMBINING ENCLOSING KEYCAP}]")
_REWRITES = [
    (regex.compile(pattern), replacement)
    for pattern, replacement in (
        (r"\^?-[1¹](?<=\p{L}\^?-.)", "-1"),
        (r"(?<=\p{L})\^2(?!\d)", "²"),
        (r"(?<=\p{L})\^3(?!\d)", "³"),
        (r"(?<=\d)·(?=\d)", "."),
        (r"(?<=\p{L}{2}|\d)-(?=\p{L}{2})", " "),
        (r"\s*\n\s*(?==)|(?<=[^/]=)\s*\n\s*", " "),
        (r"(?<=[a-z])(?=[^\P{L}\p{Latin}])|(?<=[^\P{L}\p{Latin}]|\p{M})(?=[a-z])", " "),
    )
]
_PIECE = regex.compile(
    r"(?P<gap>[^\S\n]*)"
    r"(?P<text>[0-9]+(?:\.[0-9]+)*|(?<![\p{L}\p{M}.])\.[0-9]+|\p{L}[\p{L}\p{M}]*|\S|\n)"
)


@dataclass(frozen=True)
class Piece:
    text: str
    spaced: bool
    """Whether a space, or the start of the text, comes before it."""


def pieces(text: str) -> list[Piece]:
    text = "\n".join(_INVISIBLE.sub("", text).splitlines()).translate(_LOOK_ALIKES)
    text = unicodedata.normalize("NFC", "".join(map(_plain, text))).casefold()
    for pattern, replacement in (*_REWRITES, *_respellings()):
        text = pattern.sub(replacement, text)
    return [
        Piece(match["text"], bool(match["gap"]) or match.start() == 0)
        for match in _PIECE.finditer(text)
    ]


def phrase(text: str) -> Phrase:
    return tuple(piece.text for piece in pieces(text))


def is_letter(text: str) -> bool:
    """Whether it may be algebra. Scripts with no capitals have whole words of one letter."""
    return len(text) == 1 and text.islower()


def blurred(word: str) -> str:
    """The word with no difference left between letters that children confuse."""
    return word.translate(_confusions())


@cache
def _confusions() -> dict[int, str]:
    return {ord(letter): group[0] for group in from_all("confused_letters") for letter in group}


@cache
def _respellings() -> list[tuple[regex.Pattern[str], str]]:
    return [(regex.compile(pattern), new) for pattern, new in from_all("respellings")]


def _plain(character: str) -> str:
    if character.isdecimal():
        return str(unicodedata.decimal(character))
    # NFKC would turn 2½ into 21⁄2, and 3² into 32.
    if unicodedata.category(character) == "No":
        return character
    return unicodedata.normalize("NFKC", character)
