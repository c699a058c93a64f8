"""Equations in several letters: by elimination if they are two and linear, else by substitution."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import count
from math import lcm

from model.algebra.terms import Term, as_term, map_leaves, unknowns_in
from model.teaching.algebra.expressions import (
    Equality,
    NotPolynomial,
    Sum,
    coefficient,
    collected,
    degree,
    expanded,
    folded,
    letter,
    root_text,
    scaled,
    term_of,
    written,
)
from model.teaching.algebra.sheet import Sheet
from model.teaching.algebra.single import lowest_terms, solve_single, tidy
from model.teaching.notation import MINUS, number

_NEGATED = Fraction(-1)
_LEAST_WORTH_DIVIDING = 5


def solve_together(sheet: Sheet, equations: Sequence[Equality], names: Sequence[str]) -> None:
    """Raises NotPolynomial if no school method suits them."""
    _Simultaneous(sheet).solve(equations, names)


class _Simultaneous:
    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._numbers = count(1)

    def solve(self, equations: Sequence[Equality], names: Sequence[str]) -> None:
        if len(equations) < len(names):
            raise NotPolynomial
        if len(names) == 1:
            solve_single(self._sheet, self._begin(equations[0]), names[0])
            return
        tagged = dict(self._standard(equation) for equation in equations[: len(names)])
        sums = {tag: _linear_sum(equation) for tag, equation in tagged.items()}
        linear = {tag: terms for tag, terms in sums.items() if terms}
        is_full = all(coefficient(terms, name) for terms in linear.values() for name in names)
        if len(names) == len(linear) == 2 and is_full:
            self._eliminate(linear, names)
        elif linear:
            self._substitute(tagged, linear, names)
        else:
            self._divide(tagged, names)

    def _begin(self, equation: Equality) -> Equality:
        """Write it as it stands, and then with its arithmetic done."""
        self._sheet.write(equation)
        equation = Equality(folded(equation.left), folded(equation.right))
        self._sheet.write(equation)
        return equation

    def _tag(self) -> str:
        """Numbers the last line."""
        tag = f"({next(self._numbers)})"
        self._sheet.lines[-1] += f" … {tag}"
        return tag

    def _standard(self, equation: Equality) -> tuple[str, Equality]:
        """A linear equation becomes ax + by = c."""
        sheet = self._sheet
        if len(sheet.lines) > 1 and not sheet.lines[-2].endswith(")"):
            # The equation above took several lines.
            sheet.lines.append("")
        equation = self._begin(equation)
        if _linear_sum(equation) or "/" in str(equation):
            stated = str(equation)
            left, right = tidy(sheet, equation)
            terms = collected(left + scaled(right, _NEGATED))
            is_in_place = not degree(right) and not coefficient(left)
            if (
                is_in_place
                and left[0][0] < 0
                and stated == str(Equality(term_of(left[::-1]), term_of(right)))
            ):
                # Turning y − x = 14 into x − y = −14 would only bring in a negative number.
                return self._tag(), equation
            terms = scaled(terms, Fraction(1 if terms[0][0] > 0 else -1))
            reason = "move" if degree(right) else "subtract" if coefficient(left) > 0 else "add"
            moved = number(abs(coefficient(left)))
            sheet.write(_equality(terms), "" if is_in_place else reason, number=moved)
            common = lowest_terms(terms)
            # Dividing 6x + 3y = 840 by 3 could spoil a pair that is ready to subtract.
            if is_in_place and "(" not in stated and common in range(_LEAST_WORTH_DIVIDING):
                common = Fraction(1)
            equation = _equality(scaled(terms, 1 / common))
            sheet.write(equation, "divide", number=number(common))
        return self._tag(), equation

    def _eliminate(self, linear: dict[str, Sum], names: Sequence[str]) -> None:
        sheet = self._sheet

        def multipliers(name: str) -> list[Fraction]:
            sizes = [abs(coefficient(terms, name)) for terms in linear.values()]
            return [lcm(*map(int, sizes)) / size for size in sizes]

        gone = min(reversed(names), key=lambda name: sum(multipliers(name)))
        (kept,) = (name for name in names if name != gone)
        sheet.lines.append("")
        rows = []
        for (tag, terms), multiplier in zip(linear.items(), multipliers(gone), strict=True):
            if multiplier != 1:
                sheet.lines.append(f"{tag} × {number(multiplier)}:")
                sheet.write(_equality(scaled(terms, multiplier)))
            rows.append((tag if multiplier == 1 else self._tag(), scaled(terms, multiplier)))
        rows.sort(key=lambda row: -coefficient(row[1], kept))
        (first_tag, first), (second_tag, second) = rows
        adds = coefficient(first, gone) != coefficient(second, gone)
        rest = collected(first + (second if adds else scaled(second, _NEGATED)))
        if degree(rest) != 1:
            raise NotPolynomial
        sheet.lines.append(f"{first_tag} {'+' if adds else MINUS} {second_tag}:")
        self.solve([_equality(rest)], [kept])
        tag, terms = min(linear.items(), key=lambda row: abs(coefficient(row[1], gone)))
        self._put_back(_equality(terms), tag, kept, gone)

    def _put_back(self, equation: Equality, tag: str, known: str, sought: str) -> None:
        sheet, value = self._sheet, self._sheet.values[known]
        sheet.lines.append("")
        sheet.remark("substitute", value=root_text(known, value), equation=tag)
        sides = [_put(side, known, as_term(value)) for side in (equation.left, equation.right)]
        self.solve([Equality(*sides)], [sought])

    def _substitute(
        self, tagged: dict[str, Equality], linear: dict[str, Sum], names: Sequence[str]
    ) -> None:
        sheet = self._sheet
        choices = [(t, n) for t in linear for n in reversed(names) if coefficient(linear[t], n)]
        tag, name = min(
            choices, key=lambda c: (abs(coefficient(linear[c[0]], c[1])), len(linear[c[0]]))
        )
        others = [each for each in linear[tag] if each[1] != (name,)]
        rest = scaled(others, -1 / coefficient(linear[tag], name))
        meaning = term_of(sorted(rest, key=lambda each: each[0] < 0))
        sheet.lines.append("")
        sheet.write(Equality(letter(name), meaning), "from", equation=tag)
        remaining = {other: equation for other, equation in tagged.items() if other != tag}
        tags = sheet.words.listed(list(remaining))
        sheet.remark("substitute", value=f"{name} = {written(meaning)}", equation=tags)
        self.solve(
            [
                Equality(folded(e.left, {name: meaning}), folded(e.right, {name: meaning}))
                for e in remaining.values()
            ],
            [each for each in names if each != name],
        )
        if unknowns_in(meaning):
            filled = map_leaves(meaning, self._valued)
            sheet.lines.append(f"{name} = {written(filled)} = {number(sheet.values[name])}")

    def _divide(self, tagged: dict[str, Equality], names: Sequence[str]) -> None:
        """Two terms of a geometric progression."""
        sums = {tag: collected(expanded(e.left - e.right)) for tag, e in tagged.items()}
        if len(names) != 2 or any(len(terms) != 2 or terms[1][1] for terms in sums.values()):
            raise NotPolynomial
        (low_tag, low), (high_tag, high) = sorted(sums.items(), key=lambda row: degree(row[1]))
        gaps = {name: high[0][1].count(name) - low[0][1].count(name) for name in names}
        gone, kept = sorted(names, key=lambda name: abs(gaps[name]))
        if gaps[gone] or gaps[kept] < 1:
            raise NotPolynomial
        ratio = (high[1][0] / high[0][0]) / (low[1][0] / low[0][0])
        self._sheet.lines.append("")
        self._sheet.lines.append(f"{high_tag} ÷ {low_tag}:")
        power = term_of([(Fraction(1), (kept,) * gaps[kept])])
        self.solve([Equality(power, as_term(ratio))], [kept])
        self._put_back(tagged[low_tag], low_tag, kept, gone)

    def _valued(self, leaf: Term) -> Term:
        names = [unknown.measure for unknown in unknowns_in(leaf)]
        return as_term(self._sheet.values[names[0]]) if names else leaf


def _put(term: Term, name: str, meaning: Term) -> Term:
    return map_leaves(term, lambda leaf: meaning if leaf == letter(name) else leaf)


def _linear_sum(equation: Equality) -> Sum:
    """All on one side, or nothing if it is not linear."""
    try:
        terms = collected(expanded(equation.left - equation.right))
    except NotPolynomial:
        return []
    return terms if degree(terms) == 1 else []


def _equality(terms: Sum) -> Equality:
    """From a sum that is zero."""
    return Equality(term_of([each for each in terms if each[1]]), as_term(-coefficient(terms)))
