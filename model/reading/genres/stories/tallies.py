"""Finds the amount that a clause speaks of, among the accounts and deeds so far."""

from dataclasses import replace

from model.abstention import senseless
from model.algebra.terms import Term, total
from model.reading.cast import Entity
from model.reading.genres.stories.changes import Posting
from model.reading.genres.stories.clauses import Clause, Link, Mark, Verb
from model.reading.genres.stories.kinds import Kind, includes, marked
from model.reading.genres.stories.ledger import Account, Cell, Deed, Ledger, spoken_of

_AFTER = frozenset({Mark.NOW, Mark.THEN, Mark.LEFT, Mark.TOTAL})
_OPPOSITES = {Link.TO: Link.FROM, Link.FROM: Link.TO, Link.FOR: Link.FROM}
_ADDING = ("receives", "gives", "adds", "trades")
_SIGNS = {"gains": 1, "arrives": 1, "puts": 1, "loses": -1, "departs": -1, "removes": -1}


def tally(ledger: Ledger, clause: Clause, cell: Cell, *, contrasted: bool = False) -> Term:
    """What nothing is known of yet gets an unknown. A `contrasted` verb is set against another."""
    if "holds" in clause.action:
        return total(held(ledger, account, clause) for account in accounts_of(ledger, clause, cell))
    if deeds := deeds_of(ledger, clause.action, cell, contrasted=contrasted):
        return total(deed.amount for deed in deeds)
    if (amount := _unexplained(ledger, clause.action, cell)) is not None:
        return amount
    amount = ledger.note(ledger.unknown(cell.kind, clause.action), cell.kind, clause.action)
    Posting(ledger, replace(clause, portion=None), cell, None).enter(amount)
    ledger.deeds.append(Deed(clause.action, cell, amount, unstated=True))
    return amount


def held(ledger: Ledger, account: Account, clause: Clause) -> Term:
    account.implied = False
    if Mark.FIRST in clause.marks:
        return account.opening
    if account.doubtful or (account.set_aside and Mark.LEFT not in clause.marks):
        raise senseless("it is not plain what became of them")
    if account.signs and clause.action.tense == "past" and not clause.marks & _AFTER:
        raise senseless("it could mean before the change or after it")
    if Mark.UNDATED in clause.marks and -1 in account.signs:
        raise senseless("it could mean before the loss or after it")
    has_grown = set(account.signs) == {1}
    if Mark.LEFT in clause.marks and has_grown and not _plainly_added(ledger.deeds[-1:]):
        raise senseless('"left" says that what looks like a gain was a loss')
    if Mark.LEFT in clause.marks and account.signs[-1:] == [1]:
        ledger.blemish('"left" follows a gain')
    return account.balance


def _plainly_added(deeds: list[Deed]) -> bool:
    return all(deed.is_further or any(tag in deed.verb for tag in _ADDING) for deed in deeds)


def accounts_of(ledger: Ledger, clause: Clause, cell: Cell) -> list[Account]:
    return found_accounts(ledger, clause, cell) or [_unstated(ledger, cell)]


def _unstated(ledger: Ledger, cell: Cell) -> Account:
    account = ledger.open_here(cell)
    account.unstated = True
    return account


def found_accounts(ledger: Ledger, clause: Clause, cell: Cell) -> list[Account]:
    sites = cell.places | ({cell.subject} if cell.subject else set())
    related = [account for account in ledger.accounts if ledger.bears_on(cell.kind, account.kind)]
    accounts = [account for account in related if sites <= account.sites]
    if not accounts and Mark.LEFT in clause.marks and _has_begun(ledger, cell):
        accounts = [account for account in related if account.set_aside]
    elif not accounts and cell.places:
        accounts = _placeless(related, cell)
    elif any(_is_unplaced(a, cell) for a in spoken_of(related) if a not in accounts) and accounts:
        raise senseless("it does not say where some of them are")
    if times := cell.linked(Link.WHEN):
        accounts = [a for a in accounts if a.signs or not a.times or a.times & times]
        if any(a.signs for a in accounts) and not _is_latest(ledger, clause, times):
            raise senseless("it is not plain which changes had happened by then")
    if not sites:
        accounts = spoken_of(accounts) or accounts
        if Mark.LEFT in clause.marks and len({account.holder for account in accounts}) > 1:
            raise senseless("it does not say whose are left")
    return [account for account in accounts if _is_counted(account, cell.kind, accounts)]


def _has_begun(ledger: Ledger, cell: Cell) -> bool:
    """The pages that Ravi has left are the book's, if all that happened is that he read some."""
    deeds = ledger.deeds
    return bool(deeds) and all(
        d.cell.subject is cell.subject and "finishes" in d.verb for d in deeds
    )


def _is_unplaced(account: Account, cell: Cell) -> bool:
    if cell.places and cell.subject is account.holder:
        return not account.places
    holder = account.holder
    is_belonging = holder and cell.subject and holder.owner is cell.subject and not holder.is_person
    return bool(is_belonging) or not account.sites


def _placeless(related: list[Account], cell: Cell) -> list[Account]:
    """A place may go unsaid at first, if it is somebody's own or has come up in passing."""
    accounts = [a for a in spoken_of(related) if cell.subject in (None, a.holder)]
    if len(accounts) != 1 or accounts[0].places:
        return []
    holder = accounts[0].holder
    return accounts if all(place.owner is holder for place in cell.places) else []


def _is_latest(ledger: Ledger, clause: Clause, times: set[Entity]) -> bool:
    earlier = {time for deed in ledger.deeds for time in deed.cell.linked(Link.WHEN)}
    return bool(clause.marks & {Mark.NOW, Mark.LEFT, Mark.FIRST}) and not earlier & times


def _is_counted(account: Account, kind: Kind, fellows: list[Account]) -> bool:
    if kind.covers(account.kind):
        return True
    if any(part.covers(kind) for part in account.excluded):
        return False
    if len(account.excluded) == 1 and kind.halves(account.kind, account.excluded[0]):
        account.kind, account.excluded = account.kind.narrowed(kind), []
        return True
    if any(kind.covers(other.kind) for other in fellows) and "unknown" not in account.kind.tags:
        raise senseless("one kind of thing lies within another")
    raise senseless("it does not say how many are of that kind")


def deeds_of(ledger: Ledger, verb: Verb, cell: Cell, *, contrasted: bool = False) -> list[Deed]:
    deeds = []
    for deed in ledger.deeds:
        seen = _as_received(deed) if "receives" in verb and "gives" in deed.verb else deed
        if cell.subject not in (None, seen.cell.subject):
            continue
        if not ledger.bears_on(cell.kind, seen.cell.kind):
            continue
        if seen is not deed or verb.is_like(deed.verb):
            deeds.append(seen)
        elif not contrasted and any(t in verb and t in deed.verb for t in ("gains", "does")):
            raise senseless("two verbs may or may not mean the same")
    for link, entity in cell.settings:
        deeds = _in_setting(ledger, deeds, link, entity)
    if any(not cell.kind.covers(deed.cell.kind) for deed in deeds):
        raise senseless("it does not say how many are of that kind")
    return deeds


def _as_received(deed: Deed) -> Deed:
    giver = ((Link.FROM, deed.cell.subject),) if deed.cell.subject else ()
    others = tuple(each for each in deed.cell.settings if each[0] is not Link.TO)
    taker = next(iter(deed.cell.linked(Link.TO)), None)
    return replace(deed, cell=Cell(taker, deed.cell.kind, giver + others))


def _in_setting(ledger: Ledger, deeds: list[Deed], link: Link, entity: Entity) -> list[Deed]:
    inside = [deed for deed in deeds if any(_is_in(each, entity) for _, each in deed.cell.settings)]
    if link in _OPPOSITES and any(entity in d.cell.linked(_OPPOSITES[link]) for d in inside):
        raise senseless("it is not plain which deeds it counts")
    outside = [deed for deed in deeds if deed not in inside]
    rivals = [d for d in outside if any(_excludes(entity, e) for e in d.cell.linked(link))]
    if len(rivals) == len(outside):
        return inside
    if not rivals and not any(deed.cell.linked(link) for deed in outside):
        if entity in ledger.background and (not inside or link is not Link.TO):
            return deeds
        if not inside and link is Link.WHEN:
            raise senseless("it names a time that the story does not")
    raise senseless("it is not plain which deeds it counts")


def _is_in(one: Entity, other: Entity) -> bool:
    """What is spent on a shirt is spent on clothes."""
    return one is other or includes(frozenset(other.tags), frozenset(one.tags))


def _excludes(one: Entity, other: Entity) -> bool:
    """Monday is not Tuesday, but it may be yesterday, or part of last week."""
    if one.lemma == other.lemma:
        return True
    if one.tags.isdisjoint(("time", "weekday")):
        return not (marked(one.tags, "all-") and "unknown" in other.tags)
    return not marked(one.tags, "a-").isdisjoint(marked(other.tags, "a-"))


def _unexplained(ledger: Ledger, verb: Verb, cell: Cell) -> Term | None:
    """He had 20 and now has 12, so he sold 8."""
    signs = {sign for tag, sign in _SIGNS.items() if tag in verb}
    for account, rise in ledger.unexplained:
        is_theirs = cell.subject in (None, account.holder) or not account.holder
        if len(signs) == 1 and is_theirs and cell.kind.overlaps(account.kind):
            ledger.unexplained.remove((account, rise))
            amount = ledger.note(ledger.unknown(cell.kind, verb), cell.kind, verb)
            ledger.system.equate(rise, amount if signs == {1} else -amount)
            ledger.blemish("it asks about something that the story never says happened")
            return amount
    return None


def pool(ledger: Ledger, kind: Kind) -> Term | None:
    """All that the story has of a kind, if it has any."""
    accounts = [each for each in spoken_of(ledger.accounts) if kind.covers(each.kind)]
    deeds = [deed for deed in ledger.deeds if kind.covers(deed.cell.kind)]
    if len({account.holder for account in accounts}) > 1 or any(
        account.doubtful or account.set_aside for account in accounts
    ):
        raise senseless("it does not say which of them it means")
    if accounts:
        return total(account.balance for account in accounts)
    if any(not deed.verb.is_like(deeds[0].verb) for deed in deeds):
        raise senseless("it does not say which of them it means")
    if len({deed.cell.subject for deed in deeds}) > 1:
        raise senseless("it does not say whose it means")
    return total(deed.amount for deed in deeds) if deeds else None
