"""Arithmetic and geometric progressions, in the letters of the textbook: a, d, r, n."""

from collections.abc import Iterator
from functools import cached_property

from model.algebra.system import Equation
from model.algebra.terms import Number, Operation, Operator, Term, Unknown, as_term, unknowns_in
from model.teaching.figures import Figure, Note
from model.teaching.guide import Slip
from model.teaching.rewriting import operations, swap
from model.teaching.styles.style import Misreading, Style

_ONE = as_term(1)
_TERM, _SUM = "Tₙ", "Sₙ"
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_FORMULAE = {Operator.PLUS: _TERM, Operator.TIMES: _TERM, Operator.OVER: _SUM}
"""By a formula's last operation."""


class Progressions(Style):
    shows_formulas = True
    shows_boxes = False
    lists_givens = True

    def rearrange(self) -> None:
        # The reader tries digits for an exponent, where a pupil writes a power.
        self.equations = [
            equation
            for equation in self.equations
            if all(each.measure != "digit" for each in unknowns_in(equation.right))
        ]

    def annotate(self) -> None:
        step = ("common_ratio", "r") if self._is_geometric else ("common_difference", "d")
        letters = {"each": ("first_term", "a"), "step": step, "place": ("place", "n")}
        for unknown in self.unknowns:
            role, symbol = letters[unknown.measure]
            self.notes[unknown] = Note(self.name_of(role), symbol=symbol)
        for operation in operations(*self.terms):
            if isinstance(place := _place_in(operation), Number):
                self.notes[place] = Note(symbol="n")
        for term in filter(_formula, self.terms):
            stated = [equation.right for equation in self.equations if equation.left == term]
            self.notes.update(dict.fromkeys(stated or [term], Note(symbol=_formula(term))))

    def opening(self) -> list[str]:
        return [self.words.say("idea.geometric" if self._is_geometric else "idea.arithmetic")]

    def as_given(self, number: Number, title: str, amount: str) -> tuple[str, str] | None:
        """The 4th term is T₄, so its 4 needs no line of its own."""
        for equation in self.equations:
            places = (_place_in(each) for each in operations(equation.left))
            place = next((each for each in places if isinstance(each, Number)), None)
            if place and isinstance(equation.right, Number) and (symbol := _formula(equation.left)):
                if number == place:
                    return None
                if number == equation.right:
                    return symbol[0] + str(place.value).translate(_SUBSCRIPTS), amount
        return title, amount

    def writes_formula(self, step: Figure) -> bool:
        return not step.note.name

    def works_backwards(self, equation: Equation) -> bool:
        return False

    def states_law(self, equation: Equation) -> bool:
        return bool(_formula(equation.left))

    def misreadings(self) -> Iterator[Misreading]:
        say = self.words.say
        for term in operations(*self.terms):
            if term == term.left - _ONE and self.note(term.left).symbol == "n":
                yield Misreading(Slip.OFF_BY_ONE, say("slip.n_steps"), swap(term, term.left))
        match self.asked:
            case [Operation(Operator.OVER, Operation(_, _, Operation(_, twice, steps)), Number())]:
                last = twice / 2 + steps
                yield Misreading(Slip.WRONG_FORMULA, say("slip.term_for_sum"), asked=last)

    @cached_property
    def _is_geometric(self) -> bool:
        """It has a power, or its step is one term divided by another."""
        steps = (e.right for e in self.equations if isinstance(e.left, Unknown))
        divides = any(term.operator is Operator.OVER for term in operations(*steps))
        return divides or any(t.operator is Operator.POWER for t in operations(*self.terms))


def _place_in(term: Operation) -> Term | None:
    """The n of `n − 1` or of `r ^ n`."""
    if term == term.left - _ONE:
        return term.left
    return term.right if term.operator is Operator.POWER else None


def _formula(term: Term) -> str:
    if isinstance(term, Operation) and unknowns_in(term):
        return _FORMULAE.get(term.operator, "")
    return ""
