"""What a text says in passing: who is acting, what a thing is like, and the answer's unit."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from model.abstention import senseless
from model.algebra.terms import Term
from model.reading.cast import Cast
from model.reading.facts import Ask, Fact, flatten, parts_of
from model.reading.formulas import map_quantities
from model.reading.mentions import Article, Mention
from model.units import Unit


@dataclass(frozen=True)
class Described(Mention):
    facts: tuple[Fact, ...] = ()
    """What the phrase itself says, as in "a rope 5 m long"."""


@dataclass(frozen=True)
class Involves(Fact):
    """Someone or something takes part, though no amount is theirs."""

    subject: Mention


@dataclass(frozen=True)
class Recalls(Involves):
    """A question's person, whom the story must have introduced."""


@dataclass(frozen=True)
class AnswerIn(Fact):
    unit: Unit


def described(subject: Described, meaning: object) -> Described:
    return replace(subject, facts=(*subject.facts, *flatten(meaning)))


def owned(owner: Mention, subject: Mention) -> Mention:
    if subject.article is not Article.NEW:
        raise senseless("only something new can be given an owner")
    return replace(subject, owner=owner)


def concerning(subject: Mention | None, meaning: object) -> object:
    """Give a subject to the quantities that have none."""
    if subject is None:
        return meaning
    bound = map_quantities(meaning, lambda q: replace(q, about=q.about or (subject,)))
    return bound if isinstance(bound, Term) else (Involves(subject), bound)


def unfolded(facts: Sequence[Fact]) -> Iterator[Fact]:
    """Each fact, after whatever the phrases for its things say."""
    seen: set[Described] = set()
    for fact in facts:
        for thing in parts_of(fact, Described):
            if thing not in seen and thing.facts:
                seen.add(thing)
                yield from flatten(concerning(replace(thing, facts=()), thing.facts))
        yield fact


def involves(subject: Mention | None) -> Involves | None:
    return Involves(subject) if subject else None


def recalls(subject: Mention | None) -> Recalls | None:
    return Recalls(subject) if subject else None


def check_recalled(facts: Sequence[Fact], cast: Cast) -> None:
    """Only in a story of one person is it certain whose things a question means."""
    for fact in facts:
        if isinstance(fact, Recalls):
            known = [entity for entity in cast.before(fact.subject) if entity.is_person]
            if known != [cast.one(fact.subject)]:
                raise senseless("the question's person is not the story's only one")


def answer_in(unit: Unit | None) -> AnswerIn | None:
    return AnswerIn(unit) if unit else None


def with_answer_units(facts: Sequence[Fact]) -> list[Fact]:
    """Move each "Give your answer in ..." into the question before it."""
    merged: list[Fact] = []
    for fact in facts:
        if not isinstance(fact, AnswerIn):
            merged.append(fact)
        elif merged and isinstance(question := merged[-1], Ask) and not question.unit:
            merged[-1] = replace(question, unit=fact.unit)
        else:
            raise senseless("a unit is given for no question")
    return merged
