"""Finds the amount that each question of a story asks for."""

from dataclasses import dataclass, replace
from fractions import Fraction

from model.abstention import senseless
from model.algebra.system import Must
from model.algebra.terms import Number, Term, total
from model.reading.genres.stories import groupings, tallies
from model.reading.genres.stories.clauses import Clause, Mark
from model.reading.genres.stories.facts import (
    Asked,
    Difference,
    HowManyTimes,
    Shortfall,
    WhatFraction,
)
from model.reading.genres.stories.groupings import Grouping, divides
from model.reading.genres.stories.kinds import marked
from model.reading.genres.stories.ledger import Ledger, spoken_of
from model.reading.genres.stories.portions import Portion
from model.reading.genres.stories.statements import Books
from model.reading.mentions import Mention
from model.units import Unit

QUOTIENT, REMAINDER = "quotient", "remainder"
_OF_ANY_GROUPS = ("holds", "needs", "fills", "receives")
"""Verbs that can ask about equal groups, whatever verb told of them."""


@dataclass(frozen=True)
class Sought:
    term: Term
    label: str | None = None
    unit: Unit | None = None


@dataclass(frozen=True)
class Questions:
    books: Books
    asks_leftover: bool
    """Some question asks what is left, so a division need not come out even."""

    def answer(self, fact: Asked) -> Sought:
        books, clause = self.books, fact.clause
        match fact:
            case Difference() | HowManyTimes():
                own = books.tally(replace(clause, than=None), contrasted=True)
                other = books.tally(books.rival(clause), contrasted=True)
                if isinstance(fact, HowManyTimes):
                    books.ledger.system.expect(own / other, Must.WHOLE)
                    return Sought(own / other)
                return self._positive(own - other if clause.part.excess > 0 else other - own)
            case Shortfall():
                return self._shortfall(clause)
            case WhatFraction():
                return Sought(self._fraction(clause, fact.whole))
        return self._of_groups(clause) or Sought(self._how_many(clause))

    def _positive(self, term: Term) -> Sought:
        self.books.ledger.system.require(term, Must.POSITIVE)
        return Sought(term)

    def _how_many(self, clause: Clause) -> Term:
        books, part = self.books, clause.part
        if clause.over and not books.groupings and Mark.MUST in clause.marks:
            return self._shortfall(clause).term
        if clause.per or clause.over or Mark.EACH in clause.marks:
            raise senseless("the story has no such groups")
        if Mark.NOT in clause.marks:
            return self._all_but(clause)
        if part.excess:
            return self._excess(clause)
        if Mark.MUST in clause.marks and "needs" not in clause.action:
            if "gains" not in clause.action and "puts" not in clause.action:
                raise senseless("it asks what must be done, and sets no goal")
            return self._shortfall(clause).term
        if Mark.PURPOSE in clause.marks and "holds" in clause.action:
            raise senseless("it asks about more than what is held")
        if Mark.FIRST in clause.marks and "holds" not in clause.action:
            deeds = tallies.deeds_of(books.ledger, clause.action, books.references.cell(clause))
            if len(deeds) != 1:
                raise senseless("it does not say which deed it means")
        return books.tally(clause)

    def _excess(self, clause: Clause) -> Term:
        """ "How many more did he buy?" asks for a further amount, or compares the only two."""
        ledger, cell = self.books.ledger, self.books.references.cell(clause)
        deeds = tallies.deeds_of(ledger, clause.action, cell)
        further = [deed.amount for deed in deeds if deed.is_further]
        if clause.part.excess > 0 and len(further) == 1:
            return further[0]
        if "holds" in clause.action:
            amounts = [] if ledger.deeds else [each.balance for each in ledger.accounts]
        else:
            amounts = [
                d.amount for d in ledger.deeds if tallies.is_same_verb(clause.action, d.verb)
            ]
        own = self.books.tally(clause)
        if len(amounts) != 2 or own not in amounts or len(ledger.deeds) not in (0, 2):
            raise senseless("it does not say what it compares with")
        ledger.blemish("it does not say what it compares with")
        amounts.remove(own)
        return self._positive(own - amounts[0] if clause.part.excess > 0 else amounts[0] - own).term

    def _all_but(self, clause: Clause) -> Term:
        """How many are not red? How many were not sold?"""
        books, told = self.books, replace(clause, marks=clause.marks - {Mark.NOT})
        cell = books.references.cell(replace(clause, trait=None))
        accounts = [a for a in spoken_of(books.ledger.accounts) if cell.kind.covers(a.kind)]
        if not accounts or len({account.holder for account in accounts}) > 1:
            raise senseless("it does not say which they are part of")
        if clause.trait:
            part = books.tally(told)
            return total(account.balance for account in accounts) - part
        if "holds" in clause.action or any(1 in account.signs for account in accounts):
            raise senseless("it does not say which they are part of")
        return total(account.opening for account in accounts) - books.tally(told)

    def _shortfall(self, clause: Clause) -> Sought:
        books, ledger = self.books, self.books.ledger
        goal = clause.over
        asked = clause.part if clause.part.kind.head or not goal else goal
        cell = books.references.cell(replace(clause, portion=asked, over=None))
        books.book(cell.kind)
        needs = [d for d in ledger.deeds if "needs" in d.verb and cell.kind.overlaps(d.cell.kind)]
        if clause.per or len(needs) + bool(goal) != 1:
            raise senseless("it does not say how many are needed")
        if goal and not (goal.number and books.references.thing(goal).overlaps(cell.kind)):
            raise senseless("the goal is of something else")
        if needs and needs[0].cell.subject and cell.subject not in (None, needs[0].cell.subject):
            if needs[0].cell.subject.is_person:
                raise senseless("it is somebody else who needs them")
        ledger.deeds = [deed for deed in ledger.deeds if deed not in needs]
        have = tallies.pool(ledger, cell.kind)
        holders = {a.holder for a in spoken_of(ledger.of_kind(cell.kind))}
        holders = holders or {deed.cell.subject for deed in ledger.deeds}
        if not have or (cell.subject and not holders <= {cell.subject, None}):
            raise senseless("it does not say how many there are so far")
        wanted = needs[0].amount if needs else goal and goal.number
        assert wanted
        ledger.note(wanted, cell.kind)
        is_surplus = "loses" in clause.action and Mark.LEFT in clause.marks
        return self._positive(have - wanted if is_surplus else wanted - have)

    def _fraction(self, clause: Clause, whole: Portion) -> Term:
        books = self.books
        kind = books.references.thing(whole)
        part = self._how_many(clause)
        accounts = [a for a in spoken_of(books.ledger.accounts) if kind.covers(a.kind)]
        if whole.base == "rest" or len({account.holder for account in accounts}) != 1:
            raise senseless("it is not plain what the fraction is of")
        if any(1 in a.signs or (a.signs and clause.trait) for a in accounts):
            raise senseless("it is not plain what the fraction is of")
        return part / total(account.opening for account in accounts)

    def _of_groups(self, clause: Clause) -> Sought | None:
        books, part = self.books, clause.part
        if len(part.kinds) > 1 or clause.trait or part.excess or Mark.NOT in clause.marks:
            return None
        if clause.per or Mark.EACH in clause.marks:
            return self._size(clause)
        kind = part.kind
        if kind.head and (grouping := groupings.about(books.groupings, None, kind)):
            if grouping.size and not grouping.count and not tallies.pool(books.ledger, kind):
                return self._count(clause, grouping)
        if not books.groupings or not (kind.head or len(books.groupings) == 1):
            return None
        sized = [each for each in books.groupings if not kind.head or kind.covers(each.item)]
        return self._of_items(clause, sized[0]) if len(sized) == 1 else None

    def _of_items(self, clause: Clause, grouping: Grouping) -> Sought | None:
        ledger, size = self.books.ledger, grouping.size
        if clause.over and size:
            self._check(clause, grouping)
            if grouping.total or Mark.LEFT in clause.marks:
                raise senseless("it is not plain which groups it asks about")
            count = clause.over.number and grouping.count_of(clause.over)
            count = count or (
                clause.over.kind.overlaps(grouping.group) and grouping.find_count(ledger)
            )
            if not count:
                raise senseless("it does not say how many groups there are")
            return Sought(ledger.note(count * size, grouping.item))
        count = grouping.find_count(ledger)
        if Mark.LEFT in clause.marks and (grouping.source or not (grouping.is_booked or count)):
            self._check(clause, grouping)
            whole = grouping.find_total(ledger)
            if grouping.left or not (divisor := size or count):
                raise senseless("it does not say how they are grouped")
            left = whole - count * size if count and size else whole % divisor
            return Sought(ledger.note(left, grouping.item), REMAINDER)
        if not (size and count) or Mark.LEFT in clause.marks:
            return None
        if grouping.source:
            self._check(clause, grouping)
            whole = count * size + grouping.left if grouping.left else count * size
            ledger.system.equate(grouping.source.balance, whole)
            if Mark.FIRST in clause.marks:
                return Sought(grouping.source.opening)
            if grouping.source.signs or (grouping.left and "holds" not in clause.action):
                raise senseless("it could mean before the change or after it")
            return Sought(whole)
        is_needed = "needs" in clause.action or Mark.MUST in clause.marks
        if is_needed and _is_only_grouped(ledger, grouping):
            self._check(replace(clause, verb=grouping.verb), grouping)
            return Sought(ledger.note(count * size, grouping.item))
        return None

    def _count(self, clause: Clause, grouping: Grouping) -> Sought:
        ledger, size, given = self.books.ledger, grouping.size, clause.over
        assert size
        self._check(clause, grouping)
        if given and given.number:
            if not self.books.references.thing(given, grouping.group).overlaps(grouping.item):
                raise senseless("the groups hold something else")
            if grouping.total or tallies.pool(ledger, grouping.item):
                raise senseless("it gives the total twice")
            grouping.total = ledger.note(given.number, grouping.item)
        if clause.marks & {Mark.LEFT, Mark.FIRST}:
            raise senseless("it is not plain which groups it asks about")
        whole = grouping.find_total(ledger)
        count = whole / size
        if not divides(whole, size):
            if Mark.FULL in clause.marks or self.asks_leftover:
                count = whole // size
            elif "needs" in clause.action and _is_capacity(grouping):
                count = whole // size + 1
            elif Mark.CAN in clause.marks and "fills" in clause.action:
                count = whole // size
        ledger.system.require(count, Must.WHOLE)
        ledger.note(count, grouping.group)
        for symbol in marked(grouping.group.tags, "unit-"):
            unit = Unit.parse(symbol)
            return Sought(count * Number(Fraction(1), unit), QUOTIENT, unit)
        return Sought(count, QUOTIENT)

    def _size(self, clause: Clause) -> Sought:
        books, ledger = self.books, self.books.ledger
        group = clause.per.kind if clause.per and clause.per.kind.head else None
        if not group and len(books.groupings) == 1:
            group = books.groupings[0].group
        if not group:
            raise senseless('it does not say what "each" means')
        cell = books.references.cell(replace(clause, per=Portion((group,))))
        grouping = groupings.about(books.groupings, cell.kind, group)
        if not grouping and len(books.groupings) == 1 and "person" in group.tags:
            only = books.groupings[0]
            grouping = only if "person" in only.group.tags and only.item == cell.kind else None
            ledger.blemish("the question renames the groups")
        if not grouping:
            books.book(cell.kind)
            grouping = Grouping(cell.kind, group, clause.action, cell.subject)
        self._check(clause, grouping)
        given = next((each for each in (clause.per, clause.over) if each and each.number), None)
        count = grouping.count_of(given) if given else grouping.find_count(ledger)
        if grouping.size or not count or clause.marks & {Mark.LEFT, Mark.NOW, Mark.FIRST}:
            raise senseless("it is not plain which groups it asks about")
        if not grouping.is_equal and Mark.EQUALLY not in clause.marks:
            ledger.blemish("it does not say that the groups are equal")
        whole = grouping.find_total(ledger)
        is_uneven = self.asks_leftover and not divides(whole, count)
        size = whole // count if is_uneven else whole / count
        return Sought(ledger.note(size, grouping.item), QUOTIENT)

    def _check(self, clause: Clause, grouping: Grouping) -> None:
        """That a question is about the same people and the same doings as the groups."""
        books, verb = self.books, clause.action
        told = [grouping.verb, *(deed.verb for deed in books.ledger.deeds)]
        is_handling = any(tag in grouping.verb for tag in ("shares", "puts", "gives", "holds"))
        if not (
            any(tag in verb for tag in _OF_ANY_GROUPS)
            or any(tallies.is_same_verb(verb, each) for each in told)
            or (is_handling and any(tag in verb for tag in ("shares", "puts", "gives")))
        ):
            raise senseless("it asks about something that the story never says happened")
        mentions = [m for m in clause.subject if isinstance(m, Mention)]
        mentions += [m for s in clause.settings for m in s.party if isinstance(m, Mention)]
        actors = {grouping.subject, *(account.holder for account in books.ledger.accounts)}
        actors |= {deed.cell.subject for deed in books.ledger.deeds}
        for mention in mentions:
            entity = books.references.one(mention)
            is_new = entity.since == mention.head.span[0] and "speaker" not in entity.tags
            if is_new and not any(k.head == entity.lemma for k in (grouping.item, grouping.group)):
                if any(actors) or mention not in clause.subject:
                    raise senseless("it names something that the story does not")
            if mention in clause.subject and grouping.subject not in (None, entity):
                if entity.is_person and grouping.subject and grouping.subject.is_person:
                    raise senseless("the groups are somebody else's")


def _is_only_grouped(ledger: Ledger, grouping: Grouping) -> bool:
    """Whether the story has none of the things but those in the groups."""
    deeds = [deed for deed in ledger.deeds if deed.cell.kind.overlaps(grouping.item)]
    return not spoken_of(ledger.of_kind(grouping.item)) and len(deeds) <= grouping.is_booked


def _is_capacity(grouping: Grouping) -> bool:
    """Whether a last group that is not full still serves: a van does, but not a day's reading."""
    return "time" not in grouping.group.tags and any(
        tag in grouping.verb for tag in ("holds", "contains", "puts")
    )
