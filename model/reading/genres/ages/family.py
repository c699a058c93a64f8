"""Who is who in a problem about ages, and how they are related.

Such problems are full of "he" and "his" between two males, so kinship has to settle pronouns.
"""

from collections.abc import Collection, Sequence

from model.abstention import ambiguous, senseless
from model.reading.cast import GENDERS, Entity
from model.reading.genres.ages.facts import ELDER, YOUNGER
from model.reading.mentions import Article, Mention

_GENERATIONS = {"grandparent": 2, "senior": 1, "peer": 0, "junior": -1, "grandchild": -2}
"""By a noun's tag: how many generations it is above the person whose relative it is."""


class Family:
    def __init__(self) -> None:
        self.people: list[Entity] = []
        self.blemishes: list[str] = []
        self._resolved: dict[Mention, Entity] = {}

    def one(self, mention: Mention, beside: Sequence[Entity] = ()) -> Entity:
        """`beside` is whoever else the clause speaks of at the same moment."""
        if mention not in self._resolved:
            is_pronoun = "pronoun" in mention.head and "speaker" not in mention.head
            find = self._antecedent if is_pronoun else self._described
            self._resolved[mention] = find(mention, beside)
        return self._resolved[mention]

    def _antecedent(self, pronoun: Mention, beside: Sequence[Entity]) -> Entity:
        fitting = [person for person in self._fitting(pronoun) if person not in beside]
        if sum(map(has_first_name, self.people)) > 1:
            self.blemishes.append("only the gender of a name tells who is meant")
        return _only(fitting, pronoun)

    def _owner(self, role: Mention, beside: Sequence[Entity]) -> Entity | None:
        owner = role.owner
        if owner is None or "pronoun" not in owner.head or "speaker" in owner.head:
            return self.one(owner) if owner else None
        fitting = self._fitting(owner)
        if children := [p for p in fitting if p.owner and p.owner.lemma == role.head.lemma]:
            return _only(children, owner)
        # In "Ravi's father is older than his mother", both are Ravi's.
        heads = [person for person in fitting if person.owner not in fitting]
        return _only([person for person in heads if person in beside] or heads, owner)

    def _fitting(self, pronoun: Mention) -> list[Entity]:
        gender = GENDERS & pronoun.head.tags
        return [
            person
            for person in self.people
            if person.since < pronoun.head.span[0]
            and "speaker" not in person.tags
            and GENDERS & person.tags <= gender
        ]

    def _described(self, mention: Mention, beside: Sequence[Entity]) -> Entity:
        head, role = mention.head, mention.alias or mention
        owner = self._owner(role, beside)
        modifiers = frozenset(role.modifiers)
        known = [
            person
            for person in self.people
            if mention.article is Article.KNOWN
            and head.lemma in ("", person.lemma, person.alias)
            and modifiers <= person.modifiers
            and (owner is None or owner is person.owner or _is_converse(owner, person))
        ]
        if known or not head.lemma:
            return _only(known, mention)
        alias = mention.alias.head.lemma if mention.alias else None
        tags = set(head.tags | role.head.tags)
        if tags >= GENDERS or any(p.lemma == head.lemma and "name" in tags for p in self.people):
            raise senseless(f"{head.lemma} cannot be a {alias}")
        person = Entity(head.lemma, tags, head.span[0], modifiers, owner, alias)
        if owner is None and "name" not in tags and "speaker" not in tags:
            self._relate(person, mention)
        self.people.append(person)
        return person

    def _relate(self, person: Entity, mention: Mention) -> None:
        """After "a father", "the son" is his. Any other stranger is badly introduced."""
        first = self.people[0] if self.people else None
        if first and "name" not in first.tags and _are_converse_roles(first, person):
            person.owner = first
        elif first or (mention.article is Article.KNOWN):
            self.blemishes.append(f"it does not say who the {person.lemma} is")


def has_first_name(person: Entity) -> bool:
    return "name" in person.tags and "adult" not in person.tags


def generations_above(person: Entity, other: Entity) -> int | None:
    """None if they are not known to be related."""
    (root, height), (other_root, other_height) = _ancestry(person), _ancestry(other)
    return height - other_height if root is other_root else None


def is_older(person: Entity, other: Entity) -> bool:
    """Whether the words alone say so."""
    if above := generations_above(person, other):
        return above > 0
    is_elder = ELDER in person.modifiers | person.tags
    is_younger = YOUNGER in other.modifiers | other.tags
    return (
        (is_elder and person.owner is other)
        or (is_younger and other.owner is person)
        or (is_elder and is_younger and above == 0)
    )


def _ancestry(person: Entity) -> tuple[Entity, int]:
    step = _step(person.tags)
    if person.owner is None or step is None:
        return person, 0
    root, height = _ancestry(person.owner)
    return root, height + (0 if person.owner.since == person.since else step)


def _step(tags: Collection[str]) -> int | None:
    return next((step for tag, step in _GENERATIONS.items() if tag in tags), None)


def _are_converse_roles(first: Entity, second: Entity) -> bool:
    step = _step(first.tags)
    return first.since == second.since or (step is not None and _step(second.tags) == -step)


def _is_converse(owner: Entity, person: Entity) -> bool:
    """After "a father and his son", "the son's father" is nobody new."""
    return owner.owner is person and _are_converse_roles(owner, person)


def _only(people: Sequence[Entity], mention: Mention) -> Entity:
    words = " ".join((*mention.modifiers, mention.head.lemma)).strip()
    if not people:
        raise senseless(f'"{words}" refers to nobody')
    if len(people) > 1:
        raise ambiguous(f'"{words}" could be either of two')
    if not mention.head.tags >= GENDERS:
        people[0].tags |= GENDERS & mention.head.tags
    return people[0]
