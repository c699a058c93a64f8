"""How much of something a phrase speaks of: "5 more buns", "some", "1/3 of the rest"."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from model.abstention import senseless
from model.algebra.terms import Number, Term, leaves
from model.reading.facts import Amount
from model.reading.genres.stories.kinds import MONEY, Kind
from model.reading.mentions import Mention
from model.units import COUNT, Unit

_FINEST = 10**6


class Base(StrEnum):
    """What a portion is taken out of."""

    THEM = "them"
    """Things that the story already has: "3 of them", "half of the buns"."""
    REST = "rest"
    SAME = "same"
    """Whatever the fraction before it was of: "1/3 of his pay on food and 1/4 on rent"."""


class Way(StrEnum):
    """How things come to their groups. The sum is the same, but each verb and group takes some."""

    AMONG = "among"
    IN = "in"
    INTO = "into"
    ON = "on"
    AT = "at"
    TO = "to"
    FOR = "for"
    FROM = "from"


@dataclass(frozen=True)
class Portion:
    kinds: tuple[Kind, ...] = (Kind(),)
    number: Term | None = None
    """None for "some", for what is asked, and for all of its base."""
    base: Base | None = None
    fraction: Term | None = None
    owner: Mention | None = None
    excess: int = 0
    """1 for "more" and -1 for "fewer"."""
    times: Term | None = None
    each: "Portion | None" = None
    """What each of them holds: "4 boxes of 6 eggs"."""
    among: "Portion | None" = None
    """The whole, where the same phrase gives it: "12 of the 30 eggs"."""
    unit: Unit | None = None
    asked_as: str | None = None
    """"many" or "much", which must suit the thing."""
    spoken_as: str | None = None
    """The same, of a phrase that asks nothing: "of them" and "as much". Or "far", of a distance;
    or "people" or "things", "living" or "lifeless", in a language that tells them apart."""
    way: Way | None = None
    is_all: bool = False
    """It says so: "all of them", "them all"."""
    amount: Amount | None = field(default=None, compare=False)

    @property
    def kind(self) -> Kind:
        if len(self.kinds) > 1:
            raise senseless("it names several kinds where one is needed")
        return self.kinds[0]

    @property
    def is_pointing(self) -> bool:
        """Whether it only points back, as "them" and "the eggs" do, and "his eggs" does not."""
        return self.base is not Base.REST and not (self.is_all or self.owner or self.number)


def portion(
    number: Term | None = None, kinds: Kind | tuple[Kind, ...] | None = None, excess: int | None = 0
) -> Portion:
    kinds = kinds if isinstance(kinds, tuple) else (kinds or Kind(),)
    first = next(leaves(number)) if number else None
    unit = first.unit if isinstance(first, Number) and first.unit != COUNT else None
    if isinstance(first, Number) and first.value.denominator > _FINEST:
        raise senseless("a decimal of so many places may stand for a fraction")
    word = kinds[0].word
    amount = Amount(number, word) if number and word else None
    return _in_unit(Portion(kinds, number, excess=excess or 0, amount=amount), unit)


def counted(number: Term, kinds: Kind | tuple[Kind, ...] | None = None, excess: int = 0) -> Portion:
    part = portion(number, kinds, excess)
    if "time" in part.kinds[0].tags:
        raise senseless("time is measured, not counted")
    return part


def animate(part: Portion) -> Portion:
    if part.kind.tags.isdisjoint(("person", "animal", "container", "vehicle")):
        raise senseless("such things do not have or do anything")
    return part


def sought(
    asked_as: str | None = None,
    kinds: Kind | tuple[Kind, ...] | None = None,
    excess: int | None = 0,
    unit: Unit | None = None,
) -> Portion:
    return _in_unit(replace(portion(None, kinds, excess), asked_as=asked_as), unit)


def _in_unit(part: Portion, unit: Unit | None) -> Portion:
    if unit and unit.dimension == ((MONEY, 1),):
        if part.kinds[0].head not in (None, MONEY):
            raise senseless("money does not measure a thing")
        part = replace(part, kinds=(replace(part.kinds[0], head=MONEY),))
    return replace(part, unit=unit)


def those(
    base: str, kinds: Kind | tuple[Kind, ...] | None = None, owner: Mention | None = None
) -> Portion:
    return replace(portion(None, kinds), base=Base(base), owner=owner)


def all_of(whole: Portion) -> Portion:
    return replace(whole, is_all=True)


def spoken_as(manner: str, part: Portion) -> Portion:
    return replace(part, spoken_as=manner)


def out_of(part: Portion, whole: Portion) -> Portion:
    """3 of them; the remaining 5 buns."""
    kinds = whole.kinds if part.kinds == (Kind(),) or whole.kinds[0].head else part.kinds
    word = kinds[0].word
    amount = Amount(part.number, word) if part.number and word else None
    among = whole if whole.number else None
    part = replace(part, spoken_as=whole.spoken_as)
    return replace(part, kinds=kinds, base=Base.THEM, owner=whole.owner, among=among, amount=amount)


def remaining(part: Portion) -> Portion:
    return replace(part, base=Base.REST)


def in_excess(part: Portion, excess: int) -> Portion:
    """For a "more" or "fewer" that stands apart from its number."""
    if part.excess or part.base or part.times:
        raise senseless("this amount cannot be more or fewer")
    return replace(part, excess=excess)


def fraction_of(fraction: Term, whole: Portion) -> Portion:
    return replace(whole, fraction=fraction, base=whole.base or Base.THEM)


def times(factor: Term, part: Portion, number: Term | None = None, excess: int = 0) -> Portion:
    return replace(part, times=factor, number=number, excess=excess)


def holding(groups: Portion, each: Portion) -> Portion:
    return replace(groups, each=each)


def reached(way: str, groups: Portion) -> Portion:
    return replace(groups, way=Way(way))


RELATIONS = (
    all_of,
    animate,
    counted,
    fraction_of,
    holding,
    in_excess,
    out_of,
    portion,
    reached,
    remaining,
    sought,
    spoken_as,
    those,
    times,
)
