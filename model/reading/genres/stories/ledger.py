"""The accounts and deeds of one story, and the equations that they give."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import count

from model.abstention import senseless
from model.algebra.system import Must, System
from model.algebra.terms import Term, Unknown, total
from model.reading.cast import Entity
from model.reading.genres.stories.clauses import Link, Verb
from model.reading.genres.stories.kinds import Kind, common


@dataclass(frozen=True)
class Cell:
    """One subject, one kind and one set of settings, out of the several that a clause may join."""

    subject: Entity | None
    kind: Kind
    settings: tuple[tuple[Link, Entity], ...] = ()

    def linked(self, *links: Link) -> set[Entity]:
        return {entity for link, entity in self.settings if link in links}

    @property
    def places(self) -> set[Entity]:
        return self.linked(Link.IN, Link.AT)


@dataclass(eq=False)
class Account:
    """How much of one kind somebody has, or is somewhere."""

    holder: Entity | None
    places: set[Entity]
    kind: Kind
    opening: Term
    balance: Term
    whole: Term | None
    """What a fraction "of them" is taken of. None once that is no longer plain."""
    signs: list[int] = field(default_factory=list)
    """Of each change so far."""
    times: set[Entity] = field(default_factory=set)
    implied: bool = False
    """Nobody has spoken of it: it is only the other side of a change."""
    unstated: bool = False
    """It was named in a total or a comparison, and its own amount is yet to come."""
    doubtful: bool = False
    """Something happened that may or may not have changed it."""
    set_aside: bool = False
    """Some were put away or dealt with, which lessens only what is "left"."""
    placed: bool = False
    """It counts what its holder has put somewhere."""
    excluded: list[Kind] = field(default_factory=list)
    """The parts that have been split off it."""

    @property
    def sites(self) -> set[Entity]:
        return self.places | ({self.holder} if self.holder else set())

    @property
    def is_personal(self) -> bool:
        return self.holder is not None and self.holder.is_person


@dataclass(eq=False)
class Deed:
    verb: Verb
    cell: Cell
    amount: Term
    unstated: bool = False
    is_total: bool = False
    is_further: bool = False


class Ledger:
    def __init__(self, *, opening_matters: bool) -> None:
        self.system = System()
        self.opening_matters = opening_matters
        """The story speaks of an amount at first, so nobody can be taken to start with none."""
        self.accounts: list[Account] = []
        self.deeds: list[Deed] = []
        self.unexplained: list[tuple[Account, Term]] = []
        """Rises in a balance, which may be negative, that no deed has accounted for."""
        self.measured: set[str | None] = set()
        """The heads of kinds that come in units, and so need not be whole."""
        self.unpacked: list[Kind] = []
        """Groups whose contents have accounts of their own."""
        self.background: set[Entity] = set()
        """The places, times and occasions that the whole story is set in."""
        self._amounts: list[tuple[Term, Kind, Verb | None, Account | None]] = []
        self._keys = count()

    def unknown(self, kind: Kind, verb: Verb | None = None) -> Unknown:
        words = (kind.word, verb and verb.word)
        return Unknown("count", tuple(word.lemma for word in words if word), next(self._keys))

    def note(self, amount: Term, kind: Kind, verb: Verb | None = None) -> Term:
        """Have an amount checked: not negative, whole if it counts, and believable."""
        self._amounts.append((amount, kind, verb, None))
        return amount

    def blemish(self, reason: str) -> None:
        if reason not in self.system.blemishes:
            self.system.blemishes.append(reason)

    def open(self, cell: Cell, opening: Term | None = None) -> Account:
        opening = opening or self.unknown(cell.kind)
        account = Account(cell.subject, cell.places, cell.kind, opening, opening, opening)
        account.times = cell.linked(Link.WHEN)
        self.accounts.append(account)
        self._amounts.append((opening, cell.kind, None, account))
        return account

    def open_here(self, cell: Cell, opening: Term | None = None) -> Account:
        """With no holder or place named, things are where all the story's things are."""
        others = spoken_of(self.accounts)
        account = self.open(cell, opening)
        is_one_place = len({frozenset(other.sites) for other in others}) == 1
        is_owned = any(other.is_personal for other in others)
        if is_one_place and not is_owned and not account.sites:
            account.holder, account.places = others[0].holder, set(others[0].places)
        return account

    def post(self, account: Account, sign: int, amount: Term) -> None:
        account.balance = account.balance + amount if sign > 0 else account.balance - amount
        account.signs.append(sign)
        account.whole = None
        account.unstated = False
        self._amounts.append((account.balance, account.kind, None, account))

    def split(self, account: Account, kind: Kind, amount: Term) -> None:
        """Give a part its own account. The old one keeps the rest."""
        part = self.open(Cell(account.holder, kind), amount)
        part.places, part.times, part.doubtful = account.places, account.times, account.doubtful
        account.balance -= amount
        account.opening -= amount
        account.excluded.append(kind)
        self._amounts.append((account.balance, account.kind, None, account))

    def merge(self, accounts: list[Account], kind: Kind) -> Account:
        """One account for several, when a change does not say which of them it falls on."""
        if len(accounts) == 1:
            return accounts[0]
        if len({account.holder for account in accounts}) > 1:
            raise senseless("it does not say whose they are")
        balance = total(account.balance for account in accounts)
        signs = [sign for account in accounts for sign in account.signs]
        merged = replace(
            accounts[0],
            places=set.intersection(*(account.places for account in accounts)),
            kind=common([kind, *(account.kind for account in accounts)]),
            opening=total(account.opening for account in accounts),
            balance=balance,
            whole=None if signs else balance,
            signs=signs,
            doubtful=any(account.doubtful for account in accounts),
            set_aside=any(account.set_aside for account in accounts),
            excluded=[],
        )
        self.accounts = [*(each for each in self.accounts if each not in accounts), merged]
        return merged

    def of_kind(self, kind: Kind) -> list[Account]:
        """The accounts that a change to some of a kind could fall on."""
        return [
            account
            for account in self.accounts
            if account.kind.overlaps(kind) and not any(k.covers(kind) for k in account.excluded)
        ]

    def bears_on(self, asked: Kind, kind: Kind) -> bool:
        """Whether a count of what is asked must take some or all of a kind into account."""
        is_counted_apart = any(group.covers(kind) for group in self.unpacked)
        return asked.covers(kind) or (asked.may_hide_in(kind) and not is_counted_apart)

    def kinds(self) -> Iterator[Kind]:
        yield from (account.kind for account in self.accounts)
        yield from (deed.cell.kind for deed in self.deeds)

    def close(self, *, whole_numbers: bool) -> System:
        amounts = {
            (amount, verb and verb.word and verb.word.lemma): (kind, verb)
            for amount, kind, verb, account in self._amounts
            if not (account and account.implied)
        }
        for (amount, _), (kind, verb) in amounts.items():
            if not isinstance(amount, Unknown):
                self.system.equate(self.unknown(kind, verb), amount)
            self.system.require(amount, Must.NOT_NEGATIVE)
            self.system.expect(amount, Must.NOT_NEGATIVE if verb is None else Must.POSITIVE)
            if whole_numbers and kind.head not in self.measured and _is_countable(kind):
                self.system.require(amount, Must.WHOLE)
        return self.system


def spoken_of(accounts: Iterable[Account]) -> list[Account]:
    return [account for account in accounts if not account.implied]


def _is_countable(kind: Kind) -> bool:
    return kind.tags.isdisjoint(("mass", "divisible", "money", "time"))
