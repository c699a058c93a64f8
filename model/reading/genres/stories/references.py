"""Works out whom and what a clause is about, where it says "they" or leaves the thing out."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import product

from model.abstention import senseless
from model.reading.cast import Entity
from model.reading.facts import Fact, parts_of
from model.reading.genres.stories.clauses import Clause, Mark, Party, Several
from model.reading.genres.stories.kinds import Kind, common
from model.reading.genres.stories.ledger import Cell, Ledger
from model.reading.genres.stories.players import Players
from model.reading.genres.stories.portions import Portion
from model.reading.mentions import Mention


class References:
    def __init__(self, facts: Sequence[Fact], ledger: Ledger) -> None:
        self.cast = Players(facts, ledger)
        self._ledger = ledger
        self._portions = list(parts_of(facts, Portion))
        self.grouped: list[Kind] = []
        """Kinds that have come up only as what each group holds."""

    def cells(self, clause: Clause) -> list[Cell]:
        subjects: Sequence[Entity | None] = self.members(clause.subject) or [None]
        settings = [[(s.link, each) for each in self.members(s.party)] for s in clause.settings]
        settings = [each for each in settings if each]
        return [
            Cell(subject, kind, chosen)
            for subject in subjects
            for kind in self._kinds(clause, subject)
            for chosen in product(*settings)
        ]

    def cell(self, clause: Clause) -> Cell:
        first, *others = self.cells(clause)
        if others:
            raise senseless("it joins several where one is needed")
        return first

    def members(self, party: Party) -> list[Entity]:
        members = [
            entity
            for each in party
            for entity in ([self.one(each)] if isinstance(each, Mention) else self._several(each))
        ]
        if len(set(members)) < len(members):
            raise senseless("it names the same one twice")
        return members

    def one(self, mention: Mention) -> Entity:
        ledger = self._ledger
        active = {site for account in ledger.accounts for site in account.sites}
        active.update(deed.cell.subject for deed in ledger.deeds if deed.cell.subject)
        return self.cast.one(mention, lambda entity: entity in active or not active)

    def thing(self, part: Portion, besides: Kind | None = None) -> Kind:
        """The kind of a portion, which is that of the story if it names none."""
        return self._completed(part.kind, part, self._known(besides))

    def _known(self, besides: Kind | None = None) -> list[Kind]:
        known = [*self._ledger.kinds(), *self.grouped]
        return [kind for kind in known if not (besides and besides.overlaps(kind))]

    def _kinds(self, clause: Clause, subject: Entity | None) -> list[Kind]:
        part, groups = clause.part, clause.per or clause.over
        known = self._known(groups.kinds[0] if groups else None)
        own = [each.kind for each in self._ledger.accounts if each.holder is subject]
        if subject and own and not groups and not self.grouped:
            known = own
        if part.kinds == (Kind(),) and Mark.TOTAL in clause.marks and not clause.trait:
            known = self.grouped or known
        kinds = [self._completed(kind, part, known) for kind in part.kinds]
        return [kind.narrowed(clause.trait) for kind in kinds] if clause.trait else kinds

    def _completed(self, kind: Kind, part: Portion, known: Iterable[Kind]) -> Kind:
        known = list(known)
        packs = {each.head for each in known if any(t.startswith("of ") for t in each.traits)}
        is_packed = any(f"of {kind.head}" in each.traits for each in known)
        if (
            is_packed
            and len(packs) == 1
            and not (part.number or part.unit or "plural" in kind.tags)
        ):
            self._ledger.blemish("the question does not name what it is measured in")
            return Kind(packs.pop(), kind.traits | {f"of {kind.head}"})
        if not kind.head:
            measured = self._ledger.measured
            in_units = bool(part.unit) or part.asked_as == "much"
            fitting = [k for k in known if k.head in measured or "mass" in k.tags or not in_units]
            if fitting:
                kind = common(fitting).narrowed(kind)
            elif part.unit:
                kind = replace(kind, head=part.unit.dimension[0][0])
            else:
                raise senseless("it does not say what it counts")
        if part.unit:
            self._ledger.measured.add(kind.head)
        return kind

    def _has_crowd(self) -> bool:
        """Whether the story counts people or animals, whom "they" can mean."""
        kinds = (kind for part in self._portions for kind in part.kinds)
        is_owned = any(account.holder for account in self._ledger.accounts)
        return not is_owned and any(not k.tags.isdisjoint(("person", "animal")) for k in kinds)

    def _several(self, several: Several) -> list[Entity]:
        earlier = [entity for entity in self.cast.entities if entity.since < several.at.span[0]]
        people = [entity for entity in earlier if entity.is_person]
        owners = {entity.owner for entity in earlier if "body" in entity.tags and entity.is_person}
        if noun := several.noun:
            members = [e for e in earlier if noun.lemma == e.lemma or f"a-{noun.lemma}" in e.tags]
            if not members and "person" in noun:
                genders = noun.tags & {"male", "female"}
                members = people if all(genders <= each.tags for each in people) else []
        elif not people and not several.count and self._has_crowd():
            return []
        else:
            holders = dict.fromkeys(a.holder for a in self._ledger.accounts if a.holder)
            members = [each for each in people if each not in owners] or list(holders)
        is_body = len(members) == 1 and (bool(members[0].tags & {"plural", "body"}) or not people)
        if several.count not in (None, len(members)) or (len(members) < 2 and not is_body):
            raise senseless("it speaks of several that the story does not have")
        if is_body and "plural" not in members[0].tags and not members[0].is_person:
            self._ledger.blemish("a plural stands for one thing")
        return members
