""" "Let x be ...": puts a problem's equations into letters, and solves them."""

from dataclasses import replace
from fractions import Fraction

from model.abstention import Abstention, Reason
from model.algebra.solver import solve
from model.algebra.system import Equation
from model.algebra.terms import Number, Operation, Operator, Term, Unknown, as_term, unknowns_in
from model.teaching.algebra.expressions import (
    Decimal,
    Equality,
    NotPolynomial,
    folded,
    letter,
    root_text,
    written,
)
from model.teaching.algebra.sheet import Sheet
from model.teaching.algebra.simultaneous import solve_together
from model.teaching.figures import Figure, Form, Origin
from model.teaching.knots import Knot
from model.teaching.notation import shown_unit
from model.teaching.rewriting import sides
from model.teaching.workbench import Workbench

_LETTERS = "xyz"


def solve_with_letters(bench: Workbench, knot: Knot) -> Sheet:
    return _Lettering(bench, knot).solve()


class _Lettering:
    def __init__(self, bench: Workbench, knot: Knot) -> None:
        self._bench, self._knot, self._style = bench, knot, bench.style
        self._reading = bench.style.reading
        self._unknowns = {
            self._style.note(unknown).symbol or spare: unknown
            for unknown, spare in zip(knot.letters, _LETTERS, strict=False)
        }
        self._terms: dict[Term, Term] = {u: letter(name) for name, u in self._unknowns.items()}
        self._needed: list[Figure] = []

    def solve(self) -> Sheet:
        if not self._reading.values.keys() >= set(self._unknowns.values()):
            raise Abstention(Reason.TOO_BIG, "its unknowns cancel, and cannot be found one by one")
        values = {name: self._reading.values[u] for name, u in self._unknowns.items()}
        sheet = Sheet(
            self._style.words, values, self._fits, self._reading.system.asks_every_solution
        )
        self._declare(sheet)
        equations = [self._equality(equation) for equation in self._knot.equations]
        sheet.equations = [str(equation) for equation in equations]
        try:
            solve_together(sheet, equations, list(values))
        except (NotPolynomial, ArithmeticError):
            roots = sheet.words.listed([root_text(name, value) for name, value in values.items()])
            sheet.lines, sheet.slips = list(sheet.equations), []
            sheet.remark("by_trial", values=roots)
        self._settle(sheet)
        return sheet

    def _declare(self, sheet: Sheet) -> None:
        say = sheet.words.say
        for name, unknown in self._unknowns.items():
            note = self._style.note(unknown)
            if not note.symbol:
                amount = self._measured(name, unknown)
                sheet.declarations.append(
                    say("algebra.let", name=self._name(unknown), amount=amount)
                )
        used = set(unknowns_in(*sides(self._knot.equations)))
        for unknown, meaning in reversed(self._knot.definitions.items()):
            used.update(unknowns_in(meaning) if unknown in used else ())
        for unknown, meaning in self._knot.definitions.items():
            if unknown in used:
                self._terms[unknown] = self._term(meaning)
                if (name := self._style.note(unknown).heading) and self._style.defines(unknown):
                    amount = self._measured(written(self._terms[unknown]), unknown)
                    sheet.declarations.append(say("algebra.then", name=name, amount=amount))
        sheet.declarations += self._style.declarations(lambda term: written(self._term(term)))
        if self._style.shows_formulas:
            laws = map(self._bench.formula, self._knot.equations)
            sheet.declarations += dict.fromkeys(filter(None, laws))

    def _name(self, unknown: Unknown) -> str:
        return self._style.note(unknown).heading or self._style.words.say("name.unknown")

    def _measured(self, expression: str, unknown: Unknown) -> str:
        unit = shown_unit(self._reading.conversion.unit_of(unknown))
        is_sum = " " in expression and not expression.endswith(")")
        wrapped = f"({expression})" if unit.symbol and is_sum else expression
        return self._style.words.measured(wrapped, unit)

    def _equality(self, equation: Equation) -> Equality:
        left, right = self._term(equation.left), self._term(equation.right)
        return Equality(right, left) if isinstance(left, Number) else Equality(left, right)

    def _term(self, term: Term) -> Term:
        if term in self._terms:
            return self._terms[term]
        if isinstance(term, Operation) and not self._bench.knows(term):
            operation = Operation(term.operator, self._term(term.left), self._term(term.right))
            return operation if self._style.lists_givens else folded(operation)
        if isinstance(term, Operation) and self._style.lists_givens:
            return Operation(term.operator, self._term(term.left), self._term(term.right))
        if isinstance(term, Unknown) and not self._bench.knows(term):
            return letter(self._name(term))
        figure = self._bench.arithmetic.in_working_unit(self._bench.figure(term))
        self._needed.append(figure)
        is_quotient = figure.operator is Operator.OVER and figure.is_inline
        return (
            Decimal(figure.value)
            if figure.value % 1 and figure.form is not Form.FRACTION and not is_quotient
            else Number(figure.value)
        )

    def _fits(self, name: str, value: Fraction) -> bool:
        system = self._reading.system
        trial = Equation(self._unknowns[name], as_term(value))
        try:
            solve(replace(system, equations=[trial, *system.equations]))
        except Abstention:
            return False
        return True

    def _settle(self, sheet: Sheet) -> None:
        """The first letter's figure carries all the lines, and the others come after it."""
        earlier = tuple(self._needed)
        preamble = (*sheet.declarations, *[""] * bool(sheet.declarations), *sheet.lines)
        for name, unknown in self._unknowns.items():
            unit = self._reading.conversion.unit_of(unknown)
            figure = Figure(sheet.values[name], unit, origin=Origin.ALGEBRA, after=earlier)
            figure.preamble = preamble
            self._bench.settle(unknown, figure)
            sheet.figures[name] = figure
            earlier, preamble = (figure,), ()
