"""Figures and formulae as they are written on a board."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from fractions import Fraction

import regex

from model.algebra.terms import Operation, Operator, Term
from model.amounts import write_number
from model.numerals import has_places, show_clock
from model.teaching.figures import Figure, Form, Note, Origin, Rate
from model.teaching.words import Words
from model.units import COUNT, DIMENSION_OF, Unit

BOX = "□"
MINUS = "−"
SIGNS = {
    Operator.PLUS: "+",
    Operator.MINUS: MINUS,
    Operator.TIMES: "×",
    Operator.OVER: "÷",
    Operator.DIV: "÷",
    Operator.MOD: "÷",
}
SUM, PRODUCT, POWER, ATOM = range(4)
_SUPERSCRIPTS = str.maketrans("0123456789n−+", "⁰¹²³⁴⁵⁶⁷⁸⁹ⁿ⁻⁺", " ")
_ROOTS = {"1/2": "√", "1/3": "∛"}
_WORD = regex.compile(r"[\p{L}\p{M}\u200d]+")
_MOST_PLACES = 4
_HALF_DAY, _HOUR = 720, 60


@dataclass(frozen=True)
class Text(Term):
    """A leaf that is already written."""

    text: str


def rank_of(operator: Operator | None) -> int:
    if operator is Operator.POWER:
        return POWER
    return SUM if operator in (Operator.PLUS, Operator.MINUS) else PRODUCT


def write(term: Term, *, plainly: bool = False) -> str:
    """A term whose leaves are all Text. `plainly` brackets a product in a sum, for a child."""
    if isinstance(term, Text):
        return term.text
    assert isinstance(term, Operation)
    left, right = (write(side, plainly=plainly) for side in (term.left, term.right))
    if term.operator is Operator.POWER:
        is_simple = left.replace(",", "").replace(".", "").isdigit() or len(left) == 1
        if right in _ROOTS:
            return _ROOTS[right] + (left if is_simple else f"({left})")
        return raised(left if is_simple or _WORD.fullmatch(left) else f"({left})", right)
    rank, first, second = rank_of(term.operator), _rank(term.left), _rank(term.right)
    spelt_out = PRODUCT if plainly and rank == SUM else None
    if first < rank or first == spelt_out or (rank == PRODUCT and left.startswith(MINUS)):
        left = f"({left})"
    is_associative = term.operator is Operator.TIMES and second == rank
    divides_by_fraction = SIGNS[term.operator] == "÷" and _is_fraction(right)
    is_looser = second <= rank and not is_associative
    if is_looser or second == spelt_out or divides_by_fraction or right.startswith(MINUS):
        right = f"({right})"
    return f"{left} {SIGNS[term.operator]} {right}"


def raised(base: str, exponent: str) -> str:
    small = exponent.translate(_SUPERSCRIPTS)
    return f"{base}^({exponent})" if any(map(str.isascii, small)) else base + small


def number(value: Fraction, form: Form = Form.PLAIN, unit: Unit = COUNT) -> str:
    if value < 0:
        return MINUS + number(-value, form, unit)
    if form is Form.PERCENT:
        return f"{number(value * 100)}%"
    if (form is Form.FRACTION and value < 1) or not has_places(value, _MOST_PLACES):
        return str(value)
    return write_number(value, unit.symbol)


def _rank(term: Term) -> int:
    return rank_of(term.operator) if isinstance(term, Operation) else ATOM


def _is_fraction(text: str) -> bool:
    return any(text[at - 1].isdigit() for at, mark in enumerate(text) if mark == "/")


class Pen:
    """Writes figures in one language."""

    def __init__(self, words: Words, has_24_hours: bool, spells_squares: bool) -> None:
        self.words = words
        self._has_24_hours = has_24_hours
        self._spells_squares = spells_squares

    def bare(self, figure: Figure) -> str:
        if figure.form is Form.CLOCK:
            return self.clock(figure.minutes)
        return number(figure.value, figure.form, shown_unit(figure.unit))

    def clock(self, minutes: Fraction) -> str:
        return show_clock(minutes if self._has_24_hours else (minutes - _HOUR) % _HALF_DAY + _HOUR)

    def amount(self, figure: Figure) -> str:
        if figure.form in (Form.CLOCK, Form.BARE):
            return self.bare(figure)
        return self.words.measured(self.bare(figure), shown_unit(figure.unit))

    def before_ending(self, figure: Figure) -> str:
        """A case ending can follow a number or a symbol, but would change a unit's own word."""
        amount = self.amount(figure)
        is_spelt = self.words.catalogue.has(f"unit.{shown_unit(figure.unit).symbol}")
        return self.bare(figure) if is_spelt and not amount[-1].isdigit() else amount

    def counted(self, figure: Figure) -> str:
        """With its unit, or else with the thing that it counts."""
        is_count = figure.unit == COUNT and figure.value.denominator == 1
        if is_count and figure.form in (Form.PLAIN, Form.FRACTION) and figure.note.thing:
            return self.words.counted(self.bare(figure), figure.note.thing)
        return self.amount(figure)

    def rate(self, rate: Rate) -> str:
        measured = self.words.measured
        return f"{measured('1', rate.large)} = {measured(number(rate.size), rate.small)}"

    def sum_of(self, step: Figure, done: Collection[Figure] = ()) -> str:
        """A step's own operations, with units where they make sense. `done` ones are values."""
        parts = inline_parts(step)
        is_natural = all(
            each.origin is not Origin.RELABELLING and shown_unit(each.unit) == each.unit
            for each in parts
        )

        def leaf(figure: Figure) -> str:
            if any(each.form is Form.BARE for each in parts):
                return self.bare(figure)
            keeps_unit = is_natural or shown_unit(figure.unit) == shown_unit(step.unit)
            return self.amount(figure) if keeps_unit else self.bare(figure)

        return write(
            self.term(step, leaf, lambda f: f.is_inline and f not in done, hundredths=True)
        )

    def formula(self, step: Figure) -> str:
        """A step's own operations in words, or nothing if its amounts have no names."""

        notes = {f: _naming(f) for f in inline_parts(step)[1:] if not f.is_inline}
        shorts = [note.short for note in (step.note, *notes.values())]

        def leaf(figure: Figure) -> str:
            note = notes.get(figure) or _naming(figure)
            short = note.short if shorts.count(note.short) == 1 else ""
            return note.symbol or short or note.label or note.name or self.amount(figure)

        words, values = (
            write(self.term(step, each, lambda f: f.is_inline)) for each in (leaf, self.amount)
        )
        is_rate = step.form is Form.PERCENT and step.operator is Operator.OVER
        return "" if words == values else f"{words} × 100%" if is_rate else words

    def term(
        self,
        figure: Figure,
        leaf: Callable[[Figure], str],
        opens: Callable[[Figure], bool],
        *,
        hundredths: bool = False,
    ) -> Term:
        """The figure's operation, and those within it that it `opens`."""

        def part(each: Figure) -> Term:
            if opens(each) and each.source.origin is not Origin.GIVEN:
                return self.term(each, leaf, opens, hundredths=hundredths)
            return Text(leaf(each))

        figure = figure.source
        if figure.operator is None:
            term = part(figure.operands[0]) if figure.rates else Text(leaf(figure))
            for rate in figure.rates:
                term = Operation(rate.operator, term, Text(number(rate.size)))
            return term
        left, right = map(part, figure.operands)
        first, second = figure.operands
        if figure.operator is Operator.POWER:
            return self.spelled(left ** (Text(str(second.value)) if second.value < 1 else right))
        if rank_of(figure.operator) == PRODUCT and hundredths:
            return self._with_hundredths(figure, left, right)
        if rank_of(figure.operator) == SUM and second.form is Form.PERCENT and first.value == 1:
            left = Text(number(first.value, Form.PERCENT)) if hundredths else left
        return Operation(figure.operator, left, right)

    def spelled(self, term: Term) -> Term:
        """A child who has not met powers reads `side × side`."""
        is_square = isinstance(term, Operation) and term == term.left ** Text("2")
        if is_square and self._spells_squares and isinstance(term, Operation):
            return term.left * term.left
        return term

    def _with_hundredths(self, figure: Figure, left: Term, right: Term) -> Term:
        """A school's way with percentages: × 25/100, and × 100/25 to undo it."""
        first, second = figure.operands
        assert figure.operator
        if second.form is Form.PERCENT and isinstance(right, Text):
            hundredths = number(second.value * 100)
            is_times = figure.operator is Operator.TIMES
            return left * Text(f"{hundredths}/100" if is_times else f"100/{hundredths}")
        quotient = Operation(figure.operator, left, right)
        is_rate = figure.form is Form.PERCENT and first.form is not Form.PERCENT
        return quotient * Text("100%") if is_rate and figure.is_step else quotient


def _naming(figure: Figure) -> Note:
    """A change of unit leaves an amount its name."""
    is_same = figure.origin in (Origin.CONVERSION, Origin.RELABELLING)
    return _naming(figure.operands[0]) if is_same and not figure.note.name else figure.note


def inline_parts(step: Figure) -> list[Figure]:
    """The step, the operations written out in it, and their operands."""
    parts = [step]
    for operand in step.operands:
        parts += inline_parts(operand) if operand.is_inline else [operand]
    return parts


def shown_unit(unit: Unit) -> Unit:
    """A price for each kilogram is written as money, and man-days as a bare number."""
    above = Unit(tuple(power for power in unit.powers if power[1] > 0))
    if len(above.powers) != 1:
        return COUNT
    below = [DIMENSION_OF[name] for name, power in unit.powers if power < 0]
    is_usual = below == ["time"] and DIMENSION_OF[above.powers[0][0]] in ("length", "capacity")
    return unit if is_usual else above
