"""Chooses a draft's numbers backwards: a tidy answer first, and then a number that leads to it."""

from collections import Counter
from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import chain, islice
from math import isqrt
from random import Random

from model.algebra.solver import peel
from model.algebra.system import Equation, System
from model.algebra.terms import Unknown, evaluate, unknowns_in
from model.generation.bands import Band
from model.numerals import has_places

TRIES = 300
TRIES_FOR_ROUNDER = 30
"""A number that is worked out from the others may come to Rs. 133, where a teacher has Rs. 130."""
_FRACTION_PLACES = 2


def choose_numbers(
    system: System, bands: Mapping[str, Band], random: Random
) -> dict[str, Fraction] | None:
    """A value for every band, so that the equations hold. None if none was found.

    The system has an Unknown for each slot, named in upper case, beside its real unknowns.
    """
    tries = _tries(system, bands, random)
    if not (first := next(filter(None, islice(tries, TRIES)), None)):
        return None
    for values in filter(None, chain([first], islice(tries, TRIES_FOR_ROUNDER))):
        if all(bands[key].is_round(value) for key, value in values.items() if key.isupper()):
            return values
    return first


def _tries(
    system: System, bands: Mapping[str, Band], random: Random
) -> Iterator[dict[str, Fraction] | None]:
    counts = [(e, Counter(unknowns_in(e.left, e.right))) for e in system.equations]
    if any(symbol.measure not in bands for _, symbols in counts for symbol in symbols):
        return
    while True:
        values: dict[Unknown, Fraction] = {}
        try:
            fits = all(_satisfy(*each, bands, values, random) for each in counts)
            for name, band in bands.items():
                if fits and Unknown(name) not in values:
                    values[Unknown(name)] = band.draw(random)
            fits = fits and _is_acceptable(system, values)
        except ZeroDivisionError:
            fits = False
        yield {symbol.measure: value for symbol, value in values.items()} if fits else None


def _satisfy(
    equation: Equation,
    symbols: Counter[Unknown],
    bands: Mapping[str, Band],
    values: dict[Unknown, Fraction],
    random: Random,
) -> bool:
    """Draw all the open symbols but one, and work that one out."""
    open_ones = [symbol for symbol in symbols if symbol not in values]
    single = [symbol for symbol in open_ones if symbols[symbol] == 1]
    last = random.choice(single) if single else None
    for symbol in open_ones:
        if symbol is not last:
            values[symbol] = bands[symbol.measure].draw(random)
    if last is None:
        return evaluate(equation.left, values) == evaluate(equation.right, values)
    value = _worked_out(equation, last, values)
    if value is None:
        return False
    values[last], band = value, bands[last.measure]
    return band.admits(value) if last.measure.isupper() else _is_tidy(value, band)


def _worked_out(
    equation: Equation, symbol: Unknown, values: Mapping[Unknown, Fraction]
) -> Fraction | None:
    """Unlike the solver, which must keep both roots of a square, this wants only the positive."""
    term, target = peel(equation, symbol, values)
    if target is None or term == symbol:
        return target
    root = Fraction(isqrt(abs(target.numerator)), isqrt(target.denominator))
    return root if term == symbol**2 and root**2 == target else None


def _is_tidy(value: Fraction, band: Band) -> bool:
    """An unknown need not keep its band's size, but must keep its sign and its wholeness."""
    has_sign = value < 0 if band.size.startswith("-") else value > 0
    return has_sign and ("/" in band.step or has_places(value, band.places and _FRACTION_PLACES))


def _is_acceptable(system: System, values: Mapping[Unknown, Fraction]) -> bool:
    """Two equal numbers in a text would let a wrong method reach the right answer."""
    written = [value for symbol, value in values.items() if symbol.measure.isupper()]
    tested = ((c.must, evaluate(c.term, values)) for c in system.conditions)
    return len(set(written)) == len(written) and all(
        value is not None and must.allows(value) for must, value in tested
    )
