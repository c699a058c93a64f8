"""Turns terms into figures as their unknowns become known."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from model.algebra.system import Equation
from model.algebra.terms import Number, Operation, Operator, Term, Unknown, unknowns_in
from model.teaching.arithmetic import Arithmetic
from model.teaching.figures import INVERSES, Figure, Form, Note, Origin, in_order
from model.teaching.notation import BOX, SUM, Text, rank_of, write
from model.teaching.styles.style import Style
from model.teaching.words import sentence_case
from model.units import COUNT, PERCENT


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

    def operate(
        self, operator: Operator, left: Figure, right: Figure, idea: str = "", **values: object
    ) -> Figure:
        """With an idea, the operation is a step of its own. The values fill that idea's words."""
        figure = self.arithmetic.operate(operator, left, right)
        if idea and figure.origin is Origin.OPERATION:
            figure.note, figure.is_step = self.style.caption(idea, **values), True
            if idea in self.style.bare_ideas:
                figure.form = Form.BARE
        if rank_of(operator) == SUM and left.note.thing == right.note.thing:
            figure.note = replace(figure.note, thing=left.note.thing)
        return figure

    def name(self, figure: Figure, note: Note) -> None:
        """The first name that a figure gets is the one that it keeps."""
        figure.is_step |= figure.is_inline
        figure.note = figure.note.over(note) if figure.note.name else note.over(figure.note)
        if figure.source is not figure and figure.source.is_step and not figure.source.note.heading:
            figure.source.note = note.over(figure.source.note)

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
            term.operator in INVERSES or (term.operator is Operator.POWER and is_left)
            for term, is_left in self._way_in(self._sides(equation)[0])
        )

    def work_backwards(self, equation: Equation) -> bool:
        """Undo the operations around its one open unknown. False if that took no step."""
        (unknown,) = self.open_in(equation)
        side, other = self._sides(equation)
        setting_out = self.style.setting_out(side, self.figure(other)) or self._boxed(side, other)
        start = figure = self.figure(other)
        earlier = set(in_order(tuple(self.figures.values())))
        for term, is_left in self._way_in(side):
            figure = self._undo(term, is_left, figure)
        self.settle(unknown, figure)
        undone = [f for f in in_order((figure,)) if f not in earlier and start in in_order((f,))]
        steps = [each for each in undone if each.is_step and each.origin is not Origin.CONVERSION]
        if steps and setting_out:
            steps[0].preamble = (setting_out,)
            self.equations_for[steps[0]] = setting_out
        # Nobody needs "profit = selling price − cost" written out before turning it round.
        is_law = self.style.shows_formulas and rank_of(figure.source.operator) != SUM
        if steps and is_law and figure.form is not Form.PERCENT and (law := self.formula(equation)):
            figure.preamble, figure.note = (law,), replace(figure.note, reason=law)
        return bool(steps) and figure.source is not start

    def formula(self, equation: Equation) -> str:
        """In words, with its shorter side first. Nothing unless it is a law with names to use."""
        sides = [self._in_words(side) for side in (equation.left, equation.right)]
        if isinstance(equation.left, Operation) and not isinstance(equation.right, Operation):
            sides.reverse()
        is_law = all(sides) and self.style.states_law(equation)
        return sentence_case(" = ".join(sides)) if is_law else ""

    def _in_words(self, term: Term) -> str:
        names = []

        def in_words(part: Term) -> Term:
            note = self.style.note(part)
            if name := note.symbol or note.heading:
                names.append(name)
                return Text(name)
            if isinstance(part, Operation):
                return Operation(part.operator, in_words(part.left), in_words(part.right))
            return Text(self.pen.amount(self.figure(part)) if self.knows(part) else BOX)

        written = write(self.pen.spelled(in_words(_without_units(term))))
        return written if names and BOX not in written else ""

    def _boxed(self, side: Term, other: Term) -> str:
        def boxed(term: Term) -> Term:
            if self.knows(term):
                return Text(self.pen.amount(self.figure(term)))
            if isinstance(term, Operation):
                return Operation(term.operator, boxed(term.left), boxed(term.right))
            return Text(BOX)

        if not self.style.shows_boxes:
            return ""
        return " = ".join(write(boxed(_without_units(term))) for term in (side, other))

    def _sides(self, equation: Equation) -> tuple[Term, Term]:
        """The open one first."""
        left, right = equation.left, equation.right
        return (right, left) if self.knows(left) else (left, right)

    def _way_in(self, term: Term) -> Iterator[tuple[Operation, bool]]:
        """Each operation around the open unknown, outermost first, and if it lies to the left."""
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
        if term.operator is Operator.MINUS and self.style.shows_formulas:
            result, known = known, result
        figure = self.operate(INVERSES[term.operator], result, known, idea)
        figure.note = self.style.note(term.left if is_left else term.right).over(figure.note)
        return figure

    def whole_from(self, part: Figure, fraction: Figure) -> Figure:
        """If 2/5 is 14, then 1/5 is 14 ÷ 2, and the whole is five times that."""
        top, bottom = (Figure(Fraction(each)) for each in fraction.value.as_integer_ratio())
        said = {"unit_fraction": 1 / bottom.value, "top": top.value, "bottom": bottom.value}
        if top.value > 1:
            part = self.operate(Operator.OVER, part, top, "unit_fraction", **said)
        return self.operate(Operator.TIMES, part, bottom, "whole", **said)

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
        said = {"fraction": fraction.value, "whole": self.pen.amount(whole), "bottom": bottom.value}
        if whole.unit == COUNT and whole.value < 1:
            return self.operate(Operator.TIMES, fraction, whole, "fraction_of_fraction", **said)
        if top.value == 1:
            return self.operate(Operator.OVER, whole, bottom, "one_of_parts", **said)
        share = self.operate(Operator.OVER, whole, bottom)
        return self.operate(Operator.TIMES, share, top, "fraction", top=top.value, **said)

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
