"""Ties a problem's sentences together: each must speak of the same person, thing, place and deed.

"Uma saves Rs. 50 in the first week" has three themes. A question about Ravi, spending or months
has no answer in it.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from model.abstention import senseless
from model.language.scanner import Word
from model.reading.cast import Cast, Entity
from model.reading.facts import Ask, Fact, Scene, parts_of
from model.reading.mentions import Article, Mention


@dataclass(frozen=True)
class Theme(Fact):
    role: str
    value: Word | Mention | str


def theme(**roles: Word | Mention | str | None) -> tuple[Theme, ...]:
    """A clause gives its themes before its other facts."""
    return tuple(Theme(role, value) for role, value in roles.items() if value)


def only_if(meaning: object, tag: str, is_tagged: bool = True) -> object:
    """For a rule that suits only some words: things are on a farm, but in a garden."""
    if any(tag in word for word in parts_of(meaning, Word)) != is_tagged:
        raise senseless("the words do not go together")
    return meaning


class Themes:
    """Raises Abstention if the facts give one role to two different things."""

    def __init__(self, facts: Sequence[Fact]) -> None:
        self.cast = Cast(facts)
        self._facts = facts
        self._agreed: dict[str, Entity] = {}
        stating = [at for at, fact in enumerate(facts) if not isinstance(fact, Theme | Ask)]
        for at, fact in enumerate(facts):
            if isinstance(fact, Theme):
                self._agree(fact, is_in_question=at > max(stating, default=0))

    def get(self, role: str) -> Entity | None:
        return self._agreed.get(role)

    def lemma(self, role: str) -> str | None:
        return self._agreed[role].lemma if role in self._agreed else None

    def faults(self) -> Iterator[str]:
        """Blemishes in how people and things are brought in, and in what is done with them."""
        for mention in parts_of(self._facts, Mention):
            is_vague = mention.article is Article.KNOWN and not mention.owner
            is_first = any(e.since == mention.head.span[0] for e in self.cast.entities)
            if "noun" in mention.head and is_vague and is_first:
                yield f'"the {mention.head.lemma}" was never introduced'
        verb, thing = self.get("verb"), self.get("thing")
        suited = wanted_by(verb.tags, "counts-") if verb else set()
        if verb and thing and suited and not suited & thing.tags:
            yield f"nobody would {verb.lemma} a {thing.lemma}"
        story = [fact for fact in self._facts if not isinstance(fact, Scene)]
        used = {self.cast.one(mention) for mention in parts_of(story, Mention)}
        for scene in parts_of(self._facts, Scene):
            if used.isdisjoint(map(self.cast.one, scene.mentions)):
                yield "its opening has nothing to do with it"

    def _agree(self, fact: Theme, *, is_in_question: bool) -> None:
        value, known = fact.value, self._agreed.get(fact.role)
        if isinstance(value, Mention):
            entity = self.cast.one(value)
            if known is None and is_in_question:
                raise senseless(f"only the question speaks of {entity.lemma}")
            agrees = known is entity
        else:
            lemma, tags = (value, ()) if isinstance(value, str) else (value.lemma, value.tags)
            entity = Entity(lemma, set(tags), since=0)
            agrees = known is not None and known.lemma == lemma
        if known and not agrees:
            raise senseless(f"it speaks first of {known.lemma} and then of {entity.lemma}")
        self._agreed.setdefault(fact.role, entity)


def wanted_by(tags: Collection[str], prefix: str) -> set[str]:
    """What a word goes with: `covers-fruit` goes with whatever is tagged `fruit`."""
    return {tag.removeprefix(prefix) for tag in tags if tag.startswith(prefix)}
