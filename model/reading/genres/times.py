"""How long things last: between clock times, added up, compared, day after day, and converted."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from model.abstention import Abstention, Reason, ambiguous, senseless
from model.algebra.system import Must, System
from model.algebra.terms import Number, Term
from model.language.scanner import Word
from model.reading.episodes import DAY, OVERALL, RELATIONS, Episodes, time_units
from model.reading.facts import Equal, Fact, parts_of
from model.reading.formulas import Formulas, Is, Law, Measure, Quantity, Situation
from model.reading.genre import Genre
from model.reading.mentions import Mention
from model.reading.relations import constant, measured
from model.units import Unit

_HOURS_ON_DIAL = 12
_EVENING, _WIDEST_PLAIN_GAP = 17, 8
"""In hours."""
_OF_DELAYS = frozenset({"due_start", "due_end", "arrival"})
_HOUR = Unit.parse("h")
_LONGEST_DELAY = constant(55, "min")
_KINDS_OF_IT = frozenset({"timed", "timetabled", "opening"})
_DAYS = frozenset({"weekday", "recent-day"})
_KINDS_OF_WHEN = _DAYS | {"daytime", "around-meal"}
_SPAN = Measure()
_INSTANT = Measure("min", (Must.NOT_NEGATIVE,))
_COUNT = Measure("", (Must.POSITIVE, Must.WHOLE))

TIMES = Formulas(
    measures={
        **dict.fromkeys(("start", "end", "now", "due_start", "due_end", "arrival"), _INSTANT),
        **dict.fromkeys(("duration", "pause", "net", "gone", "left", "each", "repeated"), _SPAN),
        **dict.fromkeys(("days", "parts"), _COUNT),
    },
    laws=(
        Law("duration = end - start; net = duration - pause; duration = parts * each"),
        Law("left = duration - gone; gone = now - start"),
        Law("repeated = duration * days", of="daily"),
    ),
    could_be_it=lambda entity: not entity.tags.isdisjoint(_KINDS_OF_IT),
)


@dataclass(frozen=True)
class Moment(Term):
    """A time of day, as the time since midnight."""

    time: Term
    is_placed: bool
    """The text says which half of the day it is in."""


@dataclass(frozen=True)
class During(Fact):
    """It all starts within these hours, on the 24-hour clock."""

    first: int
    last: int


@dataclass(frozen=True)
class OnTwoDays(Fact):
    """The question speaks of two days."""


@dataclass(frozen=True)
class Meanwhile(Fact):
    """Two things may be going on at once."""


@dataclass(frozen=True)
class SameHalf(Fact):
    """The half of the day that is named for the end is taken for the start too."""


def meanwhile() -> Meanwhile:
    return Meanwhile()


def same_half() -> SameHalf:
    return SameHalf()


def on_two_days() -> OnTwoDays:
    return OnTwoDays()


def during(hours_of_day: tuple[int, int] | None) -> During | None:
    return During(*hours_of_day) if hours_of_day else None


def moment(time: Term, is_placed: bool) -> Moment:
    return Moment(time, is_placed)


def on_the_hour(hour: Number, hours_of_day: tuple[int, int] | None) -> Moment:
    """`hours_of_day` are the first and last of the morning, say, on the 24-hour clock."""
    first, last = hours_of_day or (1, _HOURS_ON_DIAL)
    time = measured(hour, _HOUR)
    if first <= hour.value <= min(last, _HOURS_ON_DIAL):
        return Moment(time, hours_of_day is not None)
    if first <= hour.value + _HOURS_ON_DIAL <= last and hour.value > 0:
        return Moment(time + constant(_HOURS_ON_DIAL, _HOUR.symbol), is_placed=True)
    raise Abstention(Reason.IMPOSSIBLE, "there is no such hour of the day")


def implied(word: Word, lemma: str) -> Mention:
    """What a word brings to mind without naming it, as leaving does a journey."""
    return Mention(Word(lemma, frozenset(), word.span))


def daily(facts: object) -> tuple[object, ...]:
    """The same facts, of something that is done for as long every day."""
    return facts, *(Is(quantity, "daily") for quantity in parts_of(facts, Quantity))


def build(facts: Sequence[Fact]) -> System:
    if len({each.is_placed for each in parts_of(facts, Moment)}) > 1:
        raise senseless("only some of the times say which half of the day they are in")
    episodes = Episodes(TIMES, [_in_plain_terms(fact) for fact in facts])
    _check_story(episodes, facts)
    _check_hours(episodes, facts)
    situation = episodes.situation()
    _expect_believable(situation, facts)
    system = situation.system
    system.blemishes += _misfits(episodes, facts)
    (question,) = system.questions
    if question.unit is None:
        system.blemishes.append("the question does not name the unit of its answer")
    elif not system.equations and {n.unit for n in parts_of(facts, Number)} == {question.unit}:
        system.blemishes.append("there is nothing to convert")
    return system


def _check_story(episodes: Episodes, facts: Sequence[Fact]) -> None:
    entities = {entity for case in episodes.openings for entity in case.entities}
    if episodes.roles.get("comer") in entities:
        raise senseless("nothing says when the one who arrives was expected")
    is_daily = any(isinstance(fact, Is) for fact in facts)
    if is_daily and any("weekday" in entity.tags for entity in entities):
        raise senseless("it happens both on one day and on every day")
    is_summed = any(quantity.stage == OVERALL for quantity in parts_of(facts, Quantity))
    if is_summed and (is_daily or "user" in episodes.roles):
        raise senseless("only times that were spent once can be added up")
    if is_summed and (Meanwhile() in facts or _mixes_whens(facts)):
        raise senseless("one of the times may be a part of another")
    measures = {quantity.measure for quantity in parts_of(facts, Quantity)}
    if "user" in episodes.roles and "left" not in measures:
        raise senseless("the time that is allowed need not all be spent")
    habits = [set(map(episodes.entity, fact.subject.about)) for fact in parts_of(facts, Is)]
    if habits and not all(any(h <= case.entities for h in habits) for case in episodes.openings):
        raise senseless("only one of them happens every day")
    if {"pause", "each"} <= measures:
        raise senseless("the break may or may not fall within the parts")
    if OnTwoDays() in facts and sum(bool(entity.tags & _DAYS) for entity in entities) != 2:
        raise senseless("it does not tell of two days")


def _check_hours(episodes: Episodes, facts: Sequence[Fact]) -> None:
    """A shop may be open from 8 to 9 for thirteen hours, and a day's work is not 24 hours."""
    tags = {tag for case in episodes.openings for each in case.entities for tag in each.tags}
    sizes = {unit.size for unit in time_units(facts)}
    if len(sizes) > 1 and max(sizes) >= DAY.size and tags & {"opening", "pastime"}:
        raise ambiguous("it may not go on day and night")
    moments = list(parts_of(facts, Moment))
    if not (hours := [_hours_of(each) for each in moments]):
        return
    is_on_dial = not moments[0].is_placed and max(hours) < _HOURS_ON_DIAL + 1
    is_half_told = SameHalf() in facts and (min(hours) >= _EVENING or "overnight" in tags)
    if (is_on_dial or is_half_told) and tags & {"opening", "overnight"}:
        raise ambiguous("it may go on for twelve hours more")
    is_delay = any(quantity.measure in _OF_DELAYS for quantity in parts_of(facts, Quantity))
    if (is_on_dial or is_delay) and max(hours) - min(hours) > _WIDEST_PLAIN_GAP:
        raise ambiguous("the times may lie either side of noon or midnight")


def _hours_of(moment: Moment) -> Fraction:
    return sum(n.value * n.unit.size for n in parts_of(moment.time, Number)) / _HOUR.size


def _mixes_whens(facts: Sequence[Fact]) -> bool:
    mentions = parts_of(facts, Mention)
    return len({tag for each in mentions for tag in each.head.tags & _KINDS_OF_WHEN}) > 1


def _misfits(episodes: Episodes, facts: Sequence[Fact]) -> Iterator[str]:
    mentions = list(parts_of(facts, Mention))
    if any(not each.head.tags & _KINDS_OF_IT <= episodes.entity(each).tags for each in mentions):
        yield 'what "it" stands for does not suit the sentence'
    if _mixes_whens(facts):
        yield "it tells when things happen in ways that do not match"


def _expect_believable(situation: Situation, facts: Sequence[Fact]) -> None:
    system = situation.system
    stated = {measure: unknown for (measure, _), unknown in situation.stated.items()}
    if stated.keys() & _OF_DELAYS:
        system.expect(_LONGEST_DELAY - system.questions[0].term, Must.NOT_NEGATIVE)
    for hours in parts_of(facts, During) if "start" in stated else ():
        system.expect(stated["start"] - constant(hours.first, "h"), Must.NOT_NEGATIVE)
        system.expect(constant(hours.last + 1, "h") - stated["start"], Must.POSITIVE)


def _in_plain_terms(fact: Fact) -> Fact:
    if isinstance(fact, Equal) and isinstance(fact.right, Moment):
        return replace(fact, right=fact.right.time)
    return fact


_OWN = (daily, during, implied, meanwhile, moment, on_the_hour, on_two_days, same_half)
GENRE = Genre((*RELATIONS, *_OWN), build)
