"""Turns terms into figures as their unknowns become known."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from model.algebra.system import Equation
from model.algebra.terms import Number, Operation, Operator, Term, Unknown, map_leaves, unknowns_in
from model.teaching.arithmetic import Arithmetic
from model.teaching.figures import Figure, Form, Note, Origin
from model.teaching.notation import BOX, Text, write
from model.teaching.styles.style import Style
from model.teaching.words import sentence_case
from model.units import COUNT, PERCENT

_INVERSES = {
    Operator.PLUS: Operator.MINUS,
    Operator.MINUS: Operator.PLUS,
    Operator.TIMES: Operator.OVER,
    Operator.OVER: Operator.TIMES,
}


class Workbench:
    def __init__(self, style: Style) -> None:
        self.style = style
        self.pen = style.pen
        self.arithmetic = Arithmetic(style.reading.conversion)
        self.figures: dict[Term, Figure] = {}
        self.equations_for: dict[Figure, str] = {}
        """How a step that was not worked forwards would be set out: `135 + □ = 182`."""

    def knows(self, term: Term) -> bool:
        return all(unknown in self.figures for unknown in unknowns_in(term))

    def open_in(self, equation: Equation) -> list[Unknown]:
        """Each occurrence."""
        return [u for u in unknowns_in(equation.left, equation.right) if u not in self.figures]

    def figure(self, term: Term) -> Figure:
        if isinstance(term, Number) and not term.span:
            return self._given(term)
        if term not in self.figures:
            self.figures[term] = (
                self._worked(term) if isinstance(term, Operation) else self._given(term)
            )
        return self.figures[term]

    def operate(self, operator: Operator, left: Figure, right: Figure, idea: str = "") -> Figure:
        """With an idea, the operation is a step of its own."""
        figure = self.arithmetic.operate(operator, left, right)
        if idea and figure.origin is Origin.OPERATION:
            figure.note, figure.is_step = self.style.caption(idea), True
        return figure

    def name(self, figure: Figure, note: Note) -> None:
        figure.is_step |= figure.is_inline
        if note.name and not note.label and not figure.note.name:
            figure.note = replace(figure.note, label="")
        figure.note = figure.note.over(note) if figure.note.name else note.over(figure.note)

    def settle(self, unknown: Unknown, figure: Figure) -> None:
        self.figures[unknown] = figure
        self.name(figure, self.style.note(unknown))
        if self.style.is_percentage(unknown):
            figure.form = Form.PERCENT

    def work_forwards(self, equation: Equation, unknown: Unknown) -> None:
        meaning = equation.right if equation.left == unknown else equation.left
        self.settle(unknown, self.figure(meaning))

    def can_undo(self, equation: Equation, unknown: Unknown) -> bool:
        return all(
            term.operator in _INVERSES or (term.operator is Operator.POWER and is_left)
            for term, is_left in self._way_in(self._sides(equation)[0])
        )

    def work_backwards(self, equation: Equation) -> bool:
        """Undo the operations around its one open unknown. False if that took no step."""
        (unknown,) = self.open_in(equation)
        side, other = self._sides(equation)
        formula = self.formula(equation) if self.style.shows_formulas else ""
        boxed = self._boxed(side, other)
        start = figure = self.figure(other)
        undone = []
        for term, is_left in self._way_in(side):
            figure = self._undo(term, is_left, figure)
            undone.append(figure)
        self.settle(unknown, figure)
        steps = [each for each in undone if each.is_step and each.origin is not Origin.CONVERSION]
        if formula and steps:
            figure.preamble, figure.note = (formula,), replace(figure.note, idea=formula)
        elif steps and self.style.shows_boxes:
            steps[0].preamble = (boxed,)
            self.equations_for[steps[0]] = boxed
        return bool(steps) and figure.source is not start

    def formula(self, equation: Equation) -> str:
        """In words, or nothing unless both of its sides have names in them."""
        sides = [self._in_words(side) for side in (equation.left, equation.right)]
        return sentence_case(" = ".join(sides)) if all(sides) else ""

    def _in_words(self, term: Term) -> str:
        names = []

        def leaf(each: Term) -> Term:
            note = self.style.note(each)
            names.append(note.symbol or note.name)
            if names[-1] or not self.knows(each):
                return Text(names[-1] or BOX)
            return Text(self.pen.amount(self.figure(each)))

        written = write(self.pen.spelled(map_leaves(_without_units(term), leaf)))
        return written if any(names) and BOX not in written else ""

    def _boxed(self, side: Term, other: Term) -> str:
        def boxed(term: Term) -> Term:
            if self.knows(term):
                return Text(self.pen.amount(self.figure(term)))
            if isinstance(term, Operation):
                return Operation(term.operator, boxed(term.left), boxed(term.right))
            return Text(BOX)

        return " = ".join(write(boxed(_without_units(term))) for term in (side, other))

    def _sides(self, equation: Equation) -> tuple[Term, Term]:
        """The open one first."""
        left, right = equation.left, equation.right
        return (right, left) if self.knows(left) else (left, right)

    def _way_in(self, term: Term) -> Iterator[tuple[Operation, bool]]:
        """Each operation around the open unknown, outermost first, and whether it is to the left."""
        while isinstance(term, Operation):
            is_left = not self.knows(term.left)
            yield term, is_left
            term = term.left if is_left else term.right

    def _undo(self, term: Operation, is_left: bool, result: Figure) -> Figure:
        known = self.figure(term.right if is_left else term.left)
        if term.operator is Operator.POWER:
            return self.operate(Operator.POWER, result, Figure(1 / known.value))
        idea = self.style.undoing(term, is_left, result, known)
        if not is_left and term.operator in (Operator.MINUS, Operator.OVER):
            return self.operate(term.operator, known, result, idea)
        if term.operator is Operator.TIMES and idea == "whole":
            return self.whole_from(result, known)
        figure = self.operate(_INVERSES[term.operator], result, known, idea)
        figure.note = self.style.note(term.left if is_left else term.right).over(figure.note)
        return figure

    def whole_from(self, part: Figure, fraction: Figure) -> Figure:
        """If 2/5 is 14, then 1/5 is 14 ÷ 2, and the whole is five times that."""
        top, bottom = (Figure(Fraction(each)) for each in fraction.value.as_integer_ratio())
        share = part
        if top.value > 1:
            share = self.operate(Operator.OVER, part, top, "unit_fraction")
            label = self.style.words.say("step.fraction_of_whole", fraction=1 / bottom.value)
            share.note = replace(share.note, label=label)
        return self.operate(Operator.TIMES, share, bottom, "whole")

    def _worked(self, term: Operation) -> Figure:
        left, right = self.figure(term.left), self.figure(term.right)
        idea = self.style.idea(term, left, right)
        if idea == "fraction":
            figure = self.fraction_of(left, right)
        else:
            figure = self.operate(term.operator, left, right, idea)
        figure.note = self.style.note(term).over(figure.note)
        figure.is_step |= bool(figure.note.name) and figure.is_inline
        return figure

    def fraction_of(self, fraction: Figure, whole: Figure) -> Figure:
        """3/4 of 120 is 120 ÷ 4 × 3."""
        top, bottom = (Figure(Fraction(each)) for each in fraction.value.as_integer_ratio())
        if whole.unit == COUNT and whole.value < 1:
            figure = self.operate(Operator.TIMES, fraction, whole, "fraction_of_fraction")
        elif top.value == 1:
            figure = self.operate(Operator.OVER, whole, bottom, "fraction")
        else:
            share = self.operate(Operator.OVER, whole, bottom)
            figure = self.operate(Operator.TIMES, share, top, "fraction")
        said = {"fraction": self.pen.bare(fraction), "whole": self.pen.amount(whole)}
        figure.note = replace(figure.note, label=self.style.words.say("step.fraction_of", **said))
        return figure

    def _given(self, term: Term) -> Figure:
        assert isinstance(term, Number)
        value, unit = (term.value / 100, COUNT) if term.unit == PERCENT else (term.value, term.unit)
        form = self.style.form_of(term)
        return Figure(value, unit, form, span=term.span, note=self.style.note(term))


def _without_units(term: Term) -> Term:
    """Leave out what only changes the unit, such as "÷ 1 year"."""
    if not isinstance(term, Operation):
        return term
    if term.operator in (Operator.TIMES, Operator.OVER):
        for kept, other in ((term.left, term.right), (term.right, term.left)):
            is_implied = isinstance(other, Number) and not other.span and other.value == 1
            if is_implied and isinstance(other, Number) and other.unit != COUNT:
                return _without_units(kept)
    return Operation(term.operator, _without_units(term.left), _without_units(term.right))
