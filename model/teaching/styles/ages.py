"""Ages, now and at other times."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cached_property

from model.algebra.terms import Number, Operation, Operator, Term, Unknown
from model.teaching.figures import Note
from model.teaching.guide import Slip
from model.teaching.notation import number
from model.teaching.rewriting import operations, sides, swap
from model.teaching.styles.algebraic import Algebraic
from model.teaching.styles.style import Misreading
from model.units import Unit

_YEAR = Unit.parse("year")
_WHEN = {Operator.PLUS: "later", Operator.MINUS: "ago"}


class Ages(Algebraic):
    def annotate(self) -> None:
        is_timed = self._shifted or any(map(_whose_shifted, self.asked))
        for unknown in self.unknowns:
            if unknown.about:
                name = self._age_of(unknown.about[-1], "present_age" if is_timed else "age")
            else:
                name = self.name_of(unknown.measure)
            self.notes[unknown] = Note(name)
        for term in operations(*self.asked):
            if (who := _whose_shifted(term)) and isinstance(term.right, Number):
                time = self._years(number(term.right.value * _in_years(term.right.unit)))
                key = f"of.{_WHEN[term.operator]}"
                self.notes[term] = Note(self.words.say(key, name=self._age_of(who), time=time))

    def declarations(self, written: Callable[[Term], str]) -> list[str]:
        return [
            self.words.say(
                f"algebra.{_WHEN[term.operator]}",
                time=self._years(written(term.right)),
                name=self._age_of(_whose_shifted(term)),
                amount=written(term),
            )
            for term in self._shifted
        ]

    def misreadings(self) -> Iterator[Misreading]:
        feedback = self.words.say("slip.one_age")
        for term in reversed(self._shifted):
            yield Misreading(Slip.MISSED_STEP, feedback, swap(term, term.left))

    def _years(self, value: str) -> str:
        """In the case that "ago" and "later" take."""
        return self.words.say("amount.years_apart", value=value, count=1 if value == "1" else 2)

    def _age_of(self, who: str, role: str = "age") -> str:
        return self.words.of(self.name_of(role), who)

    @cached_property
    def _shifted(self) -> list[Operation]:
        """The ages at another time, where two people are taken to that time."""
        shifts = list(filter(_whose_shifted, operations(*sides(self.equations))))
        return [t for t in shifts if sum(other.right == t.right for other in shifts) > 1]


def _in_years(unit: Unit) -> Fraction:
    return unit.size / _YEAR.size if unit.dimension == _YEAR.dimension else Fraction(1)


def _whose_shifted(term: Term) -> str:
    """Whose age it adds some years to, or takes some from."""
    match term:
        case Operation(operator, Unknown(about=(*_, who)), Number() | Unknown(about=())):
            return who if operator in _WHEN else ""
    return ""
