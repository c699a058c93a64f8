"""Profit, discount, tax and interest."""

from collections.abc import Iterator

from model.algebra.system import Equation
from model.algebra.terms import Number, Operation, Operator, Term, Unknown, evaluate
from model.reading.genres.trade.facts import RATE
from model.teaching.figures import Figure, Form
from model.teaching.guide import Slip
from model.teaching.knots import Knot
from model.teaching.rewriting import Change, operations, sides, subterms, swap
from model.teaching.styles.formulas import Formulaic
from model.teaching.styles.style import Misreading
from model.units import Unit

_MOST_YEARS_ONE_BY_ONE = 4
_YEARLY = ("year_interest", "year_amount")
_MONTH = Unit.parse("month")
_PRICES = ("selling", "marked", "cost", "gross", "landed", "total", "taxed", "proceeds")


class Trade(Formulaic):
    def rearrange(self) -> None:
        self.change(_time_in_periods)
        self._skip_the_year()
        self._compound_year_by_year()

    def name(self, unknown: Unknown) -> str:
        if unknown.measure in _YEARLY:
            return self.words.say(f"name.{unknown.measure}", year=unknown.key)
        return super().name(unknown)

    def opening(self) -> list[str]:
        return [self.words.say("idea.compound_interest")] if self.with_role(*_YEARLY) else []

    def writes_formula(self, step: Figure) -> bool:
        yearly = {self.name(each) for each in self.with_role(*_YEARLY)}
        return super().writes_formula(step) and step.note.name not in yearly

    def is_percentage(self, unknown: Unknown) -> bool:
        return unknown.role.endswith(RATE)

    def counts_parts(self, knot: Knot) -> bool:
        return len(knot.letters) == 1 and not self.is_percentage(knot.letters[0])

    def one_part(self, knot: Knot) -> tuple[Form, tuple[str, ...]]:
        name = self.note(knot.letters[0]).name
        return Form.PERCENT, (self.words.say("parts.take_hundred", name=name),)

    def misreadings(self) -> Iterator[Misreading]:
        say = self.words.say
        for term in operations(*sides(self.equations)):
            match term:
                case Operation(Operator.TIMES, Unknown() as base, Unknown() as rate) if (
                    self.is_percentage(rate)
                ):
                    is_compound = base.measure == "year_amount"
                    for other in self.with_role(*(["principal"] if is_compound else _PRICES)):
                        if other != base and (is_compound or self._is_rival_base(other, term)):
                            said = {"right": self.note(base).name, "wrong": self.note(other).name}
                            feedback = (
                                say("slip.simple") if is_compound else say("slip.base", **said)
                            )
                            change = (
                                _to_principal(other) if is_compound else swap(term, other * rate)
                            )
                            yield Misreading(Slip.WRONG_BASE, feedback, change)

    def _is_rival_base(self, other: Unknown, percentage: Operation) -> bool:
        """The price on the other side of the percentage, or the one that came before its base."""
        named = [e.left for e in self.equations if e.right == percentage]
        groups = [set(subterms(e.left, e.right)) for e in self.equations]
        is_beside = any({other, percentage.left, *named} <= group for group in groups)
        return is_beside or any(
            e.left == percentage.left and other in subterms(e.right) for e in self.equations
        )

    def _skip_the_year(self) -> None:
        """A monthly rate gives a month's interest directly."""
        for equation in self.equations:
            match equation:
                case Equation(Unknown(role="yearly_interest") as yearly, Operation(_, _, periods)):
                    if any(isinstance(t, Number) and t.unit == _MONTH for t in subterms(periods)):
                        assert isinstance(equation.right, Operation)
                        self.change(swap(yearly / 12, equation.right.left))
                        return

    def _compound_year_by_year(self) -> None:
        """The syllabus works compound interest one year at a time, with no formula."""
        given = {e.left for e in self.equations if isinstance(e.right, Number)}
        for term in operations(*sides(self.equations)):
            match term:
                case Operation(
                    Operator.TIMES,
                    principal,
                    Operation(Operator.POWER, Operation(_, _, rate), years),
                ) if {rate, *filter(_is_unknown, subterms(years))} <= given:
                    count = self._years(years)
                    if count in range(_MOST_YEARS_ONE_BY_ONE + 1):
                        self.change(swap(term, self._amount_after(count, principal, rate)))

    def _years(self, exponent: Term) -> int | None:
        numbers = {e.left: e.right for e in self.equations if isinstance(e.right, Number)}
        units = {
            n.unit
            for n in subterms(*(numbers.get(t, t) for t in subterms(exponent)))
            if isinstance(n, Number)
        }
        values = {u: n.value for u, n in numbers.items() if isinstance(u, Unknown)}
        count = evaluate(exponent, values)
        return int(count) if count is not None and not count % 1 and _MONTH not in units else None

    def _amount_after(self, years: int, principal: Term, rate: Term) -> Term:
        amount = principal
        for year in range(1, years + 1):
            interest, later = Unknown("year_interest", key=year), Unknown("year_amount", key=year)
            new = [Equation(interest, amount * rate), Equation(later, amount + interest)]
            self.equations += [each for each in new if each not in self.equations]
            amount = later
        return amount


def _is_unknown(term: Term) -> bool:
    return isinstance(term, Unknown)


def _to_principal(principal: Unknown) -> Change:
    def change(term: Term) -> Term:
        match term:
            case Operation(Operator.TIMES, Unknown("year_amount"), rate):
                return principal * rate
        return term

    return change


def _time_in_periods(term: Term) -> Term:
    """Nine months become 3/4 of a year before anything is multiplied by them."""
    match term:
        case Operation(Operator.OVER, Operation(Operator.TIMES, yearly, time), Number(span=None)):
            if isinstance(term.right, Number) and term.right.unit.powers:
                return yearly * (time / term.right)
    return term
