"""Enters holdings, changes, parts and comparisons in a story's books."""

from collections.abc import Callable
from dataclasses import replace

from model.abstention import senseless
from model.algebra.terms import Number, Term, Unknown, total
from model.reading.genres.stories import groupings, tallies
from model.reading.genres.stories.books import Books
from model.reading.genres.stories.changes import Posting
from model.reading.genres.stories.clauses import Clause, Link, Mark
from model.reading.genres.stories.kinds import MONEY, Kind
from model.reading.genres.stories.ledger import Account, Cell, Deed, spoken_of
from model.reading.genres.stories.portions import Base, Portion
from model.units import Unit


def holding(books: Books, clause: Clause) -> None:
    part, cells = clause.part, books.references.cells(clause)
    if part.each:
        return _packed(books, clause, holding)
    if len(cells) > 1:
        return books.equate(books.tally(clause), part, cells[0].kind)
    cell = cells[0]
    if "retains" in clause.action and spoken_of(books.ledger.of_kind(cell.kind)):
        return _retain(books, clause, cell)
    shared = groupings.about([g for g in books.groupings if g.source], cell.kind, None)
    if shared and Mark.LEFT in clause.marks and part.number:
        shared.left = part.number
    elif part.base:
        _move(books, clause, cell)
    elif accounts := _restated(books, clause, cell):
        _restate(books, clause, cell, accounts)
    else:
        if clause.marks & {Mark.LEFT, Mark.NOW} and not books.ledger.opening_matters:
            books.ledger.blemish('"left" or "now" comes before any change')
        books.ledger.open_here(cell, part.number)
    return None


def _retain(books: Books, clause: Clause, cell: Cell) -> None:
    """Keeping some sets them aside. Keeping the rest changes nothing."""
    part = clause.part
    if part.base is Base.REST and not part.fraction:
        books.amount(clause, _whole_of(books, cell.kind))
    else:
        _do(books, clause, cell)


def _restated(books: Books, clause: Clause, cell: Cell) -> list[Account]:
    if clause.marks & {Mark.LEFT, Mark.NOW, Mark.TOTAL}:
        books.book(cell.kind)
    return tallies.found_accounts(books.ledger, clause, cell)


def _restate(books: Books, clause: Clause, cell: Cell, accounts: list[Account]) -> None:
    first, number = accounts[0], clause.part.number
    is_news = any(a.signs or a.unstated for a in accounts) or Mark.TOTAL in clause.marks
    if is_news or not number:
        amount = total(tallies.held(books.ledger, account, clause) for account in accounts)
        first.unstated = False
        books.equate(amount, clause.part, cell.kind)
    elif len(accounts) == 1 and clause.marks & {Mark.NOW, Mark.LEFT}:
        rise = books.ledger.unknown(Kind())
        books.ledger.system.equate(first.balance + rise, number)
        books.ledger.unexplained.append((first, rise))
        first.balance, first.whole = number, None
        first.signs.append(0)
    else:
        raise senseless("it gives the same amount twice")


def _move(books: Books, clause: Clause, cell: Cell) -> None:
    """5 of them are in a box, and the rest are on the table."""
    whole = _whole_of(books, cell.kind)
    if cell.subject or not cell.places:
        raise senseless("it does not say where they are")
    amount = books.amount(clause, whole)
    books.ledger.split(whole, cell.kind, amount)
    whole.excluded.pop()
    books.ledger.accounts[-1].places = whole.places | cell.places


def change(books: Books, clause: Clause) -> None:
    part, cells = clause.part, books.references.cells(clause)
    if part.each:
        return _packed(books, clause, change)
    for cell in cells:
        books.book(cell.kind)
        if any(group.overlaps(cell.kind) for group in books.ledger.unpacked):
            raise senseless("the groups change after their contents were counted")
    earlier = [] if len(cells) > 1 else _same_deeds(books, clause, cells[0])
    if earlier or (len(cells) > 1 and Mark.TOTAL in clause.marks):
        return books.equate(books.tally(clause), part, cells[0].kind)
    if len(cells) > 1:
        told = [deed.cell for deed in books.ledger.deeds if clause.action.is_like(deed.verb)]
        if not part.excess and any(cell in told for cell in cells):
            raise senseless("they may or may not include those already told of")
        amounts = [_do(books, replace(clause, portion=Portion()), cell) for cell in cells]
        for deed in books.ledger.deeds[-len(cells) :]:
            deed.unstated = True
        return books.equate(total(amounts), part, cells[0].kind)
    _do(books, clause, cells[0])
    return None


def _same_deeds(books: Books, clause: Clause, cell: Cell) -> list[Deed]:
    """The deeds that a clause tells of again, or sums up, instead of adding to."""
    alike = [
        deed
        for deed in books.ledger.deeds
        if clause.action.is_like(deed.verb) and deed.cell.kind.overlaps(cell.kind)
    ]
    own = [deed for deed in alike if cell.subject in (None, deed.cell.subject)]
    if any(deed.is_total for deed in own):
        raise senseless("it may or may not be within the total")
    is_gift = "gives" in clause.action and any(each.is_person for each in cell.linked(Link.TO))
    if clause.part.excess and alike and not own and not is_gift:
        raise senseless('"more" may or may not compare')
    if Mark.TOTAL in clause.marks:
        return own
    if clause.part.excess or clause.part.base or Mark.THEN in clause.marks:
        return []
    told = set(cell.settings)
    if any(not d.unstated and _is_within(cell, d.cell) for d in own):
        raise senseless("they may or may not be among those already told of")
    same = [deed for deed in own if deed.unstated and told <= set(deed.cell.settings)]
    if (
        same
        and not told
        and any(d.cell.settings and not isinstance(d.amount, Unknown) for d in same)
    ):
        raise senseless("it may or may not be the same deed")
    for deed in same:
        deed.unstated = False
    return same


def _is_within(cell: Cell, other: Cell) -> bool:
    is_narrower = cell.kind.head == other.kind.head and cell.kind.traits > other.kind.traits
    return is_narrower and cell.settings == other.settings


def _do(books: Books, clause: Clause, cell: Cell) -> Term:
    ledger, part = books.ledger, clause.part
    if cell.kind.head == MONEY and isinstance(part.number, Number) and not part.unit:
        ledger.blemish("a sum of money has no unit")
        part = replace(part, number=replace(part.number, unit=_currency(books)))
        clause = replace(clause, portion=part)
    owner = books.references.one(part.owner) if part.owner else None
    posting = Posting(ledger, clause, cell, owner)
    source = posting.source() if part.base else None
    if part.base and not source:
        source = _assumed(books, clause, cell)
    whole = source.whole if source else None
    amount = ledger.note(books.amount(clause, source), cell.kind, clause.action)
    posting.enter(amount)
    if source and part.fraction and books.last_base is not Base.REST:
        source.whole = whole
    is_total = Mark.TOTAL in clause.marks
    is_open = bool(part.fraction and source and isinstance(source.opening, Unknown))
    ledger.deeds.append(Deed(clause.action, cell, amount, is_open, is_total, part.excess > 0))
    return amount


def _currency(books: Books) -> Unit:
    units = {part.unit for part in books.portions if part.unit and part.kinds[0].head == MONEY}
    if len(units) != 1:
        raise senseless("it does not say what unit a sum is in")
    return units.pop()


def _assumed(books: Books, clause: Clause, cell: Cell) -> Account | None:
    """A story may begin with a part of something: "Nimal spent 1/3 of his money"."""
    part = clause.part
    if spoken_of(books.ledger.of_kind(cell.kind)) or part.base is not Base.THEM:
        raise senseless("it does not say which of them it means")
    if not part.fraction:
        books.ledger.blemish("it speaks of things that the story has not introduced")
        if not part.number or "gains" in clause.action:
            raise senseless("it does not say how many they are")
    account = books.ledger.open(replace(cell, settings=()), part.fraction and part.number)
    account.unstated = not part.number
    return account


def part(books: Books, clause: Clause) -> None:
    assert clause.trait
    cell = books.references.cell(replace(clause, trait=None))
    books.book(cell.kind)
    named = cell.kind.narrowed(clause.trait)
    if any(each.unstated and each.kind == named for each in books.ledger.accounts):
        plain = replace(clause.part, base=None if clause.part.number else clause.part.base)
        return books.equate(books.tally(clause), plain, named)
    if not books.ledger.of_kind(cell.kind) and clause.part.fraction:
        _assumed(books, clause, cell)
        books.ledger.accounts[-1].places = cell.places
    whole = _whole_of(books, cell.kind)
    if Mark.NOT in clause.marks or (cell.places and not cell.places <= whole.sites):
        raise senseless("it is not plain which part it means")
    kind, part = whole.kind.narrowed(clause.trait), clause.part
    if any(kind.overlaps(other) for other in whole.excluded) or kind == whole.kind:
        raise senseless("it gives the same part twice")
    if part.base is Base.REST and not part.fraction:
        if not whole.excluded and not whole.signs:
            raise senseless("nothing has been taken, so there is no rest")
        books.amount(clause, whole)
        whole.kind, whole.excluded = kind, []
    else:
        base = Base.REST if part.base is Base.REST else Base.THEM
        counted = replace(clause, portion=replace(part, base=base))
        books.ledger.split(whole, kind, books.amount(counted, whole))
    return None


def _whole_of(books: Books, kind: Kind) -> Account:
    accounts = [a for a in spoken_of(books.ledger.accounts) if a.kind.overlaps(kind)]
    wholes = [account for account in accounts if account.excluded] or accounts
    if not wholes or len({frozenset(account.sites) for account in wholes}) > 1:
        wholes = [a for a in wholes if all(a.sites <= other.sites for other in wholes)]
    if not wholes:
        raise senseless("it does not say which they are part of")
    return books.ledger.merge(wholes, kind)


def comparison(books: Books, clause: Clause) -> None:
    part = clause.part
    if Mark.THIS in clause.marks:
        if not (before := books.previous) or before.than or before.per or before.over:
            raise senseless('it does not say what "this" is')
        part = replace(part, kinds=part.kinds if part.kind.head else before.part.kinds)
        clause = replace(before, portion=part, than=clause.than)
    _split_in_two(books, clause)
    other = books.tally(books.rival(clause), contrasted=True)
    own = books.tally(replace(clause, than=None), contrasted=True)
    if own == other:
        raise senseless("it compares something with itself")
    other = part.times * other if part.times else other
    if part.number:
        other = other + part.number if part.excess > 0 else other - part.number
    books.ledger.system.equate(own, other)


def _split_in_two(books: Books, clause: Clause) -> None:
    """Adults who are compared with children are all the people that the story has counted."""
    own, other = clause.part.kinds[0], books.rival(clause).part.kinds[0]
    if len(books.ledger.accounts) != 1 or own == other:
        return
    (whole,) = books.ledger.accounts
    is_within = all(whole.kind.covers(k) and not k.covers(whole.kind) for k in (own, other))
    if is_within and own.halves(whole.kind, other):
        books.ledger.split(whole, whole.kind.narrowed(other), books.ledger.unknown(other))


def _packed(books: Books, clause: Clause, enter: Callable[[Books, Clause], None]) -> None:
    """4 boxes of 6 eggs are 24 eggs."""
    groups, each = clause.part, clause.part.each
    assert each
    if not each.number or not groups.number:
        raise senseless("it does not say how many groups there are")
    books.ledger.note(groups.number, groups.kind)
    content = [t.removeprefix("of ") for t in groups.kind.traits if t.startswith("of ")]
    kind = (
        books.references.thing(each, groups.kind)
        if each.kind.head or not content
        else Kind(content[0])
    )
    if each.unit:
        books.ledger.measured.add(kind.head)
    books.ledger.note(each.number, kind)
    number = groups.number * each.number
    enter(
        books,
        replace(clause, portion=replace(each, kinds=(kind,), number=number, excess=groups.excess)),
    )
