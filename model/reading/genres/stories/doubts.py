"""The accounts that a deed may change without saying so, which puts them in doubt."""

from collections.abc import Iterator

from model.reading.genres.stories.clauses import Clause, Link, Mark
from model.reading.genres.stories.kinds import MONEY
from model.reading.genres.stories.ledger import Account, Cell, Ledger


def side_effects(ledger: Ledger, clause: Clause, cell: Cell) -> Iterator[Account]:
    yield from _of_other_things(ledger, clause, cell)
    yield from _of_other_holders(ledger, clause, cell)
    yield from _of_places(ledger, clause, cell)


def _of_other_things(ledger: Ledger, clause: Clause, cell: Cell) -> Iterator[Account]:
    """Buying puppies may add to somebody's dogs, and takes from their money."""
    is_new = not ledger.of_kind(cell.kind)
    alongside = [deed.cell.kind for deed in ledger.deeds if clause.action.is_like(deed.verb)]
    for account in ledger.accounts:
        is_own = cell.subject in (None, account.holder)
        is_paid = is_own and "trades" in clause.action and account.kind.head == MONEY
        is_same = is_new and cell.kind.may_be(account.kind) and account.kind not in alongside
        is_given = account.holder in cell.linked(Link.TO) and account.kind.head == cell.kind.head
        if is_paid or (is_same and (is_own or is_given or not account.is_personal)):
            yield account


def _of_other_holders(ledger: Ledger, clause: Clause, cell: Cell) -> Iterator[Account]:
    """What Ravi borrows or returns may be Amal's, and so may what Amal's hens lay."""
    verb, subject, accounts = clause.action, cell.subject, ledger.of_kind(cell.kind)
    if subject and "removes" in verb and "gains" not in verb:
        # Whoever removes things from elsewhere may keep them.
        elsewhere = cell.linked(Link.FROM)
        own = [account for account in accounts if account.holder is subject]
        if any(account.sites & elsewhere for account in accounts if account not in own):
            yield from own
    if not subject or clause.part.base or "needs" in verb:
        return
    is_newcomer = all(account.holder is not subject for account in accounts)
    takers, givers = cell.linked(Link.TO), cell.linked(Link.FROM)
    is_unnamed = ("hands" in verb and not takers) or ("draws" in verb and not givers)
    is_gain = is_newcomer and "gains" in verb and not (takers or givers)
    is_purchase = is_gain and "trades" in verb
    for account in accounts:
        holder = account.holder
        is_seller = any("name" not in site.tags for site in account.sites)
        is_stock = any("body" in site.tags for site in account.sites)
        if holder is not subject and (
            (is_unnamed and Mark.AWAY not in clause.marks and account.is_personal)
            or (is_unnamed and "hands" in verb and not is_newcomer)
            or (is_gain and account.is_personal and clause.part.excess)
            or (is_purchase and (is_stock or (holder and is_seller)))
            or (holder in takers and "loses" in verb and "gives" not in verb)
            or (holder and holder is subject.owner and is_newcomer and _acts_for(clause, cell))
        ):
            yield account


def _acts_for(clause: Clause, cell: Cell) -> bool:
    """Whether somebody's relative or animal may be dealing in that person's things."""
    assert cell.subject
    if "gives" in clause.action:
        return cell.subject.owner not in cell.linked(Link.TO)
    return not cell.subject.is_person and "gains" in clause.action


def _of_places(ledger: Ledger, clause: Clause, cell: Cell) -> Iterator[Account]:
    """Birds that fly down may leave the tree, and books put in a bag may come off the shelf."""
    verb, part, goals = clause.action, clause.part, cell.linked(Link.IN, Link.TO)
    named = goals | cell.linked(Link.FROM)
    is_crossing = any(tag in verb for tag in ("like-board", "like-alight", "like-fall"))
    for account in ledger.of_kind(cell.kind):
        if is_crossing and len(named) == 1 and named.isdisjoint(account.sites):
            if any(other.sites & named for other in ledger.accounts):
                yield account
        elif "arrives" in verb:
            is_aboard = any("vehicle" in site.tags for site in account.sites)
            is_unplain = "shifts" in verb and not (goals or part.excess or is_aboard)
            if is_unplain or part.base or cell.linked(Link.FROM) & account.sites:
                yield account
        elif "puts" in verb and goals and account.places and goals.isdisjoint(account.sites):
            is_named = part.base or part.excess or "adds" in verb or cell.linked(Link.FROM)
            if not (is_named or account.placed or account.is_personal):
                yield account
