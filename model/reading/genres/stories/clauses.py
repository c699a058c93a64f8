"""A clause of a story: who does what to how much, where and when."""

from dataclasses import dataclass
from enum import StrEnum

from model.language.scanner import Word
from model.reading.genres.stories.kinds import Kind, includes, marked
from model.reading.genres.stories.portions import Portion
from model.reading.mentions import Mention


class Mark(StrEnum):
    """What a small word says of a clause."""

    FIRST = "first"
    NOW = "now"
    THEN = "then"
    EARLIER = "earlier"
    LEFT = "left"
    TOTAL = "total"
    EQUALLY = "equally"
    EACH = "each"
    FULL = "full"
    AWAY = "away"
    NOT = "not"
    CAN = "can"
    MUST = "must"
    PURPOSE = "purpose"
    SPARE = "spare"
    """"Left over", which is not said of people or animals."""
    AS = "as"
    """Its rival follows "as", and not "than"."""
    DOUBLED = "doubled"
    """It says one of these twice: "Together they have 9 altogether"."""
    BOUND = "bound"
    """Those counted are on their way: "40 pupils going to Kandy"."""
    MORE = "more"
    FEWER = "fewer"
    """These two always compare: with the amount just given, if they name no other."""
    THAN_THAT = "than-that"
    """It says that it compares with the amount just given."""
    FURTHER = "further"
    """A word for "more" that never compares."""
    UNDATED = "undated"
    """Nothing says whether it means before the changes or after them: "the total number"."""
    THIS = "this"
    """It speaks of the amount just given: "This is 5 more than Ravi has"."""
    POINTING = "pointing"
    """Its aim only points back at the things: "to pack them", and not "to pack them all"."""


class Link(StrEnum):
    """How a setting bears on its clause."""

    IN = "in"
    AT = "at"
    TO = "to"
    FROM = "from"
    FOR = "for"
    WITH = "with"
    WHEN = "when"


@dataclass(frozen=True)
class Several:
    """People, places or days that were introduced one by one: "they", "both boxes"."""

    at: Word
    noun: Word | None = None
    count: int | None = None


Party = tuple[Mention | Several, ...]


@dataclass(frozen=True)
class Setting:
    link: Link
    party: Party
    preposition: Word | None = None
    """Where several make the same link, and each place takes its own: on a bus, in a van."""


@dataclass(frozen=True)
class Verb:
    word: Word | None = None
    """None for "there are"."""
    tense: str | None = None
    plural: bool | None = None
    """What its form needs its subject to be."""
    manner: str | None = None
    """Where "there are" has one word for the "living" and another for the "lifeless"."""

    def __contains__(self, tag: str) -> bool:
        return tag in self.word if self.word else tag in ("holds", self.manner)

    def is_like(self, told: "Verb") -> bool:
        """Whether a question with this verb asks about what was told with the other."""
        if not self.word or not told.word:
            return False
        first, second = self.word.tags, told.word.tags
        is_alike = not marked(first, "like-").isdisjoint(marked(second, "like-"))
        return self.word.lemma == told.word.lemma or is_alike or includes(first, second)


@dataclass(frozen=True)
class Clause:
    """Any phrase means a clause with only its own fields filled, and `join` puts them together."""

    verb: Verb | None = None
    portion: Portion | None = None
    subject: Party = ()
    settings: tuple[Setting, ...] = ()
    marks: frozenset[Mark] = frozenset()
    per: Portion | None = None
    """The portion is for each of these: "in each box", "a day"."""
    over: Portion | None = None
    """The portion is spread over these: "among 5 children", "in 7 days"."""
    than: "Clause | None" = None
    """What differs on the other side of a comparison."""
    trait: Kind | None = None
    """What the portion is said to be: "5 of them are red"."""
    task: Verb | None = None
    """What is left to do with it: "left to read"."""
    within: Word | None = None
    """How its subject holds the portion: "in it", "on it"."""
    aim: Verb | None = None
    """What the amount asked for is to do: "to pack them all"."""

    @property
    def action(self) -> Verb:
        return self.verb or Verb()

    @property
    def part(self) -> Portion:
        return self.portion or Portion()
