"""A band is what the LSTM says of a number in place of its digits: its rough size and roundness."""

from bisect import bisect_right
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import Self

from model import numerals
from model.numerals import MINUTES_IN_HOUR, Form

_EDGES = (
    Fraction(0),
    *map(Fraction, (1, 2, 6)),
    *(Fraction(lead * 10**zeros) for zeros in range(1, 10) for lead in (1, 2, 3, 5)),
)
_WHOLE_STEPS = tuple(lead * 10**zeros for zeros in range(8) for lead in (1, 5))
_DECIMAL_STEPS = {1: ("0.5", "0.1"), 2: ("0.50", "0.25", "0.05", "0.01")}
_DENOMINATORS = (2, 3, 4, 5, 6, 7, 8, 9, 10)
UNIT_FRACTION, FRACTION, CLOCK = "1/n", "m/n", "h:mm"
_CLOCK_STEP = 5
_SLACK = Fraction(3, 2)
"""How far outside its band a number may fall when it is worked out from the others."""


@dataclass(frozen=True)
class Band:
    size: str
    """The lower edge. For a clock it is the hour, and for a fraction the largest denominator."""
    step: str
    """What its values are multiples of, with as many places as they are written with."""

    @classmethod
    def around(cls, numeral: str) -> Self | None:
        """None for a numeral that is part of the wording: 0, 1, 1 1/2, 22/7."""
        value, form = numerals.parse(numeral)
        if form is Form.CLOCK:
            return cls(str(value // MINUTES_IN_HOUR), CLOCK)
        if form is Form.FRACTION and 0 < value < 1 and value.denominator in _DENOMINATORS:
            step = UNIT_FRACTION if value.numerator == 1 else FRACTION
            return cls("5" if value.denominator <= 5 else "10", step)
        if form in (Form.FRACTION, Form.MIXED) or value in (0, 1) or value >= _EDGES[-1]:
            return None
        low = _EDGES[bisect_right(_EDGES, value) - 1]
        if form is Form.WHOLE:
            fitting = (step for step in _WHOLE_STEPS if value % step == 0 and step * 2 <= low)
            return cls(str(low), str(max(fitting)))
        steps = _DECIMAL_STEPS.get(len(numeral.partition(".")[2]), ())
        return next((cls(str(low), step) for step in steps if value % Fraction(step) == 0), None)

    @classmethod
    def of_value(cls, value: Fraction) -> "Band":
        """For an unknown, which is never written in the text."""
        band = cls.around(numerals.show(abs(value), grouped=False)) or cls("1", "1")
        return cls(f"-{band.size}", band.step) if value < 0 else band

    def draw(self, random: Random) -> Fraction:
        if self.size.startswith("-"):
            return -Band(self.size[1:], self.step).draw(random)
        if self.step == CLOCK:
            minutes = random.randrange(0, MINUTES_IN_HOUR, _CLOCK_STEP)
            return Fraction(int(self.size) * MINUTES_IN_HOUR + minutes)
        if self.step in (UNIT_FRACTION, FRACTION):
            return random.choice(self._fractions())
        low, high = self._edges()
        step = Fraction(self.step)
        return step * random.randint(max(-(-low // step), 1), max(high // step, 1))

    def admits(self, value: Fraction) -> bool:
        """Whether a value that was worked out may be written here."""
        if self.step == CLOCK:
            return value // MINUTES_IN_HOUR == int(self.size) and value % _CLOCK_STEP == 0
        if self.step in (UNIT_FRACTION, FRACTION):
            return value in self._fractions()
        low, high = self._edges()
        fits = low / _SLACK <= value <= high * _SLACK and value not in (0, 1)
        return fits and numerals.has_places(value, self.places)

    def is_round(self, value: Fraction) -> bool:
        """Whether a value that is admitted is also as round as one that is drawn."""
        return self.step in (CLOCK, UNIT_FRACTION, FRACTION) or value % Fraction(self.step) == 0

    @property
    def places(self) -> int:
        return len(self.step.partition(".")[2])

    def show(self, value: Fraction) -> str:
        if self.step == CLOCK:
            return numerals.show_clock(value)
        if self.step in (UNIT_FRACTION, FRACTION):
            return str(value)
        if self.step == "0.50" and value.denominator > 1:
            return numerals.show_decimal(value, self.places)
        return numerals.show(value)

    def _edges(self) -> tuple[Fraction, Fraction]:
        above = min(bisect_right(_EDGES, Fraction(self.size)), len(_EDGES) - 1)
        return _EDGES[above - 1], _EDGES[above]

    def _fractions(self) -> list[Fraction]:
        denominators = [each for each in _DENOMINATORS if each <= max(int(self.size), 3)]
        every = {Fraction(above, below) for below in denominators for above in range(1, below)}
        return sorted(f for f in every if (f.numerator == 1) == (self.step == UNIT_FRACTION))
