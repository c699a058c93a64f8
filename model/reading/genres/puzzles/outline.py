"""Works out what a puzzle is about, from all the ways in which it speaks of its numbers."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeVar

from model.abstention import senseless
from model.algebra.terms import Number
from model.reading.cast import Cast
from model.reading.facts import Equal, Fact, Scene, parts_of
from model.reading.genres.puzzles.phrases import Noun, Pick, Reference, Reversed, Several, Single
from model.reading.genres.puzzles.statements import Actor, Introduce, Work

PLACES = (Pick.UNITS, Pick.TENS, Pick.HUNDREDS)
TERMS = (Pick.NUMERATOR, Pick.DENOMINATOR)
PARITIES = frozenset({"odd", "even"})
MOST_LOOSE = 6
"""No puzzle ties down more numbers than this, unless they are consecutive."""
_FRESH = (Pick.NEW, Pick.SOUGHT)
_PAIRING = (Pick.OTHER, Pick.NEXT, Pick.SMALLER, Pick.LARGER)
_Value = TypeVar("_Value")


class Shape(Enum):
    ONE = auto()
    SEVERAL = auto()
    RUN = auto()
    DIGITS = auto()
    FRACTION = auto()


@dataclass(frozen=True)
class Outline:
    shape: Shape
    size: int
    """How many numbers, digits or terms there are."""
    qualities: frozenset[str]
    multiple_of: Number | None
    thing: str | None
    grows: bool
    """It begins with one number, and goes on to "the next"."""
    blemishes: tuple[str, ...]


def outline_of(facts: Sequence[Fact]) -> Outline:
    if any(isinstance(fact, Scene) for fact in facts):
        raise senseless("the scene has nothing to do with the numbers")
    _check_people(facts)
    references = list(dict.fromkeys(parts_of(facts, Reference)))
    nouns = [each.noun for each in references if each.noun and not is_digit(each)]
    openings = _openings(facts, references)
    shape, size = _shape(references, nouns)
    grows = any(each.pick is Pick.NEXT for each in references)
    first = openings[0].noun if openings else next(iter(nouns), None)
    thing = _only((noun.thing for noun in nouns), "things")
    if thing and not (first and first.thing and shape in (Shape.RUN, Shape.DIGITS)):
        raise senseless(f"no {thing} was introduced")
    if _only((noun.letter for noun in nouns), "letters") and shape is not Shape.ONE:
        raise senseless("the letter could stand for any of the numbers")
    if len({(each.pick is Pick.NEW and isinstance(each, Single)) for each in openings}) > 1:
        raise senseless("one number is introduced, and also several")
    for again in openings[1:]:
        if shape is not Shape.ONE and not _adds_nothing(again.noun, first, shape):
            raise senseless("other numbers are introduced")
    opens_with_one = bool(openings) and isinstance(openings[0], Single)
    partners = {each.pick for each in references} & {Pick.OTHER, Pick.NTH, Pick.ONE}
    if shape is Shape.SEVERAL and opens_with_one and (not partners or Pick.ONE in partners):
        raise senseless("only one number is introduced")
    stated = first.qualities if first else frozenset()
    if grows:
        _check_next(references, openings, stated)
    return Outline(
        shape,
        size,
        stated.union(*(each.noun.qualities for each in references if _is_all(each) and each.noun)),
        _only((noun.multiple_of for noun in nouns), "multiples"),
        thing,
        grows,
        tuple(_blemishes(facts, references, openings, shape)),
    )


def is_digit(reference: Reference) -> bool:
    return reference.pick in PLACES or bool(reference.noun and "digit" in reference.noun.head)


def _is_all(reference: Reference) -> bool:
    return (
        isinstance(reference, Several)
        and reference.pick in (*_FRESH, Pick.KNOWN, Pick.POSSESSOR)
        and not is_digit(reference)
    )


def _openings(facts: Sequence[Fact], references: list[Reference]) -> list[Reference]:
    introduced = [fact.numbers for fact in facts if isinstance(fact, Introduce)]
    return [r for r in references if (r.pick in _FRESH or r in introduced) and not is_digit(r)]


def _shape(references: list[Reference], nouns: list[Noun]) -> tuple[Shape, int]:
    picks = {each.pick for each in references}
    digits = [each for each in references if is_digit(each)]
    lengths = [noun.digits for noun in nouns]
    lengths += [
        d.count for d in digits if isinstance(d, Several) and d.pick in (*_FRESH, Pick.KNOWN)
    ]
    if picks & set(TERMS):
        return Shape.FRACTION, len(TERMS)
    if digits or any(lengths):
        if not (length := _only(lengths, "lengths")) or length > len(PLACES):
            raise senseless("it is not a number of two or three digits")
        return Shape.DIGITS, length
    counts = (each.count for each in references if isinstance(each, Several) and _is_all(each))
    size = _only(counts, "counts")
    is_run = Pick.NEXT in picks or any("consecutive" in noun.qualities for noun in nouns)
    if not size:
        places = [each.place or 0 for each in references if isinstance(each, Single)]
        size = max(*places, 2 if picks & set(_PAIRING) else 1) if places else 1
        if is_run and Pick.NEXT not in picks:
            raise senseless("it does not say how many numbers there are")
    if size > MOST_LOOSE and not is_run:
        raise senseless("there are too many numbers for a puzzle")
    return Shape.RUN if is_run else Shape.SEVERAL if size > 1 else Shape.ONE, size


def _only(values: Iterable[_Value | None], what: str) -> _Value | None:
    stated = [value for value in values if value]
    if len({value.value if isinstance(value, Number) else value for value in stated}) > 1:
        raise senseless(f"it speaks of different {what}")
    return next(iter(stated), None)


def _adds_nothing(noun: Noun | None, first: Noun | None, shape: Shape) -> bool:
    if not noun or not first:
        return False
    return shape is not Shape.DIGITS and noun.qualities - {"integer"} <= first.qualities


def _check_next(
    references: list[Reference], openings: list[Reference], stated: frozenset[str]
) -> None:
    if len(openings) != 1 or not isinstance(openings[0], Single):
        raise senseless("it is not clear what the next number follows")
    for each in references:
        qualities = each.noun.qualities if each.noun else stated
        if each.pick is Pick.NEXT and qualities & PARITIES != stated & PARITIES:
            raise senseless("it is not clear how far off the next number is")


def _check_people(facts: Sequence[Fact]) -> None:
    """A puzzle has one person, who is there from its first statement. "You" can be anyone."""
    cast = Cast(facts)
    ends = [place for place, fact in enumerate(facts) if isinstance(fact, Equal)]
    opening = facts[: ends[0] + 1] if ends else facts

    def people(some: Sequence[Fact]) -> set[object]:
        actors = [each.person for each in parts_of(some, Actor)]
        owners = [each.owner for each in parts_of(some, Reference) if each.owner]
        found: set[object] = {cast.one(m) for m in (*actors, *owners) if m.head.lemma != "you"}
        return found | {r.pick for r in parts_of(some, Reference) if r.pick is Pick.SPEAKER}

    if len(people(facts)) > 1 or people(facts) != people(opening):
        raise senseless("someone is mentioned who has no part in the puzzle")


def _blemishes(
    facts: Sequence[Fact], references: list[Reference], openings: list[Reference], shape: Shape
) -> Iterator[str]:
    opening = next((found for f in facts if (found := list(parts_of(f, Reference)))), [])
    ones = [each for each in references if each.pick is Pick.ONE and not is_digit(each)]
    owned = [each for each in references if each.owner and each.owner.head.lemma != "you"]
    starters = openings or ones or owned[:1]
    if not any(each in starters for each in opening):
        yield "it speaks of a number before introducing it"
    if len(openings) > 1:
        yield "it introduces its numbers twice"
    is_loose_pair = ones or (shape is Shape.SEVERAL and any(type(r) is Single for r in openings))
    if is_loose_pair and any(each.pick is Pick.NTH for each in references):
        yield "it is not clear which number is the first"
    first = starters[0].noun if starters else None
    yield from _faults_of_origin(
        facts, references, is_owned=not openings and not (first and first.thing)
    )
    for each in references:
        if each.noun and first and each.pick is not Pick.NEXT and not is_digit(each):
            if not each.noun.qualities <= first.qualities:
                yield "it describes its numbers in two ways"
            if each.noun.head.lemma not in (first.head.lemma, "number"):
                yield "it calls its numbers by two names"
    if shape is Shape.FRACTION and not (first and first.head.lemma == "fraction"):
        yield "no fraction is introduced"
    actors = [fact for fact in facts if isinstance(fact, Actor)]
    if len({each.tense for each in actors if each.tense}) > 1:
        yield "it changes tense"
    if owned and not actors and not any(each.owner for each in starters):
        yield "nobody was said to have a number"
    yield from _faults_of_person(references, openings, owned, first)
    if any(each.owner and each not in owned for each in references):
        yield "it takes the student to have a number"


def _faults_of_person(
    references: list[Reference],
    openings: list[Reference],
    owned: list[Reference],
    first: Noun | None,
) -> Iterator[str]:
    speakers = [each for each in references if each.pick is Pick.SPEAKER]
    if speakers and not any(each in openings for each in speakers):
        yield 'a number says "I" or "my" without having introduced itself'
    if first and first.thing and any(each.noun and not each.noun.thing for each in owned):
        yield f"the number belongs to the {first.thing}, and not to a person"


def _faults_of_origin(
    facts: Sequence[Fact], references: list[Reference], *, is_owned: bool
) -> Iterator[str]:
    """Nobody is asked which number he wrote if he only thought of one."""
    origins = {fact.origin for fact in facts if isinstance(fact, Introduce)}
    if any(parts_of(facts, Work)) or any(parts_of(facts, Reversed)):
        origins.add("started")
    if is_owned:
        origins.add("in mind")
    for each in references:
        if each.origin and each.origin not in origins:
            yield f'nothing leads up to calling the numbers "{each.origin}"'
