"""Settles a careless "he" or "she" that the story leaves only one sensible person for."""

from collections import Counter
from collections.abc import Callable, Sequence

from model.abstention import Abstention
from model.reading.cast import GENDERS, Cast, Entity
from model.reading.facts import Fact, parts_of
from model.reading.genres.stories.clauses import Clause, Link, Mark
from model.reading.genres.stories.facts import Asked, Told
from model.reading.genres.stories.ledger import Ledger
from model.reading.mentions import Mention


class Players(Cast):
    def __init__(self, facts: Sequence[Fact], ledger: Ledger) -> None:
        self._told = [fact for fact in facts if isinstance(fact, Told)]
        self._ledger = ledger
        self._uses = Counter(mention.head.lemma for mention in set(parts_of(facts, Mention)))
        super().__init__(facts)

    def one(self, mention: Mention, fits: Callable[[Entity], bool] = lambda _: True) -> Entity:
        try:
            return super().one(mention, fits)
        except Abstention:
            if "pronoun" not in mention.head or GENDERS.isdisjoint(mention.head.tags):
                raise
        self._ledger.blemish("it is not plain whom a pronoun means")
        self._personify(mention)
        bystanders = self._bystanders(mention)
        return super().one(mention, lambda each: fits(each) and each.lemma not in bystanders)

    def _personify(self, pronoun: Mention) -> None:
        """With nobody else about, "he" is the janitor, the dog, or Luis, who looks plural."""
        earlier = self.before(pronoun)
        if not earlier or any(each.is_person and "plural" not in each.tags for each in earlier):
            return
        subjects = parts_of([fact.clause.subject for fact in self._told], Mention)
        first, lemmas = earlier[0], {subject.head.lemma for subject in subjects}
        if "name" in first.tags:
            first.tags.discard("plural")
        elif first.lemma in lemmas and not first.tags.isdisjoint(("unknown", "animal")):
            first.tags.add("person")

    def _bystanders(self, pronoun: Mention) -> set[str]:
        """Those who come up once, only to give or get, when the pronoun asks who has how many."""
        fact = next((f for f in self._told if pronoun in f.clause.subject), None)
        if not fact or "holds" not in fact.clause.action:
            return set()
        is_asked, is_left = isinstance(fact, Asked), Mark.LEFT in fact.clause.marks
        passing: list[Mention] = []
        for clause in (each.clause for each in self._told[1:]):
            passing += _linked(clause, Link.TO) if is_asked or is_left else []
            passing += _linked(clause, Link.FROM) if is_asked else []
            if is_asked and "gives" in clause.action and _linked(clause, Link.TO):
                passing += parts_of(clause.subject, Mention)
        return {each.head.lemma for each in passing if self._uses[each.head.lemma] == 1}


def _linked(clause: Clause, link: Link) -> list[Mention]:
    parties = (setting.party for setting in clause.settings if setting.link is link)
    return [each for party in parties for each in party if isinstance(each, Mention)]
