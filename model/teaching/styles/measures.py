"""Lengths, masses, capacities and times, added up and compared."""

from dataclasses import replace

from model.algebra.terms import Number, Operation, Operator, Term, Unknown
from model.reading.facts import parts_of
from model.reading.genres.times import Moment
from model.teaching.figures import Figure, Form, Note
from model.teaching.rewriting import operations, swap
from model.teaching.styles.style import Style, distinctions, role_of
from model.units import COUNT, Unit

_OWNED = frozenset({"length", "height", "mass", "capacity"})
_MINUTE, _HOUR = Unit.parse("min"), Unit.parse("h")


class Measures(Style):
    def annotate(self) -> None:
        for unknown in self.unknowns:
            twins = [u for u in self.unknowns if (u.role, u.about) == (unknown.role, unknown.about)]
            # Before and after a change, or the legs of a journey: the step's own caption is better.
            if len(twins) == 1:
                self.notes[unknown] = Note(self._name(unknown))
        for term in operations(*self.terms):
            match term:
                case Operation(Operator.TIMES, Number() as count, Unknown(about=(thing,)) as each):
                    if count.span and count.unit == COUNT and self._counts_things(term, each):
                        self.notes[count] = Note(thing=thing)

    def use_of(self, number: Number) -> str:
        for term in operations(*self.terms):
            if term.right == number and self._compares(term):
                return "difference"
            if term.left == number and term.operator is Operator.TIMES and self._is_rival(term):
                return "times"
        return ""

    def idea(self, term: Operation, left: Figure, right: Figure) -> str:
        plain = super().idea(term, left, right)
        if plain in ("total", "left") and self._compares(term):
            return "larger" if plain == "total" else "smaller"
        if plain == "left" and term in self.asked and _are_rivals(term.left, term.right):
            return "difference"
        return plain

    def undoing(self, term: Operation, is_left: bool, result: Figure, known: Figure) -> str:
        if self._compares(term):
            return "smaller" if term.operator is Operator.PLUS else "larger"
        return super().undoing(term, is_left, result, known)

    def _counts_things(self, product: Operation, each: Unknown) -> bool:
        """ "9 such packets", as against "9 times as heavy as the packet"."""
        return role_of(each) in _OWNED and not self._is_rival(product)

    def _is_rival(self, product: Operation) -> bool:
        return any(
            e.right == product and _are_rivals(e.left, product.right) for e in self.equations
        )

    def _compares(self, term: Operation) -> bool:
        is_sum = term.operator in (Operator.PLUS, Operator.MINUS)
        return (
            is_sum
            and not isinstance(term.right, Unknown)
            and any(e.right == term and _are_rivals(e.left, term.left) for e in self.equations)
        )

    def _name(self, unknown: Unknown) -> str:
        name = self.name_of(role_of(unknown))
        if role_of(unknown) in _OWNED and len(unknown.about) == 1:
            return self.words.of(name, unknown.about[0])
        ends = list(map(self.words.noun, unknown.about))
        if role_of(unknown) == "distance" and len(ends) == 2 and all(ends):
            return self.words.qualified(name, [" – ".join(ends)])
        details = map(self.words.noun, distinctions(unknown, self.unknowns))
        qualified = self.words.qualified(name, list(details))
        has_rival = sum(each.role == unknown.role for each in self.unknowns) > 1
        return "" if has_rival and qualified == name else qualified


class Times(Measures):
    def rearrange(self) -> None:
        is_in_hours = {n.unit for n in parts_of(self.facts, Number)} <= {_HOUR, COUNT}
        unit = _HOUR if is_in_hours else _MINUTE
        for moment in parts_of(self.facts, Moment):
            numbers = list(parts_of(moment.time, Number))
            since_midnight = sum(n.value * n.unit.size for n in numbers) / unit.size
            time = replace(numbers[0], value=since_midnight, unit=unit)
            self.change(swap(moment.time, time))
            self.clocks.add(time)

    def idea(self, term: Operation, left: Figure, right: Figure) -> str:
        if Form.CLOCK in (left.form, right.form):
            return _clock_idea(term.operator, left, right)
        return super().idea(term, left, right)

    def undoing(self, term: Operation, is_left: bool, result: Figure, known: Figure) -> str:
        if Form.CLOCK in (result.form, known.form):
            adds = term.operator is Operator.MINUS and is_left
            return _clock_idea(Operator.PLUS if adds else Operator.MINUS, result, known)
        return super().undoing(term, is_left, result, known)


def _clock_idea(operator: Operator, left: Figure, right: Figure) -> str:
    if left.form is right.form:
        return "elapsed"
    return "later" if operator is Operator.PLUS else "earlier"


def _are_rivals(first: Term, second: Term) -> bool:
    """The same measure of two different things."""
    if not (isinstance(first, Unknown) and isinstance(second, Unknown)):
        return False
    return first.role == second.role and first.about != second.about
