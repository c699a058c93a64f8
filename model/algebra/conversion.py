"""Brings a system to one unit for each dimension: the smallest that its text uses."""

from dataclasses import replace
from fractions import Fraction

from model.abstention import Abstention, Reason
from model.algebra.dimensions import Dimensions
from model.algebra.system import Question, System
from model.algebra.terms import Number, Term, Unknown, map_leaves
from model.units import COUNT, DIMENSION_OF, Powers, Unit, combine, size_of


class Conversion:
    def __init__(self, system: System) -> None:
        self.stated = system
        """With every number in the unit that the text gave it."""
        self._dimensions = Dimensions(system)
        numbers = [leaf for leaf in system.leaves() if isinstance(leaf, Number)]
        self._stated = {number.unit for number in numbers if number.span}
        asked = {question.unit for question in system.questions if question.unit}
        self._used = _symbols_by_dimension(self._stated | asked)
        implied = _symbols_by_dimension({number.unit for number in numbers})
        self._working = {
            dimension: min(sorted(symbols), key=size_of)
            for dimension, symbols in (implied | self._used).items()
        }
        for symbols in self._used.values():
            if len(set(map(size_of, symbols))) < len(symbols):
                raise Abstention(Reason.UNITS, " against ".join(sorted(symbols)))

    def unit_of(self, unknown: Unknown) -> Unit:
        """The unit that an unknown's value comes in."""
        return self.working_unit(self._dimensions.of(unknown) or ())

    def converted(self) -> System:
        """The system in plain numbers. Each question has a unit, and its term is in that unit."""
        system = self.stated.mapped(lambda term: map_leaves(term, self._convert))
        for place, question in enumerate(self.stated.questions):
            unit, is_clear = self._unit_asked(question)
            if not is_clear:
                system.blemishes.append("the question does not name the unit of its answer")
            term = _scaled(system.questions[place].term, 1 / self._factor(unit))
            system.questions[place] = replace(question, term=term, unit=unit)
        return system

    def _unit_asked(self, question: Question) -> tuple[Unit, bool]:
        if question.unit:
            return question.unit, True
        if not (dimension := self._dimensions.of(question.term)):
            return COUNT, True
        alike = [unit for unit in self._stated if unit.dimension == dimension]
        if len(alike) == 1:
            return alike[0], True
        is_clear = all(len(self._used.get(name, ())) == 1 for name, _ in dimension)
        return self.working_unit(dimension), is_clear

    def working_unit(self, dimension: Powers) -> Unit:
        if any(name not in self._working for name, _ in dimension):
            return COUNT
        return Unit(combine((self._working[name], power) for name, power in dimension))

    def _factor(self, unit: Unit) -> Fraction:
        working = self.working_unit(unit.dimension)
        return unit.size / working.size if working.dimension == unit.dimension else Fraction(1)

    def _convert(self, leaf: Term) -> Term:
        if not isinstance(leaf, Number):
            return leaf
        if not leaf.span:
            return Number(leaf.value * self._factor(leaf.unit))
        return _scaled(Number(leaf.value, span=leaf.span), self._factor(leaf.unit))


def _symbols_by_dimension(units: set[Unit]) -> dict[str, set[str]]:
    symbols: dict[str, set[str]] = {}
    for unit in units:
        for symbol, _ in unit.powers:
            if symbol in DIMENSION_OF:
                symbols.setdefault(DIMENSION_OF[symbol], set()).add(symbol)
    return symbols


def _scaled(term: Term, factor: Fraction) -> Term:
    """Kept as a multiplication, so that the equations show the conversion."""
    if factor.numerator != 1:
        term *= factor.numerator
    return term if factor.denominator == 1 else term / factor.denominator
