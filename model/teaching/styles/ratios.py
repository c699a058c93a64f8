"""Sharing in a ratio, by counting parts; and scale drawings."""

from dataclasses import replace

from model.algebra.system import Equation
from model.algebra.terms import Number, Operation, Operator, Term, Unknown
from model.teaching.figures import Figure, Form, Note
from model.teaching.knots import Knot
from model.teaching.styles.style import Style
from model.units import COUNT


class Ratios(Style):
    shows_boxes = False

    def rearrange(self) -> None:
        """With a scale of 1 cm to 4 m, 7 cm is 7 lots of 4 m."""
        for equation in self.equations:
            match equation:
                case Equation(Unknown(role="scale") as scale, Operation(_, actual, drawn)):
                    self.equations.remove(equation)
                    self.change(lambda term: _scaled(term, scale, actual, drawn))
                    return

    def annotate(self) -> None:
        labels = {q.term: q.label for q in self.reading.conversion.stated.questions}
        for unknown in self.unknowns:
            if unknown.measure == "count":
                lemma = next(iter(unknown.about), labels.get(unknown) or "")
                self.notes[unknown] = Note(label=self.words.plural(lemma))
            elif unknown.measure != "share":
                self.notes[unknown] = Note(name=self.name_of(unknown.role or unknown.measure))
            elif len(self._shares) > 1:
                name = self.words.say(
                    "of.numbered",
                    name=self.name_of("share"),
                    number=self._shares.index(unknown) + 1,
                )
                self.notes[unknown] = Note(name=name)

    def counts_parts(self, knot: Knot) -> bool:
        return list(knot.letters) == self._shares

    def one_part(self, knot: Knot) -> tuple[Form, tuple[str, ...]]:
        return Form.PLAIN, ()

    def idea(self, term: Operation, left: Figure, right: Figure) -> str:
        plain = super().idea(term, left, right)
        if not self._shares and plain != "compound":
            return "to_actual" if term.operator is Operator.TIMES else ""
        if term.right in self._shares:
            return "many_parts"
        return "difference" if plain == "left" and term in self.asked else plain

    def undoing(self, term: Operation, is_left: bool, result: Figure, known: Figure) -> str:
        if not self._shares:
            return "to_drawn"
        return (
            "one_part"
            if term.right in self._shares
            else super().undoing(term, is_left, result, known)
        )

    @property
    def _shares(self) -> list[Unknown]:
        return [each for each in self.unknowns if each.measure == "share"]


def _scaled(term: Term, scale: Term, actual: Term, drawn: Term) -> Term:
    if not (isinstance(term, Operation) and term.right == scale):
        return term
    if isinstance(drawn, Number) and drawn.value == 1:
        drawn = replace(drawn, span=None)
        return term.left * actual if drawn.unit == COUNT else term.left / drawn * actual
    return term.left / drawn * actual
