"""How a puzzle speaks of numbers: "the larger", "the first two", "the sum of their squares"."""

from dataclasses import dataclass
from enum import StrEnum

from model.algebra.terms import Number, Term
from model.language.scanner import Word
from model.reading.mentions import Mention


class Pick(StrEnum):
    """Which of the puzzle's numbers a phrase means."""

    NEW = "new"
    KNOWN = "known"
    SOUGHT = "sought"
    """"What number": new, and asked for."""
    SPEAKER = "speaker"
    """The "I" of a riddle."""
    POSSESSOR = "possessor"
    """"Its", "their"."""
    ONE = "one"
    OTHER = "other"
    NEXT = "next"
    NTH = "nth"
    FIRST = "first"
    LAST = "last"
    MIDDLE = "middle"
    SMALLER = "smaller"
    SMALLEST = "smallest"
    LARGER = "larger"
    LARGEST = "largest"
    UNITS = "units"
    TENS = "tens"
    HUNDREDS = "hundreds"
    NUMERATOR = "numerator"
    DENOMINATOR = "denominator"


class Way(StrEnum):
    """How several numbers make one."""

    SUM = "sum"
    PRODUCT = "product"
    DIFFERENCE = "difference"
    QUOTIENT = "quotient"
    RATIO = "ratio"
    MEAN = "mean"


@dataclass(frozen=True)
class Noun:
    """ "Consecutive odd integers", "two-digit number", "multiples of 5", "seat numbers"."""

    head: Word
    qualities: frozenset[str] = frozenset()
    digits: int | None = None
    multiple_of: Number | None = None
    thing: str | None = None
    """What carries the number, such as a ticket."""
    letter: str | None = None


@dataclass(frozen=True)
class Reference:
    pick: Pick
    noun: Noun | None = None
    among: "Reference | None" = None
    """ "Of three numbers", "of a fraction"."""
    owner: Mention | None = None
    origin: str | None = None
    """`written` in "the number that he wrote"; or `chosen`, `thought of`, `in mind`, `started`."""


@dataclass(frozen=True)
class Single(Reference, Term):
    place: int | None = None
    """Counted from 1, for Pick.NTH."""


@dataclass(frozen=True)
class Several(Reference):
    count: int | None = None


@dataclass(frozen=True)
class Powers:
    """ "Their squares". Reciprocals have the exponent -1."""

    group: "Group"
    exponent: int


Group = Several | Powers | tuple[Term, ...]


@dataclass(frozen=True)
class Combined(Term):
    way: Way
    group: Group


@dataclass(frozen=True)
class Root(Term):
    square: Term


@dataclass(frozen=True)
class Reversed(Term):
    number: Single


@dataclass(frozen=True)
class Share(Term):
    """The 20% of "increased by 20%", which is a share of whatever is increased."""

    fraction: Term
