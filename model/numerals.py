"""Numbers as they are written in digits, in problems and equations."""

import unicodedata
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction

_VULGAR = "¼-¾⅐-⅞"
NUMERAL = (
    rf"(?:[0-9]+ ?)?[{_VULGAR}]"
    r"|(?:[0-9]+ )?[0-9]+/[1-9][0-9]*(?![.,]?[0-9])"
    r"|[0-9]{1,2}:[0-5][0-9](?![0-9])"
    r"|(?:[1-9][0-9]{0,2}(?:,[0-9]{3})+(?![0-9])|[0-9]+)(?:\.[0-9]+)?"
    r"|(?<![\w.?!])\.[0-9]+"
)
MINUTES_IN_HOUR = 60
_MOST_PLACES = 6


class Form(StrEnum):
    WHOLE = "whole"
    DECIMAL = "decimal"
    FRACTION = "fraction"
    MIXED = "mixed"
    CLOCK = "clock"
    """A time such as 8:15, whose value is in minutes."""


def parse(numeral: str) -> tuple[Fraction, Form]:
    """The value and form of a match of NUMERAL."""
    if ":" in numeral:
        hours, minutes = numeral.split(":")
        return Fraction(int(hours) * MINUTES_IN_HOUR + int(minutes)), Form.CLOCK
    if "/" in numeral:
        whole, _, written = numeral.rpartition(" ")
        part = Fraction(written)
    elif not numeral.isascii():
        whole = numeral[:-1].strip()
        part = Fraction(unicodedata.numeric(numeral[-1])).limit_denominator(10)
    else:
        return Fraction(numeral.replace(",", "")), Form.DECIMAL if "." in numeral else Form.WHOLE
    return (int(whole) + part, Form.MIXED) if whole else (part, Form.FRACTION)


def has_places(value: Fraction, places: int) -> bool:
    """Whether this many decimal places are enough to write the value exactly."""
    return bool(10**places % value.denominator == 0)


def show(value: Fraction, *, grouped: bool = True) -> str:
    """Write a value for people: 12, 2.5, 1/3, 24,600."""
    if not has_places(value, _MOST_PLACES):
        return str(value)
    places = next(count for count in range(_MOST_PLACES + 1) if has_places(value, count))
    return show_decimal(value, places, grouped=grouped)


def show_decimal(value: Fraction, places: int, *, grouped: bool = True) -> str:
    exact = Decimal(f"{round(value * 10**places)}e-{places}")
    return f"{exact:,f}" if grouped else f"{exact:f}"


def show_clock(minutes: Fraction) -> str:
    return "{}:{:02}".format(*divmod(int(minutes), MINUTES_IN_HOUR))
