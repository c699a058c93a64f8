"""Arithmetic and geometric progressions, in the letters of the textbook: a, d, r, n."""

from collections.abc import Iterator
from functools import cached_property

from model.algebra.system import Equation
from model.algebra.terms import Number, Operation, Operator, Term, Unknown, as_term
from model.teaching.figures import Figure, Note
from model.teaching.guide import Slip
from model.teaching.rewriting import operations, subterms, swap
from model.teaching.styles.style import Misreading, Style

_ONE = as_term(1)


class Progressions(Style):
    shows_formulas = True
    shows_boxes = False
    lists_givens = True

    def annotate(self) -> None:
        step = ("common_ratio", "r") if self._is_geometric else ("common_difference", "d")
        letters = {"each": ("first_term", "a"), "step": step, "place": ("place", "n")}
        for unknown in self.unknowns:
            if unknown.measure in letters:
                role, symbol = letters[unknown.measure]
                self.notes[unknown] = Note(self.name_of(role), symbol=symbol)
        for term in operations(*self.terms):
            if isinstance(place := self._place_in(term), Number):
                self.notes[place] = Note(symbol="n")
        for term in self.terms:
            if role := self._role(term):
                note = Note(symbol="Sₙ" if role == "sum" else "Tₙ")
                stated = [e.right for e in self.equations if e.left == term]
                self.notes.update(dict.fromkeys(stated or [term], note))

    def rearrange(self) -> None:
        # The reader tries digits for an exponent, where a pupil writes a power.
        self.equations = [e for e in self.equations if not any(map(_is_digit, subterms(e.right)))]

    def opening(self) -> list[str]:
        return [self.words.say("idea.geometric" if self._is_geometric else "idea.arithmetic")]

    def writes_formula(self, step: Figure) -> bool:
        return not step.note.name

    def works_backwards(self, equation: Equation) -> bool:
        return False

    def states_law(self, equation: Equation) -> bool:
        return bool(self._role(equation.left))

    def misreadings(self) -> Iterator[Misreading]:
        for term in operations(*self.terms):
            if (
                term.operator is Operator.MINUS
                and term.right == _ONE
                and self.note(term.left).symbol == "n"
            ):
                feedback = self.words.say("slip.n_steps")
                yield Misreading(Slip.OFF_BY_ONE, feedback, swap(term, term.left))
        for term in self.asked:
            match term:
                case Operation(
                    Operator.OVER, Operation(_, _, Operation(_, Operation(_, _, a), rest)), Number()
                ):
                    feedback = self.words.say("slip.term_for_sum")
                    yield Misreading(Slip.WRONG_FORMULA, feedback, swap(term, a + rest))

    @cached_property
    def _is_geometric(self) -> bool:
        has_power = any(t.operator is Operator.POWER for t in operations(*self.terms))
        ratios = (e.right for e in self.equations if isinstance(e.left, Unknown))
        return has_power or any(
            isinstance(t, Operation) and t.operator is Operator.OVER for t in ratios
        )

    def _place_in(self, term: Operation) -> Term | None:
        """The n of `n − 1` or of `r ^ n`."""
        if term.operator is Operator.MINUS and term.right == _ONE:
            return term.left
        return term.right if term.operator is Operator.POWER else None

    def _role(self, term: Term) -> str:
        if not isinstance(term, Operation) or not any(
            isinstance(t, Unknown) for t in subterms(term)
        ):
            return ""
        return {Operator.OVER: "sum", Operator.PLUS: "term", Operator.TIMES: "term"}.get(
            term.operator, ""
        )


def _is_digit(term: Term) -> bool:
    return isinstance(term, Unknown) and term.measure == "digit"
