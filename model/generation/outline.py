"""What a meaning says once its own words and numbers are taken out."""

from collections.abc import Mapping
from dataclasses import dataclass, is_dataclass

from model.algebra.terms import Number
from model.language.scanner import Span, Word
from model.units import Unit


@dataclass(frozen=True)
class Outline:
    shape: object
    """Equal for two meanings that differ only in their words and numbers."""
    places: tuple[Span, ...]
    """Where the text has those, in an order that equal shapes share."""
    words: Mapping[Span, Word]


def outline_of(meaning: object) -> Outline:
    places: dict[Span, int] = {}
    words: dict[Span, Word] = {}
    numbers: dict[Span, None] = {}

    def shape_of(part: object) -> object:
        if isinstance(part, Number) and part.span:
            numbers[part.span] = None
            return places.setdefault(part.span, len(places)), part.unit
        if isinstance(part, Word):
            words[part.span] = part
            return places.setdefault(part.span, len(places))
        if isinstance(part, tuple):
            return tuple(map(shape_of, part))
        if is_dataclass(part) and not isinstance(part, Unit | Number):
            return type(part).__name__, *map(shape_of, vars(part).values())
        return part

    shape = shape_of(meaning)
    # Numbers are lettered in the order of the text, so the equations depend on that order.
    return Outline((shape, tuple(places[span] for span in sorted(numbers))), tuple(places), words)
