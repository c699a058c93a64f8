"""Compares one amount with one part of the key: units first, then digits."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache

from model.marking.readings import Amount
from model.marking.verdict import CORRECT, WRONG, Mark, Need, unreadable
from model.problem import Part
from model.units import COUNT, DIMENSION_OF, PERCENT, SIZES, Unit

MIN_PLACES = 2
MAX_PLACES = 20
_ASK_FOR_UNIT = unreadable(Need.ASKED_UNIT)
_MILLILITRE, _CUBIC_CENTIMETRE = Unit.parse("ml"), Unit.parse("cm³")
_RUPEE, _DOLLAR = Unit.parse("Rs"), Unit.parse("$")
# These measure the same things but do not convert exactly, so a reply in one is not judged.
_KIN = {
    "calendar": "time",
    "imperial length": "length",
    "imperial mass": "mass",
    "imperial capacity": "capacity",
}


# The readings of one reply share most of their amounts.
@lru_cache(maxsize=256)
def compare(amount: Amount, part: Part) -> Mark:
    asked = Unit.parse(part.unit)
    if amount.unit is None:
        return _without_unit(amount, part, asked)
    if asked == COUNT:
        return _against_count(amount, part, amount.unit)
    given = amount.unit
    if amount.per and _top(asked) != asked and _top(given) == given:
        given /= amount.per
    if _top(given) == asked and asked in (_RUPEE, PERCENT):
        given = asked  # "Rs 120 per kg" answers "What does a kilogram cost?"
    factor = _factor(given, asked)
    if factor is None or {given, asked} == {_RUPEE, _DOLLAR}:
        is_akin = _kind(_top(given)) == _kind(_top(asked)) or given == PERCENT
        return _ASK_FOR_UNIT if is_akin else WRONG
    mark = _converted(amount, part.value, factor)
    return _ASK_FOR_UNIT if part.exact_unit and factor != 1 and mark != WRONG else mark


def _without_unit(amount: Amount, part: Part, asked: Unit) -> Mark:
    in_other_unit = amount.per and amount.per != asked and amount.per.dimension == asked.dimension
    if asked != COUNT and (amount.unclear_unit or in_other_unit):
        return _ASK_FOR_UNIT
    mark = _digits(amount.value, amount.places, part.value)
    # Nobody gives a price of a rupee or more in cents without saying so.
    if mark != WRONG or part.exact_unit or (asked == _RUPEE and part.value >= 1):
        return mark
    fits = any(amount.value * other.size == part.value * asked.size for other in _siblings(asked))
    return _ASK_FOR_UNIT if fits else WRONG


def _against_count(amount: Amount, part: Part, given: Unit) -> Mark:
    """The key has no unit, so "12 m" may be marbles, and "2 weeks" may be its 14 days."""
    mark = _digits(amount.value, amount.places, part.value)
    if mark == CORRECT:
        return _ASK_FOR_UNIT if given == PERCENT else mark
    fits = any(amount.value * given.size == part.value * other.size for other in _siblings(given))
    return _ASK_FOR_UNIT if fits else mark


def _siblings(unit: Unit) -> Iterator[Unit]:
    if unit == PERCENT:
        yield COUNT
    elif len(unit.powers) == 1:
        [(name, power)] = unit.powers
        yield from (
            Unit.parse(other) ** power for other in SIZES.get(DIMENSION_OF.get(name, ""), ())
        )


def _top(unit: Unit) -> Unit:
    return Unit(tuple((name, power) for name, power in unit.powers if power > 0))


def _kind(unit: Unit) -> set[tuple[str, int]]:
    return {(_KIN.get(name, name), power) for name, power in unit.dimension}


def _factor(given: Unit, asked: Unit) -> Fraction | None:
    """How many of `asked` make one `given`, if they convert."""
    ratio = given / asked
    capacity = dict(ratio.dimension).get("capacity", 0)
    ratio *= (_CUBIC_CENTIMETRE / _MILLILITRE) ** capacity
    return None if ratio.dimension else ratio.size


def _converted(amount: Amount, key: Fraction, factor: Fraction) -> Mark:
    mark = _digits(amount.value, amount.places, key / factor)
    if factor == 1 or amount.value * factor == key:
        return mark
    # 333 g is 1/3 kg to three places.
    if _digits(amount.value * factor, MAX_PLACES, key) == CORRECT:
        return CORRECT
    # 0.01 h is rounded to two places, but says little about 30 seconds.
    is_coarse = abs(amount.value) * 10 ** (amount.places or 0) < 10
    return unreadable(Need.MORE_DECIMALS) if mark == CORRECT and is_coarse else mark


def _digits(value: Fraction, places: int | None, key: Fraction) -> Mark:
    if value == key:
        return CORRECT
    if places is None or _terminates(key) or not value:
        return WRONG
    if any(value == round(key, each) for each in range(MIN_PLACES, places + 1)):
        return CORRECT
    is_cut_short = places > 0 and value == Fraction(int(key * 10**places), 10**places)
    return unreadable(Need.MORE_DECIMALS) if is_cut_short or value == round(key, places) else WRONG


def _terminates(value: Fraction) -> bool:
    return pow(10, value.denominator.bit_length(), value.denominator) == 0
