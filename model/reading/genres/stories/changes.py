"""Which accounts a deed adds to and takes from, by the class of its verb."""

from dataclasses import dataclass, replace

from model.abstention import senseless
from model.algebra.terms import Term
from model.reading.cast import Entity
from model.reading.genres.stories.clauses import Clause, Link, Mark
from model.reading.genres.stories.doubts import side_effects
from model.reading.genres.stories.ledger import Account, Cell, Ledger, spoken_of


@dataclass(frozen=True)
class Posting:
    """One deed on its way into the accounts."""

    ledger: Ledger
    clause: Clause
    cell: Cell
    owner: Entity | None
    """Whose things the text says they are: "3 of Sara's marbles"."""

    def source(self) -> Account | None:
        """The account that they come out of, if the story has one."""
        verb, own = self.clause.action, self._at({self.cell.subject})
        named = self.cell.linked(Link.FROM) | ({self.owner} - {None, self.cell.subject})
        if "departs" in verb:
            named |= self.cell.linked(Link.IN)
        if found := self._at(named):
            return self._one(found)
        if own and (self._is_kept or not any(tag in verb for tag in ("gains", "removes"))):
            return self._one(self._at(self.cell.places, own) or own)
        others = [each for each in spoken_of(self._at(None)) if each not in own]
        if others and not (named and any(a.sites for a in others)) and self._reaches(others):
            return self._one(self._at(self.cell.places, others) or others)
        return None

    def enter(self, amount: Term) -> None:
        verb = self.clause.action
        if Mark.AWAY in self.clause.marks and not any(t in verb for t in ("loses", "removes")):
            raise senseless('"away" does not suit the verb')
        self._doubt(list(side_effects(self.ledger, self.clause, self.cell)))
        if self._is_kept and (source := self.source()):
            self.ledger.post(source, -1, amount)
            source.doubtful = True
        elif "puts" in verb:
            self._put(amount)
        elif "arrives" in verb:
            self._arrive(amount)
        elif "gains" in verb:
            self._gain(amount)
        elif any(tag in verb for tag in ("loses", "removes", "departs")):
            self._lose(amount)
        elif ("finishes" in verb or "retains" in verb) and (source := self.source()):
            self.ledger.post(source, -1, amount)
            source.set_aside = True
        elif "needs" not in verb:
            self._doubt(self._at(None))

    @property
    def _is_kept(self) -> bool:
        """Saving part of one's own money gains nothing, and may or may not leave less."""
        return "keeps" in self.clause.action and self.clause.part.base is not None

    def _lose(self, amount: Term) -> None:
        source, subject = self.source(), self.cell.subject
        recipients = self.cell.linked(Link.TO) if "gives" in self.clause.action else set()
        if source:
            self._check_leaves(source)
        else:
            if self._at({subject}):
                raise senseless("it does not say where they were taken from")
            if any(a.holder is subject for a in spoken_of(self.ledger.accounts)):
                self._doubt([a for a in self.ledger.accounts if a.holder is subject], "unknown")
                self.ledger.blemish("something is lost that was never had")
            others = [each for each in self._at(None) if not each.sites & recipients]
            self._doubt([a for a in others if not recipients or not a.is_personal])
            places = self.cell.linked(Link.FROM) or (set() if subject else self.cell.places)
            source = self.ledger.open(Cell(subject, self.cell.kind))
            source.places, source.implied = places, True
        self.ledger.post(source, -1, amount)
        for recipient in recipients:
            if recipient is subject:
                raise senseless("nobody gives to themselves")
            self._receive(recipient, amount, implied=not source.implied)

    def _check_leaves(self, source: Account) -> None:
        """Mangoes that fall on the ground, or more that fall, add to those on the ground."""
        verb, subject = self.clause.action, self.cell.subject
        is_inward = self.cell.linked(Link.IN, Link.TO) & source.sites - {subject}
        if is_inward and not any(tag in verb for tag in ("enters", "consumes", "trades")):
            raise senseless("they may go to the place, and not from it")
        is_own = subject is not None and subject is source.holder
        if self.clause.part.excess and -1 not in source.signs and not is_own:
            raise senseless('"more" may add to them')

    def _gain(self, amount: Term) -> None:
        subject, part = self.cell.subject, self.clause.part
        source, own = self.source(), self._at({subject})
        if source:
            self.ledger.post(source, -1, amount)
            if not subject and not self.cell.linked(Link.TO):
                return
        elif part.base or (
            own and "removes" in self.clause.action and "takes" in self.clause.action
        ):
            raise senseless("it does not say where they were taken from")
        is_again = part.excess or any(self.clause.action.is_like(d.verb) for d in self.ledger.deeds)
        if own and "works" in self.clause.action and not is_again:
            raise senseless("they could be new, or out of those already had")
        targets = self.cell.linked(Link.TO)
        places = [each for each in spoken_of(self._at(None)) if not each.is_personal]
        if (takers := {t for t in targets if t.is_person}) or self._at(targets):
            self._doubt(own)
            self._receive(next(iter(takers or targets)), amount, implied=False)
        elif not own and not source and places and part.excess:
            self.ledger.post(self._one(places), 1, amount)
        else:
            self._doubt([] if own or source else places)
            self._receive(subject, amount, implied=source is not None)
            helped = {each for each in self.cell.linked(Link.FOR) if each.is_person}
            self._doubt([*self._at(helped), *(own if helped or targets else ())])

    def _put(self, amount: Term) -> None:
        places = self.cell.linked(Link.IN, Link.TO)
        own, there = self._at({self.cell.subject}), self._at(places)
        is_added = self.clause.part.excess or "adds" in self.clause.action
        if not there and not (places and any(account.places for account in self._at(None))):
            there = [
                account
                for account in spoken_of(self._at(None))
                if account.placed
                or (account in own and is_added and not places)
                or not (account.is_personal or self.clause.part.base or account in own)
            ]
        stock = [account for account in own if account not in there and not account.placed]
        source = self._at(self.cell.linked(Link.FROM)) or stock
        if source and is_added and not there:
            raise senseless("they could be new, or out of those already had")
        if source:
            self.ledger.post(account := self._one(source), -1, amount)
            account.set_aside = True
        if there:
            self.ledger.post(self._one(there), 1, amount)
        else:
            account = self._found(None if source else self.cell.subject, amount)
            account.places, account.placed, account.implied = places, True, bool(source)

    def _arrive(self, amount: Term) -> None:
        places = self.cell.linked(Link.IN, Link.TO)
        known = spoken_of(self._at(None))
        there = self._at(places | self.cell.places) or [
            account for account in known if not (places and account.sites)
        ]
        if there:
            self.ledger.post(self._one(there), 1, amount)
        else:
            self._doubt(known)
            self._found(None, amount).places |= places

    def _receive(self, holder: Entity | None, amount: Term, *, implied: bool) -> None:
        accounts = self._at({holder}) if holder else self._at(None)
        if accounts:
            account = self._one(self._at(self.cell.places, accounts) or accounts)
            if not self.clause.part.excess and not account.kind.covers(self.cell.kind):
                account.kind = self.cell.kind
            self.ledger.post(account, 1, amount)
        elif implied:
            account = self.ledger.open(Cell(holder, self.cell.kind))
            account.implied = True
            self.ledger.post(account, 1, amount)
        else:
            self._found(holder, amount).places = set()

    def _found(self, holder: Entity | None, amount: Term) -> Account:
        """A story that begins with a gain begins from nothing, unless it says otherwise."""
        cell, part = replace(self.cell, subject=holder), self.clause.part
        if not part.excess and not (self.ledger.opening_matters and part.number):
            return self.ledger.open(cell, amount)
        if part.excess and not any(kind.overlaps(cell.kind) for kind in self.ledger.kinds()):
            self.ledger.blemish('"more" comes before any amount')
        account = self.ledger.open(cell)
        account.implied = True
        self.ledger.post(account, 1, amount)
        return account

    def _reaches(self, others: list[Account]) -> bool:
        """Whether a deed that names no source plainly draws on somebody else's things."""
        verb, subject = self.clause.action, self.cell.subject
        if self.clause.part.base:
            return True
        if "supplies" in verb or ("gains" in verb and "removes" not in verb):
            return False
        if Mark.AWAY in self.clause.marks and "removes" in verb:
            return True
        if not subject or not any(each.is_personal for each in others):
            return "gives" not in verb or not self.cell.linked(Link.TO) or not subject
        return "consumes" in verb and all(subject.owner is each.holder for each in others)

    def _at(
        self, sites: set[Entity] | set[Entity | None] | None, among: list[Account] | None = None
    ) -> list[Account]:
        accounts = self.ledger.of_kind(self.cell.kind) if among is None else among
        return [each for each in accounts if sites is None or not each.sites.isdisjoint(sites)]

    def _one(self, accounts: list[Account]) -> Account:
        same = [account for account in accounts if account.kind == self.cell.kind]
        if len(same) == 1 and not same[0].excluded and len(accounts) > 1:
            raise senseless("one kind of thing lies within another")
        account = self.ledger.merge(accounts, self.cell.kind)
        if not account.is_personal and not self.clause.part.base:
            # Pupils who leave a class that has 9 boys need not be boys.
            is_wider = self.cell.kind.head != account.kind.head
            account.doubtful |= is_wider and not account.kind.covers(self.cell.kind)
        return account

    def _doubt(self, accounts: list[Account], tag: str | None = None) -> None:
        for account in accounts:
            account.doubtful |= tag is None or tag in account.kind.tags | self.cell.kind.tags
