"""One tank, and the taps, pumps and leaks that fill or empty it.

Each source has a `flow`. The tank has a `capacity` and a `content`, the `room` left to fill, the
`stock` there is to drain, and the `net` flow into it when every source runs.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from model.abstention import senseless
from model.algebra.system import Must, System
from model.algebra.terms import Number, Term, total
from model.reading.cast import Entity
from model.reading.episodes import Episodes, names
from model.reading.facts import Ask, Equal, Fact, parts_of
from model.reading.formulas import Formulas, Is, Measure, Quantity
from model.reading.mentions import Mention
from model.reading.relations import constant
from model.units import Unit

_TANK = "tank"
_TIME = Unit.parse("s").dimension
_INLET, _OUTLET = "inlet", "outlet"
_EMPTY, _FULL = "empty", "full"
_PLACES = ("first-of-two", "second-of-two")

FLOW = Formulas(
    measures={
        "flow": Measure(),
        "net": Measure(musts=()),
        "content": Measure(musts=(Must.NOT_NEGATIVE,)),
        **dict.fromkeys(("capacity", "room", "stock"), Measure()),
    },
    could_be_it=lambda entity: "reservoir" in entity.tags,
)


@dataclass(frozen=True)
class Together(Fact):
    """Says that both of two sources run at once."""


def tank(measure: str) -> Quantity:
    return Quantity(measure, stage=_TANK)


def vessel(mention: Mention, state: str | None = None, capacity: Term | None = None) -> object:
    """A tank, with all that the phrase which names it says of it."""
    size = Quantity("capacity", (mention,), _TANK)
    facts = (names(mention, _TANK), Is(size, state or _TANK))
    return (*facts, Equal(size, capacity)) if capacity else facts


def each_fills(sources: tuple[Mention, Mention], *times: Term) -> tuple[Fact, ...]:
    flows = [Quantity("flow", (source,)) for source in sources]
    alone = (Equal(flow * time, tank("room")) for flow, time in zip(flows, times, strict=True))
    return (*(Is(flow, _INLET) for flow in flows), *alone)


def together() -> Together:
    return Together()


RELATIONS = (each_fills, tank, together, vessel)


def is_of_flow(fact: Fact) -> bool:
    return any(quantity.measure in FLOW.measures for quantity in parts_of(fact, Quantity))


def build(facts: Sequence[Fact]) -> System:
    measures = [quantity.measure for quantity in parts_of(facts, Quantity)]
    if not set(measures) <= {"", *FLOW.measures}:
        raise senseless("it mixes a journey with a flow")
    episodes = Episodes(FLOW, facts)
    if _sources(episodes, facts, _INLET).keys() & _sources(episodes, facts, _OUTLET).keys():
        raise senseless("the same source both fills and empties")
    implied = [*_levels(facts, measures)]
    if "net" in measures:
        implied.append(Equal(tank("net"), _net_flow(episodes, facts)))
    elif Together() in facts:
        raise senseless("the question is about only one of the two")
    system = episodes.situation(*implied).system
    if not _are_well_named(list(_sources(episodes, facts, _INLET))):
        system.blemishes.append("it speaks of one or another without two of a kind")
    return system


def _are_well_named(inlets: list[Entity]) -> bool:
    """Only the first of two taps is "one tap", and only the second is "another"."""
    is_pair = len(inlets) == len(_PLACES) and inlets[0].lemma == inlets[1].lemma
    if is_pair and inlets[0].modifiers == inlets[1].modifiers and _PLACES[1] not in inlets[1].tags:
        return False
    return all(
        is_pair and _PLACES[place] == tag
        for place, inlet in enumerate(inlets)
        for tag in inlet.tags.intersection(_PLACES)
    )


def _levels(facts: Sequence[Fact], measures: list[str]) -> Iterator[Fact]:
    capacity, content = tank("capacity"), tank("content")
    states = {fact.kind for fact in facts if isinstance(fact, Is)} & {_EMPTY, _FULL}
    sides = [fact.left for fact in facts if isinstance(fact, Equal)]
    is_part_full = any(isinstance(side, Quantity) and side.measure == "content" for side in sides)
    fillings, drainings = measures.count("room"), measures.count("stock")
    if len(states) + is_part_full > 1 or (is_part_full and fillings + drainings > 1):
        raise senseless("it is not clear how much the tank starts with")
    if (states == {_FULL} and not drainings and fillings) or (
        states == {_EMPTY} and not fillings and drainings
    ):
        raise senseless("a full tank cannot be filled, nor an empty one emptied")
    if fillings:
        yield Equal(tank("room"), capacity - content if is_part_full else capacity)
    if drainings:
        yield Equal(tank("stock"), content if is_part_full else capacity)
    if states and "content" in measures:
        yield Equal(content, capacity if _FULL in states else constant(0))
    if _is_only_of_times(facts):
        # Then a tank of any size gives the same answer.
        yield Equal(capacity, constant(1))


def _is_only_of_times(facts: Sequence[Fact]) -> bool:
    asked = parts_of([fact for fact in facts if isinstance(fact, Ask)], Quantity)
    return any(quantity.measure in ("room", "stock") for quantity in asked) and all(
        number.unit.dimension == _TIME for number in parts_of(facts, Number)
    )


def _net_flow(episodes: Episodes, facts: Sequence[Fact]) -> Term:
    flows = {way: list(_sources(episodes, facts, way).values()) for way in (_INLET, _OUTLET)}
    sources = [*flows[_INLET], *flows[_OUTLET]]
    is_leaking = any("leakage" in episodes.entity(flow.about[0]).tags for flow in flows[_OUTLET])
    expected = 2 if Together() in facts or (is_leaking and flows[_INLET]) else 1
    if len(sources) != expected:
        raise senseless("it is not clear which of them are running")
    net = total(flows[_INLET]) if flows[_INLET] else constant(0)
    return net - total(flows[_OUTLET]) if flows[_OUTLET] else net


def _sources(episodes: Episodes, facts: Sequence[Fact], way: str) -> dict[Entity, Quantity]:
    mentions = [f.subject.about[0] for f in facts if isinstance(f, Is) and f.kind == way]
    return {episodes.entity(mention): Quantity("flow", (mention,)) for mention in mentions}
