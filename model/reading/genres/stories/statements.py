"""Enters what a story states in its ledger."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from model.abstention import senseless
from model.algebra.terms import Number, Term, Unknown, as_term, total
from model.reading.facts import Fact, parts_of
from model.reading.genres.stories import groupings, tallies
from model.reading.genres.stories.changes import Posting
from model.reading.genres.stories.clauses import Clause, Link, Mark
from model.reading.genres.stories.groupings import Grouping
from model.reading.genres.stories.kinds import ANYONE, MONEY, Kind, kind as kind_of
from model.reading.genres.stories.ledger import Account, Cell, Deed, Ledger, spoken_of
from model.reading.genres.stories.portions import Base, Portion
from model.reading.genres.stories.references import References
from model.reading.mentions import Article, Mention
from model.units import Unit


class Books:
    def __init__(self, facts: Sequence[Fact], ledger: Ledger) -> None:
        self.ledger = ledger
        self.references = References(facts, ledger)
        self.groupings: list[Grouping] = []
        self.previous: Clause | None = None
        self._portions = list(parts_of(facts, Portion))
        self._last_base: Base | None = None

    def tally(self, clause: Clause, *, contrasted: bool = False) -> Term:
        cells = self.references.cells(clause)
        for cell in cells:
            self.book(cell.kind)
        return total(tallies.tally(self.ledger, clause, c, contrasted=contrasted) for c in cells)

    def holding(self, clause: Clause) -> None:
        part, cells = clause.part, self.references.cells(clause)
        if part.each:
            return self._packed(clause, self.holding)
        if len(cells) > 1:
            return self._equate(self.tally(clause), part, cells[0].kind)
        cell = cells[0]
        if group := self._typical(clause):
            return self.rate(replace(clause, subject=(), settings=(), per=Portion((group,))))
        shared = groupings.about([g for g in self.groupings if g.source], cell.kind, None)
        if shared and Mark.LEFT in clause.marks and part.number:
            shared.left = part.number
        elif part.base:
            self._move(clause, cell)
        elif accounts := self._restated(clause, cell):
            self._restate(clause, cell, accounts)
        else:
            if clause.marks & {Mark.LEFT, Mark.NOW} and not self.ledger.opening_matters:
                self.ledger.blemish('"left" or "now" comes before any change')
            self.ledger.open_here(cell, part.number)
        return None

    def _typical(self, clause: Clause) -> Kind | None:
        """ "A box holds 6 eggs" speaks of every box, in a story that goes on to count boxes."""
        sites = [*clause.subject, *(each for setting in clause.settings for each in setting.party)]
        if len(sites) != 1 or not isinstance(site := sites[0], Mention) or clause.marks:
            return None
        group = kind_of(site.head)
        is_counted = any(group.covers(each) for part in self._portions for each in part.kinds)
        return group if is_counted and site.article is Article.NEW and not site.modifiers else None

    def _restated(self, clause: Clause, cell: Cell) -> list[Account]:
        if clause.marks & {Mark.LEFT, Mark.NOW, Mark.TOTAL}:
            self.book(cell.kind)
        return tallies.found_accounts(self.ledger, clause, cell)

    def _restate(self, clause: Clause, cell: Cell, accounts: list[Account]) -> None:
        first, number = accounts[0], clause.part.number
        is_news = any(a.signs or a.unstated for a in accounts) or Mark.TOTAL in clause.marks
        if is_news or not number:
            amount = total(tallies.held(self.ledger, account, clause) for account in accounts)
            first.unstated = False
            self._equate(amount, clause.part, cell.kind)
        elif len(accounts) == 1 and clause.marks & {Mark.NOW, Mark.LEFT}:
            rise = self.ledger.unknown(Kind())
            self.ledger.system.equate(first.balance + rise, number)
            self.ledger.unexplained.append((first, rise))
            first.balance, first.whole = number, None
            first.signs.append(0)
        else:
            raise senseless("it gives the same amount twice")

    def _move(self, clause: Clause, cell: Cell) -> None:
        """5 of them are in a box, and the rest are on the table."""
        whole = self._whole_of(cell.kind)
        if cell.subject or not cell.places:
            raise senseless("it does not say where they are")
        amount = self._amount(clause, whole)
        self.ledger.split(whole, cell.kind, amount)
        whole.excluded.pop()
        self.ledger.accounts[-1].places = whole.places | cell.places

    def change(self, clause: Clause) -> None:
        part, cells = clause.part, self.references.cells(clause)
        if part.each:
            return self._packed(clause, self.change)
        for cell in cells:
            self.book(cell.kind)
            if any(group.overlaps(cell.kind) for group in self.ledger.unpacked):
                raise senseless("the groups change after their contents were counted")
        earlier = [] if len(cells) > 1 else self._same_deeds(clause, cells[0])
        if earlier or (len(cells) > 1 and Mark.TOTAL in clause.marks):
            return self._equate(self.tally(clause), part, cells[0].kind)
        if len(cells) > 1:
            amounts = [self._do(replace(clause, portion=Portion()), cell) for cell in cells]
            for deed in self.ledger.deeds[-len(cells) :]:
                deed.unstated = True
            return self._equate(total(amounts), part, cells[0].kind)
        self._do(clause, cells[0])
        return None

    def _same_deeds(self, clause: Clause, cell: Cell) -> list[Deed]:
        """The deeds that a clause tells of again, or sums up, instead of adding to."""
        alike = [
            deed
            for deed in self.ledger.deeds
            if tallies.is_same_verb(clause.action, deed.verb) and deed.cell.kind.overlaps(cell.kind)
        ]
        own = [deed for deed in alike if cell.subject in (None, deed.cell.subject)]
        if any(deed.is_total for deed in own):
            raise senseless("it may or may not be within the total")
        if clause.part.excess and alike and not own and "gives" not in clause.action:
            raise senseless('"more" may or may not compare')
        if Mark.TOTAL in clause.marks:
            return own
        if clause.part.excess or clause.part.base or Mark.THEN in clause.marks:
            return []
        told = set(cell.settings)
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

    def _do(self, clause: Clause, cell: Cell) -> Term:
        ledger, part = self.ledger, clause.part
        if cell.kind.head == MONEY and isinstance(part.number, Number) and not part.unit:
            ledger.blemish("a sum of money has no unit")
            part = replace(part, number=replace(part.number, unit=self._currency()))
            clause = replace(clause, portion=part)
        posting = Posting(ledger, clause, cell, part.owner and self.references.one(part.owner))
        source = posting.source() if part.base else None
        if part.base and not source:
            source = self._assumed(clause, cell)
        whole = source and source.whole
        amount = ledger.note(self._amount(clause, source), cell.kind, clause.action)
        posting.enter(amount)
        if source and part.fraction and self._last_base is not Base.REST:
            source.whole = whole
        is_total = Mark.TOTAL in clause.marks
        is_open = bool(part.fraction and source and isinstance(source.opening, Unknown))
        ledger.deeds.append(Deed(clause.action, cell, amount, is_open, is_total, part.excess > 0))
        return amount

    def _currency(self) -> Unit:
        units = {part.unit for part in self._portions if part.unit and part.kinds[0].head == MONEY}
        if len(units) != 1:
            raise senseless("it does not say what unit a sum is in")
        return units.pop()

    def _assumed(self, clause: Clause, cell: Cell) -> Account | None:
        """A story may begin with a part of something: "Nimal spent 1/3 of his money"."""
        part = clause.part
        if spoken_of(self.ledger.of_kind(cell.kind)) or part.base is not Base.THEM:
            raise senseless("it does not say which of them it means")
        if not part.fraction:
            self.ledger.blemish("it speaks of things that the story has not introduced")
            if not part.number or "gains" in clause.action:
                raise senseless("it does not say how many they are")
        account = self.ledger.open(replace(cell, settings=()), part.fraction and part.number)
        account.unstated = not part.number
        return account

    def _amount(self, clause: Clause, source: Account | None) -> Term:
        part = clause.part
        if not source or (part.number and not part.fraction and part.base is Base.THEM):
            return part.number or self.ledger.unknown(part.kinds[0], clause.action)
        if source.doubtful:
            raise senseless("it is not plain what became of them")
        if part.asked_as:
            return self.ledger.unknown(source.kind, clause.action)
        base = self._base(clause, source) if part.fraction else source.balance
        if part.number and part.number != base:
            self.ledger.system.equate(base, part.number)
        return part.fraction * base if part.fraction else part.number or base

    def _base(self, clause: Clause, source: Account) -> Term:
        base, last = clause.part.base, self._last_base
        if base is Base.REST:
            if last is Base.REST and Mark.THEN not in clause.marks:
                raise senseless("it could mean either of two remainders")
            if not source.signs and not source.excluded:
                raise senseless("nothing has been taken, so there is no remainder")
            self._last_base = base
            return source.balance
        if source.whole and (base is Base.THEM or last is Base.THEM):
            self._last_base = Base.THEM
            return source.whole
        if base is Base.THEM and set(source.signs) == {1} and clause.part.owner:
            return source.balance
        raise senseless("it is not plain what the fraction is of")

    def part(self, clause: Clause) -> None:
        assert clause.trait
        cell = self.references.cell(replace(clause, trait=None))
        self.book(cell.kind)
        named = cell.kind.narrowed(clause.trait)
        if any(each.unstated and each.kind == named for each in self.ledger.accounts):
            plain = replace(clause.part, base=None if clause.part.number else clause.part.base)
            return self._equate(self.tally(clause), plain, named)
        if not self.ledger.of_kind(cell.kind) and clause.part.fraction:
            self._assumed(clause, cell)
            self.ledger.accounts[-1].places = cell.places
        whole = self._whole_of(cell.kind)
        if Mark.NOT in clause.marks or (cell.places and not cell.places <= whole.sites):
            raise senseless("it is not plain which part it means")
        kind, part = whole.kind.narrowed(clause.trait), clause.part
        if any(kind.overlaps(other) for other in whole.excluded) or kind == whole.kind:
            raise senseless("it gives the same part twice")
        if part.base is Base.REST and not part.fraction:
            if not whole.excluded and not whole.signs:
                raise senseless("nothing has been taken, so there is no rest")
            self._amount(clause, whole)
            whole.kind, whole.excluded = kind, []
        else:
            base = Base.REST if part.base is Base.REST else Base.THEM
            counted = replace(clause, portion=replace(part, base=base))
            self.ledger.split(whole, kind, self._amount(counted, whole))

    def _whole_of(self, kind: Kind) -> Account:
        accounts = [a for a in spoken_of(self.ledger.accounts) if a.kind.overlaps(kind)]
        wholes = [account for account in accounts if account.excluded] or accounts
        if not wholes or len({frozenset(account.sites) for account in wholes}) > 1:
            wholes = [a for a in wholes if all(a.sites <= other.sites for other in wholes)]
        if not wholes:
            raise senseless("it does not say which they are part of")
        return self.ledger.merge(wholes, kind)

    def comparison(self, clause: Clause) -> None:
        part = clause.part
        other = self.tally(self.rival(clause), contrasted=True)
        own = self.tally(replace(clause, than=None), contrasted=True)
        if own == other:
            raise senseless("it compares something with itself")
        other = part.times * other if part.times else other
        if part.number:
            other = other + part.number if part.excess > 0 else other - part.number
        self.ledger.system.equate(own, other)

    def rival(self, clause: Clause) -> Clause:
        """The other side of a comparison, which is the clause before if it is not named."""
        if not (than := clause.than):
            before = self.previous
            if not before or before.than or before.part.kinds[0].head is None:
                raise senseless("it does not say what it compares with")
            is_alike = tallies.is_same_verb(clause.action, before.action)
            if not is_alike and not ("holds" in clause.action and "holds" in before.action):
                raise senseless("it does not say what it compares with")
            return before
        settings = than.settings or clause.settings
        if than.subject and not than.settings:
            settings = tuple(each for each in settings if each.link is Link.WHEN)
        return replace(
            clause,
            verb=than.verb or clause.verb,
            portion=than.portion or clause.portion,
            subject=than.subject or clause.subject,
            settings=settings,
            trait=than.trait or (None if than.portion else clause.trait),
            than=None,
        )

    def rate(self, clause: Clause) -> None:
        part, over = clause.part, clause.over
        groups = clause.per or over or self._last_groups()
        cell = self.references.cell(replace(clause, per=groups))
        group = groups.kind if groups.kind.head else self._last_groups().kind
        if not part.number or part.fraction or part.each or group.overlaps(cell.kind):
            raise senseless("it does not say how many go to each")
        grouping = self._grouping(clause, cell, group)
        if grouping.size:
            raise senseless("it gives the size of the groups twice")
        grouping.size, grouping.is_equal = self.ledger.note(part.number, cell.kind), True
        if counted := next((each for each in (groups, over) if each and each.number), None):
            grouping.count = grouping.count_of(
                replace(counted, kinds=(counted.kind.head and counted.kind or group,))
            )
        if grouping.total:
            return
        verb, stock = clause.action, spoken_of(self.ledger.of_kind(cell.kind))
        is_deed = "holds" not in verb and "needs" not in verb and Mark.CAN not in clause.marks
        count = grouping.count or (grouping.find_count(self.ledger) if is_deed else None)
        if count and (cell.subject or (stock and is_deed)):
            grouping.count, grouping.is_booked = count, True
            whole = replace(part, number=count * part.number, base=None)
            plain = replace(clause, portion=replace(whole, kinds=(cell.kind,)), per=None, over=None)
            (self.holding if "holds" in verb else self.change)(plain)

    def sharing(self, clause: Clause) -> None:
        part, groups = clause.part, clause.over
        if not groups and len(sharers := self.references.members(clause.subject)) > 1:
            groups = Portion((ANYONE,), as_term(len(sharers)))
            clause = replace(clause, subject=(), over=groups)
        if not groups or not groups.kind.head or part.excess or part.each:
            raise senseless("it does not say among what they are shared")
        cell = self.references.cell(clause)
        self.book(cell.kind)
        if groups.kind.overlaps(cell.kind):
            raise senseless("things are shared among themselves")
        grouping = self._grouping(clause, cell, groups.kind)
        grouping.is_equal |= Mark.EQUALLY in clause.marks or groups.each is not None
        grouping.count = groups.number and self.ledger.note(groups.number, groups.kind)
        if groups.each:
            if not self.references.thing(groups.each, groups.kind).overlaps(cell.kind) and (
                groups.each.kind.head
            ):
                raise senseless("the groups hold something else")
            grouping.size = groups.each.number
        stock = spoken_of(self.ledger.of_kind(cell.kind))
        if stock and len({account.holder for account in stock}) > 1 and not clause.part.base:
            raise senseless("it does not say whose are shared")
        source = (
            self.ledger.merge(stock, cell.kind) if stock else self.ledger.open(cell, part.number)
        )
        if stock and (part.fraction or (part.number and part.base is not Base.REST)):
            grouping.total = self._amount(
                replace(clause, portion=replace(part, base=part.base or Base.THEM)), source
            )
            self.ledger.post(source, -1, grouping.total)
            source.set_aside = True
            source.doubtful |= not any(t in clause.action for t in ("shares", "loses", "puts"))
        else:
            if not stock and part.base and not part.number:
                raise senseless("it shares things that the story has not introduced")
            grouping.total = self._amount(clause, source) if stock else source.balance
            grouping.source, source.doubtful = source, True
        grouping.is_booked = True

    def _grouping(self, clause: Clause, cell: Cell, group: Kind) -> Grouping:
        found = groupings.about(self.groupings, cell.kind, group)
        if not found or found.item.traits != cell.kind.traits:
            found = Grouping(cell.kind, group, clause.action, cell.subject)
            self.groupings.append(found)
            self.references.grouped.append(cell.kind)
        return found

    def _last_groups(self) -> Portion:
        """What a bare "each" means."""
        before = self.previous
        groups = before and (before.over or before.portion)
        if not groups or not groups.kind.head or (before and before.per):
            raise senseless('it does not say what "each" means')
        return Portion((groups.kind,))

    def _packed(self, clause: Clause, enter: Callable[[Clause], None]) -> None:
        """4 boxes of 6 eggs are 24 eggs."""
        groups, each = clause.part, clause.part.each
        assert each
        if not each.number or not groups.number:
            raise senseless("it does not say how many groups there are")
        self.ledger.note(groups.number, groups.kind)
        content = [t.removeprefix("of ") for t in groups.kind.traits if t.startswith("of ")]
        kind = (
            self.references.thing(each, groups.kind)
            if each.kind.head or not content
            else Kind(content[0])
        )
        if each.unit:
            self.ledger.measured.add(kind.head)
        self.ledger.note(each.number, kind)
        number = groups.number * each.number
        enter(
            replace(
                clause, portion=replace(each, kinds=(kind,), number=number, excess=groups.excess)
            )
        )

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

    def _equate(self, amount: Term, part: Portion, kind: Kind) -> None:
        if part.base:
            raise senseless("it does not say how many")
        if part.number:
            self.ledger.system.equate(amount, self.ledger.note(part.number, Kind(kind.head)))
