"""Finds an unknown by undoing the operations around it, one at a time."""

from collections.abc import Iterator
from dataclasses import replace

from model.algebra.system import Equation
from model.algebra.terms import Operation, Operator, Term
from model.teaching.figures import INVERSES, Figure, Form, Origin, in_order
from model.teaching.notation import BOX, SUM, Text, rank_of, write
from model.teaching.rewriting import without_units
from model.teaching.workbench import Workbench


class Backwards:
    """For an equation in which one unknown is open, and occurs once."""

    def __init__(self, bench: Workbench, equation: Equation) -> None:
        self._bench, self._style, self._equation = bench, bench.style, equation
        left, right = equation.left, equation.right
        self._open, self._known = (right, left) if bench.knows(left) else (left, right)

    def is_possible(self) -> bool:
        return self._style.works_backwards(self._equation) and all(
            term.operator in INVERSES or (term.operator is Operator.POWER and is_left)
            for term, is_left in self._way_in()
        )

    def work(self) -> bool:
        """False if it took no step, but only changed a unit."""
        bench = self._bench
        (unknown,) = bench.open_in(self._equation)
        start = figure = bench.figure(self._known)
        setting_out = self._style.setting_out(self._open, start) or self._with_box()
        earlier = set(in_order(tuple(bench.figures.values())))
        way_in = list(self._way_in())
        for term, is_left in way_in:
            figure = self._undo(term, is_left, figure)
        bench.settle(unknown, figure)
        undone = [f for f in in_order((figure,)) if f not in earlier and start in in_order((f,))]
        steps = [each for each in undone if each.is_step and each.origin is not Origin.CONVERSION]
        if steps and setting_out:
            steps[0].preamble = (setting_out,)
            # Every number in that line must have been worked out before it.
            others = (t.right if is_left else t.left for t, is_left in way_in)
            steps[0].after += (start, *map(bench.figure, others))
            bench.equations_for[steps[0]] = setting_out
        if steps and (law := self._law_for(figure)):
            figure.preamble, figure.note = (law,), replace(figure.note, reason=law)
        return bool(steps) and figure.source is not start

    def _law_for(self, figure: Figure) -> str:
        """Nobody needs "profit = selling price − cost" written out before turning it round."""
        is_plain = rank_of(figure.source.operator) == SUM or figure.form is Form.PERCENT
        if is_plain or not self._style.shows_formulas:
            return ""
        return self._bench.formula(self._equation)

    def _with_box(self) -> str:
        def boxed(term: Term) -> Term:
            if self._bench.knows(term):
                return Text(self._bench.pen.amount(self._bench.figure(term)))
            if isinstance(term, Operation):
                return Operation(term.operator, boxed(term.left), boxed(term.right))
            return Text(BOX)

        if not self._style.shows_boxes:
            return ""
        return " = ".join(write(boxed(without_units(side))) for side in (self._open, self._known))

    def _way_in(self) -> Iterator[tuple[Operation, bool]]:
        """Each operation around the unknown, outermost first, and whether that lies to its left."""
        term = self._open
        while isinstance(term, Operation):
            is_left = not self._bench.knows(term.left)
            yield term, is_left
            term = term.left if is_left else term.right

    def _undo(self, term: Operation, is_left: bool, result: Figure) -> Figure:
        bench = self._bench
        inner, other = (term.left, term.right) if is_left else (term.right, term.left)
        known = bench.figure(other)
        if term.operator is Operator.POWER:
            return bench.operate(Operator.POWER, result, Figure(1 / known.value))
        idea = self._style.undoing(term, is_left, result, known)
        if not is_left and term.operator in (Operator.MINUS, Operator.OVER):
            return bench.operate(term.operator, known, result, idea)
        if idea == "missing_part" and known.note.idea == "total":
            # The total is what they are taken from, so their sum cannot be called that too.
            said = self._style.caption("known_parts")
            known.note = replace(known.note, caption=said.caption, reason=said.reason)
        if idea == "whole":
            return bench.whole_from(result, known)
        if term.operator is Operator.MINUS and self._style.shows_formulas:
            # Selling price = cost + profit, in that order.
            result, known = known, result
        figure = bench.operate(INVERSES[term.operator], result, known, idea)
        figure.note = self._style.note(inner).over(figure.note)
        return figure
