"""Edits a text, reading it again after each change, until the reader solves it."""

from dataclasses import dataclass
from itertools import islice

from model.abstention import Abstention, Reason
from model.language.scanner import normalise
from model.reading.reader import MOST_CHARACTERS, Reading, read
from model.repair.chunking import chunker_of
from model.repair.things import Things
from model.repair.values import value_edits

MOST_EDITS = 8
MOST_CHARACTERS_REREAD = 4_500
"""In the search for values that work. It bounds the time that any text can take."""


@dataclass(frozen=True)
class Repaired:
    text: str
    changes: tuple[str, ...]
    reading: Reading


def repair(text: str, lang: str) -> Repaired:
    """A sound problem comes back as it was. Raises Abstention if the text is beyond repair."""
    original, changes = text, list[str]()
    if len(text) <= MOST_CHARACTERS:
        text = normalise(text)
        while len(changes) < MOST_EDITS and (edit := Things(text, lang).mend()):
            text = edit.applied_to(text)
            changes.append(edit.description)
    while True:
        try:
            return Repaired(text if changes else original, tuple(changes), read(text, lang))
        except Abstention as abstention:
            if abstention.reason is Reason.IMPOSSIBLE:
                return _with_other_values(text, lang, changes, abstention)
            is_mendable = abstention.reason is Reason.UNITS and len(changes) < MOST_EDITS
            if not is_mendable or not (edit := Things(text, lang).make_comparable()):
                raise
            text = edit.applied_to(text)
            changes.append(edit.description)


def _with_other_values(text: str, lang: str, changes: list[str], cause: Abstention) -> Repaired:
    edits = value_edits(text, chunker_of(lang).chunks(text))
    for edit in islice(edits, MOST_CHARACTERS_REREAD // len(text)):
        mended = edit.applied_to(text)
        try:
            reading = read(mended, lang)
        except Abstention:
            continue
        if all(part.value for part in reading.answer):
            return Repaired(mended, (*changes, edit.description), reading)
    raise cause
