"""Things of two kinds, told by how many there are and what they add up to.

Tickets have prices, coins have values, animals have legs and vehicles have wheels.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from model.abstention import senseless
from model.algebra.system import Must, Question, System
from model.algebra.terms import Number, Term, Unknown, as_term, map_leaves, total
from model.language.scanner import Word
from model.reading.cast import Cast
from model.reading.facts import Ask, Equal, Fact, Scene, parts_of
from model.reading.genre import Genre
from model.reading.genres.shopping.cash import Piece
from model.reading.genres.shopping.goods import expect_concessions
from model.reading.mentions import Article, Mention
from model.reading.themes import wanted_by
from model.units import Unit

MONEY, HEAD = "money", "head"
BUY, HOLD, BE = "buy", "hold", "be"
_MOST_PARTS = 8
"""A word with the tag `leg-4` has four legs."""


@dataclass(frozen=True)
class Sort:
    word: Word
    face: Number | None = None

    @property
    def name(self) -> str:
        return f"{self.face.value} {self.word.lemma}" if self.face else self.word.lemma

    @property
    def unit(self) -> Unit | None:
        return self.face.unit if self.face else None


@dataclass(frozen=True)
class Sorts(Fact):
    """Says that there are these and no others."""

    sorts: tuple[Sort, ...]


@dataclass(frozen=True)
class Holder(Fact):
    """Who has the things, or where they are."""

    mention: Mention


@dataclass(frozen=True)
class Fare(Fact):
    sort: Sort
    price: Term


@dataclass(frozen=True)
class AskCounts(Fact):
    pass


@dataclass(frozen=True)
class Traded(Fact):
    """The things are spoken of as bought, as sold or as held."""

    way: str


@dataclass(frozen=True)
class Count(Term):
    """Of one sort, or of all of them if its word covers them all."""

    sort: Sort


@dataclass(frozen=True)
class Tally(Term):
    """All the money, heads, legs or wheels."""

    part: str


def sort(word: Word, face: Number | None = None) -> Sort:
    return Sort(word, face)


def sorts(*each: Sort) -> Sorts:
    return Sorts(each)


def holder(mention: Mention | None) -> Holder | None:
    return Holder(mention) if mention else None


def placed(place: Holder, link: str) -> Holder:
    if f"where-{link}" not in place.mention.head:
        raise senseless("the preposition does not suit the place")
    return place


def fare(sort: Sort, price: Term) -> Fare:
    return Fare(sort, price)


def count(sort: Sort) -> Count:
    return Count(sort)


def tally(part: Word | str) -> Tally:
    return Tally(part if isinstance(part, str) else part.lemma)


def ask_count(sort: Sort) -> Ask:
    return Ask(Count(sort), label=sort.name)


def traded(way: str) -> Traded:
    return Traded(way)


def ask_counts() -> AskCounts:
    return AskCounts()


class _Assortment:
    def __init__(self, facts: Sequence[Fact]) -> None:
        self.system = System()
        fares = list(parts_of(facts, Fare))
        listed = [each.sorts for each in parts_of(facts, Sorts)] or [tuple(f.sort for f in fares)]
        self._sorts = {each.name: each for each in listed[0]}
        if len(listed) > 1 or not len(self._sorts) == len(listed[0]) == 2:
            raise senseless("there must be two kinds of thing")
        if fares and sorted(each.sort.name for each in fares) != sorted(self._sorts):
            raise senseless("the prices are not those of the two kinds")
        self._counts = {n: Unknown("count", (s.word.lemma,), n, ()) for n, s in self._sorts.items()}
        self._prices = {each.sort.name: self._price(each) for each in fares}
        for name, each in self._sorts.items():
            self.system.require(self._counts[name], Must.WHOLE, Must.POSITIVE)
            self.system.expect(self._counts[name] - 1, Must.POSITIVE)
            if each.face:
                self._prices[name] = each.face
                Piece(each.face, each.word).expect_real(self.system)
        expect_concessions(self.system, [(f.sort.word, f.price) for f in fares])
        self._check_holders(facts)
        _check_trades(list(parts_of(facts, Traded)))
        for fact in facts:
            self._add(fact)

    def _price(self, fare: Fare) -> Term:
        price = Unknown("price", (fare.sort.word.lemma,))
        self.system.equate(price, fare.price)
        return price

    def _add(self, fact: Fact) -> None:
        match fact:
            case Equal(left, right):
                self.system.equate(*(map_leaves(side, self._resolve) for side in (left, right)))
            case Ask(term, unit, label):
                self.system.questions.append(Question(map_leaves(term, self._resolve), unit, label))
            case AskCounts():
                self.system.questions += [Question(c, label=n) for n, c in self._counts.items()]
            case Scene():
                raise senseless("the scene may not be where the things are")

    def _resolve(self, leaf: Term) -> Term:
        match leaf:
            case Count(sort) if sort.name in self._counts:
                if sort.unit != self._sorts[sort.name].unit:
                    raise senseless("the coins or notes are not of that value")
                return self._counts[sort.name]
            case Count(sort):
                covered = (_covers(sort.word, each.word) for each in self._sorts.values())
                if sort.face or not all(covered):
                    raise senseless(f"no {sort.name} was mentioned")
                return total(self._counts.values())
            case Tally(part):
                return total(self._each(part, name) * n for name, n in self._counts.items())
        return leaf

    def _each(self, part: str, name: str) -> Term:
        word = self._sorts[name].word
        if part == MONEY and name in self._prices:
            return self._prices[name]
        if part == HEAD and "animal" in word:
            return as_term(1)
        for number in range(1, _MOST_PARTS + 1):
            if f"{part}-{number}" in word:
                return as_term(number)
        raise senseless(f"it is not known what a {name} adds to the {part} count")

    def _check_holders(self, facts: Sequence[Fact]) -> None:
        cast, holders = Cast(facts), [each.mention for each in parts_of(facts, Holder)]
        entities = {cast.one(each) for each in holders}
        people = {entity for entity in entities if entity.is_person}
        if len(people) > 1 or len(entities - people) > 1:
            raise senseless("the things are not all in one place")
        for each in holders:
            is_new = cast.one(each).since == each.head.span[0]
            is_the = each.article is Article.KNOWN and not each.owner and "name" not in each.head
            if is_new and is_the and each is not holders[0]:
                raise senseless(f"no {each.head.lemma} was mentioned before")
            holds = {t.removeprefix("holds-") for t in each.head.tags if t.startswith("holds-")}
            if holds and any(holds.isdisjoint(s.word.tags) for s in self._sorts.values()):
                self.system.blemishes.append(f"those do not belong in a {each.head.lemma}")


def _check_trades(trades: Sequence[Traded]) -> None:
    """What is bought is then held. Any other change of deed may be about other things."""
    # "There are" tells of things that are held only when nothing comes before it.
    ways = [HOLD if t.way == BE else t.way for n, t in enumerate(trades) if t.way != BE or n == 0]
    for before, after in pairwise(ways):
        if before != after and (before, after) != (BUY, HOLD):
            raise senseless("the things that are held, bought or sold need not be the same")


def _covers(general: Word, particular: Word) -> bool:
    """A word covers whatever has it as a tag, and `covers-coin` covers whatever has `coin`."""
    kinds = {general.lemma, *wanted_by(general.tags, "covers-")}
    return general.lemma == particular.lemma or not kinds.isdisjoint(particular.tags)


def build(facts: Sequence[Fact]) -> System:
    return _Assortment(facts).system


GENRE = Genre(
    (ask_count, ask_counts, count, fare, holder, placed, sort, sorts, tally, traded), build
)
