"""Works out which figure, material or person each quantity is of."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from model.abstention import ambiguous, senseless
from model.reading.asides import Involves, check_recalled, unfolded
from model.reading.cast import Cast, Entity
from model.reading.facts import Fact, flatten, parts_of
from model.reading.formulas import Quantity, map_quantities
from model.reading.genres.shapes.geometry import OF_MATERIALS, SPECIAL_NAMES
from model.reading.genres.shapes.relations import Figure
from model.reading.mentions import Article, Mention


class Subjects:
    """`facts` are the text's, with each quantity about one plain mention, a key of `words`."""

    def __init__(self, facts: Sequence[Fact]) -> None:
        self._cast = Cast(facts)
        self._first: dict[Entity, Mention] = {}
        self.words: dict[Mention, set[str]] = {}
        """The tags and modifiers that each was introduced with."""
        self.figures: list[Mention] = []
        self.names: dict[Mention, set[str]] = defaultdict(set)
        """What the text calls the measures of each."""
        self._owners: dict[Mention, Mention | None] = {}
        self._materials: list[Mention] = []
        self.facts: list[Fact] = []
        for fact in unfolded(facts):
            for mention in sorted(parts_of(fact, Mention), key=lambda each: each.head.span):
                self._meet(mention)
            if not isinstance(fact, Involves):
                self.facts += flatten(map_quantities(fact, self._settled))
        people = [entity for entity in self._cast.entities if entity.is_person]
        if len(people) > 1:
            raise senseless("it speaks of more than one person")
        check_recalled(facts, self._cast)

    def _meet(self, mention: Mention) -> Mention:
        if "neuter" in mention.head:
            return _only(self._figures_before(mention), "it")
        entity = self._cast.one(mention)
        if entity not in self._first:
            self._first[entity] = self._stand_in(mention) or self._introduce(mention, entity)
        first = self._first[entity]
        if mention.owner and not self._owners[first]:
            raise senseless(f"the {first.head.lemma} was given no owner")
        return first

    def _stand_in(self, mention: Mention) -> Mention | None:
        """A rectangular plot may be called "the rectangle" or "the land"."""
        if mention.article is Article.NEW or not isinstance(mention, Figure):
            return None
        words = {mention.head.lemma, *mention.modifiers}
        fitting = [each for each in self.figures if words <= self.words[each]]
        return _only(fitting, mention.head.lemma) if fitting else None

    def _introduce(self, mention: Mention, entity: Entity) -> Mention:
        plain = Mention(mention.head, Article.NEW)
        self.words[plain] = {*entity.tags, *entity.modifiers}
        self._owners[plain] = mention.owner
        if isinstance(mention, Figure):
            self.figures.append(plain)
        elif not entity.is_person:
            self._materials.append(plain)
        return plain

    def _settled(self, quantity: Quantity) -> Quantity:
        measure, _ = SPECIAL_NAMES.get(quantity.measure, (quantity.measure, None))
        bound = self._bound(replace(quantity, measure=measure))
        self.names[bound.about[0]].add(quantity.measure)
        return bound

    def _bound(self, quantity: Quantity) -> Quantity:
        named = quantity.about[0] if quantity.about else None
        if named and "neuter" not in named.head:
            return replace(quantity, about=(self._meet(named),))
        if quantity.measure in OF_MATERIALS:
            return replace(quantity, about=(_only(self._materials, quantity.measure),))
        if quantity.measure in ("length", "height") and self._materials:
            raise ambiguous(
                f"the {quantity.measure} could be the {self._materials[0].head.lemma}'s"
            )
        figures = self._figures_before(named) if named else self.figures
        return replace(quantity, about=(_only(figures, quantity.measure),))

    def _figures_before(self, pronoun: Mention) -> list[Mention]:
        return [figure for figure in self.figures if figure.head.span < pronoun.head.span]


def _only(candidates: Sequence[Mention], what: str) -> Mention:
    if not candidates:
        raise senseless(f'"{what}" refers to nothing')
    if len(candidates) > 1:
        raise ambiguous(f'"{what}" could be of either of two')
    return candidates[0]
