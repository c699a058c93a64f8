"""What a text says beside its amounts: who is acting, and which unit the answer is wanted in."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from model.abstention import senseless
from model.reading.cast import Cast
from model.reading.facts import Ask, Fact
from model.reading.mentions import Mention
from model.units import Unit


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


def answer_in(unit: Unit) -> AnswerIn:
    return AnswerIn(unit)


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
