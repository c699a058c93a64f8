"""Finds the amount that each question of a story asks for."""

from dataclasses import replace

from model.abstention import senseless
from model.algebra.system import Must
from model.algebra.terms import Term, total
from model.reading.genres.stories import antecedents, tallies
from model.reading.genres.stories.books import Books
from model.reading.genres.stories.clauses import Clause, Mark
from model.reading.genres.stories.divisions import Sought, of_groups
from model.reading.genres.stories.facts import (
    Asked,
    Difference,
    HowManyTimes,
    Shortfall,
    WhatFraction,
)
from model.reading.genres.stories.ledger import spoken_of
from model.reading.genres.stories.portions import Portion


def answer(books: Books, fact: Asked) -> Sought:
    clause = fact.clause
    if Mark.POINTING in clause.marks:
        for grouping in (each for each in books.groupings if not each.total):
            stock = spoken_of(books.ledger.of_kind(grouping.item))
            antecedents.check(books.ledger, stock, books.previous)
    match fact:
        case Difference() | HowManyTimes():
            own = books.tally(replace(clause, than=None), contrasted=True)
            other = books.tally(books.rival(clause), contrasted=True)
            if isinstance(fact, HowManyTimes):
                books.ledger.system.expect(own / other, Must.WHOLE)
                return Sought(own / other)
            return _positive(books, own - other if clause.part.excess > 0 else other - own)
        case Shortfall():
            return _shortfall(books, clause)
        case WhatFraction():
            return Sought(_fraction(books, clause, fact.whole))
    return of_groups(books, clause) or Sought(_how_many(books, clause))


def _positive(books: Books, term: Term) -> Sought:
    books.ledger.system.require(term, Must.POSITIVE)
    return Sought(term)


def _how_many(books: Books, clause: Clause) -> Term:
    part = clause.part
    if clause.over and not books.groupings and Mark.MUST in clause.marks:
        return _shortfall(books, clause).term
    if clause.per or clause.over or Mark.EACH in clause.marks:
        raise senseless("the story has no such groups")
    if Mark.NOT in clause.marks:
        return _all_but(books, clause)
    if part.excess:
        return _excess(books, clause)
    if Mark.MUST in clause.marks and "needs" not in clause.action:
        if "gains" not in clause.action and "puts" not in clause.action:
            raise senseless("it asks what must be done, and sets no goal")
        return _shortfall(books, clause).term
    if Mark.PURPOSE in clause.marks and "holds" in clause.action:
        raise senseless("it asks about more than what is held")
    if Mark.FIRST in clause.marks and "holds" not in clause.action:
        deeds = tallies.deeds_of(books.ledger, clause.action, books.references.cell(clause))
        if len(deeds) != 1:
            raise senseless("it does not say which deed it means")
    amount = books.tally(clause)
    uncounted = [each.item for each in books.groupings if not each.is_booked]
    if any(cell.kind.overlaps(k) for cell in books.references.cells(clause) for k in uncounted):
        raise senseless("it does not say how many groups there are")
    return amount


def _excess(books: Books, clause: Clause) -> Term:
    """With no "than", "how many more" asks for a further amount, or compares the only two."""
    ledger, cell = books.ledger, books.references.cell(clause)
    deeds = tallies.deeds_of(ledger, clause.action, cell)
    further = [deed.amount for deed in deeds if deed.is_further]
    if clause.part.excess > 0 and len(further) == 1 and Mark.MORE not in clause.marks:
        return further[0]
    if Mark.FURTHER in clause.marks:
        raise senseless("it does not say which further amount it means")
    if "holds" in clause.action:
        amounts = [] if ledger.deeds else [each.balance for each in ledger.accounts]
    else:
        amounts = [d.amount for d in ledger.deeds if clause.action.is_like(d.verb)]
    own = books.tally(clause)
    if len(amounts) != 2 or own not in amounts or len(ledger.deeds) not in (0, 2):
        raise senseless("it does not say what it compares with")
    ledger.blemish("it does not say what it compares with")
    amounts.remove(own)
    return _positive(books, own - amounts[0] if clause.part.excess > 0 else amounts[0] - own).term


def _all_but(books: Books, clause: Clause) -> Term:
    """How many are not red? How many were not sold?"""
    told = replace(clause, marks=clause.marks - {Mark.NOT})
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


def _shortfall(books: Books, clause: Clause) -> Sought:
    ledger = books.ledger
    goal = clause.over
    asked = clause.part if clause.part.kind.head or not goal else goal
    cell = books.references.cell(replace(clause, portion=asked, over=None))
    books.book(cell.kind)
    needs = [d for d in ledger.deeds if "needs" in d.verb and cell.kind.overlaps(d.cell.kind)]
    if not (needs or goal or clause.per) and "finishes" in clause.action:
        return _unfinished(books, clause)
    if clause.per or len(needs) + bool(goal) != 1:
        raise senseless("it does not say how many are needed")
    if goal and not (goal.number and books.references.thing(goal).overlaps(cell.kind)):
        raise senseless("the goal is of something else")
    needer = needs[0].cell.subject if needs else None
    if needer and needer.is_person and cell.subject not in (None, needer):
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
    return _positive(books, have - wanted if is_surplus else wanted - have)


def _unfinished(books: Books, clause: Clause) -> Sought:
    """How many more pages must she read?"""
    deeds = books.ledger.deeds
    if not deeds or not all(clause.action.is_like(deed.verb) for deed in deeds):
        raise senseless("it does not say how many are needed")
    return Sought(books.tally(replace(clause, verb=None, marks=frozenset({Mark.LEFT}))))


def _fraction(books: Books, clause: Clause, whole: Portion) -> Term:
    kind = books.references.thing(whole)
    part = _how_many(books, clause)
    accounts = [a for a in spoken_of(books.ledger.accounts) if kind.covers(a.kind)]
    if whole.base == "rest" or len({account.holder for account in accounts}) != 1:
        raise senseless("it is not plain what the fraction is of")
    if any(1 in a.signs or (a.signs and clause.trait) for a in accounts):
        raise senseless("it is not plain what the fraction is of")
    return part / total(account.opening for account in accounts)
