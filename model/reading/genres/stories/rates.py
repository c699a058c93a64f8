"""Enters rates and sharings in a story's books."""

from dataclasses import replace

from model.abstention import senseless
from model.algebra.terms import as_term
from model.reading.genres.stories import groupings
from model.reading.genres.stories.books import Books
from model.reading.genres.stories.clauses import Clause, Mark
from model.reading.genres.stories.facts import Holding, Rate, Told
from model.reading.genres.stories.groupings import Grouping
from model.reading.genres.stories.kinds import ANYONE, Kind, kind
from model.reading.genres.stories.ledger import Cell, spoken_of
from model.reading.genres.stories.portions import Base, Portion
from model.reading.genres.stories.statements import change, holding
from model.reading.mentions import Article, Mention


def as_rate(books: Books, fact: Told) -> Rate | None:
    """A box that holds 6 eggs stands for every box, in a story that goes on to count boxes."""
    clause = fact.clause
    sites = [*clause.subject, *(each for setting in clause.settings for each in setting.party)]
    if not isinstance(fact, Holding) or clause.marks or len(sites) != 1:
        return None
    if not isinstance(site := sites[0], Mention) or site.article is not Article.NEW:
        return None
    group = kind(site.head)
    if site.modifiers or not any(group.covers(k) for part in books.portions for k in part.kinds):
        return None
    return Rate(replace(clause, subject=(), settings=(), per=Portion((group,))))


def rate(books: Books, clause: Clause) -> None:
    part, over = clause.part, clause.over
    groups = clause.per or over or _last_groups(books)
    cell = books.references.cell(replace(clause, per=groups))
    group = groups.kind if groups.kind.head else _last_groups(books).kind
    if not part.number or part.fraction or part.each or group.overlaps(cell.kind):
        raise senseless("it does not say how many go to each")
    grouping = _grouping(books, clause, cell, group)
    if grouping.size:
        raise senseless("it gives the size of the groups twice")
    grouping.size, grouping.is_equal = books.ledger.note(part.number, cell.kind), True
    if counted := next((each for each in (groups, over) if each and each.number), None):
        grouping.count = grouping.count_of(
            replace(counted, kinds=((counted.kind.head and counted.kind) or group,))
        )
    if grouping.total:
        return
    verb, stock = clause.action, spoken_of(books.ledger.of_kind(cell.kind))
    is_deed = "holds" not in verb and "needs" not in verb and Mark.CAN not in clause.marks
    count = grouping.count or (grouping.find_count(books.ledger) if is_deed else None)
    if not cell.subject and "hands" in verb and any(each.is_personal for each in stock):
        raise senseless("it does not say who gives and who gets")
    if count and (cell.subject or (stock and is_deed)):
        grouping.count, grouping.is_booked = count, True
        whole = replace(part, number=count * part.number, base=None)
        plain = replace(clause, portion=replace(whole, kinds=(cell.kind,)), per=None, over=None)
        (holding if "holds" in verb else change)(books, plain)


def sharing(books: Books, clause: Clause) -> None:
    part, groups = clause.part, clause.over
    if not groups and len(sharers := books.references.members(clause.subject)) > 1:
        groups = Portion((ANYONE,), as_term(len(sharers)))
        clause = replace(clause, subject=(), over=groups)
    if not groups or not groups.kind.head or part.excess or part.each:
        raise senseless("it does not say among what they are shared")
    cell = books.references.cell(clause)
    books.book(cell.kind)
    if groups.kind.overlaps(cell.kind):
        raise senseless("things are shared among themselves")
    grouping = _grouping(books, clause, cell, groups.kind)
    grouping.is_equal |= Mark.EQUALLY in clause.marks or groups.each is not None
    grouping.count = groups.number and books.ledger.note(groups.number, groups.kind)
    if groups.each:
        if not books.references.thing(groups.each, groups.kind).overlaps(cell.kind) and (
            groups.each.kind.head
        ):
            raise senseless("the groups hold something else")
        grouping.size = groups.each.number
    stock = spoken_of(books.ledger.of_kind(cell.kind))
    if stock and len({account.holder for account in stock}) > 1 and not clause.part.base:
        raise senseless("it does not say whose are shared")
    source = books.ledger.merge(stock, cell.kind) if stock else books.ledger.open(cell, part.number)
    if stock and (part.fraction or (part.number and part.base is not Base.REST)):
        grouping.total = books.amount(
            replace(clause, portion=replace(part, base=part.base or Base.THEM)), source
        )
        books.ledger.post(source, -1, grouping.total)
        source.set_aside = True
        source.doubtful |= not any(t in clause.action for t in ("shares", "loses", "puts"))
    else:
        if not stock and part.base and not part.number:
            raise senseless("it shares things that the story has not introduced")
        grouping.total = books.amount(clause, source) if stock else source.balance
        grouping.source, source.doubtful = source, True
    grouping.is_booked = True


def _grouping(books: Books, clause: Clause, cell: Cell, group: Kind) -> Grouping:
    found = groupings.about(books.groupings, cell.kind, group)
    if not found or found.item.traits != cell.kind.traits:
        found = Grouping(cell.kind, group, clause.action, cell.subject)
        books.groupings.append(found)
        books.references.grouped.append(cell.kind)
    return found


def _last_groups(books: Books) -> Portion:
    """What a bare "each" means."""
    before = books.previous
    groups = before and (before.over or before.portion)
    if not groups or not groups.kind.head or (before and before.per):
        raise senseless('it does not say what "each" means')
    return Portion((groups.kind,))
