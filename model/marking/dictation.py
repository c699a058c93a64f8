"""A key as a tutor types it: `12`, `Rs. 450`, `2 kg 500 g`, `pen = 40, book = 90`."""

from dataclasses import replace
from fractions import Fraction

import regex

from model.marking.key import Key
from model.marking.marker import MAX_PARTS, MAX_REPLY_LENGTH, mark
from model.marking.readings import Amount, readings
from model.marking.tokens import tokenise
from model.marking.verdict import CORRECT, Need
from model.marking.vocabulary import Role
from model.problem import Answer, Part

_ANY_KEY = (Part(Fraction(0)),)
_BETWEEN_PARTS = regex.compile(r"[;\n]|,\s")
_LABELLED = regex.compile(r"\s*(\p{L}[\p{L}\p{M}\u200d ]{0,29}?)\s*[=:](.*)")
# A spreadsheet turns 3/4 into 03-Apr.
_DATE = regex.compile(r"\s*(?:[0-9]+-\p{L}{3}(?:-[0-9]+)?|\p{L}{3}-[0-9]+)\s*")


def read_key(text: str, lang: str, like: Answer = ()) -> Answer | None:
    """None unless there is one sure way to read it. It takes what it leaves out from `like`."""
    if len(text) > MAX_REPLY_LENGTH or _DATE.fullmatch(text):
        return None
    # The marker has limits of size that reading alone does not.
    if mark(text, _ANY_KEY, lang).need is Need.SHORTER_REPLY:
        return None
    pieces = [_parts(piece, lang) for piece in _BETWEEN_PARTS.split(text) if piece.strip()]
    parts = [part for piece in pieces for part in piece]
    if not (all(pieces) and 1 <= len(parts) <= MAX_PARTS):
        return None
    if len(parts) == len(like):
        parts = [_completed(part, old) for part, old in zip(parts, like, strict=True)]
    labels = {part.label for part in parts}
    if len(parts) == 1 or None in labels or len(labels) < len(parts):
        parts = [replace(part, label=None) for part in parts]
    return tuple(parts) if mark(text, tuple(parts), lang) == CORRECT else None


def agrees(text: str, answer: Answer, lang: str) -> bool:
    return bool(answer) and mark(text, answer, lang) == CORRECT


def _parts(piece: str, lang: str) -> list[Part]:
    labelled = _LABELLED.fullmatch(piece)
    tokens = tokenise(labelled[2] if labelled else piece, Key.of(_ANY_KEY, lang))
    found = readings(tokens, several=False)
    sure = [each for each in found if all(i.sure for i in each if isinstance(i, Amount))]
    if len(sure) != 1:
        return []
    reading = sure[0]
    amounts = [item for item in reading if isinstance(item, Amount)]
    joins = sum(not isinstance(item, Amount) and item.role is Role.AND for item in reading)
    if len(amounts) != joins + 1:
        return []
    label = labelled[1] if labelled else None
    return [Part(each.value, each.unit.symbol if each.unit else None, label) for each in amounts]


def _completed(part: Part, old: Part) -> Part:
    unit = part.unit or old.unit
    return Part(part.value, unit, part.label or old.label, old.exact_unit and unit == old.unit)
