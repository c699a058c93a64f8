"""What the rules of the shapes grammar can say."""

from dataclasses import dataclass, replace
from fractions import Fraction

from model.abstention import senseless
from model.algebra.system import Must
from model.algebra.terms import Number, Term
from model.language.scanner import Word
from model.reading.asides import (
    Described,
    answer_in,
    concerning,
    described,
    involves,
    owned,
    recalls,
)
from model.reading.endings import headed
from model.reading.facts import Ask, Equal, Fact, Require
from model.reading.formulas import Is, Quantity, of
from model.reading.mentions import Article, Mention
from model.reading.themes import only_if
from model.units import Unit

_VALUES_OF_PI = (Fraction(22, 7), Fraction("3.14"), Fraction("3.142"))
_WIDEST_GATE = Number(Fraction(4), Unit.parse("m"))


@dataclass(frozen=True)
class Figure(Described):
    """Something with a shape, as against a person or a material."""


@dataclass(frozen=True)
class Pi(Fact):
    value: Term


@dataclass(frozen=True)
class Usual(Fact):
    """What the amounts should meet to be printed, though they can be solved without."""

    term: Term
    must: Must


@dataclass(frozen=True)
class Suits(Fact):
    """A verb or a material is used of a figure. A field can be fenced, but a handkerchief not."""

    word: Word
    subject: Quantity

    @property
    def is_apt(self) -> bool:
        return any(f"for-{tag}" in self.word for tag in self.subject.about[0].head.tags)


@dataclass(frozen=True)
class Tiles(Fact):
    """Whole pieces cover a floor, so each of its sides must take a whole number of them."""

    piece: Quantity
    floor: Quantity


def figure(
    head: Word,
    article: str = Article.KNOWN,
    modifiers: tuple[Word, ...] = (),
    owner: Mention | None = None,
) -> Figure:
    return Figure(head, Article(article), tuple(word.lemma for word in modifiers), owner)


def part_of(part: Figure, modifiers: tuple[Word, ...], whole: Word) -> Figure:
    """The floor of a hall is another floor than that of a kitchen."""
    if not any(f"on-{tag}" in part.head for tag in whole.tags):
        raise senseless(f"a {whole.lemma} has no {part.head.lemma}")
    return replace(part, modifiers=(*part.modifiers, *(w.lemma for w in (*modifiers, whole))))


def shaped(shape: Word | str, subject: Mention | None = None) -> Is:
    return Is(of("", subject), shape if isinstance(shape, str) else shape.lemma)


def measure_called(word: Word) -> str:
    """For a language whose lexicon inflects the measures' names, and gives each as the lemma."""
    return word.lemma


def pi(value: Number) -> Pi:
    if value.value not in _VALUES_OF_PI:
        raise senseless("that is no value of π")
    return Pi(value)


def suits(word: Word, subject: Mention | None = None) -> Suits:
    return Suits(word, of("", subject))


def ask_for(term: Term, unit: Unit | None = None) -> Ask:
    """A volume in litres is a capacity, and a capacity is in litres unless the text says not."""
    if isinstance(term, Quantity) and term.measure in ("volume", "capacity"):
        litre = Unit.parse("l")
        if unit is None and term.measure == "capacity":
            return Ask(replace(term, measure="unitless_capacity"), litre)
        is_liquid = unit is not None and unit.dimension == litre.dimension
        term = replace(term, measure="capacity" if is_liquid else "volume")
    return Ask(term, unit)


def needed(material: Mention) -> Quantity:
    return of("run" if "edging" in material.head else "cover", material)


def applied(
    material: Mention, subject: Mention | None, rounds: Term | None = None, gap: Term | None = None
) -> tuple[Fact, ...]:
    """An edging goes round a figure, perhaps several times or with a gap. A covering goes over."""
    if "edging" in material.head:
        extent = of("perimeter", subject) - gap if gap else of("perimeter", subject)
    elif rounds or gap:
        raise senseless("a covering does not go round")
    else:
        extent = of("area", subject)
    gate = [Usual(_WIDEST_GATE - gap, Must.NOT_NEGATIVE)] if gap else []
    return suits(material.head, subject), Equal(needed(material), repeated(extent, rounds)), *gate


def lapped(who: Mention, subject: Mention, laps: Term | None) -> tuple[Fact, ...]:
    """Two laps are avoided, as a refilled number would make "2 times" of "twice"."""
    distance = Equal(of("travelled", who), repeated(of("perimeter", subject), laps))
    return (distance, Usual(laps - 2, Must.NOT_ZERO)) if laps else (distance,)


def repeated(term: Term, times: Term | None) -> Term:
    return times * term if times else term


def bordered(path: Mention, subject: Mention, side: str) -> tuple[Fact, ...]:
    """A path of even width runs all round a rectangle, on its "outside" or its "inside"."""
    length, width, both = of("length", subject), of("width", subject), 2 * of("width", path)
    if side == "outside":
        area = (length + both) * (width + both) - length * width
        return suits(path.head, subject), Equal(of("area", path), area)
    area = length * width - (length - both) * (width - both)
    room = (Require(each - both, Must.POSITIVE) for each in (length, width))
    return suits(path.head, subject), Equal(of("area", path), area), *room


def tiled(pieces: Mention, subject: Mention | None) -> tuple[Fact, ...]:
    count = Equal(of("count", pieces), of("area", subject) / of("area", pieces))
    return suits(pieces.head, subject), count, Tiles(of("", pieces), of("", subject))


RELATIONS = (
    answer_in,
    applied,
    ask_for,
    bordered,
    concerning,
    described,
    figure,
    headed,
    involves,
    lapped,
    measure_called,
    needed,
    of,
    only_if,
    owned,
    part_of,
    pi,
    recalls,
    repeated,
    shaped,
    suits,
    tiled,
)
