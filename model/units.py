"""Units of measure, by symbol. Their names in each language are in data/."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from math import prod
from typing import Self

Powers = tuple[tuple[str, int], ...]
"""Names with their exponents, sorted, none of them zero."""

# Only units of one dimension convert. So months are not days, and miles are not kilometres.
SIZES: dict[str, dict[str, int]] = {
    "mass": {"mg": 1, "g": 1_000, "kg": 1_000_000, "t": 1_000_000_000},
    "capacity": {"ml": 1, "l": 1_000},
    "length": {"mm": 1, "cm": 10, "m": 1_000, "km": 1_000_000},
    "time": {"s": 1, "min": 60, "h": 3_600, "day": 86_400, "week": 604_800},
    "calendar": {"month": 1, "year": 12},
    "money": {"cent": 1, "Rs": 100, "$": 100},
    "imperial length": {"in": 1, "ft": 12, "yd": 36, "mi": 63_360},
    "imperial mass": {"oz": 1, "lb": 16},
    "imperial capacity": {"pt": 1, "qt": 2, "gal": 8},
}
DIMENSION_OF = {symbol: dimension for dimension, sizes in SIZES.items() for symbol in sizes}
PERCENT_SYMBOL = "%"
_EXPONENTS = {"²": 2, "³": 3}


def combine(powers: Iterable[tuple[str, int]]) -> Powers:
    total: Counter[str] = Counter()
    for name, exponent in powers:
        total[name] += exponent
    return tuple(sorted(power for power in total.items() if power[1]))


def size_of(symbol: str) -> Fraction:
    if symbol == PERCENT_SYMBOL:
        return Fraction(1, 100)
    return Fraction(SIZES[DIMENSION_OF[symbol]][symbol])


@dataclass(frozen=True)
class Unit:
    """A product of simple units, such as km/h. With no powers, it is a plain count."""

    powers: Powers = ()

    @classmethod
    def parse(cls, symbol: str | None) -> Self:
        """Read `kg`, `m²`, `km/h` or `%`. Raises ValueError for any other symbol."""
        powers = []
        for sign, piece in zip((1, -1), symbol.split("/", 1) if symbol else [], strict=False):
            name = piece[:-1] if piece[-1:] in _EXPONENTS else piece
            if name not in DIMENSION_OF and name != PERCENT_SYMBOL:
                raise ValueError(f"unknown unit {symbol!r}")
            powers.append((name, sign * _EXPONENTS.get(piece[-1], 1)))
        return cls(combine(powers))

    @property
    def symbol(self) -> str | None:
        marks = {exponent: mark for mark, exponent in _EXPONENTS.items()}
        above = "·".join(name + marks.get(power, "") for name, power in self.powers if power > 0)
        below = "·".join(name + marks.get(-power, "") for name, power in self.powers if power < 0)
        return f"{above}/{below}" if below else above or None

    @property
    def dimension(self) -> Powers:
        return combine(
            (DIMENSION_OF[name], power) for name, power in self.powers if name != PERCENT_SYMBOL
        )

    @property
    def size(self) -> Fraction:
        """How many of its dimension's smallest unit this is."""
        return prod((size_of(name) ** power for name, power in self.powers), start=Fraction(1))

    def __mul__(self, other: "Unit") -> "Unit":
        return Unit(combine(self.powers + other.powers))

    def __pow__(self, exponent: int) -> "Unit":
        return Unit(combine((name, power * exponent) for name, power in self.powers))

    def __truediv__(self, other: "Unit") -> "Unit":
        return self * other**-1


COUNT = Unit()
PERCENT = Unit.parse(PERCENT_SYMBOL)
