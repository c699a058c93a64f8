"""All that is known of a story so far, as its facts are entered one by one."""

from collections.abc import Sequence
from dataclasses import replace

from model.abstention import senseless
from model.algebra.terms import Term, total
from model.reading.facts import Fact, parts_of
from model.reading.genres.stories import antecedents, tallies
from model.reading.genres.stories.clauses import Clause, Link, Mark
from model.reading.genres.stories.groupings import Grouping
from model.reading.genres.stories.kinds import Kind
from model.reading.genres.stories.ledger import Account, Cell, Deed, Ledger, spoken_of
from model.reading.genres.stories.portions import Base, Portion
from model.reading.genres.stories.references import References


class Books:
    def __init__(self, facts: Sequence[Fact], ledger: Ledger) -> None:
        self.ledger = ledger
        self.references = References(facts, ledger)
        self.groupings: list[Grouping] = []
        self.previous: Clause | None = None
        self.portions = list(parts_of(facts, Portion))
        self.last_base: Base | None = None
        self.asks_leftover = False
        """Some question asks what is left, so a division need not come out even."""

    def tally(self, clause: Clause, *, contrasted: bool = False) -> Term:
        cells = self.references.cells(clause)
        for cell in cells:
            self.book(cell.kind)
        subjects = {cell.subject for cell in cells}
        actors = {each.holder for each in self.ledger.accounts}
        actors |= {deed.cell.subject for deed in self.ledger.deeds}
        summed = actors if None in subjects and Mark.LEFT not in clause.marks else subjects
        bodies = [each for each in summed if each and each.owner and "body" in each.tags]
        if any(body.owner in summed for body in bodies):
            raise senseless("somebody's team or family takes in that person")
        return total(tallies.tally(self.ledger, clause, c, contrasted=contrasted) for c in cells)

    def rival(self, clause: Clause) -> Clause:
        """The other side of a comparison, which is the clause before if it is not named."""
        if not (than := clause.than):
            before = self.previous
            if not before or before.than or before.part.kinds[0].head is None:
                raise senseless("it does not say what it compares with")
            is_alike = clause.action.is_like(before.action)
            if not is_alike and not ("holds" in clause.action and "holds" in before.action):
                raise senseless("it does not say what it compares with")
            cells = self.references.cells(clause), self.references.cells(before)
            own, other = ([(cell.subject, cell.kind) for cell in each] for each in cells)
            is_unplain = clause.part.excess > 0 and Mark.MORE not in clause.marks
            if own == other and is_unplain and not clause.part.times:
                raise senseless('"more" may or may not compare')
            return before
        settings = than.settings or clause.settings
        if than.subject and not than.settings:
            settings = tuple(each for each in settings if each.link is Link.WHEN)
        is_echo = than.verb and not than.verb.word and Mark.EARLIER in clause.marks
        return replace(
            clause,
            verb=clause.verb if is_echo else than.verb or clause.verb,
            portion=than.portion or clause.portion,
            subject=than.subject or clause.subject,
            settings=settings,
            trait=than.trait or (None if than.portion else clause.trait),
            than=None,
        )

    def amount(self, clause: Clause, source: Account | None) -> Term:
        """How much a clause takes from an account: a number, a fraction, or all of it."""
        part = clause.part
        if not source or (part.number and not part.fraction and part.base is Base.THEM):
            return part.number or self.ledger.unknown(part.kinds[0], clause.action)
        if source.doubtful:
            raise senseless("it is not plain what became of them")
        is_bare = part.base is Base.THEM and not (part.fraction or part.owner or part.asked_as)
        if is_bare and source.signs and (source.signs[-1] < 0 or not clause.over):
            raise senseless('"them" may be those of the last change')
        if part.asked_as:
            return self.ledger.unknown(source.kind, clause.action)
        # A second fraction is of the same whole as the first, and "1/3 of the 40" names its own.
        if part.is_pointing and not (part.fraction and self.last_base):
            antecedents.check(self.ledger, [source], self.previous)
        base = self._base(clause, source) if part.fraction else source.balance
        if part.number and part.number != base:
            self.ledger.system.equate(base, part.number)
        return part.fraction * base if part.fraction else part.number or base

    def _base(self, clause: Clause, source: Account) -> Term:
        base, last = clause.part.base, self.last_base
        if base is Base.REST:
            if last is Base.REST and Mark.THEN not in clause.marks:
                raise senseless("it could mean either of two remainders")
            if not source.signs and not source.excluded:
                raise senseless("nothing has been taken, so there is no remainder")
            self.last_base = base
            return source.balance
        if source.whole and (base is Base.THEM or last is Base.THEM):
            self.last_base = Base.THEM
            return source.whole
        if base is Base.THEM and set(source.signs) == {1}:
            part = clause.part
            if part.owner or part.is_all or antecedents.is_one_lot(self.ledger, source):
                return source.balance
        raise senseless("it is not plain what the fraction is of")

    def equate(self, amount: Term, part: Portion, kind: Kind) -> None:
        if part.base:
            raise senseless("it does not say how many")
        if part.number:
            self.ledger.system.equate(amount, self.ledger.note(part.number, Kind(kind.head)))

    def book(self, kind: Kind) -> None:
        """Open accounts for what the story has so far given only as groups and their size."""
        for grouping in self.groupings:
            if grouping.is_booked or not grouping.size:
                continue
            if not kind.covers(grouping.item) and not kind.may_hide_in(grouping.item):
                continue
            if not (count := grouping.find_count(self.ledger)):
                continue
            if any(other.overlaps(grouping.item) for other in self._unbooked_kinds(grouping)):
                raise senseless("they may or may not be the ones in the groups")
            self._mirror(grouping, count, grouping.size)

    def _unbooked_kinds(self, grouping: Grouping) -> list[Kind]:
        is_second = any(g.is_booked and g.item == grouping.item for g in self.groupings)
        return [] if is_second else list(self.ledger.kinds())

    def _mirror(self, grouping: Grouping, count: Term, size: Term) -> None:
        ledger, item, verb = self.ledger, grouping.item, grouping.verb
        grouping.is_booked = True
        homes = [a for a in spoken_of(ledger.accounts) if grouping.group.covers(a.kind)]
        deeds = [deed for deed in ledger.deeds if grouping.group.covers(deed.cell.kind)]
        kin = [each.kind for each in ledger.accounts if each.kind.head == grouping.group.head]
        if not all(any(g.group.overlaps(k) for g in self.groupings) for k in kin):
            raise senseless("it does not say what the other groups hold")
        ledger.unpacked.append(grouping.group)
        if "holds" not in verb:
            ledger.deeds.append(Deed(verb, Cell(grouping.subject, item), count * size))
        elif not grouping.count:
            for deed in deeds:
                cell = replace(deed.cell, kind=deed.cell.kind.unpacked(item))
                ledger.deeds.append(Deed(deed.verb, cell, deed.amount * size))
        if any(tag in verb for tag in ("loses", "does", "finishes", "needs")):
            return
        if grouping.count or not homes:
            ledger.open(Cell(grouping.subject, item), count * size)
            return
        for home in homes:
            cell = Cell(home.holder or grouping.subject, home.kind.unpacked(item))
            account = ledger.open(cell, home.opening * size)
            account.places, account.doubtful = set(home.places), home.doubtful
            if home.signs:
                account.balance, account.signs = home.balance * size, list(home.signs)
                account.whole, account.set_aside = None, home.set_aside
