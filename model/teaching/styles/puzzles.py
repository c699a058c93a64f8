"""Problems that are set for the sake of their algebra: numbers, ages and two kinds of thing."""

from collections.abc import Callable, Iterator
from functools import cached_property

from model.algebra.system import Equation
from model.algebra.terms import Number, Operation, Operator, Term, Unknown, as_term, evaluate
from model.reading.facts import parts_of
from model.reading.genres.assortments import Sort
from model.reading.genres.puzzles.outline import Outline, Shape, outline_of
from model.reading.genres.puzzles.phrases import Pick, Reference
from model.reading.relations import constant
from model.teaching.figures import Figure, Note
from model.teaching.guide import Slip
from model.teaching.notation import SUM, number, rank_of
from model.teaching.rewriting import operations, sides, subterms, swap
from model.teaching.styles.style import Misreading, Style
from model.units import Unit

_PLACES = ("hundreds", "tens", "units")
_BASE = 10
_YEAR = Unit.parse("year")


class Algebraic(Style):
    shows_formulas = True
    is_algebraic = True

    def works_backwards(self, equation: Equation) -> bool:
        return False

    def states_law(self, equation: Equation) -> bool:
        return False


class Puzzles(Algebraic):
    def annotate(self) -> None:
        for member in self._members:
            self.notes[member] = Note(self.name_of(self._role(member)))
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
        if self._outline.shape is Shape.DIGITS and self._number(self._members) in self.asked:
            reverse = self._number(self._members[::-1])
            yield Misreading(Slip.PLACE_VALUE, self.words.say("slip.reversed"), asked=reverse)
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

    def _place_in_run(self, term: Term) -> str:
        first, size = self._members[0], self._outline.size
        if not (
            isinstance(term, Operation) and term.operator is Operator.PLUS and term.left == first
        ):
            return ""
        place = (evaluate(term.right, {}) or 0) / self._gap.value + 1
        if place == size:
            return "larger_number" if size == 2 else "largest_number"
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
            values = [self.reading.values[each] for each in self._members]
            return (
                "larger_number" if self.reading.values[member] > min(values) else "smaller_number"
            )
        return f"number_{place + 1}"


class Ages(Algebraic):
    def annotate(self) -> None:
        for unknown in self.unknowns:
            name = self.name_of(
                "present_age" if unknown.measure == "age" and self._is_timed else unknown.measure
            )
            self.notes[unknown] = Note(
                self.words.of(name, unknown.about[-1]) if unknown.about else name
            )

        for term in self.asked:
            match term:
                case Operation(operator, Unknown(about=(*_, who)), Number(value, unit)) if (
                    unit.powers
                ):
                    time = self.words.measured(number(value), unit)
                    when = "later" if operator is Operator.PLUS else "ago"
                    name = self.words.of(self.name_of("age"), who)
                    self.notes[term] = Note(self.words.say(f"of.{when}", name=name, time=time))

    def declarations(self, written: Callable[[Term], str]) -> list[str]:
        lines = []
        for term in self._shifted:
            assert isinstance(term.left, Unknown)
            name = self.words.of(self.name_of("age"), term.left.about[-1])
            years = self.words.measured(written(term.right), _YEAR)
            when = "later" if term.operator is Operator.PLUS else "ago"
            lines.append(
                self.words.say(f"algebra.{when}", time=years, name=name, amount=written(term))
            )
        return lines

    @property
    def _is_timed(self) -> bool:
        return bool(self._shifted) or any(isinstance(term, Operation) for term in self.asked)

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
            if isinstance(term.left, Unknown) and term.left.about and rank_of(term.operator) == SUM
            if not (isinstance(term.right, Unknown) and term.right.about)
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
