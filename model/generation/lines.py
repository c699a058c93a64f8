"""A draft as the one line that the LSTM reads and writes.

    {join}{easy}{x}={A}+{B}|{name1}{class male} has {A}{from 10}{by 1} ...|{x}{from 20}{by 1}

The topic, difficulty and equations come first, so that they steer the text. A slot's class or band
follows its first mention, where the words around it are the best guide, and the bands of the
unknowns come last. Each mark in braces is one character to the LSTM.
"""

import json
from collections.abc import Iterable, Sequence
from typing import Self

import regex

from model.errors import GanithaError
from model.generation.bands import Band
from model.generation.drafts import SLOT, Draft
from model.syllabus import Kind

SEPARATOR = "|"
MARKS_NOTE = "marks"
"""The note of a checkpoint that lists its marks."""
_FIRST_PRIVATE_CHARACTER = 0xE000
_MARK = regex.compile(r"\{[^{}]+\}")
_EQUATION_TOKEN = regex.compile(r"\{(\w+)\}|([0-9.:]+|.)")
_DESCRIBED_SLOT = regex.compile(
    r"\{(?P<key>\w+)\}"
    r"(?:\{class (?P<class>[^{}]+)\}|\{from (?P<size>[^{}]+)\}\{by (?P<step>[^{}]+)\})?"
    r"(?:\{form (?P<form>\w+)\})?"
)


class Marks:
    """Gives each mark a private-use character."""

    def __init__(self, marks: Sequence[str]) -> None:
        self._characters = {m: chr(_FIRST_PRIVATE_CHARACTER + n) for n, m in enumerate(marks)}
        self._spellings = {ord(character): mark for mark, character in self._characters.items()}

    @classmethod
    def of(cls, lines: Iterable[str]) -> Self:
        return cls(sorted({mark for line in lines for mark in _MARK.findall(line)}))

    @classmethod
    def from_note(cls, note: str) -> Self:
        return cls(json.loads(note))

    def note(self) -> str:
        return json.dumps(list(self._characters))

    def pack(self, line: str) -> str:
        try:
            return _MARK.sub(lambda mark: self._characters[mark[0]], line)
        except KeyError as error:
            raise GanithaError(f"the model was not trained on {error.args[0]}") from error

    def unpack(self, line: str) -> str:
        return line.translate(self._spellings)


def prefix_of(kind: Kind) -> str:
    return f"{{{kind.topic}}}{{{kind.difficulty}}}"


def line_of(draft: Draft) -> str:
    tokens = draft.equations.split()
    equations = "".join(f"{{{token}}}" if token.isalpha() else token for token in tokens)
    unknowns = (key for key in dict.fromkeys(tokens) if key.islower() and key in draft.bands)
    bands = "".join(f"{{{key}}}{_description(draft, key)}" for key in unknowns)
    return prefix_of(draft.kind) + SEPARATOR.join((equations, described_text(draft), bands))


def described_text(draft: Draft) -> str:
    seen: set[str] = set()

    def describe(slot: regex.Match[str]) -> str:
        key, form = slot["key"], slot["form"]
        description = "" if key in seen else _description(draft, key)
        seen.add(key)
        return f"{{{key}}}{description}" + (f"{{form {form}}}" if form else "")

    return SLOT.sub(describe, draft.text)


def _description(draft: Draft, key: str) -> str:
    if band := draft.bands.get(key):
        return f"{{from {band.size}}}{{by {band.step}}}"
    return f"{{class {draft.classes[key]}}}"


def draft_in(line: str, kind: Kind) -> Draft | None:
    """None if the LSTM's line is malformed."""
    fields = line.removeprefix(prefix_of(kind)).split(SEPARATOR)
    if len(fields) != 3 or any("{" in _DESCRIBED_SLOT.sub("", field) for field in fields):
        return None
    classes: dict[str, str] = {}
    bands: dict[str, Band] = {}

    def note(slot: regex.Match[str]) -> str:
        key, form = slot["key"], slot["form"]
        if slot["class"] and len(key) > 1:
            classes.setdefault(key, slot["class"])
        if slot["size"] and len(key) == 1:
            bands.setdefault(key, Band(slot["size"], slot["step"]))
        return f"{{{key} {form}}}" if form else f"{{{key}}}"

    text = _DESCRIBED_SLOT.sub(note, fields[1])
    _DESCRIBED_SLOT.sub(note, fields[2])
    if any(slot["key"] not in classes.keys() | bands.keys() for slot in SLOT.finditer(text)):
        return None
    tokens = (name or other for name, other in _EQUATION_TOKEN.findall(fields[0]))
    return Draft(kind, text, " ".join(tokens), classes, bands)
