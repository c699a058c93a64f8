"""Arithmetic and geometric progressions, bare or in a story of rows, weeks or laps."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from model.abstention import senseless
from model.algebra.system import Must, Question, System
from model.algebra.terms import Number, Term, Unknown, as_term, evaluate, map_leaves
from model.language.scanner import Word
from model.reading import endings
from model.reading.facts import Amount, Ask, Equal, Fact, Require, parts_of
from model.reading.genre import Genre
from model.reading.relevance import faults_of_order, faults_of_relevance
from model.reading.themes import Themes, only_if, theme, wanted_by

ARITHMETIC, GEOMETRIC = "arithmetic", "geometric"
_FIRST = Unknown("each", key="first")
_STEP = Unknown("step")
"""The common difference, or the common ratio."""
_LENGTH = Unknown("place", key="last", dimension=())
_SOUGHT = Unknown("place", key="sought", dimension=())


@dataclass(frozen=True)
class Nth(Term):
    place: Term


@dataclass(frozen=True)
class SumTo(Term):
    place: Term


@dataclass(frozen=True)
class Begins(Fact):
    terms: tuple[Term, ...]


@dataclass(frozen=True)
class Called(Fact):
    """A mention of the progression itself."""

    noun: str
    is_new: bool


@dataclass(frozen=True)
class Onwards(Fact):
    """ "After that": the rule holds only from the stage that was last spoken of."""


Phrase = tuple[object, Term]
"""What "the fifth row" means: its themes, and a term."""
Value = Term | Amount


def nth(place: Term | int) -> Nth:
    return Nth(as_term(place))


def sum_to(place: Term) -> SumTo:
    return SumTo(place)


def by_adding() -> object:
    return theme(kind=ARITHMETIC)


def series_name(noun: Word, kind: Word | None = None) -> tuple[str | None, str]:
    return kind.lemma if kind else None, noun.lemma


def called_so(name: tuple[Word | str | None, str], is_new: bool) -> object:
    return theme(kind=name[0], bare="yes"), Called(name[1], is_new)


def onwards() -> Onwards:
    return Onwards()


def step() -> Unknown:
    return _STEP


def length() -> Unknown:
    return _LENGTH


def sought() -> Unknown:
    """The place that "which term" asks for."""
    return _SOUGHT


def begins(values: tuple[Value, ...], count: Number | None = None) -> object:
    if count and count.value != len(values):
        raise senseless("it lists the wrong number of terms")
    sizes = [_split(value) for value in values]
    return tuple(themes for themes, _ in sizes), Begins(tuple(size for _, size in sizes))


def stated(phrase: Phrase, value: Value, sign: int = 1) -> object:
    themes, size = _split(value)
    return phrase[0], themes, Equal(phrase[1], size if sign > 0 else -size)


def asked(phrase: Phrase) -> object:
    return phrase[0], Ask(phrase[1])


def _split(value: Value) -> Phrase:
    return (theme(thing=value.thing), value.number) if isinstance(value, Amount) else (None, value)


class _Progression:
    def __init__(self, facts: Sequence[Fact]) -> None:
        self.system = System()
        self._themes = Themes(facts)
        if self._themes.get("stage") and self._themes.get("bare"):
            raise senseless("it is partly a story and partly about bare numbers")
        if sum(_SOUGHT in parts_of(fact, Unknown) for fact in parts_of(facts, Equal)) > 1:
            raise senseless("it seeks two places at once")
        self._kind = self._themes.lemma("kind") or self._kind_of(list(parts_of(facts, Begins)))
        self._places: list[Term] = []
        for fact in facts:
            self._add(fact)
        self.system.blemishes += [*self._themes.faults(), *faults_of_relevance(self.system)]
        self.system.blemishes += faults_of_order(facts)
        self.system.expect(_STEP - (1 if self._kind == GEOMETRIC else 0), Must.NOT_ZERO)
        for place in (_LENGTH, _SOUGHT):
            if place in self.system.leaves():
                self._bound(place)
        states_sum = any(parts_of(list(parts_of(facts, Equal)), SumTo))
        if self._kind == GEOMETRIC and states_sum and not self._is_given(_STEP):
            raise senseless("the ratio could be 1, which the formula for the sum leaves out")
        if _LENGTH in self.system.leaves():
            for stage in self._places:
                self.system.require(_LENGTH - stage, Must.NOT_NEGATIVE)
        if self._themes.get("stage"):
            self._judge_story()
        else:
            self._judge_names(list(parts_of(facts, Called)))

    def _judge_names(self, names: Sequence[Called]) -> None:
        if any(name.is_new for name in names[1:]):
            raise senseless("it speaks of two progressions")
        if not names or not names[0].is_new or len({name.noun for name in names} - {""}) > 1:
            self.system.blemishes.append("it does not introduce its progression, or renames it")

    def _kind_of(self, lists: Sequence[Begins]) -> str:
        """Three terms in a ratio, such as 1, 2, 4, could begin some other pattern."""
        if not lists or not self._themes.get("goes_on"):
            raise senseless("it does not say how the terms go on")
        terms = lists[0].terms
        if len(terms) > 2 and _is_regular(terms, ARITHMETIC):
            return ARITHMETIC
        if len(terms) > 3:
            return GEOMETRIC
        raise senseless("its terms show no clear pattern")

    def _add(self, fact: Fact) -> None:
        match fact:
            case Begins(terms):
                if not _is_regular(terms, self._kind):
                    raise senseless(f"its terms are not in {self._kind} progression")
                self.system.equate(_FIRST, terms[0])
                self.system.equate(_STEP, _gap(terms[0], terms[1], self._kind))
            case Equal(left, right):
                self.system.equate(self._resolve(left), self._resolve(right))
            case Onwards() if [evaluate(place, {}) for place in self._places] != [1]:
                raise senseless("the rule may not hold from the first stage")
            case Require(term, must):
                self.system.require(term, must)
            case Ask(term, unit, label):
                self.system.questions.append(Question(self._resolve(term), unit, label))

    def _resolve(self, term: Term) -> Term:
        def resolve(leaf: Term) -> Term:
            if not isinstance(leaf, Nth | SumTo):
                return leaf
            self._places.append(leaf.place)
            self.system.require(leaf.place, Must.WHOLE, Must.POSITIVE)
            return self._term(leaf.place) if isinstance(leaf, Nth) else self._sum(leaf.place)

        return map_leaves(term, resolve)

    def _term(self, place: Term) -> Term:
        if evaluate(place, {}) == 1:
            return _FIRST
        if self._kind == GEOMETRIC:
            return _FIRST * _STEP ** (place - 1)
        return _FIRST + (place - 1) * _STEP

    def _sum(self, count: Term) -> Term:
        if self._kind == GEOMETRIC:
            return _FIRST * (_STEP**count - 1) / (_STEP - 1)
        return count * (2 * _FIRST + (count - 1) * _STEP) / 2

    def _bound(self, place: Unknown) -> None:
        self.system.require(place, Must.WHOLE, Must.POSITIVE)
        self.system.expect(place - 3, Must.POSITIVE)
        if self._kind == GEOMETRIC and not self._is_given(place):
            # The solver takes no logarithms, but it will try digits.
            tens, ones = (Unknown("digit", key=(place, at), dimension=()) for at in range(2))
            self.system.equate(place, 10 * tens + ones)
            self.system.require(tens, Must.DIGIT)
            self.system.require(ones, Must.DIGIT)

    def _is_given(self, unknown: Unknown) -> bool:
        return any(equation.left == unknown for equation in self.system.equations)

    def _judge_story(self) -> None:
        """Every row that the story reaches must hold something, and a believable amount."""
        if self._themes.get("end") and self._places[0] == _LENGTH and not self._themes.get("way"):
            raise senseless("the rows could be counted from either end")
        stage, thing, verb = map(self._themes.get, ("stage", "thing", "verb"))
        numbers = [leaf for leaf in self.system.leaves() if isinstance(leaf, Number)]
        measured = {name for number in numbers for name, _ in number.unit.dimension}
        if (asks_for := self._themes.lemma("dimension")) and measured != {asks_for}:
            raise senseless(f"its amounts are not of {asks_for}")
        if thing and "mass" not in thing.tags and measured:
            raise senseless("it mixes counting and measuring")
        held = measured | (thing.tags if thing else set())
        for word in filter(None, (stage, verb)):
            suited = wanted_by(word.tags, "counts-")
            if not held or (suited and not suited & held):
                self.system.blemishes.append(f'its amounts do not suit "{word.lemma}"')
        about = tuple(word.lemma for word in (thing, verb) if word)
        for place in dict.fromkeys((as_term(1), *self._places)):
            amount = Unknown("each", about, place)
            self.system.equate(amount, self._term(place))
            self.system.require(amount, Must.POSITIVE, *([] if measured else [Must.WHOLE]))


def _gap(term: Term, following: Term, kind: str) -> Term:
    return following / term if kind == GEOMETRIC else following - term


def _is_regular(terms: Sequence[Term], kind: str) -> bool:
    if len({number.unit for number in parts_of(terms, Number)}) > 1:
        return False
    if kind == GEOMETRIC and not all(evaluate(term, {}) for term in terms):
        return False
    return len({evaluate(_gap(*pair, kind), {}) for pair in pairwise(terms)}) == 1


def build(facts: Sequence[Fact]) -> System:
    return _Progression(facts).system


GENRE = Genre(
    (
        *endings.RELATIONS,
        asked,
        begins,
        by_adding,
        called_so,
        length,
        nth,
        only_if,
        onwards,
        series_name,
        sought,
        stated,
        step,
        sum_to,
        theme,
    ),
    build,
)
