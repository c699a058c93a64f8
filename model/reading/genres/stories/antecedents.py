"""Whether "them" means all that there is, or may mean only the latest amount that was gained."""

from collections.abc import Sequence

from model.abstention import senseless
from model.algebra.terms import leaves
from model.reading.genres.stories.clauses import Clause, Mark
from model.reading.genres.stories.ledger import Account, Deed, Ledger


def check(ledger: Ledger, accounts: Sequence[Account], previous: Clause | None) -> None:
    """Refuses a bare "them" that has more than one amount to stand for."""
    if _gives_total(previous):
        return
    latest = {leaf for deed in _latest(ledger, accounts) for leaf in leaves(deed.amount)}
    held = {leaf for account in accounts for leaf in leaves(account.balance)}
    if latest & held and held - latest:
        raise senseless('"them" may be those of the last change')


def is_one_lot(ledger: Ledger, account: Account) -> bool:
    """Whether it all came by one verb: "picked 425 on Monday and 495 on Tuesday"."""
    latest = {leaf for deed in _latest(ledger, [account]) for leaf in leaves(deed.amount)}
    return set(account.signs) == {1} and latest == set(leaves(account.balance))


def _latest(ledger: Ledger, accounts: Sequence[Account]) -> list[Deed]:
    """The last deed that concerns these things, and those that share its very word."""
    deeds = [d for d in ledger.deeds if any(a.kind.overlaps(d.cell.kind) for a in accounts)]
    return [deed for deed in deeds if deed.verb.word == deeds[-1].verb.word]


def _gives_total(clause: Clause | None) -> bool:
    """After "now he has 20", the latest amount is the total."""
    if not clause or "holds" not in clause.action or clause.per or clause.than:
        return False
    return Mark.EACH not in clause.marks and bool(clause.marks & {Mark.NOW, Mark.TOTAL})
