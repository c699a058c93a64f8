"""What makes a problem about measures unfit to print, though it has an answer."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

from model.algebra.system import Must, System
from model.algebra.terms import Number, Term
from model.language.lexicon import Range
from model.reading.cast import Cast, Entity
from model.reading.facts import Fact, Scene, parts_of
from model.reading.formulas import Quantity, Situation
from model.reading.genres.measures.relations import NOW, START, Change, Leg, Names, Thing, Way
from model.reading.mentions import Article
from model.reading.relevance import faults_of_relevance

# A name has no ranges in the lexicon, and may be a child's or an adult's.
_BODIES = {
    ("height", False): Range.parse("90-185 cm"),
    ("height", True): Range.parse("145-190 cm"),
    ("mass", False): Range.parse("15-85 kg"),
    ("mass", True): Range.parse("45-100 kg"),
}
_LEGS = {"on-foot": Range.parse("20-12000 m"), "on-wheels": Range.parse("200-300000 m")}
_ROLLS, _ON_A_ROLL = {"roll", "reel", "coil"}, Range.parse("2-200 m")
_TAG_NEEDED = {
    "length": "has-length",
    "height": "has-height",
    "piece": "cuttable",
    "one_piece": "cuttable",
    "mass": "has-mass",
    "load": "has-mass",
    "tare": "carrier",
    "capacity": "has-capacity",
    "content": "has-capacity",
}
_TAG_FOR_CHANGE = {Way.CUT: "cuttable", Way.GROWN: "growing"}
_LESS_THAN = (("tare", "gross", 2), ("content", "capacity", 1))
"""So many times the first measure is expected to be less than the second."""


def judge(situation: Situation, definite: Sequence[Fact], as_told: Sequence[Fact]) -> None:
    system = situation.system
    unconverted = [question for question in system.questions if not question.exact_unit]
    if unconverted:
        system.blemishes += faults_of_relevance(replace(system, questions=unconverted))
    elif len(system.equations) > 1:
        system.blemishes.append("it states something that the question does not need")
    if len(system.questions) > 1:
        system.blemishes.append("it asks one question after another")
    system.blemishes += _misfits(situation, definite)
    system.blemishes += _loose_ends(as_told)
    rolled = {t.head.lemma for t in parts_of(as_told, Thing) if _ROLLS.intersection(t.modifiers)}
    for (measure, case), unknown in situation.unknowns.items():
        for person in (entity for entity in case.entities if entity.is_person):
            _expect_within(system, unknown, _BODIES.get((measure, "adult" in person.tags)))
        if measure == "length" and case.stage != NOW and rolled & {e.lemma for e in case.entities}:
            _expect_within(system, unknown, _ON_A_ROLL)
        for smaller, larger, times in _LESS_THAN:
            for (other, its_case), limit in situation.unknowns.items():
                if (measure, other) == (smaller, larger) and its_case.entities == case.entities:
                    system.expect(limit - times * unknown, Must.POSITIVE)
    for leg in parts_of(definite, Leg):
        if not any(parts_of(leg.distance, Quantity)):
            bounds = _LEGS["on-foot" if "on-foot" in leg.verb else "on-wheels"]
            _expect_within(system, leg.distance, bounds)


def _expect_within(system: System, term: Term, bounds: Range | None) -> None:
    if bounds:
        low, high = (Number(Fraction(each), bounds.unit) for each in (bounds.low, bounds.high))
        system.expect(term - low, Must.NOT_NEGATIVE)
        system.expect(high - term, Must.NOT_NEGATIVE)


def _misfits(situation: Situation, definite: Sequence[Fact]) -> Iterator[str]:
    for measure, case in situation.unknowns:
        for entity in case.entities:
            if not _can_have(entity, measure):
                yield f"the {measure} of a {entity.lemma} is no thing to speak of"
    changes = list(parts_of(definite, Change))
    stages = {quantity.stage for quantity in parts_of(definite, Quantity)}
    if NOW in stages and START not in stages and not changes:
        yield 'it says "now", though nothing has changed'
    for change in changes:
        head = change.subject.about[0].head
        if (tag := _TAG_FOR_CHANGE.get(change.way)) and tag not in head and "name" not in head:
            yield f"a {head.lemma} is not {change.way}"


def _can_have(entity: Entity, measure: str) -> bool:
    if measure not in _TAG_NEEDED:
        return True
    return (
        measure in ("height", "mass") if entity.is_person else _TAG_NEEDED[measure] in entity.tags
    )


def _loose_ends(facts: Sequence[Fact]) -> Iterator[str]:
    if any(isinstance(fact, Scene) for fact in facts):
        yield "it opens with a sentence that it does not need"
    cast = Cast(facts)
    samples = {cast.one(thing) for thing in parts_of(facts, Thing) if thing.is_typical}
    liquids = [fact.word for fact in parts_of(facts, Names) if fact.role == "liquid"]
    for thing in parts_of(facts, Thing):
        if "pronoun" in thing.head:
            continue
        is_first = cast.one(thing).since == thing.head.span[0]
        is_bare = not (thing.owner or thing.modifiers or thing.is_typical)
        is_counted = "singular" in thing.head and "landmark" not in thing.head
        if is_first and is_bare and is_counted and thing.article is Article.KNOWN:
            yield f"the {thing.head.lemma} was not introduced"
        if is_counted and not (is_first or thing.is_typical) and cast.one(thing) in samples:
            yield f"the {thing.head.lemma} stood for several, and is now one"
        if "for-drinking" in thing.head and any("drinkable" not in word for word in liquids):
            yield f"a {thing.head.lemma} is for something to drink"
