"""A draft is a problem with slots where its names, things and numbers go.

    {name1} picked {A} {thing1 plural}. ...        x = A - B

The LSTM learns from drafts and writes drafts, so that it spends itself on wording.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from string import ascii_uppercase

import regex

from model import numerals
from model.abstention import Abstention
from model.algebra.notation import ANSWER_NAMES, TOKEN, parse_system
from model.algebra.solver import solve
from model.algebra.terms import Unknown
from model.corpus import Example
from model.generation.bands import Band
from model.language.lexicon import NAME
from model.language.scanner import Match
from model.syllabus import Kind
from model.wording import masked

SLOT = regex.compile(r"\{(?P<key>\w+)(?: (?P<form>\w+))?\}")
_LONE_SLOT = regex.compile(r"\( ([A-Z]) \)")
"""Filling puts brackets round a fraction, which its slot does not need."""
_HELPER_NAMES = "abcdefghjk"
_WORD_OPERATORS = ("div", "mod")


@dataclass(frozen=True)
class Draft:
    kind: Kind
    text: str
    equations: str
    """Tokens with one space between them."""
    classes: Mapping[str, str]
    """For the slot of each name and thing."""
    bands: Mapping[str, Band]
    """For the slot of each number, and for each unknown."""


def draft_of(example: Example) -> Draft:
    """All that is needed to write the problem again with other names, things and numbers."""
    draft = with_slots(example)
    return replace(draft, bands={**draft.bands, **_unknown_bands(_renamed(example.equations))})


def with_slots(example: Example) -> Draft:
    """Mask a problem, without solving it. Equal words, and equal numbers, share a slot."""
    keys: dict[object, str] = {}
    classes: dict[str, str] = {}
    bands: dict[str, Band] = {}

    def mask(match: Match) -> str | None:
        word, entry = match.word, match.entry
        if "numeral" in word and (band := Band.around(word.lemma)):
            key = keys.setdefault(word.value, ascii_uppercase[len(bands) % len(ascii_uppercase)])
            bands.setdefault(key, band)
            return f"{{{key}}}"
        if not entry or not entry.slot_class:
            return None
        stem = NAME if entry.category == NAME else "thing"
        key = keys.setdefault(entry, f"{stem}{sum(k.startswith(stem) for k in classes) + 1}")
        classes[key] = entry.slot_class
        form = match.form
        return f"{{{key}}}" if form == next(iter(entry.forms)) else f"{{{key} {form}}}"

    text = masked(example.text, example.kind.lang, mask)
    tokens = _slotted(_renamed(example.equations), example.text, keys)
    return Draft(example.kind, text, _LONE_SLOT.sub(r"\1", " ".join(tokens)), classes, bands)


def _renamed(equations: str) -> str:
    """Give helping unknowns the names a, b, c, so that equal shapes are equal text."""
    tokens = TOKEN.findall(equations)
    names = (t for t in tokens if t.isalpha() and t not in (*ANSWER_NAMES, *_WORD_OPERATORS))
    helpers = dict(zip(dict.fromkeys(names), _HELPER_NAMES, strict=False))
    return TOKEN.sub(lambda token: helpers.get(token[0], token[0]), equations)


def _slotted(equations: str, text: str, keys: Mapping[object, str]) -> Iterator[str]:
    """The tokens, with slots for numbers. A fraction in the text is one number, or none."""
    for token in regex.findall(rf"(?<![.\d])\d+/[1-9]\d*(?![.\d])|{TOKEN.pattern}", equations):
        pieces = TOKEN.findall(token)
        if len(pieces) > 1 and token in text:
            yield from [keys[Fraction(token)]] if Fraction(token) in keys else pieces
        else:
            for piece in pieces:
                yield keys.get(numerals.parse(piece)[0], piece) if piece[0].isdigit() else piece


def _unknown_bands(equations: str) -> dict[str, Band]:
    try:
        values = solve(parse_system(equations)).values
    except Abstention:
        return {}
    names = dict.fromkeys(token for token in TOKEN.findall(equations) if Unknown(token) in values)
    return {name: Band.of_value(values[Unknown(name)]) for name in names}
