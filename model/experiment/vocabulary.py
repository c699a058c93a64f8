"""Spells each word as one character, so that a model of characters becomes a model of words."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Self

import regex

WORDS_NOTE = "words"
"""The note of a checkpoint that lists its words."""
MOST_WORDS = 10_000
UNKNOWN = "<unk>"
_FIRST_PRIVATE_CHARACTER = 0xF0000
_WORD = regex.compile(r"\d+(?:[.,/:]\d+)*|[\w'\u200d]+|\S")
_SPACE_BEFORE_STOP = regex.compile(r" (?=[.,;:?!%](?: |$))")


class Vocabulary:
    def __init__(self, words: Sequence[str]) -> None:
        self._characters = {w: chr(_FIRST_PRIVATE_CHARACTER + n) for n, w in enumerate(words)}
        self._words = {character: word for word, character in self._characters.items()}

    @classmethod
    def of(cls, lines: Iterable[str]) -> Self:
        counts = Counter(word for line in lines for word in _WORD.findall(line))
        return cls([UNKNOWN, *(word for word, _ in counts.most_common(MOST_WORDS))])

    @classmethod
    def from_note(cls, note: str) -> Self:
        return cls(json.loads(note))

    def note(self) -> str:
        return json.dumps(list(self._characters), ensure_ascii=False)

    def strangers(self, line: str) -> list[str]:
        return [word for word in _WORD.findall(line) if word not in self._characters]

    def pack(self, line: str) -> str:
        unknown = self._characters[UNKNOWN]
        return "".join(self._characters.get(word, unknown) for word in _WORD.findall(line))

    def unpack(self, line: str) -> str:
        return _SPACE_BEFORE_STOP.sub("", " ".join(map(self._words.__getitem__, line)))
