"""What a problem says of a whole that is split in a ratio."""

from dataclasses import dataclass, replace

from model.algebra.system import Must
from model.algebra.terms import Term, Unknown
from model.language.scanner import Word
from model.reading.facts import Ask, Equal, Fact, Require
from model.reading.mentions import Mention, under
from model.reading.ratio import Ratio, clock_parts, ratio
from model.reading.themes import only_if, theme

BEFORE, AFTER = "before", "after"


@dataclass(frozen=True)
class Kind:
    """Things or stuff: "girls", "red beads", "cement"."""

    head: Word
    modifiers: tuple[str, ...] = ()

    @property
    def name(self) -> tuple[str, ...]:
        return (*self.modifiers, self.head.lemma)


MONEY = Kind(Word("money", frozenset({"money"}), (0, 0)))


@dataclass(frozen=True)
class Share(Term):
    """The amount of one part, or of the whole if it picks out no part."""

    who: Mention | None = None
    kind: Kind | None = None
    rank: str = ""
    """Larger, smaller, largest, smallest, or each."""
    when: str = ""
    is_total: bool = False
    """The text says "altogether" or "total" of it."""
    is_whole: bool | None = None
    """Whether it must be the whole or one part: a mixture is made, and a part is mixed in."""


@dataclass(frozen=True)
class Split(Fact):
    parts: tuple[Mention, ...] | tuple[Kind, ...]
    """Empty if they were named earlier, or have no names."""
    ratio: Ratio | None
    """None if it is the ratio of their stakes."""
    when: str = BEFORE
    count: Term | None = None


@dataclass(frozen=True)
class Concerns(Fact):
    """Names what is shared, without saying how much."""

    share: Share


@dataclass(frozen=True)
class Sharer(Fact):
    who: Mention
    stake: Term | None = None


@dataclass(frozen=True)
class Change(Fact):
    share: Share
    amount: Term
    is_gain: bool


def kind(head: Word, modifiers: tuple[Word, ...] = ()) -> Kind:
    return Kind(head, tuple(word.lemma for word in modifiers))


def money() -> Kind:
    return MONEY


def share(
    who: Mention | None = None,
    kind: Kind | None = None,
    rank: str = "",
    when: str | None = None,
    total: bool | None = None,
    whole: bool | None = None,
) -> Share:
    return Share(who, kind, rank, when or "", bool(total), whole)


def concerns(things: Kind) -> Concerns:
    return Concerns(Share(kind=things))


def sized(part: tuple[object, Term], size: Term) -> object:
    """A phrase for a part means its themes and its amount."""
    return part[0], Equal(part[1], size)


def ask_part(part: tuple[object, Term]) -> object:
    return part[0], Ask(part[1])


def portion(part: Share, given: tuple[Term, Kind | None]) -> Equal:
    return Equal(replace(part, kind=given[1]), given[0])


def exceeds(more: Share, less: Share, given: tuple[Term, Kind | None]) -> Equal:
    gap, things = given
    return Equal(replace(more, kind=things), replace(less, kind=things) + gap)


def ask_gap(more: Share, less: Share) -> tuple[Fact, ...]:
    return Require(more - less, Must.POSITIVE), Ask(more - less)


def split(
    parts: tuple[Mention, ...] | tuple[Kind, ...] | None,
    ratio: Ratio | None,
    when: str = BEFORE,
    count: Term | None = None,
) -> Split:
    return Split(parts or (), ratio, when, count)


def chosen_by(giver: Mention, people: tuple[Mention, ...]) -> tuple[Mention, ...]:
    return tuple(under(giver, person) for person in people)


def sharers(people: tuple[Mention, ...], stakes: tuple[Term, ...] = ()) -> tuple[Sharer, ...]:
    return tuple(map(Sharer, people, stakes) if stakes else map(Sharer, people))


def change(who: Mention | None, given: tuple[Term, Kind | None], is_gain: bool) -> Change:
    return Change(Share(who, given[1]), given[0], is_gain)


def change_asked(things: Kind, is_gain: bool, outcome: Split) -> tuple[Fact, ...]:
    amount = Unknown("change")
    return Change(Share(kind=things), amount, is_gain), outcome, Ask(amount)


RELATIONS = (
    ask_gap,
    ask_part,
    change,
    change_asked,
    chosen_by,
    clock_parts,
    concerns,
    exceeds,
    kind,
    money,
    only_if,
    portion,
    ratio,
    share,
    sharers,
    sized,
    split,
    theme,
)
