"""Whose each amount of a story is, and when: "Uma (at first)", "Ravi → Uma", "Monday"."""

from collections import Counter
from collections.abc import Sequence

from model.abstention import Abstention
from model.algebra.terms import Number
from model.reading.cast import Cast, Entity
from model.reading.facts import Fact
from model.reading.genres.stories.clauses import Clause, Link, Mark, Party
from model.reading.genres.stories.facts import Asked, Change, Comparison, Holding, Rate, Told
from model.reading.mentions import Mention
from model.teaching.words import Words

_PLACES_AND_TIMES = (Link.IN, Link.AT, Link.WHEN)


class Owners:
    """It says nothing where it is unsure, since a wrong name misleads more than none."""

    def __init__(self, facts: Sequence[Fact], words: Words) -> None:
        self._words, self._cast = words, Cast(facts)
        told = [fact for fact in facts if isinstance(fact, Told)]
        self._asked = [fact.clause for fact in told if isinstance(fact, Asked)]
        self._stated = [fact for fact in told if not isinstance(fact, Asked)]

    def titles(self) -> dict[Number, str]:
        titles: dict[Number, str] = {}
        for fact in self._stated:
            part = fact.clause.part
            for number in (part.number, part.times, part.each and part.each.number):
                if isinstance(number, Number) and number.span:
                    titles[number] = self._title(fact)
        # One title for every amount tells none of them apart.
        if len(set(titles.values())) == 1 < len(titles):
            return {}
        # A hint prints a line once, so two that read alike would hide an amount.
        lines = Counter((title, number.value) for number, title in titles.items())
        return {n: title for n, title in titles.items() if lines[title, n.value] == 1}

    def _title(self, fact: Told) -> str:
        clause = fact.clause
        if isinstance(fact, Comparison):
            return self._compared(clause)
        if isinstance(fact, Rate) and clause.per and not clause.per.number:
            span = clause.per.kinds[0].word
            per = self._words.per(span.lemma) if span and "span" in span else ""
            return per and self._words.qualified(per, [self._name(clause.subject)])
        if not isinstance(fact, Holding | Change):
            return ""
        owner, taker = self._name(clause.subject), self._linked(clause, Link.TO)
        if "gives" in clause.action and owner and taker:
            return f"{owner} → {taker}"
        stage = self._stage(fact)
        if (
            isinstance(fact, Change)
            and not stage
            and any(isinstance(f, Holding) for f in self._stated)
        ):
            # Beside what somebody has, a name alone would read as more of the same.
            owner = ""
        details = [owner, self._setting(clause), stage and self._words.say(f"stage.{stage}")]
        first, *others = [each for each in details if each] or [""]
        return self._words.qualified(first, others)

    def _compared(self, clause: Clause) -> str:
        # In "25 more than twice as many", neither number alone compares the two.
        if not clause.than or (clause.part.number and clause.part.times):
            return ""
        sides = (clause, clause.than)
        owners = [self._name(each.subject) for each in sides]
        settings = [self._linked(each, *_PLACES_AND_TIMES) for each in sides]
        kinds = [each.part.kinds[0].word for each in sides]
        things = [self._words.plural(word.lemma) if word else "" for word in kinds]
        for first, second in (owners, settings, things):
            if first and second and first != second:
                return self._words.say("given.compared", first=first, second=second)
        return ""

    def _stage(self, fact: Told) -> str:
        if isinstance(fact, Change):
            return self._direction(fact.clause)
        marks, holder = fact.clause.marks, self._entities(fact.clause.subject)
        # A book has as many pages after somebody has read some.
        changes = [
            at
            for at, each in enumerate(self._stated)
            if isinstance(each, Change)
            and (
                not holder
                or self._entities(each.clause.subject) in ([], holder)
                or holder[0].is_person
            )
        ]
        if not changes:
            return ""
        if Mark.NOW in marks or Mark.LEFT in marks:
            return "now"
        is_in_order = not any(Mark.EARLIER in each.clause.marks for each in self._stated)
        asks_start = any(Mark.FIRST in each.marks for each in self._asked)
        opens = is_in_order and not asks_start and self._stated.index(fact) < changes[0]
        return "first" if opens or Mark.FIRST in marks else ""

    def _direction(self, change: Clause) -> str:
        """Only where there is a stock, and the change is told from its holder's side."""
        clauses = (*(fact.clause for fact in self._stated), *self._asked)
        holders = [self._entities(each.subject) for each in clauses if "holds" in each.action]
        doers = {tuple(self._entities(fact.clause.subject)) for fact in self._stated}
        if len(doers) == 1 and any(Mark.LEFT in each.marks for each in self._asked):
            holders.append(self._entities(change.subject))
        if not holders or (change.subject and self._entities(change.subject) not in holders):
            return ""
        links = set() if change.subject else {setting.link for setting in change.settings}
        if "gains" in change.action or (not change.subject and "arrives" in change.action):
            return "" if Link.FROM in links else "added"
        if "loses" in change.action or ("gives" if change.subject else "departs") in change.action:
            return "" if Link.TO in links else "gone"
        return ""

    def _setting(self, clause: Clause) -> str:
        """Nothing for the one place where the whole story is set."""
        named = {self._linked(fact.clause, *_PLACES_AND_TIMES) for fact in self._stated} - {""}
        return self._linked(clause, *_PLACES_AND_TIMES) if len(named) > 1 else ""

    def _linked(self, clause: Clause, *links: Link) -> str:
        names = [self._name(each.party) for each in clause.settings if each.link in links]
        return self._words.say("list.comma").join(filter(None, names))

    def _name(self, party: Party) -> str:
        names = [self._called(entity) for entity in self._entities(party)]
        return self._words.listed(names) if names and all(names) else ""

    def _called(self, entity: Entity) -> str:
        """The noun alone would not tell one box from another."""
        if sum(each.lemma == entity.lemma for each in self._cast.entities) > 1:
            return ""
        name = self._words.plural if "plural" in entity.tags else self._words.noun
        return name(entity.lemma) or self._words.as_written(entity.lemma)

    def _entities(self, party: Party) -> list[Entity]:
        mentions = [each for each in party if isinstance(each, Mention)]
        try:
            return [*map(self._cast.one, mentions)] if len(mentions) == len(party) else []
        except Abstention:
            return []
