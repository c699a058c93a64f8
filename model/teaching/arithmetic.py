"""Arithmetic with units, which converts where a teacher would, and keeps the conversions."""

from collections.abc import Iterator
from fractions import Fraction

from model.algebra.conversion import Conversion
from model.algebra.terms import Number, Operator
from model.teaching.figures import Figure, Form, Origin, Rate, calculate
from model.units import COUNT, DIMENSION_OF, Unit, combine

LITRES_PER_VOLUME = Unit.parse("ml/cm³")
_LITRE, _MILLILITRE, _CUBIC_METRE, _CUBIC_CM = map(Unit.parse, ("l", "ml", "m³", "cm³"))
_THOUSAND = Fraction(1_000)
_SCALING = (Operator.TIMES, Operator.OVER)


class Arithmetic:
    def __init__(self, conversion: Conversion) -> None:
        self._conversion = conversion
        stated = conversion.stated
        numbers = (leaf for leaf in stated.leaves() if isinstance(leaf, Number) and leaf.span)
        self._spoken_of = [
            *(q.unit for q in stated.questions if q.unit),
            *(n.unit for n in numbers),
        ]
        self._conversions: dict[tuple[Figure, Unit], Figure] = {}

    def operate(self, operator: Operator, left: Figure, right: Figure) -> Figure:
        if operator in _SCALING:
            return self._scale(operator, left, right)
        if operator is Operator.POWER:
            powers = ((name, int(power * right.value)) for name, power in left.unit.powers)
            return _operation(operator, left, right, Unit(combine(powers)))
        left, right = self._alike(left, right)
        unit = left.unit if left.unit != COUNT else right.unit
        is_quotient = operator is Operator.DIV and left.unit == right.unit
        return _operation(operator, left, right, COUNT if is_quotient else unit)

    def convert(self, figure: Figure, unit: Unit) -> Figure:
        if figure.unit == unit or figure.unit.dimension != unit.dimension:
            return figure
        if (figure, unit) not in self._conversions:
            self._conversions[figure, unit] = _converted(figure, unit, *_rates(figure.unit, unit))
        return self._conversions[figure, unit]

    def in_working_unit(self, figure: Figure) -> Figure:
        """In the unit that the reader's own equations use."""
        return self.convert(figure, self._conversion.working_unit(figure.unit.dimension))

    def _scale(self, operator: Operator, left: Figure, right: Figure) -> Figure:
        if right.unit == LITRES_PER_VOLUME:
            return self._capacity(left) if operator is Operator.TIMES else self._volume(left)
        if operator is Operator.TIMES and _is_one(left):
            left, right = right, left
        if _is_one(right):
            left = self.convert(left, _in_symbols_of(left.unit, right.unit))
            unit = left.unit * right.unit if operator is Operator.TIMES else left.unit / right.unit
            return Figure(left.value, unit, left.form, Origin.RELABELLING, operands=(left,))
        if operator is Operator.OVER and right.unit == COUNT and left.value % right.value:
            # 2 litres shared by 8 is 2,000 ml shared by 8.
            left = self.in_working_unit(left) if len(left.unit.powers) == 1 else left
        left, right = self._agreeing(operator, left, right)
        unit = left.unit * right.unit if operator is Operator.TIMES else left.unit / right.unit
        return _operation(operator, left, right, unit)

    def _alike(self, left: Figure, right: Figure) -> tuple[Figure, Figure]:
        smaller = min(left.unit, right.unit, key=lambda unit: unit.size)
        return self.convert(left, smaller), self.convert(right, smaller)

    def _agreeing(self, operator: Operator, left: Figure, right: Figure) -> tuple[Figure, Figure]:
        """With one symbol for each dimension, so that hours never meet minutes."""
        result = left.unit * right.unit if operator is Operator.TIMES else left.unit / right.unit
        model = self._model_unit(left.unit, right.unit, result)
        return (
            self.convert(left, _in_symbols_of(left.unit, model)),
            self.convert(right, _in_symbols_of(right.unit, model)),
        )

    def _model_unit(self, left: Unit, right: Unit, result: Unit) -> Unit:
        """The unit whose symbols both sides of a product or quotient should be in."""
        if rate := next((unit for unit in (left, right) if len(unit.powers) > 1), None):
            # With metres and seconds about, it is the km/h that changes.
            working = self._conversion.working_unit(rate.dimension)
            return rate if set(working.powers) & set(rate.powers) else working
        clash = left != right and _symbols(left).keys() == _symbols(right).keys()
        if clash or len(result.powers) > 1:
            for unit in self._spoken_of:
                if unit.dimension == result.dimension and result.dimension:
                    return unit
        if clash:
            return min((Unit(((u.powers[0][0], 1),)) for u in (left, right)), key=lambda u: u.size)
        return COUNT

    def _capacity(self, volume: Figure) -> Figure:
        if volume.unit == _CUBIC_METRE:
            return _converted(volume, _LITRE, Rate(_CUBIC_METRE, _LITRE, _THOUSAND, Operator.TIMES))
        volume = self.convert(volume, _CUBIC_CM)
        if _MILLILITRE in self._spoken_of:
            rate = Rate(_CUBIC_CM, _MILLILITRE, Fraction(1), Operator.TIMES)
            return _converted(volume, _MILLILITRE, rate)
        return _converted(volume, _LITRE, Rate(_LITRE, _CUBIC_CM, _THOUSAND, Operator.OVER))

    def _volume(self, capacity: Figure) -> Figure:
        if capacity.unit == _MILLILITRE:
            rate = Rate(_MILLILITRE, _CUBIC_CM, Fraction(1), Operator.TIMES)
            return _converted(capacity, _CUBIC_CM, rate)
        if self._conversion.working_unit(_CUBIC_METRE.dimension) == _CUBIC_METRE:
            rate = Rate(_CUBIC_METRE, _LITRE, _THOUSAND, Operator.OVER)
            return _converted(capacity, _CUBIC_METRE, rate)
        return _converted(capacity, _CUBIC_CM, Rate(_LITRE, _CUBIC_CM, _THOUSAND, Operator.TIMES))


def _is_one(figure: Figure) -> bool:
    """The "1 kg" of a price for each kilogram, which changes a unit and no number."""
    is_implied = figure.origin is Origin.GIVEN and not figure.span and not figure.preamble
    return is_implied and figure.value == 1 and figure.unit != COUNT


def _operation(operator: Operator, left: Figure, right: Figure, unit: Unit) -> Figure:
    value = calculate(operator, left.value, right.value)
    form = _form_of(operator, {left.form, right.form}, left.form is right.form)
    if form is Form.PERCENT and (unit != COUNT or operator is Operator.POWER):
        form = Form.PLAIN
    if form is Form.FRACTION and unit != COUNT:
        form = Form.PLAIN
    return Figure(value, unit, form, Origin.OPERATION, operator, (left, right))


def _form_of(operator: Operator, forms: set[Form], are_alike: bool) -> Form:
    if Form.BARE in forms:
        return Form.BARE if len(forms) == 1 else Form.PLAIN
    if Form.CLOCK in forms:
        return Form.PLAIN if are_alike else Form.CLOCK
    if Form.PERCENT in forms:
        return Form.PLAIN if operator in _SCALING and not are_alike else Form.PERCENT
    return Form.FRACTION if Form.FRACTION in forms else Form.PLAIN


def _converted(figure: Figure, unit: Unit, *rates: Rate) -> Figure:
    figure.is_step |= figure.is_inline
    converted = Figure(
        figure.value, unit, origin=Origin.CONVERSION, operands=(figure,), rates=rates
    )
    converted.value, converted.is_step = converted.value_if({}), True
    return converted


def _rates(old: Unit, new: Unit) -> Iterator[Rate]:
    """Those that multiply come first."""
    rates = []
    for name, power in old.powers:
        before = Unit(((name, abs(power)),))
        after = _in_symbols_of(before, new)
        if before != after:
            small, large = sorted((before, after), key=lambda unit: unit.size)
            operator = Operator.TIMES if (before is large) == (power > 0) else Operator.OVER
            rates.append(Rate(large, small, large.size / small.size, operator))
    yield from sorted(rates, key=lambda rate: rate.operator is Operator.OVER)


def _symbols(unit: Unit) -> dict[str, str]:
    return {DIMENSION_OF[name]: name for name, _ in unit.powers}


def _in_symbols_of(unit: Unit, model: Unit) -> Unit:
    symbols = _symbols(model)
    return Unit(combine((symbols.get(DIMENSION_OF[n], n), power) for n, power in unit.powers))
