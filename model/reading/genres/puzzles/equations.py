"""Turns a puzzle's facts into equations, in one case of which number is the larger."""

import operator
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import reduce

from model.abstention import ambiguous, senseless
from model.algebra.system import Must, Question, System
from model.algebra.terms import (
    Number,
    Operation,
    Operator,
    Term,
    Unknown,
    evaluate,
    map_leaves,
    total,
    unknowns_in,
)
from model.reading.facts import Equal, Fact, Require, parts_of
from model.reading.genres.puzzles.clues import has_spare_clue
from model.reading.genres.puzzles.naming import power
from model.reading.genres.puzzles.numbers import Choose, Numbers
from model.reading.genres.puzzles.outline import Outline, Shape, is_digit
from model.reading.genres.puzzles.phrases import (
    Combined,
    Group,
    Pick,
    Powers,
    Reference,
    Reversed,
    Root,
    Several,
    Single,
    Way,
)
from model.reading.genres.puzzles.statements import (
    Actor,
    Describe,
    Introduce,
    Method,
    Result,
    Seek,
    Work,
)
from model.reading.genres.puzzles.working import Working
from model.reading.relevance import faults_of_relevance
from model.units import COUNT


class Equations:
    def __init__(self, facts: Sequence[Fact], outline: Outline, choose: Choose) -> None:
        self.system = System(blemishes=list(outline.blemishes))
        self._outline = outline
        self._choose = choose
        self._numbers = Numbers(outline, self.system, choose)
        self._working = Working()
        self._taken: list[Term] = []
        self._has_reversed = self._has_said_one = False
        self._sought: list[tuple[Seek, list[Term]]] = []
        for fact in facts:
            if not isinstance(fact, Actor | Method):
                self._add(fact)
        if self._working.is_open:
            raise senseless("the working leads nowhere")
        self._ask(facts)
        if outline.shape is Shape.DIGITS:
            self._vet_clues()

    def _vet_clues(self) -> None:
        clues, digits = self.system.equations, self._numbers.members
        if all(clue.left in digits and isinstance(clue.right, Number) for clue in clues):
            self.system.blemishes.append("its answer can be read off")
        # Not a blemish, because other numbers in the same words may need every clue.
        spare = Number(Fraction(has_spare_clue(clues, digits)))
        self.system.expect(1 - spare, Must.POSITIVE)

    def _add(self, fact: Fact) -> None:
        self._working.admit(fact)
        self._note_picks(fact)
        self._fact = fact
        match fact:
            case Work(_, term):
                self._working.record(fact, self._term(term), self._numbers.members)
                assert self._working.latest
                self.system.expect(self._working.latest, Must.POSITIVE)
                return
            case Equal(left, right):
                self._equate(self._term(left), self._term(right))
            case Require(term, must):
                self.system.require(self._term(term), must)
            case Introduce(numbers):
                self._terms(numbers)
            case Describe(numbers, quality):
                for term in self._terms(numbers):
                    self._numbers.qualify(term, quality)
            case Seek(wanted):
                self._sought.append((fact, self._terms(wanted)))
        self._working.close()

    def _equate(self, left: Term, right: Term) -> None:
        if left == right or not unknowns_in(left, right):
            raise senseless("a statement says nothing about the numbers")
        self.system.equate(left, right)

    def _note_picks(self, fact: Fact) -> None:
        """Keep the members that a statement names, so as to know which is "the other"."""
        phrases = [each for each in set(parts_of(fact, Single)) if each.pick is not Pick.OTHER]
        picked = [self._numbers.one(each, ()) for each in phrases]
        members = [each for each in picked if each in self._numbers.members]
        ones = [term for each, term in zip(phrases, picked, strict=True) if each.pick is Pick.ONE]
        if ones and (self._has_said_one or members.count(ones[0]) > 1):
            raise senseless('"one" could be either of the numbers')
        self._has_said_one |= bool(ones)
        for each in parts_of(fact, Several):
            if each.count and each.pick not in (Pick.OTHER, Pick.NEW, Pick.KNOWN):
                members += self._numbers.some(each, ())
        self._taken = members or self._taken

    def _terms(self, wanted: Term | Group | Reference) -> list[Term]:
        if isinstance(wanted, Term):
            return [self._term(wanted)]
        if isinstance(wanted, tuple):
            terms = [self._term(each) for each in wanted]
            if len(set(terms)) < len(terms):
                self.system.blemishes.append("it lists the same number twice")
            return terms
        if isinstance(wanted, Powers):
            return [power(each, wanted.exponent) for each in self._terms(wanted.group)]
        assert isinstance(wanted, Several)
        if self._has_reversed and not is_digit(wanted):
            is_pair = wanted.pick is Pick.KNOWN and wanted.count in (None, 2)
            if not (is_pair and wanted.noun):
                raise senseless("it could mean the digits or the two numbers")
            return [self._numbers.whole, self._numbers.reversed]
        return self._numbers.some(wanted, self._taken)

    def _term(self, term: Term) -> Term:
        return map_leaves(term, self._leaf)

    def _leaf(self, leaf: Term) -> Term:
        match leaf:
            case Single():
                return self._numbers.one(leaf, self._taken)
            case Combined(way, group):
                return self._combine(way, self._terms(group), is_listed=isinstance(group, tuple))
            case Reversed(number):
                if self._numbers.one(number, ()) != self._numbers.whole:
                    raise senseless("only the number itself can be reversed")
                self._has_reversed = True
                return self._numbers.reversed
            case Root(square):
                root = Unknown("root", key=square, dimension=COUNT.dimension)
                self.system.equate(root**2, self._term(square))
                self.system.require(root, Must.NOT_NEGATIVE)
                return root
            case Result(called):
                return self._working.result(called) or self._unworked(called)
        assert isinstance(leaf, Number)
        return leaf

    def _unworked(self, called: str) -> Term:
        """What "it" or "the sum" means when no working is under way."""
        shape = self._outline.shape
        if called in tuple(Way) and shape in (Shape.SEVERAL, Shape.RUN):
            if self._working.latest is None:
                self.system.blemishes.append(f"it does not say what the {called} is of")
                return self._combine(Way(called), self._numbers.members, is_listed=False)
        elif called in ("it", "unsaid"):
            is_step = isinstance(self._fact, Work)
            is_named = any(r.pick is not Pick.POSSESSOR for r in parts_of(self._fact, Single))
            if not self.system.equations or (is_step and shape is Shape.DIGITS and not is_named):
                return self._numbers.whole
        raise senseless("there is no result to speak of")

    def _combine(self, way: Way, terms: list[Term], *, is_listed: bool) -> Term:
        match way, terms:
            case Way.SUM, _:
                return total(terms)
            case Way.MEAN, _:
                return total(terms) / len(terms)
            case Way.PRODUCT, _:
                return reduce(operator.mul, terms)
            case Way.QUOTIENT | Way.RATIO, [first, second]:
                return first / second if is_listed or self._choose(2) else second / first
            case Way.DIFFERENCE, [_, _] if set(terms) == set(self._numbers.members):
                smaller, larger = self._numbers.ranked
                return larger - smaller
            case Way.DIFFERENCE, [first, second] if not unknowns_in(first, second):
                if (evaluate(first - second, {}) or 0) < 0:
                    raise ambiguous("the difference could be taken with its sign or without")
                return first - second
            case Way.DIFFERENCE, [first, second]:
                difference = second - first if self._choose(2) else first - second
                self.system.require(difference, Must.NOT_NEGATIVE)
                return difference
        raise senseless(f"a {way} is of two numbers")

    def _ask(self, facts: Sequence[Fact]) -> None:
        sought = [each for each in self._sought if not each[0].implied] or self._sought
        for each in parts_of(facts, Single):
            if each.pick is Pick.SOUGHT:
                sought = [*sought, (Seek(each), [self._term(each)])]
        if not sought:
            return
        seek, terms = sought[0]
        if any(others != terms for _, others in sought):
            raise senseless("it asks for different things")
        if len({each for each, _ in sought}) > 1:
            self.system.blemishes.append("it asks twice")
        if seek.every_solution and len(terms) > 1:
            raise senseless("it asks for sets of numbers")
        self._check_wanted(seek.wanted, terms[0])
        self.system.questions = [Question(term) for term in terms]
        self.system.asks_every_solution = seek.every_solution
        self.system.blemishes += faults_of_relevance(self.system)
        self.system.blemishes += self._faults_of_question(seek, facts)

    def _check_wanted(self, wanted: Term | Group, term: Term) -> None:
        match wanted:
            case Combined(Way.RATIO):
                raise senseless("a ratio is not one number")
            case Combined(Way.QUOTIENT) | Result(Way.QUOTIENT):
                # The quotient of 17 and 5 may be 3.4, or 3 with a remainder.
                self.system.require(term, Must.WHOLE)
            case Result(called) if called in tuple(Way) and self._working.latest:
                if not {*unknowns_in(*self._numbers.members)} <= {*unknowns_in(term)}:
                    raise ambiguous(f"it could mean the {called} of all the numbers")

    def _faults_of_question(self, seek: Seek, facts: Sequence[Fact]) -> Iterator[str]:
        wanted, equations = seek.wanted, self.system.equations
        if isinstance(wanted, Reference) and not is_digit(wanted):
            is_single = isinstance(wanted, Single)
            if self._outline.grows and is_single and wanted.pick is Pick.KNOWN:
                yield "it could be asking for either number"
            if self._outline.shape is Shape.DIGITS and not is_single:
                yield "it asks for several numbers, having introduced one"
        if Method("simultaneous") in facts and len(equations) < 2:
            yield "it needs only one equation"
        is_linear = all(_is_linear(each.left - each.right) for each in equations)
        if Method("quadratic") in facts and is_linear:
            yield "it needs no quadratic equation"


def _is_linear(term: Term) -> bool:
    if not isinstance(term, Operation) or not unknowns_in(term):
        return True
    is_product = term.operator is Operator.TIMES and unknowns_in(term.left)
    if term.operator is Operator.POWER or (is_product and unknowns_in(term.right)):
        return False
    return _is_linear(term.left) and _is_linear(term.right)
