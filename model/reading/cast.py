"""Works out who or what each mention is, and abstains when it could be either of two."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from model.abstention import ambiguous, senseless
from model.reading.facts import Fact, parts_of
from model.reading.mentions import Article, Mention

GENDERS = frozenset({"male", "female"})


@dataclass(eq=False)
class Entity:
    lemma: str
    tags: set[str]
    since: int
    """Where the text first mentions it."""
    modifiers: frozenset[str] = frozenset()
    owner: "Entity | None" = None
    alias: str | None = field(default=None, repr=False)

    @property
    def is_person(self) -> bool:
        return not self.tags.isdisjoint(("name", "person"))


class Cast:
    """Everyone and everything that the facts mention, in the order of the text."""

    def __init__(self, facts: Sequence[Fact]) -> None:
        self.entities: list[Entity] = []
        self._resolved: dict[Mention, Entity] = {}
        mentions = dict.fromkeys(parts_of(facts, Mention))
        aliases = {mention.alias for mention in mentions}
        for mention in sorted(mentions, key=lambda mention: mention.head.span):
            if mention not in aliases and not _is_vague(mention):
                self.one(mention)

    def one(self, mention: Mention, fits: Callable[[Entity], bool] = lambda _: True) -> Entity:
        """`fits` says what "it" could sensibly be here."""
        if mention not in self._resolved:
            self._resolved[mention] = self._resolve(mention, fits)
        return self._resolved[mention]

    def before(self, mention: Mention) -> list[Entity]:
        return [entity for entity in self.entities if entity.since < mention.head.span[0]]

    def _resolve(self, mention: Mention, fits: Callable[[Entity], bool]) -> Entity:
        head = mention.head
        if "pronoun" in head and "speaker" not in head:
            return self._antecedent(mention, fits)
        described = mention.alias or mention
        owner = self.one(described.owner) if described.owner else None
        modifiers = frozenset(described.modifiers)
        for entity in self.entities:
            if entity.since == head.span[0]:
                return entity
        known = [
            entity
            for entity in self.entities
            if head.lemma in (entity.lemma, entity.alias)
            and mention.article is Article.KNOWN
            and modifiers <= entity.modifiers
            and (owner is None or entity.owner in (None, owner))
        ]
        if len(known) > 1:
            raise ambiguous(f'"{head.lemma}" could be either of two')
        if known:
            known[0].owner = known[0].owner or owner
            return known[0]
        entity = Entity(head.lemma, set(head.tags), head.span[0], modifiers, owner)
        if mention.alias:
            entity.alias = mention.alias.head.lemma
            entity.tags |= mention.alias.head.tags - {"noun"}
            if entity.tags >= GENDERS:
                raise senseless(f"{head.lemma} cannot be a {entity.alias}")
        self.entities.append(entity)
        return entity

    def _antecedent(self, pronoun: Mention, fits: Callable[[Entity], bool]) -> Entity:
        gender = GENDERS & pronoun.head.tags
        candidates = [
            entity
            for entity in self.before(pronoun)
            if ("plural" in entity.tags) == ("plural" in pronoun.head)
            and (_could_be(entity, gender) if gender else _could_be_vaguely(entity, pronoun))
            and fits(entity)
        ]
        if pronoun.subject and (subject := self.one(pronoun.subject, fits)) in candidates:
            others = [entity for entity in candidates if entity is not subject]
            candidates = [subject] if "possessive" in pronoun.head else others
        if not candidates:
            raise senseless(f'"{pronoun.head.lemma}" refers to nobody')
        if len(candidates) > 1:
            raise ambiguous(f'"{pronoun.head.lemma}" could be either of two')
        if gender != GENDERS:
            candidates[0].tags |= gender
        return candidates[0]


def _could_be(entity: Entity, gender: frozenset[str]) -> bool:
    return entity.is_person and "speaker" not in entity.tags and GENDERS & entity.tags <= gender


def _could_be_vaguely(entity: Entity, pronoun: Mention) -> bool:
    return "plural" in pronoun.head or not entity.is_person


def _is_vague(mention: Mention) -> bool:
    """What "it" and "they" can mean depends on the genre, so they wait until it asks."""
    head = mention.head
    if "pronoun" in head:
        return head.tags.isdisjoint({*GENDERS, "speaker"})
    return mention.owner is not None and _is_vague(mention.owner)
