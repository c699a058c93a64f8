"""Works out what each quantity is of, and which measure each vague one is."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction

from model.abstention import ambiguous, senseless
from model.algebra.terms import Number
from model.language.scanner import Word
from model.reading.asides import check_recalled, unfolded
from model.reading.cast import Cast, Entity
from model.reading.facts import Equal, Fact, flatten, parts_of
from model.reading.formulas import Quantity, map_quantities, of
from model.reading.genres.measures.relations import (
    Change,
    Difference,
    Thing,
    Total,
    of_lots,
)
from model.reading.mentions import Article, Mention

_VAGUE = ("extent", "holding", "supply", "room", "changed")
_FAMILIES = (
    {"length", "height", "extent", "piece", "pieces", "one_piece", "other_piece"},
    {"capacity", "content", "holding", "supply", "room"},
)


def settled(facts: Sequence[Fact]) -> list[Fact]:
    """The facts, with each quantity given a definite measure and one plain mention an entity."""
    cast = Cast(facts)
    check_recalled(facts, cast)
    facts = list(unfolded(facts))
    _check_contents(facts, cast)
    boxes = _weighed_empty(facts, cast)
    named = _mapped([*facts, *_packings(facts, cast, boxes)], lambda q: _named(q, cast, boxes))
    bound = _mapped(named, lambda q: _with_subject(q, named))
    return _mapped(bound, lambda q: _with_measure(q, bound))


def holders(measure: str, facts: Sequence[Fact]) -> list[Mention]:
    """Everything that is said to have this measure, or one like it."""
    family = next((each for each in _FAMILIES if measure in each), {measure})
    alike = (q for q in parts_of(facts, Quantity) if q.measure in family or measure == "stated")
    return list(dict.fromkeys(mention for quantity in alike for mention in quantity.about))


def _mapped(facts: Sequence[Fact], change: Callable[[Quantity], Quantity]) -> list[Fact]:
    return list(flatten(map_quantities(tuple(facts), change)))


def _check_contents(facts: Sequence[Fact], cast: Cast) -> None:
    counts: dict[Entity, Fraction] = {}
    for thing in parts_of(facts, Thing):
        for count in (lot.count for lot in thing.contents if isinstance(lot.count, Number)):
            if counts.setdefault(_entity(thing, cast), count.value) != count.value:
                raise senseless(f"the {thing.head.lemma} is filled in two ways")


def _weighed_empty(facts: Sequence[Fact], cast: Cast) -> set[Entity]:
    weighed = [m for q in parts_of(facts, Quantity) if q.measure == "mass" for m in q.about]
    boxes = {_entity(each, cast) for each in weighed if isinstance(each, Thing) and each.is_empty}
    if boxes & {_entity(each, cast) for each in weighed if not _is_empty_or_full(each)}:
        raise ambiguous("it does not say whether the container is weighed empty or full")
    return boxes


def _packings(facts: Sequence[Fact], cast: Cast, boxes: set[Entity]) -> list[Fact]:
    return [
        Equal(of("gross", full), of("tare", full) + of_lots("mass", full.contents))
        for full in dict.fromkeys(parts_of(facts, Thing))
        if full.contents and _entity(full, cast) in boxes
    ]


def _is_empty_or_full(mention: Mention) -> bool:
    return isinstance(mention, Thing) and bool(mention.is_empty or mention.contents)


def _entity(mention: Mention, cast: Cast) -> Entity:
    entity = cast.one(mention, lambda it: "mass" not in it.tags or "cuttable" in it.tags)
    if mention.owner and cast.one(mention.owner).since > entity.since:
        raise senseless(f"the {entity.lemma} was given no owner")
    return entity


def _named(quantity: Quantity, cast: Cast, boxes: set[Entity]) -> Quantity:
    entities = [_entity(mention, cast) for mention in quantity.about]
    if len(set(entities)) < len(entities):
        raise senseless("it relates something to itself")
    measure = quantity.measure
    if measure == "mass" and entities and isinstance(thing := quantity.about[0], Thing):
        measure = _kind_of_mass(thing, entities[0] in boxes)
    elif entities and "plural" in quantity.about[0].head and not _is_typical(quantity.about[0]):
        raise senseless("it does not say how many there are")
    return replace(quantity, measure=measure, about=tuple(map(_plain, entities)))


def _is_typical(mention: Mention) -> bool:
    return isinstance(mention, Thing) and mention.is_typical


def _kind_of_mass(thing: Thing, has_tare: bool) -> str:
    if thing.is_empty:
        return "tare"
    if thing.is_filled or (has_tare and thing.contents):
        return "gross"
    return "load" if "plural" in thing.head and not thing.is_typical else "mass"


def _plain(entity: Entity) -> Mention:
    head = Word(entity.alias or entity.lemma, frozenset(entity.tags), (entity.since, entity.since))
    return Mention(head, Article.NEW)


def _with_subject(quantity: Quantity, facts: Sequence[Fact]) -> Quantity:
    if quantity.about or isinstance(quantity, Total | Difference):
        return quantity
    measure = quantity.measure
    if measure == "stated":
        return _the_only(facts)
    if measure == "changed":
        changes = [change.subject for change in parts_of(facts, Change)]
        if not changes:
            raise senseless("nothing has changed")
        subjects = list(dict.fromkeys(_with_subject(each, facts).about[0] for each in changes))
    else:
        subjects = holders(measure, facts)
        subjects = [each for each in subjects if "plural" not in each.head] or subjects
    if len(subjects) != 1:
        raise senseless(f"the {measure} is of no one thing")
    return replace(quantity, about=(subjects[0],))


def _the_only(facts: Sequence[Fact]) -> Quantity:
    stated = {quantity for quantity in parts_of(facts, Quantity) if quantity.measure != "stated"}
    if len(stated) != 1:
        raise senseless('"that" is no one amount')
    return stated.pop()


def _with_measure(quantity: Quantity, facts: Sequence[Fact]) -> Quantity:
    if quantity.measure not in _VAGUE:
        return quantity
    if quantity.measure == "changed":
        changes = (change.subject for change in parts_of(facts, Change))
        measures = {_with_measure(q, facts).measure for q in changes if q.about == quantity.about}
    elif quantity.measure == "extent":
        measures = {q.measure for q in parts_of(facts, Quantity)} & {"length", "height"}
    else:
        measures = {_liquid_measure(quantity, facts)}
    if len(measures) != 1:
        raise senseless(f"the {quantity.measure} is no one measure")
    return replace(quantity, measure=measures.pop())


def _liquid_measure(quantity: Quantity, facts: Sequence[Fact]) -> str:
    """A jug that "holds 2 l" is full if some is then poured out, and no other content is given."""
    content = [q for q in parts_of(facts, Quantity) if q.measure == "content"]
    if not any(q.about == quantity.about for q in content):
        return "capacity"
    if quantity.measure == "room":
        raise senseless("there is something in it already")
    is_given = any(
        isinstance(fact, Equal) and fact.left == replace(quantity, measure="content", stage=stage)
        for fact in facts
        for stage in ("", "past", "start")
    )
    if is_given:
        return "content" if quantity.measure == "supply" else "capacity"
    ways = [c.way for c in parts_of(facts, Change) if c.subject.about == quantity.about]
    return "content" if ways and ways[0].is_loss else "capacity"
