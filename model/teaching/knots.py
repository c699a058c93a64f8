"""Equations that cannot be undone one at a time, and the fewest unknowns that they need."""

from dataclasses import dataclass
from itertools import combinations
from typing import TYPE_CHECKING

from model.abstention import Abstention, Reason
from model.algebra.solver import without_idle
from model.algebra.system import Equation
from model.algebra.terms import Term, Unknown, unknowns_in

if TYPE_CHECKING:
    from model.teaching.workbench import Workbench

MOST_LETTERS = 3


@dataclass(frozen=True)
class Knot:
    letters: tuple[Unknown, ...]
    definitions: dict[Unknown, Term]
    """Each other unknown, from the letters and from those defined before it."""
    equations: tuple[Equation, ...]
    """Those that are left to solve."""


def knot_of(bench: "Workbench") -> Knot:
    asked = unknowns_in(*bench.style.asked)
    open_ones = [e for e in bench.style.equations if bench.open_in(e)]
    equations = without_idle(open_ones, {*asked, *unknowns_in(*bench.figures)})
    unknowns = list(dict.fromkeys(u for e in equations for u in bench.open_in(e)))
    unknowns.sort(key=bench.style.precedence)
    for size in range(1, MOST_LETTERS + 1):
        for letters in combinations(unknowns, size):
            knot = _knot_from(bench, letters, equations)
            if len(knot.definitions) + size == len(unknowns):
                return knot
    raise Abstention(Reason.TOO_BIG, "it has too many unknowns to work step by step")


def _knot_from(bench: "Workbench", letters: tuple[Unknown, ...], equations: list[Equation]) -> Knot:
    definitions: dict[Unknown, Term] = {}
    rest = list(equations)
    while True:
        for equation in rest:
            new = [u for u in bench.open_in(equation) if u not in (*letters, *definitions)]
            if len(new) == 1 and new[0] in (equation.left, equation.right):
                definitions[new[0]] = equation.right if new[0] == equation.left else equation.left
                rest.remove(equation)
                break
        else:
            return Knot(letters, definitions, tuple(rest))
