"""Sharing in a ratio, by counting parts; and scale drawings."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from math import gcd

from model.algebra.system import Equation
from model.algebra.terms import Number, Operation, Operator, Term, Unknown, total
from model.teaching.figures import Figure, Form, Note
from model.teaching.guide import Slip
from model.teaching.knots import Knot
from model.teaching.notation import number
from model.teaching.rewriting import swap
from model.teaching.styles.style import Misreading, Style, role_of
from model.units import COUNT


class Ratios(Style):
    shows_boxes = False

    def rearrange(self) -> None:
        splits = self._splits()
        self._ratios = [tuple(term.left for _, term in split) for split in splits]
        self._simplest: list[str] = []
        self._scale: list[Number] = []
        if len(splits) == 1:
            self._simplify_ratio(self._ratios[0])
        # A second ratio is one equation, with no letter of its own.
        self._has_two_ratios = len(splits) == 2 and len(splits[1]) == 2
        if self._has_two_ratios:
            (first, one), (second, other) = splits[1]
            self.equations = [e for e in self.equations if e.right not in (one, other)]
            sides = (first / second, one.left / other.left) if one != other else (first, second)
            self.equations.append(Equation(*sides))
        for equation in self.equations:
            match equation:
                case Equation(Unknown(role="scale") as scale, Operation(_, actual, drawn)):
                    self.equations.remove(equation)
                    self._use_scale(scale, actual, drawn)

    def annotate(self) -> None:
        labels = {q.term: q.label for q in self.reading.conversion.stated.questions}
        for unknown in self.unknowns:
            if unknown.measure == "count":
                self.notes[unknown] = self._share_note(unknown, labels.get(unknown) or "")
            elif unknown.measure != "share" or self._has_two_ratios:
                self.notes[unknown] = Note(self.name_of(role_of(unknown)))

    def ratios(self) -> dict[tuple[Term, ...], str]:
        written = {}
        for parts in self._ratios:
            numbers = [n for n in parts if isinstance(n, Number) and n.span]
            if len(numbers) == len(parts):
                written[parts] = self._as_ratio(numbers)
        return written

    def as_given(self, number: Number, title: str, amount: str) -> tuple[str, str] | None:
        if number in self._scale:
            return self.name_of("scale"), self._as_ratio(self._scale)
        for equation in self.equations:
            if equation.right == number and not title:
                is_total = bool(self._amounts) and equation.left == total(self._amounts)
                title = self.name_of("sum") if is_total else self.note(equation.left).heading
        return super().as_given(number, title, amount)

    def opening(self) -> list[str]:
        return list(self._simplest)

    def counts_parts(self, knot: Knot) -> bool:
        return list(knot.letters) == self._shares and not self._has_two_ratios

    def one_part(self, knot: Knot) -> tuple[Form, tuple[str, ...]]:
        return Form.PLAIN, ()

    def works_backwards(self, equation: Equation) -> bool:
        return not self._has_two_ratios or not isinstance(equation.left, Operation)

    def idea(self, term: Operation, left: Figure, right: Figure) -> str:
        plain = super().idea(term, left, right)
        if not self._shares and plain != "compound":
            return "to_actual" if term.operator is Operator.TIMES else ""
        if term.right in self._shares:
            return "many_parts"
        if term.operator is Operator.OVER and self._has_two_ratios:
            return ""
        return "difference" if plain == "left" and term in self.asked else plain

    def undoing(self, term: Operation, is_left: bool, result: Figure, known: Figure) -> str:
        if not self._shares:
            return "to_drawn"
        if term.right in self._shares:
            return "one_part"
        return super().undoing(term, is_left, result, known)

    def setting_out(self, open_side: Term, other: Figure) -> str:
        count = self._parts_in(open_side)
        return f"{self.parts(count)} → {self.pen.amount(other)}" if count else ""

    def could_be(self, values: Sequence[Fraction]) -> bool:
        """A share is less than what is shared."""
        whole = total(self._amounts) if len(self._amounts) > 1 else None
        return all(
            value < equation.right.value
            for equation in self.equations
            if equation.left == whole and isinstance(equation.right, Number)
            for asked, key, value in zip(self.asked, self.reading.answer, values, strict=False)
            if asked in self._amounts and key.unit == equation.right.unit.symbol
        )

    def misreadings(self) -> Iterator[Misreading]:
        shares = self._amounts
        others = [each for each in shares if each not in self.asked]
        if others and len(shares) > 1 and any(e.left == total(shares) for e in self.equations):
            feedback = self.words.say("slip.total_for_part")
            yield Misreading(Slip.WRONG_BASE, feedback, swap(total(shares), others[0]))

    def _as_ratio(self, numbers: list[Number]) -> str:
        return " : ".join(self.words.measured(number(each.value), each.unit) for each in numbers)

    @property
    def _amounts(self) -> list[Term]:
        """Those that are so many parts each."""
        return [equation.left for equation in self.equations if self._parts_in(equation.right)]

    @property
    def _shares(self) -> list[Unknown]:
        return [each for each in self.unknowns if each.measure == "share"]

    def _splits(self) -> list[list[tuple[Term, Operation]]]:
        """For each ratio, its amounts and how many parts each is."""
        splits: dict[Term, list[tuple[Term, Operation]]] = {}
        for equation in self.equations:
            match equation.right:
                case Operation(Operator.TIMES, _, Unknown("share") as share) as parts:
                    splits.setdefault(share, []).append((equation.left, parts))
        return list(splits.values())

    def _simplify_ratio(self, parts: tuple[Term, ...]) -> None:
        """Investments of Rs. 50,000 and Rs. 70,000 are 5 parts and 7."""
        amounts = [n for n in parts if isinstance(n, Number) and n.value.denominator == 1]
        units = {each.unit for each in amounts}
        if len(amounts) < len(parts) or len(units) > 1 or units == {COUNT}:
            return
        common = gcd(*(each.value.numerator for each in amounts))
        for each in amounts:
            self.change(swap(each, Number(each.value / common)))
        ratios = (" : ".join(number(each.value / by) for each in amounts) for by in (1, common))
        self._simplest = [self.words.say("idea.simplest_ratio"), " = ".join(ratios)]

    def _use_scale(self, scale: Term, actual: Term, drawn: Term) -> None:
        """With a scale of 1 cm to 4 m, 7 cm is 7 lots of 4 m."""
        if isinstance(drawn, Number) and isinstance(actual, Number):
            self._scale = [drawn, actual]
        if isinstance(drawn, Number) and drawn.value == 1:
            drawn = replace(drawn, span=None)

        def scaled(term: Term) -> Term:
            if isinstance(term, Operation) and term.right == scale:
                return term.left / drawn * actual
            return term

        self.change(scaled)

    def _share_note(self, unknown: Unknown, label: str) -> Note:
        words, lemma = self.words, next(iter(unknown.about), label)
        thing = lemma if words.is_plural(lemma) else ""
        who = words.plural(lemma) if thing else words.noun(lemma)
        if self._has_two_ratios and who:
            role, form = ("count", "of_many") if thing else ("amount", "of")
            return Note(words.of(self.name_of(role), lemma, form))
        counts = [self._parts_in(e.right) for e in self.equations if e.left == unknown]
        parts = [self.parts(count) for count in counts if count][:1]
        return Note(label=words.qualified(who, parts) if who else "".join(parts), thing=thing)

    def _parts_in(self, term: Term) -> Fraction | None:
        match term:
            case Unknown("share"):
                return Fraction(1)
            case Operation(Operator.TIMES, Number(value, unit), Unknown("share")) if unit == COUNT:
                return value
        return None
