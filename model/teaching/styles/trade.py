"""Profit, discount, tax and interest."""

from collections.abc import Iterator

from model.algebra.system import Equation
from model.algebra.terms import Number, Operation, Operator, Term, Unknown, evaluate, unknowns_in
from model.reading.genres.trade.facts import RATE
from model.teaching.figures import Figure, Form
from model.teaching.guide import Slip
from model.teaching.knots import Knot
from model.teaching.rewriting import Change, operations, subterms, swap
from model.teaching.styles.formulas import Formulaic
from model.teaching.styles.style import Misreading
from model.units import Unit

_MOST_YEARS_ONE_BY_ONE = 4
_YEAR_INTEREST, _YEAR_AMOUNT = "year_interest", "year_amount"
_MONTH = Unit.parse("month")
_PRICES = ("selling", "marked", "cost", "gross", "landed", "total", "taxed", "proceeds")
_ADDED = ("profit", "duty", "vat", "interest", "yearly_interest", "monthly_interest")
_TAKEN_OFF = ("loss", "discount", "commission")


class Trade(Formulaic):
    def rearrange(self) -> None:
        self.change(_time_in_periods)
        self._skip_the_year()
        self._compound_year_by_year()

    def name(self, unknown: Unknown) -> str:
        if unknown.measure in (_YEAR_INTEREST, _YEAR_AMOUNT):
            return self.words.say(f"name.{unknown.measure}", year=unknown.key)
        return super().name(unknown)

    def opening(self) -> list[str]:
        return [self.words.say("idea.compound_interest")] if self.with_role(_YEAR_INTEREST) else []

    def writes_formula(self, step: Figure) -> bool:
        yearly = map(self.name, self.with_role(_YEAR_INTEREST, _YEAR_AMOUNT))
        return super().writes_formula(step) and step.note.name not in yearly

    def is_percentage(self, unknown: Unknown) -> bool:
        return unknown.role.endswith(RATE)

    def counts_parts(self, knot: Knot) -> bool:
        return len(knot.letters) == 1 and not self.is_percentage(knot.letters[0])

    def one_part(self, knot: Knot) -> tuple[Form, tuple[str, ...]]:
        name = self.note(knot.letters[0]).name
        return Form.PERCENT, (self.words.say("parts.take_hundred", name=name),)

    def misreadings(self) -> Iterator[Misreading]:
        for principal in self.with_role("principal") if self.with_role(_YEAR_AMOUNT) else ():
            yield Misreading(Slip.WRONG_BASE, self.words.say("slip.simple"), _always_on(principal))
        for term in operations(*self.terms):
            match term:
                case Operation(Operator.TIMES, Unknown() as base, Unknown() as rate):
                    if self.is_percentage(rate):
                        yield from self._wrong_bases(base, rate)
                        yield from self._going_too_far(base, rate)

    def _wrong_bases(self, base: Unknown, rate: Unknown) -> Iterator[Misreading]:
        """A pupil takes the percentage of a price that is already in hand."""
        for other in self.with_role(*_PRICES):
            if other != base and (other in self._given or rate in self.asked):
                said = {"right": self.note(base).name, "wrong": self.note(other).name}
                feedback = self.words.say("slip.base", **said)
                if base not in self._given or rate in self.asked:
                    yield Misreading(Slip.WRONG_BASE, feedback, swap(base * rate, other * rate))

    def _going_too_far(self, base: Unknown, rate: Unknown) -> Iterator[Misreading]:
        for asked in self.with_role(*_ADDED, *_TAKEN_OFF):
            # A discount is no step on the way past a profit.
            is_its_rate = asked.role.endswith(rate.role.removesuffix(RATE))
            if (
                is_its_rate
                and self.asked == [asked]
                and base in self._given
                and rate in self._given
            ):
                wrong = base + asked if asked.role in _ADDED else base - asked
                feedback = self.words.say("slip.too_far", name=self.note(asked).name)
                yield Misreading(Slip.OTHER_UNKNOWN, feedback, asked=wrong)

    @property
    def _given(self) -> dict[Unknown, Number]:
        pairs = ((e.left, e.right) for e in self.equations)
        return {u: n for u, n in pairs if isinstance(u, Unknown) and isinstance(n, Number)}

    def _skip_the_year(self) -> None:
        """A monthly rate gives a month's interest directly."""
        for equation in self.equations:
            match equation:
                case Equation(Unknown(role="yearly_interest") as yearly, Operation(_, one, many)):
                    if any(isinstance(t, Number) and t.unit == _MONTH for t in subterms(many)):
                        self.change(swap(yearly / 12, one))
                        return

    def _compound_year_by_year(self) -> None:
        """The syllabus works compound interest one year at a time, with no formula."""
        for term in operations(*self.terms):
            match term:
                case Operation(Operator.TIMES, principal, Operation(Operator.POWER, growth, years)):
                    (rate,), count = unknowns_in(growth), self._years(years)
                    if rate in self._given and count is not None:
                        self.change(swap(term, self._amount_after(count, principal, rate)))

    def _years(self, exponent: Term) -> int | None:
        values = {u: number.value for u, number in self._given.items() if number.unit != _MONTH}
        count = evaluate(exponent, values)
        return next((n for n in range(_MOST_YEARS_ONE_BY_ONE + 1) if n == count), None)

    def _amount_after(self, years: int, principal: Term, rate: Term) -> Term:
        amount = principal
        for year in range(1, years + 1):
            interest, later = Unknown(_YEAR_INTEREST, key=year), Unknown(_YEAR_AMOUNT, key=year)
            new = [Equation(interest, amount * rate), Equation(later, amount + interest)]
            self.equations += [each for each in new if each not in self.equations]
            amount = later
        return amount


def _always_on(principal: Unknown) -> Change:
    def change(term: Term) -> Term:
        match term:
            case Operation(Operator.TIMES, Unknown(measure), rate) if measure == _YEAR_AMOUNT:
                return principal * rate
        return term

    return change


def _time_in_periods(term: Term) -> Term:
    """Nine months become 3/4 of a year before anything is multiplied by them."""
    match term:
        case Operation(Operator.OVER, Operation(Operator.TIMES, yearly, time), Number() as period):
            if time == period:
                return yearly
            return yearly * (time / period) if period.unit.powers else term
    return term
