"""Perimeters, areas and volumes."""

from collections.abc import Iterator
from fractions import Fraction

from model.algebra.system import Equation
from model.algebra.terms import Number, Operation, Operator, Term, Unknown
from model.reading.facts import parts_of
from model.reading.formulas import Quantity
from model.teaching.arithmetic import LITRES_PER_VOLUME
from model.teaching.figures import Note
from model.teaching.guide import Slip
from model.teaching.rewriting import operations, sides, subterms, swap
from model.teaching.styles.formulas import Formulaic
from model.teaching.styles.style import Misreading, role_of
from model.units import COUNT

_PI, _NEAR = Fraction(22, 7), Fraction(1, 100)
_LEGS = {"base": "first_side", "height": "second_side"}
_STANDING = ("base", "height", "altitude")


class Shapes(Formulaic):
    def annotate(self) -> None:
        super().annotate()
        for term in subterms(*sides(self.equations)):
            if isinstance(term, Number) and term.span and abs(term.value - _PI) < _NEAR:
                self.notes[term] = Note(name="π")
            if isinstance(term, Operation) and _is_volume_in_litres(term):
                self.notes.setdefault(term.left, Note(self.name_of("volume")))
            self._name_border(term)
        for unknown in self.with_role("letter"):
            self.notes[unknown] = Note(symbol="x")

    def name_of(self, role: str) -> str:
        """The text's own word, where the reader has one name for several."""
        said = {each.measure for each in parts_of(self.facts, Quantity)}
        has_height = bool(self.with_role("height"))
        if role == "width" and said & {"height", "width"} == {"height"} and not has_height:
            role = "height"  # A wall.
        elif role == "width" and super().name_of("breadth") in self.words.text.lower():
            role = "breadth"
        elif role == "height" and said & {"height", "depth"} == {"depth"}:
            role = "depth"
        elif role in _LEGS and self._is_only_pythagoras and said.isdisjoint(_STANDING):
            role = _LEGS[role]
        return super().name_of(role)

    @property
    def _is_only_pythagoras(self) -> bool:
        return {role_of(each) for each in self.unknowns} == {"hypotenuse", *_LEGS}

    def use_of(self, number: Number) -> str:
        dimensions = self.with_role("length", "width", "breadth", "height", "base")
        for term in operations(*self.terms):
            if term.operator is Operator.TIMES and term.left == number and number.unit == COUNT:
                is_round = term.right in self.with_role("perimeter", "circumference")
                return "rounds" if is_round else "times"
            is_sum = term.operator in (Operator.PLUS, Operator.MINUS) and term.right == number
            if (
                is_sum
                and term.left in dimensions
                and any(Equation(each, term) in self.equations for each in dimensions)
            ):
                return "difference"
        return ""

    def defines(self, unknown: Unknown) -> bool:
        return not self.with_role("letter")

    def works_backwards(self, equation: Equation) -> bool:
        return not self.with_role("letter")

    def states_law(self, equation: Equation) -> bool:
        numbers = [t for t in subterms(*sides([equation])) if isinstance(t, Number) and t.span]
        return all(self.note(each).name for each in numbers)

    def misreadings(self) -> Iterator[Misreading]:
        for equation in self.equations:
            if isinstance(equation.left, Unknown):
                for key, wrong in self._confusions(role_of(equation.left), equation.right):
                    feedback = self.words.say(f"slip.{key}")
                    yield Misreading(Slip.WRONG_FORMULA, feedback, swap(equation.right, wrong))

    def _name_border(self, term: Term) -> None:
        """The area of a path is the outer rectangle's less the inner one's."""
        match term:
            case Operation(
                Operator.MINUS,
                Operation(Operator.TIMES) as outer,
                Operation(Operator.TIMES) as inner,
            ):
                for which, area in (("outer", outer), ("inner", inner)):
                    self.notes[area] = Note(self.name_of(f"{which}_area"))
                    for role, side in (("length", area.left), ("width", area.right)):
                        if isinstance(side, Operation):
                            self.notes[side] = Note(self.name_of(f"{which}_{role}"))

    def _confusions(self, role: str, formula: Term) -> Iterator[tuple[str, Term]]:
        match role, formula:
            case "perimeter", Operation(Operator.TIMES, _, Operation(Operator.PLUS, a, b)):
                yield "two_sides", a + b
                yield "area_for_perimeter", a * b
            case "perimeter", Operation(Operator.TIMES, Number(value), side) if value == 4:
                yield "area_for_perimeter", side * side
            case "area", Operation(Operator.TIMES, Unknown("span") as a, Unknown("span") as b):
                yield "perimeter_for_area", 2 * (a + b)
                yield "sides_added", a + b
            case "area", Operation(Operator.TIMES, _, Unknown(role="height")):
                yield "halved_area", formula / 2
            case "area", Operation(Operator.POWER, side, _):
                yield "perimeter_for_area", 4 * side
            case "area", Operation(Operator.TIMES, pi, Operation(Operator.POWER, radius, _)):
                yield "circumference_for_area", 2 * pi * radius
            case "volume", Operation(Operator.TIMES, Unknown(role="base_area") as base, _):
                yield "base_for_volume", base
            case "diameter", Operation(Operator.TIMES, Number(span=None), radius):
                yield "diameter_and_radius", radius


def _is_volume_in_litres(term: Operation) -> bool:
    return isinstance(term.right, Number) and term.right.unit == LITRES_PER_VOLUME
