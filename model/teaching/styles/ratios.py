"""Sharing in a ratio, by counting parts; and scale drawings."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from model.algebra.system import Equation
from model.algebra.terms import Number, Operation, Operator, Term, Unknown, total
from model.teaching.figures import Figure, Form, Note
from model.teaching.guide import Slip
from model.teaching.knots import Knot
from model.teaching.rewriting import swap
from model.teaching.styles.style import Misreading, Style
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
                self.notes[unknown] = self._share_note(unknown, labels.get(unknown) or "")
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

    def setting_out(self, open_side: Term, other: Figure) -> str:
        if count := self._parts_in(open_side):
            return f"{self.parts(count)} → {self.pen.amount(other)}"
        return ""

    def misreadings(self) -> Iterator[Misreading]:
        """The amount that is given is taken for one of the parts, or for the total of them."""
        counts = [e.left for e in self.equations if self._parts_in(e.right)]
        for equation in self.equations if len(self._shares) == 1 and len(counts) > 1 else ():
            if isinstance(equation.right, Number) and isinstance(equation.left, Operation):
                others = [each for each in counts if each not in self.asked]
                if others and equation.left == total(counts):
                    feedback = self.words.say("slip.total_for_part")
                    yield Misreading(Slip.WRONG_BASE, feedback, swap(equation.left, others[0]))

    def _share_note(self, unknown: Unknown, label: str) -> Note:
        lemma = next(iter(unknown.about), label)
        is_counted = self.words.is_plural(lemma)
        who = self.words.plural(lemma) if is_counted else self.words.noun(lemma)
        counts = [self._parts_in(e.right) for e in self.equations if e.left == unknown]
        parts = [self.parts(count) for count in counts if count][:1]
        if len(self._shares) > 1 and who:
            return Note(self.words.qualified(self.name_of("amount"), [who]))
        return Note(
            label=self.words.qualified(who, parts) if who else "".join(parts),
            thing=lemma * is_counted,
        )

    def _parts_in(self, term: Term) -> Fraction | None:
        if term in self._shares:
            return Fraction(1)
        match term:
            case Operation(Operator.TIMES, Number(value, unit), share) if share in self._shares:
                return value if unit == COUNT else None
        return None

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
