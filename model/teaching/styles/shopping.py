"""Prices, bills and change."""

from dataclasses import replace
from functools import cached_property

from model.algebra.terms import Number, Operation, Operator, Term, Unknown, unknowns_in
from model.reading.facts import parts_of
from model.reading.genres.shopping.facts import Account, Entry, Lot, Sum
from model.teaching.figures import Figure, Note
from model.teaching.notation import number
from model.teaching.rewriting import operations, sides
from model.teaching.styles.style import Style
from model.units import COUNT, Unit

_BALANCES = {
    Sum.CHANGE: "change",
    Sum.LEFT: "money_left",
    Sum.NOW: "money_left",
    Sum.SHORT: "needed",
}
_SUM_NAMES = {Sum.FUNDS: "name.funds", Sum.HELD: "name.wallet", Sum.TENDERED: "name.tendered"}


class Shopping(Style):
    def rearrange(self) -> None:
        self.change(_for_one_unit)

    def annotate(self) -> None:
        for unknown in self.unknowns:
            if unknown.measure == "price":
                self.notes[unknown] = Note(self._price_name(unknown))
            elif unknown.measure == "count":
                self.notes[unknown] = Note(thing=unknown.about[0])
            else:
                self.notes[unknown] = Note(name=self.name_of(unknown.measure))
        for entry in parts_of(self.facts, Entry):
            if isinstance(entry.amount, Number) and entry.sum in _SUM_NAMES:
                self.notes[entry.amount] = Note(self.words.say(_SUM_NAMES[entry.sum]))
        for term in operations(*self.terms):
            match term:
                case Operation(Operator.TIMES, factor, _) if factor in self._factors:
                    pass
                case Operation(Operator.DIV | Operator.OVER, _, Unknown("price", (good,))):
                    self.notes[term] = Note(thing=good)
                case Operation(Operator.TIMES, Number() as count, Unknown("price", (good,))):
                    self.notes[count] = Note(thing=good)
                    if count.span and (goods := self._goods(count, good)):
                        self.notes[term] = Note(caption=self.words.say("step.cost_of", goods=goods))

    def use_of(self, number: Number) -> str:
        if number in self._factors:
            return "times"
        is_gap = any(t.right == number and self._compares(t) for t in operations(*self.terms))
        return "difference" if is_gap else ""

    def as_given(self, number: Number, title: str, amount: str) -> tuple[str, str] | None:
        """A bare "7 kg" would not say which of the goods it is."""
        if number.unit != COUNT and (good := self.note(number).thing):
            amount = self._goods(number, good)
        return super().as_given(number, title, amount)

    def idea(self, term: Operation, left: Figure, right: Figure) -> str:
        if term.operator is Operator.TIMES and term.left in self._factors:
            return "times"
        plain = super().idea(term, left, right)
        if plain in ("total", "left") and self._compares(term):
            return "dearer" if plain == "total" else "cheaper"
        if plain == "left":
            sums = [each.sum for each in parts_of(self.facts, Account) if each.sum in _BALANCES]
            return _BALANCES[sums[-1]] if sums else "difference"
        if plain in ("quotient", "each", "grouping", "divide") and _is_price(term.right):
            return "affordable" if plain == "quotient" else "how_many_bought"
        return "cost" if plain == "groups" and _is_price(term.right) else plain

    def undoing(self, term: Operation, is_left: bool, result: Figure, known: Figure) -> str:
        if self._compares(term):
            return "cheaper" if term.operator is Operator.PLUS else "dearer"
        if term.operator is Operator.TIMES and term.left in self._factors:
            return "times_back"
        if term.operator is Operator.TIMES and _is_price(term.right):
            return "how_many_bought" if is_left else "unit_price"
        plain = super().undoing(term, is_left, result, known)
        return {"taken": "spent", "before_taking": "before_spending"}.get(plain, plain)

    @cached_property
    def _factors(self) -> set[Term]:
        """The 4 of "a book costs 4 times as much as a pen" counts no pens."""
        counts = set(parts_of([lot.number for lot in parts_of(self.facts, Lot)], Number))
        return {
            term.left
            for term in operations(*self.terms)
            if term.operator is Operator.TIMES and _is_price(term.right)
            if isinstance(term.left, Number) and term.left.span and term.left not in counts
            if term.left.unit == COUNT and term.left.value > 1
        }

    def _compares(self, term: Operation) -> bool:
        is_sum = term.operator in (Operator.PLUS, Operator.MINUS)
        others = [e.left for e in self.equations if e.right == term]
        return is_sum and isinstance(term.right, Number) and any(map(_has_price, others))

    def _price_name(self, price: Unknown) -> str:
        name, (good,) = self.words.say("name.price"), price.about
        per = [
            Unit(((u, 1),))
            for u, power in self.reading.conversion.unit_of(price).powers
            if power < 0
        ]
        if price.key != good:
            return self.words.qualified(name, [str(price.key)])
        if not per:
            return self.words.of(name, good, "of_one")
        # The text's own unit, which is that of the first amount of it that has a price.
        amounts = (t.left for t in operations(*sides(self.equations)) if t.right == price)
        unit = next((each.unit for each in amounts if isinstance(each, Number)), per[0])
        return self.words.of(name, good, "of_unit", unit=self.words.measured("1", unit))

    def _goods(self, count: Number, good: str) -> str:
        if count.unit == COUNT:
            goods = self.words.counted(number(count.value), good)
            return "" if goods == number(count.value) else goods
        amount = self.words.measured(number(count.value), count.unit)
        return self.words.say("amount.of_thing", amount=amount, thing=self.words.noun(good))


def _for_one_unit(term: Term) -> Term:
    """The "1 kg" of "the price of 1 kg" is no number to work with."""
    match term:
        case Operation(Operator.TIMES, Number(value) as one, price) if value == 1:
            return replace(one, span=None) * price
    return term


def _is_price(term: Term) -> bool:
    return isinstance(term, Unknown) and term.measure == "price"


def _has_price(term: Term) -> bool:
    return any(map(_is_price, unknowns_in(term)))
