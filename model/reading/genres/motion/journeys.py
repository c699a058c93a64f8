"""One traveller on one or two legs, a train passing something, or two travellers on one road."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import product

from model.abstention import ambiguous, senseless
from model.algebra.system import Must, System
from model.algebra.terms import Number, Term
from model.language.scanner import Word
from model.reading.cast import Entity
from model.reading.episodes import DAY, Episodes, fit_together, time_units
from model.reading.facts import Ask, Equal, Fact, parts_of
from model.reading.formulas import Case, Formulas, Is, Law, Measure, Quantity, Situation, about
from model.reading.mentions import Article, Mention
from model.reading.relations import constant

_BETWEEN = "between"
"""The stage of what two travellers share, such as the gap between them."""
_DISTANCE = _SPEED = Measure()
"""Metric or imperial, as the text has them."""
_TIME = Measure("s")
_PERSON = frozenset({"fit-person"})
_MOST_CHANGE_OF_SPEED = 2
_LONGEST_LEAD = constant(3, "h")

JOURNEYS = Formulas(
    measures={
        "speed": _SPEED,
        **dict.fromkeys(("distance", "length", "span", "gap", "separation", "reach"), _DISTANCE),
        **dict.fromkeys(("time", "passing", "crossing", "meeting", "elapsed", "lead"), _TIME),
    },
    laws=(
        Law("distance = speed * time", of="travelling"),
        Law("length = speed * passing; length + span = speed * crossing", of="rail"),
    ),
    could_be_it=lambda entity: "mover" in entity.tags,
)


class Way(StrEnum):
    TOWARDS = "towards"
    APART = "apart"
    ALONG = "along"
    """From one place, at one time, in one direction."""
    AFTER = "after"
    """The one mentioned second follows the first."""


@dataclass(frozen=True)
class Heading(Fact):
    way: Way


@dataclass(frozen=True)
class Starting(Fact):
    from_one_place: bool


@dataclass(frozen=True)
class Catches(Fact):
    chaser: Mention
    chased: Mention


@dataclass(frozen=True)
class Returning(Fact):
    """The question speaks of a return, so the story must tell of one."""


@dataclass(frozen=True)
class Outing(Fact):
    """The journey is called a flight or a walk, so something in it must have this tag."""

    tag: str


@dataclass(frozen=True)
class Train:
    """A train, with all that the phrase which names it says of it."""

    who: Mention
    facts: object


def travelling() -> Is:
    return Is(Quantity(""), "travelling")


def same_distance() -> Equal:
    """The second leg covers the first again."""
    return Equal(Quantity("distance", stage="second"), Quantity("distance"))


def returning() -> Returning:
    return Returning()


def outing(tag: str) -> Outing:
    return Outing(tag)


def train_of(who: Mention, length: Term | None, speed: Fact | None) -> Train:
    size = Equal(Quantity("length"), length) if length else None
    return Train(who, (travelling(), size, speed))


def aboard(train: Train, facts: object) -> object:
    return about((train.facts, facts), train.who)


def between(measure: str) -> Quantity:
    return Quantity(measure, stage=_BETWEEN)


def heading(way: str) -> Heading:
    return Heading(Way(way))


def starting(from_one_place: bool) -> Starting:
    return Starting(from_one_place)


def pace(speed: Term | None) -> Equal | None:
    return Equal(Quantity("speed"), speed) if speed else None


def two_of(count: Word, head: Word) -> tuple[Mention, Mention]:
    """Each of "two cars" needs a place of its own in the text, so one takes that of "two"."""
    return Mention(replace(head, span=count.span), Article.NEW), Mention(head, Article.NEW)


def respectively(pair: tuple[Mention, Mention], first: object, second: object) -> object:
    return about(first, pair[0]), about(second, pair[1])


def catches(chaser: Mention, chased: Mention) -> Catches:
    return Catches(chaser, chased)


RELATIONS = (
    aboard,
    between,
    catches,
    heading,
    outing,
    pace,
    respectively,
    returning,
    same_distance,
    starting,
    train_of,
    travelling,
    two_of,
)


def build(facts: Sequence[Fact]) -> System:
    episodes = Episodes(JOURNEYS, facts)
    movers = {case: _mover_in(case) for case in episodes.openings}
    ways = {fact.way for fact in facts if isinstance(fact, Heading)}
    _check_wording(episodes, facts)
    if ways:
        situation = episodes.situation(*_encounter(episodes, facts, ways))
        if lead := situation.stated.get(("lead", Case(frozenset(), _BETWEEN))):
            situation.system.expect(_LONGEST_LEAD - lead, Must.NOT_NEGATIVE)
    else:
        _check_one_traveller(facts, movers)
        situation = episodes.situation()
        _expect_like_speeds(situation)
    for measure, case in situation.stated:
        if measure == "length" and "rail" not in situation.kinds[case]:
            raise senseless("only a train's length counts")
    for case, mover in movers.items():
        _check_manner(case, mover, situation.system)
    if sum("town" in place.tags for place in episodes.roles.values()) > 1:
        situation.system.blemishes.append("the distance between two real towns is made up")
    return situation.system


def _check_wording(episodes: Episodes, facts: Sequence[Fact]) -> None:
    if len({unit.size >= DAY.size for unit in time_units(facts)}) > 1:
        raise ambiguous("a day's travel may not go on day and night")
    is_back = any(isinstance(f, Equal) and isinstance(f.right, Quantity) for f in facts)
    if Returning() in facts and not is_back:
        raise senseless("it tells of no return")
    for fact, case in product(parts_of(facts, Outing), episodes.openings):
        if not any(fact.tag in entity.tags for entity in case.entities):
            raise senseless("the journey is not of that kind")
    for mention in parts_of(facts, Mention):
        entity = episodes.entity(mention)
        owner = episodes.entity(mention.owner) if mention.owner else None
        if owner and "mover" in entity.tags and owner.since > entity.since:
            raise senseless(f"the {entity.lemma} was given no owner")


def _mover_in(case: Case) -> Entity:
    movers = [entity for entity in case.entities if entity.is_person or "mover" in entity.tags]
    if len(movers) != 1:
        raise senseless("it is not clear who travels")
    return movers[0]


def _check_one_traveller(facts: Sequence[Fact], movers: dict[Case, Entity]) -> None:
    stages = [case.stage for case in movers]
    if len(set(movers.values())) != 1 or len(set(stages)) < len(stages) or stages[0]:
        raise senseless("it does not follow one traveller from the start")
    asked = parts_of([fact for fact in facts if isinstance(fact, Ask)], Quantity)
    if len(stages) > 1 and not all(quantity.stage for quantity in asked):
        raise senseless("the question does not say which leg it means")


def _check_manner(case: Case, mover: Entity, system: System) -> None:
    ways_to_go = frozenset(mover.tags) | (_PERSON if mover.is_person else frozenset())
    for verb in (entity for entity in case.entities if "manner" in entity.tags):
        if not fit_together(frozenset(verb.tags), ways_to_go):
            raise senseless(f"a {mover.lemma} does not {verb.lemma}")
    if not case.stage and not any("paced" in entity.tags for entity in case.entities):
        system.blemishes.append("nothing tells what speed would be believable")


def _expect_like_speeds(situation: Situation) -> None:
    """Unless the traveller changes to another way of going."""
    legs = situation.cases
    if len(legs) == 2 and legs[1].entities <= legs[0].entities:
        first, second = (situation.unknown("speed", leg) for leg in legs)
        situation.system.expect(_MOST_CHANGE_OF_SPEED * first - second, Must.NOT_NEGATIVE)
        situation.system.expect(_MOST_CHANGE_OF_SPEED * second - first, Must.NOT_NEGATIVE)
        situation.system.expect(first - second, Must.NOT_ZERO)


def _encounter(episodes: Episodes, facts: Sequence[Fact], ways: set[Way]) -> list[Fact]:
    openings = list(episodes.openings.values())
    movers = [_mover_in(case) for case in episodes.openings]
    if len(ways) > 1 or len(openings) != 2 or len(set(movers)) != 2:
        raise senseless("it does not have two travellers who each keep to one way")
    (way,) = ways
    if Starting(from_one_place=way is Way.TOWARDS) in facts:
        raise senseless("where they start does not suit the way that they go")
    chases = [fact for fact in facts if isinstance(fact, Catches)]
    pairs = [[episodes.entity(each.chased), episodes.entity(each.chaser)] for each in chases]
    if pairs != ([movers] if way is Way.AFTER else []):
        raise senseless("only the one who follows can catch up")
    after = parts_of(facts[facts.index(Heading(way)) :], Quantity)
    if way is Way.AFTER and any(quantity.measure == "speed" for quantity in after):
        raise senseless("there is nobody to follow")
    asked = parts_of([fact for fact in facts if isinstance(fact, Ask)], Quantity)
    if way is Way.TOWARDS and between("elapsed") in asked:
        raise ambiguous("they are that far apart both before and after they meet")
    quantities = list(parts_of(facts, Quantity))
    if any(q.measure not in ("", "speed") and q.stage != _BETWEEN for q in quantities):
        raise senseless("it gives one of the two a journey of their own")
    first, second = (replace(opening, measure="speed") for opening in openings)
    spoken_of = {quantity.measure for quantity in quantities if quantity.stage == _BETWEEN}
    if "lead" in spoken_of and "origin" not in episodes.roles:
        raise senseless("it does not say where the first one set out from")
    if way is Way.ALONG and _is_first_slower(facts):
        first, second = second, first
    return _laws_of(way, first, second, spoken_of)


def _laws_of(way: Way, first: Term, second: Term, spoken_of: set[str]) -> list[Fact]:
    gap, meeting, elapsed = between("gap"), between("meeting"), between("elapsed")
    separation = between("separation")
    match way:
        case Way.TOWARDS if spoken_of == {"gap", "meeting"}:
            return [Equal(gap, (first + second) * meeting)]
        case Way.TOWARDS if spoken_of == {"gap", "elapsed", "separation"}:
            return [Equal(gap - separation, (first + second) * elapsed)]
        case Way.APART if spoken_of == {"elapsed", "separation"}:
            return [Equal(separation, (first + second) * elapsed)]
        case Way.ALONG if spoken_of == {"elapsed", "separation"}:
            return [Equal(separation, (first - second) * elapsed)]
        case Way.AFTER if spoken_of == {"gap", "meeting"}:
            return [Equal(gap, (second - first) * meeting)]
        case Way.AFTER if spoken_of in ({"lead", "meeting"}, {"lead", "reach"}):
            return [
                Equal(first * between("lead"), (second - first) * meeting),
                Equal(between("reach"), second * meeting),
            ]
    raise senseless("the question does not suit the way that they travel")


def _is_first_slower(facts: Sequence[Fact]) -> bool:
    speeds = [
        fact.right.value * fact.right.unit.size
        for fact in facts
        if isinstance(fact, Equal) and isinstance(fact.right, Number)
        if isinstance(fact.left, Quantity) and fact.left.measure == "speed"
    ]
    if len(speeds) != 2:
        raise senseless("it does not say which of the two is faster")
    return speeds[0] < speeds[1]
