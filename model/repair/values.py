"""Mends amounts that are in the wrong order, and values that break the mathematics."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations

from model.language.scanner import Span, Word
from model.numerals import show
from model.repair.chunking import Chunk
from model.repair.edits import Edit
from model.units import Unit

NEAR = 3
FAR = 24
"""How many steps a number is moved: every number a little, before any is moved a lot."""
_Move = tuple[Word, Fraction]


def value_edits(text: str, chunks: Sequence[Chunk]) -> Iterator[Edit]:
    """Changes worth trying, the likeliest first."""
    numbers = [chunk.number for chunk in chunks if "clock" not in chunk.number]
    # A number in words, as in "three consecutive integers", is usually part of the story.
    in_digits = [number for number in numbers if "numeral" in number]
    movable = sorted(in_digits or numbers, key=_value, reverse=True)
    for first, second in combinations(chunks, 2):
        spans = _extent(first, second), _extent(second, first)
        one, other = (text[slice(*span)] for span in spans)
        if one != other and _could_swap(first, second):
            swapped = dict(zip(spans, (other, one), strict=True))
            yield Edit(swapped, f"{one} and {other} were in the wrong order: now swapped")
    for number, value in (
        *_nudges(movable, 1, NEAR),
        *_leaps(movable),
        *_nudges(movable, NEAR + 1, FAR),
    ):
        old = text[slice(*number.span)]
        new = str(value) if "fraction" in number else show(value, grouped="," in old)
        yield Edit({number.span: new}, f"no answer fits {old}: now {new}")


def _extent(chunk: Chunk, rival: Chunk) -> Span:
    """What moves in a swap: the number, and its unit too if the rival has another."""
    if chunk.unit and rival.unit and chunk.unit.lemma != rival.unit.lemma:
        return chunk.number.span[0], chunk.unit.span[1]
    return chunk.number.span


def _could_swap(*chunks: Chunk) -> bool:
    """Amounts of one sort, written in one way, and neither a 1 that fixes a singular."""
    dimensions = {Unit.parse(chunk.unit.lemma).dimension for chunk in chunks if chunk.unit}
    forms = {"numeral" in chunk.number for chunk in chunks}
    is_singular = any(chunk.thing and "singular" in chunk.thing for chunk in chunks)
    return len(dimensions) <= 1 and len(forms) == 1 and not is_singular


def _nudges(numbers: Sequence[Word], least: int, most: int) -> Iterator[_Move]:
    for number in numbers:
        value = _value(number)
        for steps in range(least, most + 1):
            for moved in (
                value - Fraction(steps, value.denominator),
                value + Fraction(steps, value.denominator),
            ):
                if value != 1 and moved > 0 and moved != 1:
                    yield number, moved


def _leaps(numbers: Sequence[Word]) -> Iterator[_Move]:
    """Make one amount large enough for all the others to be taken from it."""
    values = [_value(number) for number in numbers]
    for number in sorted(numbers, key=lambda each: each.span):
        if len(values) > 1 and _value(number) != 1:
            yield number, sum(values, Fraction(0))


def _value(number: Word) -> Fraction:
    return number.value or Fraction(0)
