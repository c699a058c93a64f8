"""Number puzzles: one number or several, consecutive numbers, digits and fractions."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import cycle, pairwise

from model.algebra.system import DIGITS
from model.algebra.terms import Number, Operation, Operator, Term, Unknown, as_term, evaluate
from model.reading.facts import parts_of
from model.reading.genres.puzzles.outline import Outline, Shape, outline_of
from model.reading.genres.puzzles.phrases import Pick, Reference
from model.reading.relations import constant
from model.teaching.figures import Figure, Note
from model.teaching.guide import Slip
from model.teaching.rewriting import sides, subterms
from model.teaching.styles.algebraic import Algebraic
from model.teaching.styles.style import Misreading

_PLACES = ("hundreds", "tens", "units")
_BASE = 10


class Puzzles(Algebraic):
    def annotate(self) -> None:
        for member in self._members:
            self.notes[member] = Note(self.name_of(self._role(member)))
        for root in (each for each in self.unknowns if each.measure == "root"):
            self.notes[root] = Note(self.name_of("root"))
        for term in self.asked if self._outline.shape is Shape.RUN else ():
            if place := self._place_in_run(term):
                self.notes[term] = Note(self.name_of(place))

    def precedence(self, unknown: Unknown) -> int:
        return self._members.index(unknown) if unknown in self._members else len(self._members)

    def conclusion(self, amounts: list[str]) -> str:
        is_list = len(amounts) > 1 and self._outline.shape in (Shape.ONE, Shape.RUN, Shape.SEVERAL)
        if is_list and not self.reading.answer[0].label:
            return self.words.say("solution.numbers", numbers=self.words.listed(amounts))
        return ""

    def declarations(self, written: Callable[[Term], str]) -> list[str]:
        say, outline = self.words.say, self._outline
        if outline.shape is Shape.RUN:
            return [say("algebra.run", numbers=self.words.listed([*map(written, self._run)]))]
        if outline.shape is Shape.DIGITS and len(self._members) == outline.size:
            value = self._number(self._members)
            is_used = value in subterms(*sides(self.equations))
            name = self.name_of("number")
            return [say("algebra.then", name=name, amount=written(value))] if is_used else []
        return []

    def answer_note(self, figure: Figure) -> Note:
        is_whole = self._outline.shape is Shape.DIGITS and self._number(self._members) in self.asked
        return Note(name=self.name_of("number")) if is_whole else Note()

    def misreadings(self) -> Iterator[Misreading]:
        if self._outline.shape is Shape.DIGITS and self._number(self._members) in self.asked:
            reverse = self._number(self._members[::-1])
            yield Misreading(Slip.PLACE_VALUE, self.words.say("slip.reversed"), asked=reverse)
        if (
            self._outline.shape is Shape.RUN
            and not self._outline.multiple_of
            and self._gap.value > 1
        ):
            feedback = self.words.say("slip.gap", gap=self._gap.value)
            yield Misreading(Slip.WRONG_FORMULA, feedback, self._going_up_in_ones)
        if self._outline.shape is Shape.RUN and len(self.asked) == 1:
            for member in self._run:
                role = self._place_in_run(member) or self._role(self._members[0])
                if name := self.name_of(role):
                    feedback = self.words.say("slip.other_named", name=name)
                    yield Misreading(Slip.OTHER_UNKNOWN, feedback, asked=member)

    def could_be(self, values: Sequence[Fraction]) -> bool:
        outline = self._outline
        is_whole_run = outline.shape is Shape.RUN and len(values) == len(self.asked) == outline.size
        if is_whole_run and any(b - a != self._gap.value for a, b in pairwise(sorted(values))):
            return False
        return all(map(self._could_be, cycle(self.asked), values))

    def _could_be(self, asked: Term, value: Fraction) -> bool:
        outline = self._outline
        if outline.shape is Shape.DIGITS:
            if asked in self._members:
                return value in DIGITS
            if asked != self._number(self._members):
                return True
            if not _BASE ** (outline.size - 1) <= value < _BASE**outline.size:
                return False
        elif asked not in self._members and not self._place_in_run(asked):
            return True
        if outline.multiple_of and value % outline.multiple_of.value:
            return False
        holds = {
            "even": value % 2 == 0,
            "odd": value % 2 == 1,
            "positive": value > 0,
            "negative": value < 0,
        }
        return all(holds.get(quality, True) for quality in outline.qualities)

    def _going_up_in_ones(self, term: Term) -> Term:
        match term:
            case Operation(Operator.PLUS, Unknown() as first, Number(value, span=None)):
                return first + as_term(value / self._gap.value)
        return term

    @cached_property
    def _outline(self) -> Outline:
        return outline_of(self.facts)

    @cached_property
    def _members(self) -> list[Unknown]:
        members = [each for each in self.unknowns if each.measure == "number"]
        return sorted(members, key=lambda each: str(each.key))

    @property
    def _run(self) -> list[Term]:
        first, gap = self._members[0], self._gap.value
        return [first, *(first + as_term(gap * n) for n in range(1, self._outline.size))]

    @property
    def _gap(self) -> Number:
        outline = self._outline
        has_parity = not outline.qualities.isdisjoint(("odd", "even"))
        return outline.multiple_of or constant(2 if has_parity else 1)

    def _place_in_run(self, term: Term) -> str:
        first, size = self._members[0], self._outline.size
        if not (
            isinstance(term, Operation) and term.operator is Operator.PLUS and term.left == first
        ):
            return ""
        place = (evaluate(term.right, {}) or 0) / self._gap.value + 1
        if place == size:
            return "larger_number" if size == 2 else "largest_number"
        if 2 * place == size + 1:
            return "middle_number"
        return f"number_{place}" if place > 1 else ""

    def _number(self, digits: list[Unknown]) -> Term:
        *others, term = digits
        worths = [_BASE**place * digit for place, digit in enumerate(reversed(others), 1)]
        parts: list[Term] = [*reversed(worths), term]
        return sum(parts[1:], start=parts[0])

    def _role(self, member: Unknown) -> str:
        place, outline = int(str(member.key)), self._outline
        match outline.shape:
            case Shape.ONE:
                return "number"
            case Shape.DIGITS:
                return f"{_PLACES[place - outline.size]}_digit"
            case Shape.FRACTION:
                return ("numerator", "denominator")[place]
        picks = {each.pick for each in parts_of(self.facts, Reference)}
        if outline.shape is Shape.RUN:
            return "smaller_number" if outline.size == 2 else "smallest_number"
        if outline.size == 2 and picks & {Pick.LARGER, Pick.SMALLER}:
            is_least = member == min(self._members, key=self.reading.values.__getitem__)
            return "smaller_number" if is_least else "larger_number"
        return f"number_{place + 1}"
