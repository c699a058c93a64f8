"""A ratio as a text writes it, such as 2 : 3 : 5."""

from dataclasses import dataclass
from fractions import Fraction
from math import gcd

from model.abstention import senseless
from model.algebra.system import Must, System
from model.algebra.terms import Number
from model.language.scanner import Word
from model.reading.facts import Fact, parts_of


@dataclass(frozen=True)
class Ratio(Fact):
    parts: tuple[Number, ...]

    def expect_lowest_terms(self, system: System) -> None:
        common = gcd(*(part.value.numerator for part in self.parts))
        system.expect(Number(Fraction(1, common)), Must.WHOLE)


def ratio(pieces: object) -> Ratio:
    parts = tuple(parts_of(pieces, Number))
    if len(parts) < 2 or not all(part.value for part in parts):
        raise senseless("a ratio needs two parts, and none can be zero")
    return Ratio(parts)


def clock_parts(word: Word) -> tuple[Number, ...]:
    """The two numbers of 3:10, which was taken for a time of day."""
    return tuple(Number(Fraction(part), span=word.span) for part in word.lemma.split(":"))
