"""What a puzzle's clauses say: that there are numbers, what is done to them, and what is asked."""

from dataclasses import dataclass
from functools import reduce

from model.abstention import senseless
from model.algebra.system import Must
from model.algebra.terms import Term, map_leaves
from model.language.scanner import Word
from model.reading.facts import Equal, Fact, Require, parts_of
from model.reading.genres.puzzles.phrases import (
    Combined,
    Group,
    Pick,
    Reference,
    Several,
    Way,
)
from model.reading.mentions import Mention


@dataclass(frozen=True)
class Result(Term):
    """What the working has come to."""

    called: str
    """`result`, `it`, `fraction`, a Way such as `sum`, or `unsaid` as in "and then adds 5"."""


@dataclass(frozen=True)
class Introduce(Fact):
    numbers: Reference
    origin: str | None = None
    """As in a Reference."""


@dataclass(frozen=True)
class Describe(Fact):
    """ "The number is odd"."""

    numbers: Reference
    quality: str


@dataclass(frozen=True)
class Work(Fact):
    """One step of working, which turns `target` into `term`."""

    target: Term
    term: Term


@dataclass(frozen=True)
class Actor(Fact):
    person: Mention
    tense: str | None = None


@dataclass(frozen=True)
class Seek(Fact):
    wanted: Term | Group
    every_solution: bool = False
    implied: bool = False
    """It is the question only if there is no other."""


@dataclass(frozen=True)
class Method(Fact):
    """The kind of equation that the student is told to form."""

    kind: str
    """`quadratic` or `simultaneous`."""


@dataclass(frozen=True)
class Deed:
    verb: Word
    meaning: object


@dataclass(frozen=True)
class Trait:
    """ "Add up to 20", "a product of 36"."""

    way: Way
    value: Term


def result(called: Word | str) -> Result:
    return Result(called.lemma if isinstance(called, Word) else called)


def introduce(numbers: Reference, origin: str | None = None) -> Introduce:
    return Introduce(numbers, origin)


def describe(numbers: Reference, quality: Word) -> Describe:
    return Describe(numbers, quality.lemma)


def work(target: Term, term: Term) -> Work:
    return Work(target, term)


def it(target: Term | None = None) -> Term:
    """What a step is done to: the working so far, unless it names something."""
    return target or Result("unsaid")


def step(term: Term) -> Work:
    return Work(it(), term)


def work_out(term: Term) -> Work:
    return Work(term, term)


def each(targets: tuple[Term, ...], step: Work) -> tuple[Work, ...]:
    return tuple(apply(step, target) for target in targets)


def apply(step: Work, target: Term) -> Work:
    """Give a step such as "is doubled" the number that it is done to."""
    return Work(target, _put(step.term, target))


def worked(start: Term, steps: tuple[Work, ...]) -> Term:
    """What some steps come to, when none of them names what it is done to."""
    return reduce(lambda term, step: _put(step.term, term), steps, start)


def outcome(steps: object) -> Term:
    """What a whole piece of working comes to, as in "the same as when 4 is added to it"."""
    first, *rest = parts_of(steps, Work)
    if any(parts_of(first, Result)) or not all(isinstance(s.target, Result) for s in rest):
        raise senseless("it is not clear what the steps are done to")
    term = first.term
    for step in rest:
        term = _put(step.term, term, step.target)
    if any(parts_of(term, Result)):
        raise senseless("it is not clear what the steps are done to")
    return term


def deed(verb: Word, meaning: object) -> Deed:
    return Deed(verb, meaning)


def by(person: Mention | None, deeds: object) -> tuple[object, ...]:
    """Deeds of one person, or commands if there is none. Their verbs must agree."""
    done = list(parts_of(deeds, Deed))
    forms = {"base"}
    if person:
        forms = {"past", "base" if "speaker" in person.head else "s"}
    if not any(all(form in each.verb for each in done) for form in forms):
        raise senseless("the verbs do not suit their subject")
    tense = "past" if all("past" in each.verb for each in done) else "present"
    return (actor(person, tense), *(each.meaning for each in done))


def in_form(form: str, deeds: object) -> tuple[object, ...]:
    """Deeds with no subject, as in "doubling a number and adding 5"."""
    done = list(parts_of(deeds, Deed))
    if not all(form in each.verb for each in done):
        raise senseless("the verbs do not suit their place")
    return tuple(each.meaning for each in done)


def actor(person: Mention | None, tense: str | None = None) -> Actor | None:
    return Actor(person, tense) if person else None


def third(person: Mention) -> Mention:
    if "speaker" in person.head:
        raise senseless("the verb does not suit its subject")
    return person


def defined(
    found: tuple[object, ...], origin: str | None = None, is_plural: bool | None = None
) -> tuple[object, ...]:
    """The facts of "two numbers whose sum is 9", which comes as its subject and the rest."""
    subject = subject_of(found)
    if is_plural not in (None, isinstance(subject, Several)):
        raise senseless("the verb does not suit its subject")
    return (Introduce(subject, origin), *found[1:])


def subject_of(found: tuple[object, ...]) -> Reference:
    assert isinstance(found[0], Reference)
    return found[0]


def givens_first(givens: object, question: object) -> tuple[object, ...]:
    """ "Find the number if ..." is asked last, unless it is what introduces the numbers."""
    introduces = any(phrase.pick is Pick.NEW for phrase in parts_of(question, Reference))
    return (question, givens) if introduces else (givens, question)


def trait(way: Word | str, value: Term) -> Trait:
    return Trait(Way(way.lemma if isinstance(way, Word) else way), value)


def have(group: Group, traits: tuple[Trait, ...]) -> tuple[Equal, ...]:
    return tuple(Equal(Combined(each.way, group), each.value) for each in traits)


def equals(subject: Term, values: tuple[Term, ...]) -> tuple[Equal, ...]:
    return tuple(Equal(subject, value) for value in values)


def divides(dividend: Term, divisor: Term, quotient: Term, remainder: Term) -> tuple[Fact, ...]:
    return (
        Equal(dividend, quotient * divisor + remainder),
        Require(divisor - remainder, Must.POSITIVE),
    )


def method(kind: str) -> Method:
    return Method(kind)


def seek(wanted: Term | Group, every_solution: bool = False, implied: bool = False) -> Seek:
    return Seek(wanted, every_solution, implied)


def _put(term: Term, value: Term, hole: Term | None = None) -> Term:
    return map_leaves(term, lambda leaf: value if leaf == it(hole) else leaf)


RELATIONS = (
    actor,
    apply,
    by,
    deed,
    defined,
    describe,
    divides,
    each,
    equals,
    givens_first,
    have,
    in_form,
    introduce,
    it,
    method,
    outcome,
    result,
    seek,
    step,
    subject_of,
    third,
    trait,
    work,
    work_out,
    worked,
)
