"""Solves a system exactly, and accepts it only when it has one answer."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from model.abstention import Abstention, Reason, ambiguous
from model.algebra.polynomials import Roots, find_roots
from model.algebra.system import DIGITS, Condition, Equation, Must, System
from model.algebra.terms import Operation, Operator, Term, Unknown, evaluate, unknowns_in

MOST_EQUATIONS = 120
MOST_BRANCHES = 1_200
Values = dict[Unknown, Fraction]


@dataclass(frozen=True)
class Solution:
    answers: tuple[Fraction, ...]
    values: Mapping[Unknown, Fraction]
    """Of every unknown that the system fixes."""


def solve(system: System) -> Solution:
    """Solve a system of plain numbers. Raises Abstention unless exactly one answer fits."""
    if len(system.equations) > MOST_EQUATIONS:
        raise Abstention(Reason.TOO_BIG, "too many equations")
    search = _Search(system)
    found: dict[tuple[Fraction, ...], Solution] = {}
    is_ordered = any(question.label for question in system.questions)
    for values in search.solutions({}):
        answers = tuple(values[unknown] for unknown in search.asked)
        key = answers if is_ordered else tuple(sorted(answers))
        found.setdefault(key, Solution(answers, values))
    if not found:
        raise Abstention(Reason.IMPOSSIBLE, search.objection)
    first = next(iter(found.values()))
    if system.asks_every_solution and len(search.asked) == 1:
        return Solution(tuple(value for (value,) in found), first.values)
    if len(found) > 1:
        raise ambiguous("several answers fit")
    return first


def peel(
    equation: Equation, unknown: Unknown, values: Mapping[Unknown, Fraction]
) -> tuple[Term, Fraction | None]:
    """Undo what can be undone around the only open unknown, which occurs once.

    Gives what is left, which is usually the unknown itself, and its value.
    """
    on_left = unknown in unknowns_in(equation.left)
    term, other = (equation.left, equation.right) if on_left else (equation.right, equation.left)
    target = evaluate(other, values)
    while isinstance(term, Operation) and target is not None:
        inner, undone = _undo(term, target, values)
        if undone is None:
            break
        term, target = inner, undone
    return term, target


def _undo(
    term: Operation, target: Fraction, values: Mapping[Unknown, Fraction]
) -> tuple[Term, Fraction | None]:
    left, right = evaluate(term.left, values), evaluate(term.right, values)
    inner, known = (term.left, right) if left is None else (term.right, left)
    assert known is not None
    match term.operator:
        case Operator.PLUS:
            return inner, target - known
        case Operator.MINUS:
            return inner, target + known if left is None else known - target
        case Operator.TIMES if known:
            return inner, target / known
        case Operator.OVER if left is None:
            return inner, target * known
        case Operator.OVER if target:
            return inner, known / target
    return inner, None


def without_idle(equations: Sequence[Equation], kept: Collection[Unknown]) -> list[Equation]:
    """Drop each equation that only defines an unknown which nothing else needs."""
    unknowns = {equation: set(unknowns_in(equation.left, equation.right)) for equation in equations}
    while True:
        uses = Counter(unknown for group in unknowns.values() for unknown in group)
        idle = {unknown for unknown, count in uses.items() if count == 1 and unknown not in kept}
        if not idle:
            return list(unknowns)
        unknowns = {equation: group for equation, group in unknowns.items() if not group & idle}


class _Search:
    def __init__(self, system: System) -> None:
        self.asked = [Unknown("answer", key=place) for place in range(len(system.questions))]
        self.objection = "its statements contradict each other"
        asking = [Equation(x, q.term) for x, q in zip(self.asked, system.questions, strict=True)]
        self._equations = [
            (equation, unknowns_in(equation.left, equation.right))
            for equation in (*system.equations, *asking)
        ]
        self._conditions = system.conditions
        self._branches = 0

    def solutions(self, values: Values) -> Iterator[Values]:
        self._branches += 1
        if self._branches > MOST_BRANCHES:
            raise Abstention(Reason.TOO_BIG, "too many cases")
        try:
            unsolved = self._propagate(values)
            if unsolved is None or not self._meets_conditions(values):
                return
            choice = self._next_choice(unsolved, values) if unsolved else None
        except ZeroDivisionError:
            self.objection = "it divides by zero"
            return
        if choice:
            for value in choice.rational:
                yield from self.solutions({**values, choice.unknown: value})
        elif all(unknown in values for unknown in self.asked):
            yield values
        else:
            raise Abstention(Reason.UNDETERMINED)

    def _propagate(self, values: Values) -> list[Equation] | None:
        """Work out all that follows one step at a time. None on a contradiction."""
        waiting = self._equations
        while True:
            known, unsolved = len(values), []
            for equation, unknowns in waiting:
                open_ones = [unknown for unknown in unknowns if unknown not in values]
                if not open_ones:
                    if evaluate(equation.left, values) != evaluate(equation.right, values):
                        return None
                    continue
                # Kept even once solved, so that the next round checks the value.
                unsolved.append((equation, open_ones))
                if len(open_ones) == 1:
                    term, value = peel(equation, open_ones[0], values)
                    if isinstance(term, Unknown) and value is not None:
                        values[term] = value
            if len(values) == known:
                return [equation for equation, _ in unsolved]
            waiting = unsolved

    def _meets_conditions(self, values: Values) -> bool:
        for condition in self._conditions:
            value = evaluate(condition.term, values)
            if value is not None and not condition.must.allows(value):
                self.objection = f"an amount that must {condition.must} comes to {value}"
                return False
        return True

    def _next_choice(self, unsolved: list[Equation], values: Values) -> Roots | None:
        occurring = (u for e in unsolved for u in unknowns_in(e.left, e.right) if u not in values)
        open_ones = list(dict.fromkeys(occurring))
        digits = [unknown for unknown in open_ones if self._must(unknown, Must.DIGIT)]
        roots = self._roots(unsolved, open_ones, values)
        if roots is None or (digits and roots.positive_surds + roots.other_surds):
            return Roots(digits[0], DIGITS) if digits else None
        is_signed = self._must(roots.unknown, Must.POSITIVE, Must.NOT_NEGATIVE)
        surds = roots.positive_surds + (0 if is_signed else roots.other_surds)
        if surds and not self._must(roots.unknown, Must.WHOLE):
            raise Abstention(Reason.IMPOSSIBLE, "an amount is irrational")
        if surds:
            self.objection = f"an amount that must {Must.WHOLE} is irrational"
        return roots

    def _roots(
        self, unsolved: list[Equation], open_ones: list[Unknown], values: Values
    ) -> Roots | None:
        """Try the equations that the answer needs, which are fewer, before all of them."""
        needed = without_idle(unsolved, {*values, *self.asked})
        for equations in [needed, unsolved] if len(needed) < len(unsolved) else [unsolved]:
            present = {u for e in equations for u in unknowns_in(e.left, e.right)}
            order = sorted((u for u in open_ones if u in present), key=self.asked.__contains__)
            if order and (roots := find_roots(equations, order, values)):
                return roots
        return None

    def _must(self, unknown: Unknown, *musts: Must) -> bool:
        return any(Condition(unknown, must) in self._conditions for must in musts)
