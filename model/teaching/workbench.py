"""Turns terms into figures as their unknowns become known."""

from dataclasses import replace
from fractions import Fraction

from model.algebra.system import Equation
from model.algebra.terms import Number, Operation, Operator, Term, Unknown, unknowns_in
from model.teaching.arithmetic import Arithmetic
from model.teaching.figures import Figure, Form, Note, Origin
from model.teaching.notation import BOX, SUM, Text, rank_of, write
from model.teaching.rewriting import without_units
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
            figure = self._worked(term) if isinstance(term, Operation) else self._given(term)
            self.figures[term] = figure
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

        written = write(self.pen.spelled(in_words(without_units(term))))
        return written if names and BOX not in written else ""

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
        said = {
            "fraction": fraction.value,
            "whole": self.pen.before_ending(whole),
            "bottom": bottom.value,
        }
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
