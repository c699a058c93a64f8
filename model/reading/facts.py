"""The facts that every genre shares. A genre adds the few that are its own."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, is_dataclass
from functools import cache
from typing import Any, TypeVar

from model.algebra.system import Must
from model.algebra.terms import Term
from model.language.scanner import Word
from model.reading.mentions import Mention
from model.units import Unit

_Part = TypeVar("_Part")


class Fact:
    """What a clause says. Subclasses are frozen dataclasses."""


@dataclass(frozen=True)
class Scene(Fact):
    """Introduces people and things, and changes no amount. It may only open a problem."""

    mentions: tuple[Mention, ...]


@dataclass(frozen=True)
class Equal(Fact):
    left: Term
    right: Term


@dataclass(frozen=True)
class Require(Fact):
    term: Term
    must: Must


@dataclass(frozen=True)
class Ask(Fact):
    term: Term
    unit: Unit | None = None
    label: str | None = None
    """What a student calls this part of the answer."""
    exact_unit: bool = False


@dataclass(frozen=True)
class Amount:
    """A number with the thing that it counts or measures: "6 kg of rice", "3 pens"."""

    number: Term
    thing: Word


def flatten(meaning: object) -> Iterator[Fact]:
    """A sentence may mean a fact, None, or any nest of tuples of those."""
    if isinstance(meaning, tuple):
        for part in meaning:
            yield from flatten(part)
    elif isinstance(meaning, Fact):
        yield meaning
    elif meaning is not None:
        raise TypeError(f"a sentence must mean facts, not {meaning!r}")


def parts_of(meaning: object, kind: type[_Part]) -> Iterator[_Part]:
    """Everything of one type, however deep in a meaning it lies."""
    waiting = [meaning]
    while waiting:
        part = waiting.pop()
        if isinstance(part, kind):
            yield part
        its_type: type = type(part)
        if contents := _contents_of(its_type):
            waiting += contents(part)


@cache
def _contents_of(kind: type) -> Callable[[Any], Iterable[object]] | None:
    """How to list what a value of this type holds, last first."""
    if issubclass(kind, tuple | list):
        return reversed
    if is_dataclass(kind) and not issubclass(kind, Word | Unit):
        return lambda part: reversed(vars(part).values())
    return None
