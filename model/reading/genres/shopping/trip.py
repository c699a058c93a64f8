"""Builds the system of a shopping trip: an account for each shopper, and a price for each good."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from model.abstention import senseless
from model.algebra.system import Must, Question, System
from model.algebra.terms import Number, Term, Unknown, evaluate, map_leaves, total
from model.reading.cast import Cast, Entity
from model.reading.facts import Ask, Equal, Fact, Require, parts_of
from model.reading.genres.shopping.bills import (
    Shopper,
    check_list_prices,
    check_told_again,
    names_of,
    points_back,
)
from model.reading.genres.shopping.cash import Exchange, Piece
from model.reading.genres.shopping.facts import (
    Account,
    Affordable,
    AskPrices,
    Cost,
    Deal,
    Dealt,
    Entry,
    Good,
    Later,
    Lot,
    Occasion,
    Outlay,
    Purchase,
    Spending,
    Sum,
    Venue,
)
from model.reading.genres.shopping.fitness import (
    faults_of_occasions,
    faults_of_people,
    faults_of_sums,
    one_outlet,
    sums_asked,
)
from model.reading.genres.shopping.goods import (
    Goods,
    Line,
    cost_of,
    expect_concessions,
    expect_tidy_prices,
    may_be_kind_of,
)
from model.reading.mentions import Mention
from model.reading.relevance import faults_of_relevance
from model.units import Powers, Unit

_MONEY = Unit.parse("Rs").dimension


def build(facts: Sequence[Fact]) -> System:
    return _Trip(facts).system


class _Trip:
    def __init__(self, facts: Sequence[Fact]) -> None:
        self.system = System()
        self._cast = Cast(facts)
        self._goods = Goods(self.system)
        self._givers: set[Entity] = set()
        self._shoppers: dict[Entity, Shopper] = {}
        sums: list[Entry | Account] = [*parts_of(facts, Entry), *parts_of(facts, Account)]
        self._asking = self._asked_for_cost = False
        self._is_later = False
        self._has_occasions = len({each.word.lemma for each in parts_of(facts, Occasion)}) > 1
        self._has_change = any(each.sum is Sum.CHANGE for each in sums)
        for fact in facts:
            if self.system.questions and not isinstance(fact, Ask | Require | Venue):
                raise senseless("it goes on after its question")
            self._asking = isinstance(fact, Ask)
            self._asked_for_cost = isinstance(fact, Ask) and isinstance(fact.term, Cost | Outlay)
            self._add(fact)
        self._check_whole(facts)
        check_list_prices(facts)
        self._vet(facts)

    def _add(self, fact: Fact) -> None:
        match fact:
            case Later():
                self._is_later = True
            case Purchase():
                self._is_later = False
                self._add_purchase(fact)
            case Entry():
                self._add_entry(fact, self._shopper(fact.who))
            case Equal(left, right):
                self.system.equate(self._resolve(left), self._resolve(right))
            case Require(term, must):
                self.system.require(self._resolve(term), must)
            case Ask(term, unit, label):
                is_count = isinstance(term, Dealt | Affordable | Exchange)
                dimension = unit.dimension if unit else () if is_count else _MONEY
                self._ask(Question(self._resolve(term), unit, label), dimension)
            case AskPrices(per, kinds):
                for good, price in self._goods.prices.items():
                    if kinds and kinds.lemma not in good.head.tags:
                        raise senseless(f"a {good.name} is no {kinds.lemma}")
                    self._ask(Question(per * price, label=good.name), _MONEY)

    def _ask(self, question: Question, dimension: Powers) -> None:
        """The answer's dimension is fixed, so that a price for each cannot serve for a kilogram."""
        answer = Unknown("asked", key=len(self.system.questions), dimension=dimension)
        self.system.equate(answer, question.term)
        if isinstance(question.term, Number):
            self.system.blemishes.append("it asks for something that it states")
        self.system.questions.append(replace(question, term=answer))

    def _add_purchase(self, fact: Purchase) -> None:
        shopper = self._shopper(fact.who)
        shopper.deals.add(fact.deal)
        deals = {deal for each in self._shoppers.values() for deal in each.deals}
        if shopper.settled or (Deal.SELL in deals and len(deals) > 1):
            raise senseless("the dealings do not make one bill")
        lines = self._goods.lines(fact.lots, dealt=True)
        cost = cost_of(lines)
        if fact.cost is not None:
            stated = self._resolve(fact.cost)
            self.system.equate(cost, stated)
            # The stated cost may be known where the prices and numbers in it are not.
            if len(lines) > 1 or not isinstance(lines[0].number, Number):
                cost = stated
        if shopper.lines and any(map(points_back, fact.lots)):
            check_told_again(fact, lines, shopper)
            return
        if fact.is_asked and shopper.lines:
            raise senseless("it is not clear whether the earlier goods are to be counted")
        shopper.repeats |= bool(names_of(lines) & names_of(shopper.lines))
        if {Deal.BUY, Deal.WISH} <= shopper.deals:
            raise senseless("some goods are bought and others only wanted")
        shopper.lines += lines
        shopper.costs.append(cost)

    def _add_entry(self, fact: Entry, shopper: Shopper) -> None:
        amount = self._resolve(fact.amount)
        name = fact.sum
        if name is Sum.PAID:
            name = Sum.TENDERED if self._has_change and shopper.tendered is None else Sum.BILL
        is_apart = len(shopper.costs) > 1 or self._is_later or self._has_occasions
        if fact.is_bare and is_apart and name is not Sum.TENDERED:
            raise senseless("the sum need not be for all of the goods")
        if name in (Sum.FUNDS, Sum.HELD, Sum.GIFT, Sum.EXTRA):
            is_gift = name in (Sum.GIFT, Sum.EXTRA)
            is_late = name is not Sum.FUNDS and shopper.deals - {Deal.WISH}
            if is_late or shopper.settled or (shopper.funds and not is_gift):
                raise senseless("it is not clear when the money was there")
            if name is Sum.EXTRA and not shopper.funds:
                raise senseless("it is not known what there was before the gift")
            shopper.has_gift |= is_gift
            shopper.funds.append(amount)
            self._givers |= {self._cast.one(m.subject) for m in (fact.who,) if m and m.subject}
            shopper.unused.add(Sum.FUNDS)
        elif name is Sum.TENDERED:
            if shopper.tendered is not None:
                raise senseless("the bill is paid twice")
            shopper.tendered = amount
            shopper.unused.add(Sum.TENDERED)
        else:
            self.system.equate(self._sum(name, shopper), amount)

    def _shopper(self, who: Mention | None) -> Shopper:
        if who is not None:
            return self._shoppers.setdefault(self._cast.one(who), Shopper())
        if len(self._shoppers) != 1:
            raise senseless("it is not clear whose money is meant")
        return next(iter(self._shoppers.values()))

    def _resolve(self, term: Term) -> Term:
        return map_leaves(term, self._resolve_leaf)

    def _resolve_leaf(self, leaf: Term) -> Term:
        match leaf:
            case Piece(face):
                leaf.expect_real(self.system)
                return face
            case Exchange(amount, each):
                number = self._resolve(amount) / self._resolve(each)
                self.system.require(number, Must.WHOLE)
                return number
            case Cost(lots):
                return cost_of(self._lines(lots))
            case Account():
                return self._account(leaf, self._shopper(leaf.who))
            case Dealt():
                return self._dealt(leaf)
            case Outlay(who, lot):
                shopper, lines = self._shopper(who), self._lines([lot])
                if Deal.SELL in shopper.deals or not names_of(lines) <= names_of(shopper.lines):
                    raise senseless("those goods are not on the bill")
                return cost_of(lines)
            case Spending(who, amount):
                if self._shoppers and self._cast.one(who) not in self._shoppers:
                    raise senseless("the question is about someone else")
                self._shopper(who)
                return self._resolve(amount)
            case Affordable():
                return self._affordable(leaf)
        return leaf

    def _account(self, account: Account, shopper: Shopper) -> Term:
        if account.lots:
            return self._part_of_bill(account.sum, shopper, account.lots)
        if account.is_balance and shopper.funds and shopper.tendered:
            raise senseless("the balance could be the change or the money left")
        return self._sum(account.sum, shopper)

    def _lines(self, lots: Sequence[Lot]) -> list[Line]:
        lines = self._goods.lines(lots)
        told = [(line.good, evaluate(line.number, {})) for line in self._goods.told]
        asked = [(line.good, evaluate(line.number, {})) for line in lines]
        if self._asked_for_cost and len(asked) == 1 and asked[0] in told:
            raise senseless("it asks for what it has told, so that price was meant for more")
        return lines

    def _dealt(self, asked: Dealt) -> Term:
        shopper, good = self._shopper(asked.who), self._goods.find(asked.lot)
        numbers = [line.number for line in shopper.lines if line.good == good]
        if shopper.deals != {asked.deal} or len(numbers) != 1:
            raise senseless(f"it is not clear when they {asked.deal} any {good.name}")
        self._check_apart(good, shopper)
        return numbers[0]

    def _affordable(self, asked: Affordable) -> Term:
        price, money = self._goods.prices[self._goods.find(asked.lot)], self._resolve(asked.budget)
        if asked.unit:
            return money / price
        self.system.require(money - price, Must.NOT_NEGATIVE)
        self.system.expect(money / price, Must.WHOLE)
        return money // price

    def _check_apart(self, good: Good, shopper: Shopper) -> None:
        others = (line.good for line in shopper.lines if line.good != good)
        if not good.modifiers and any(may_be_kind_of(other, good) for other in others):
            raise senseless(f'"{good.name}" could cover other goods too')

    def _part_of_bill(self, name: Sum, shopper: Shopper, lots: Sequence[Lot]) -> Term:
        self._goods.lines([lot for lot in lots if lot.recount])
        bought = names_of(shopper.lines)
        wanted = {self._goods.find(lot).name for lot in lots if lot.good} or bought
        if not wanted <= bought:
            raise senseless("those goods are not on the bill")
        if wanted == bought:
            return self._sum(name, shopper)
        if shopper.repeats:
            raise senseless("it is not clear which goods are meant")
        for line in shopper.lines:
            if line.good.name in wanted:
                self._check_apart(line.good, shopper)
        if (name is Sum.TAKINGS) != (Deal.SELL in shopper.deals):
            raise senseless("buying is mixed up with selling")
        return cost_of([line for line in shopper.lines if line.good.name in wanted])

    def _sum(self, name: Sum, shopper: Shopper) -> Term:
        if name is Sum.HELD and shopper.deals:
            raise senseless("it is not clear when the money was there")
        if name in (Sum.FUNDS, Sum.HELD):
            if shopper.has_gift and name is Sum.FUNDS:
                raise senseless("it is not clear when the money was there")
            return self._funds(shopper)
        if name is Sum.TENDERED:
            shopper.unused.discard(name)
            shopper.tendered = shopper.tendered or self._money(name)
            return shopper.tendered
        if shopper.repeats:
            raise senseless("it is not clear whether the same goods are bought again")
        if not shopper.costs or (name is Sum.TAKINGS) != (Deal.SELL in shopper.deals):
            raise senseless(f"there is nothing to work out the {name} from")
        if name is Sum.PAID and self._has_change and shopper.tendered is None:
            raise senseless("what was paid could be the bill or the money handed over")
        if name is Sum.NEED and shopper.funds:
            raise senseless("what is needed could be the bill or the rest of it")
        shopper.settled = True
        return self._balance(name, shopper, total(shopper.costs))

    def _balance(self, name: Sum, shopper: Shopper, bill: Term) -> Term:
        if name is Sum.CHANGE and shopper.tendered is None and shopper.funds:
            if not self._asking:
                raise senseless("the change need not be from all of the money")
            self.system.blemishes.append("it does not say what money is handed over")
            name = Sum.LEFT
        if name is Sum.CHANGE:
            balance = self._sum(Sum.TENDERED, shopper) - bill
        elif name in (Sum.LEFT, Sum.NOW):
            if name is Sum.NOW and Deal.BUY not in shopper.deals:
                raise senseless("nothing has been bought yet")
            balance = self._funds(shopper) - bill
        elif name is Sum.SHORT:
            if Deal.BUY in shopper.deals:
                raise senseless("nothing more is needed for what is already bought")
            balance = bill - self._funds(shopper)
        else:
            return bill
        self.system.require(balance, Must.NOT_NEGATIVE)
        self.system.expect(balance, Must.POSITIVE)
        return balance

    def _funds(self, shopper: Shopper) -> Term:
        shopper.unused.discard(Sum.FUNDS)
        shopper.funds = shopper.funds or [self._money(Sum.FUNDS)]
        return total(shopper.funds)

    def _money(self, name: Sum) -> Unknown:
        return Unknown(name, key=len(self.system.conditions), dimension=_MONEY)

    def _check_whole(self, facts: Sequence[Fact]) -> None:
        if not self._goods.prices and not any(parts_of(facts, Piece)):
            raise senseless("it has neither goods nor cash")
        if not self._givers.isdisjoint(self._shoppers):
            raise senseless("money passes between the shoppers")
        if self._givers and not self._goods.prices:
            raise senseless("it is not known what there was before the gift")
        for shopper in self._shoppers.values():
            if isinstance(shopper.tendered, Unknown) and Sum.TENDERED not in sums_asked(facts):
                raise senseless("what was paid could be the bill or the money handed over")

    def _vet(self, facts: Sequence[Fact]) -> None:
        prices = [(good.head, price) for good, price in self._goods.prices.items()]
        expect_concessions(self.system, prices)
        expect_tidy_prices(self.system, prices)
        for first, second in pairwise(self.system.questions):
            self.system.expect(first.term - second.term, Must.NOT_ZERO)
        for place in one_outlet(facts):
            self._goods.check_sold_at(place)
        if any(shopper.unused for shopper in self._shoppers.values()):
            self.system.blemishes.append("some money is mentioned to no purpose")
        self.system.blemishes += [
            *faults_of_relevance(self.system),
            *faults_of_occasions(facts),
            *faults_of_sums(facts),
            *faults_of_people(facts, self._cast, {*self._shoppers, *self._givers}),
        ]
