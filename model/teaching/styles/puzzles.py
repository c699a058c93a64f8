"""Problems that are set for the sake of their algebra: numbers, ages and two kinds of thing."""

from collections.abc import Callable, Iterator
from functools import cached_property

from model.algebra.system import Equation
from model.algebra.terms import Number, Operation, Operator, Term, Unknown, as_term
from model.reading.facts import parts_of
from model.reading.genres.assortments import Sort
from model.reading.genres.puzzles.outline import Outline, Shape, outline_of
from model.reading.genres.puzzles.phrases import Pick, Reference
from model.reading.relations import constant
from model.teaching.figures import Figure, Note
from model.teaching.guide import Slip
from model.teaching.notation import number
from model.teaching.rewriting import operations, sides, subterms, swap
from model.teaching.styles.style import Misreading, Style

_PLACES = ("hundreds", "tens", "units")
_BASE = 10


class Algebraic(Style):
    shows_formulas = True
    keeps_letters = True

    def works_backwards(self, equation: Equation) -> bool:
        return False

    def states_law(self, equation: Equation) -> bool:
        return False


class Puzzles(Algebraic):
    def annotate(self) -> None:
        for member in self._members:
            self.notes[member] = Note(name=self.name_of(self._role(member)))

    def declarations(self, written: Callable[[Term], str]) -> list[str]:
        say, outline = self.words.say, self._outline
        if outline.shape is Shape.RUN:
            first, gap = self._members[0], self._gap
            members = [first, *(first + as_term(gap.value * n) for n in range(1, outline.size))]
            return [say("algebra.run", numbers=self.words.listed([written(m) for m in members]))]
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
        if self._outline.shape is Shape.RUN and self._gap.value > 1:
            first, gap = self._members[0], self._gap.value

            def by_ones(term: Term) -> Term:
                is_member = isinstance(term, Operation) and term.left == first
                if is_member and isinstance(term, Operation) and term.operator is Operator.PLUS:
                    step = term.right
                    if isinstance(step, Number) and not step.span:
                        return first + as_term(step.value / gap)
                return term

            yield Misreading(Slip.WRONG_FORMULA, self.words.say("slip.gap", gap=gap), by_ones)

    @cached_property
    def _outline(self) -> Outline:
        return outline_of(self.facts)

    @cached_property
    def _members(self) -> list[Unknown]:
        members = [each for each in self.unknowns if each.measure == "number"]
        return sorted(members, key=lambda each: str(each.key))

    @property
    def _gap(self) -> Number:
        outline = self._outline
        has_parity = not outline.qualities.isdisjoint(("odd", "even"))
        return outline.multiple_of or constant(2 if has_parity else 1)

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
            values = [self.reading.values[each] for each in self._members]
            return (
                "larger_number" if self.reading.values[member] > min(values) else "smaller_number"
            )
        return f"number_{place + 1}"


class Ages(Algebraic):
    def annotate(self) -> None:
        for unknown in self.unknowns:
            name = self.name_of(unknown.measure)
            if unknown.measure == "age" and unknown.about:
                name = self.words.of(name, unknown.about[-1])
            self.notes[unknown] = Note(name=name)

    def opening(self) -> list[str]:
        return [self.words.say("idea.ages_move")] if self._shifted else []

    def misreadings(self) -> Iterator[Misreading]:
        for term in self._shifted[::-1] if len(self._shifted) > 1 else ():
            feedback = self.words.say("slip.one_age")
            yield Misreading(Slip.MISSED_STEP, feedback, swap(term, term.left))

    @cached_property
    def _shifted(self) -> list[Operation]:
        """The ages at another time, where two people are taken to that time."""
        shifts = [
            term
            for term in operations(*sides(self.equations))
            if isinstance(term.left, Unknown) and term.operator in (Operator.PLUS, Operator.MINUS)
        ]
        return [t for t in shifts if sum(other.right == t.right for other in shifts) > 1]


class Assortments(Algebraic):
    def annotate(self) -> None:
        for sort in parts_of(self.facts, Sort):
            name = self.words.of(self.name_of("count"), sort.word.lemma, "of_many")
            if sort.face:
                face = self.words.measured(number(sort.face.value), sort.face.unit)
                things = self.words.plural(sort.word.lemma)
                name = self.words.say("name.of_face", face=face, things=things)
            for unknown in self.unknowns:
                if unknown.key == sort.name:
                    self.notes[unknown] = Note(name=name)
