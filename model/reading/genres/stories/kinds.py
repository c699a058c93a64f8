"""What is counted or measured, and when one kind lies within another: red marbles in marbles."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from model.abstention import senseless
from model.language.scanner import Word

MONEY = "money"


@dataclass(frozen=True)
class Kind:
    head: str | None = None
    """None where the text leaves the thing to be understood: "3 more", "5 red ones"."""
    traits: frozenset[str] = frozenset()
    also: frozenset[str] = frozenset()
    """What else the story has said that these are: the women are passengers."""
    word: Word | None = field(default=None, compare=False)
    sides: frozenset[str] = field(default=frozenset(), compare=False)
    """The two-way splits that it is one side of, such as ripe and unripe."""
    sorts: frozenset[str] = field(default=frozenset(), compare=False)
    """The respects, such as colour, in which its traits rule out others."""

    @property
    def tags(self) -> frozenset[str]:
        return self.word.tags if self.word else frozenset()

    def covers(self, other: "Kind") -> bool:
        """Whether every one of the other is one of these."""
        is_named = self.head in (other.head, *other.also)
        return (is_named or includes(self.tags, other.tags)) and self.traits <= other.traits

    def overlaps(self, other: "Kind") -> bool:
        return self.covers(other) or other.covers(self)

    def may_hide_in(self, other: "Kind") -> bool:
        """Whether some of these could be among the other, which they do not cover."""
        is_general = bool(marked(self.tags, "all-")) and "unknown" in other.tags
        is_packed = f"of {self.head}" in other.traits
        is_compound = str(other.head).endswith(str(self.head)) and "unknown" in other.tags
        is_other_word = self.head != other.head and (is_general or is_compound)
        return other.covers(self) or is_packed or is_other_word

    def may_be(self, other: "Kind") -> bool:
        """Whether two words may name the same things, as with dogs and puppies."""
        if self.sides & other.sides or self.sorts & other.sorts:
            return False
        if self.head == other.head or self.may_hide_in(other):
            return True
        is_vague = not self.tags.isdisjoint(("unknown", "container", "divisible"))
        is_akin = marked(self.tags, "akin-") & {other.head, *marked(other.tags, "akin-")}
        is_related = self.tags & other.tags & {"person", "animal", "snack"}
        return is_vague or "unknown" in other.tags or bool(is_akin or is_related)

    def halves(self, whole: "Kind", other: "Kind") -> bool:
        """Whether these and the other are all of a whole: boys and girls of pupils, not people."""
        return bool(self.sides & other.sides - marked(whole.tags, "beyond-"))

    def unpacked(self, item: "Kind") -> "Kind":
        """What these groups hold: the balls in packs of red balls are red balls."""
        if f"of {item.head}" in self.traits:
            return replace(item, traits=item.traits | self.traits - {f"of {item.head}"})
        return replace(item, traits=item.traits | {t for t in self.traits if t.startswith("of ")})

    def narrowed(self, by: "Kind") -> "Kind":
        """Those of these that are also `by`: "12 of the passengers are women"."""
        traits = self.traits | by.traits
        if by.head in (None, self.head):
            return replace(self, traits=traits, sides=by.sides)
        return replace(by, traits=traits, also=self.also | {str(self.head)})


ANYONE = Kind("person", word=Word("person", frozenset({"person", "all-person"}), (0, 0)))


def marked(tags: Iterable[str], prefix: str) -> frozenset[str]:
    """The rest of each tag that has a prefix, such as the "fruit" of "all-fruit"."""
    return frozenset(tag.removeprefix(prefix) for tag in tags if tag.startswith(prefix))


def includes(general: frozenset[str], particular: frozenset[str]) -> bool:
    return not marked(general, "all-").isdisjoint(particular)


def common(kinds: Iterable[Kind]) -> Kind:
    """The one thing that several kinds all are."""
    first, *others = kinds
    for kind in (first, *others):
        if all(kind.covers(other) for other in (first, *others)):
            return kind
    for head in (first.head, *first.also):
        if all(head in (other.head, *other.also) for other in others):
            traits = first.traits.intersection(*(other.traits for other in others))
            return Kind(head, traits, word=first.word if head == first.head else None)
    raise senseless("it does not say which things it means")


def kind(
    head: Word | None = None, modifiers: tuple[Word, ...] = (), content: Kind | None = None
) -> Kind:
    """A name of several words is its last word narrowed: a mango tree is a tree."""
    *before, last = head.lemma.split() if head else [None]
    traits = {str(each) for each in before}
    traits.update(part for word in modifiers for part in word.lemma.split())
    if content:
        traits |= {f"of {content.head}", *content.traits}
    if head and MONEY in head:
        last, traits = MONEY, set()
    tags = {tag for word in (head, *modifiers) if word for tag in word.tags}
    sorts = marked(tags, "sort-")
    return Kind(last, frozenset(traits), word=head, sides=marked(tags, "side-"), sorts=sorts)


def trait(*words: Word | tuple[Word, ...] | None) -> Kind:
    """What some of a group do, taken as one quality: "come by bus"."""
    each = (w for part in words if part for w in (part if isinstance(part, tuple) else (part,)))
    return Kind(traits=frozenset({" ".join(word.lemma for word in each)}))


def sharing_head(first: tuple[Word, ...], last: Kind) -> tuple[Kind, ...]:
    """Red, blue and green marbles."""
    return (*(kind(last.word, (word,)) for word in first), last)


RELATIONS = (kind, sharing_head, trait)
