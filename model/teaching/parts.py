"""Solves for one unknown with no algebra: count it as one part, one whole or 100%."""

from dataclasses import dataclass, replace
from fractions import Fraction

from model.algebra.terms import Operation, Operator, Term, Unknown
from model.teaching.figures import Figure, Form, Note, Origin
from model.teaching.knots import Knot
from model.teaching.workbench import Workbench

_Signed = tuple[tuple[int, Figure], ...]


@dataclass(frozen=True)
class _Count:
    """So many parts, and some amounts besides."""

    parts: _Signed = ()
    extras: _Signed = ()


def solve_by_parts(bench: Workbench, knot: Knot) -> bool:
    """False if the problem needs algebra after all."""
    try:
        _Parts(bench, knot).solve()
    except _NotLinear:
        return False
    return True


class _NotLinear(Exception):
    pass


class _Parts:
    def __init__(self, bench: Workbench, knot: Knot) -> None:
        self._bench, self._knot = bench, knot
        self._say = bench.style.words.say
        self._form, opening = bench.style.one_part(knot)
        self._one = Figure(Fraction(1), form=self._form, preamble=opening)
        self._counts: dict[Term, _Count] = {knot.letters[0]: _Count(((1, self._one),))}

    def solve(self) -> None:
        equation = self._knot.equations[0]
        left, right = self._count(equation.left), self._count(equation.right)
        signed, extras = left.parts + _negated(right.parts), right.extras + _negated(left.extras)
        if not _value(signed) or not _value(extras):
            raise _NotLinear
        if _value(signed) < 0:
            signed, extras = _negated(signed), _negated(extras)
        ((_, parts),) = self._gathered(signed, self._idea_of_parts(signed))
        ((_, amount),) = self._gathered(
            extras, "without_extras" if self._form is Form.PLAIN else "fixed_amount"
        )
        for side, other in ((equation.left, right), (equation.right, left)):
            if self._form is Form.PERCENT and isinstance(side, Unknown) and other.parts:
                parts.note = Note(label=self._bench.style.note(side).name).over(parts.note)
        if self._form is Form.PERCENT and amount.origin is Origin.GIVEN and parts.is_step:
            # From "profit = selling price − cost", the 120% is the selling price.
            parts.note = Note(label=amount.note.name).over(parts.note)
        anchor = Figure(amount.value, amount.unit, amount.form, Origin.RELABELLING)
        anchor.operands, anchor.after = (amount,), (self._one, parts)
        figure = self._one_from(anchor, parts)
        anchor.preamble = (self._equivalence(parts, amount),)
        self._bench.equations_for[anchor] = anchor.preamble[0]
        self._bench.settle(self._knot.letters[0], figure)

    def _one_from(self, amount: Figure, parts: Figure) -> Figure:
        if parts.value == 1:
            return amount
        if self._form is Form.FRACTION:
            return self._bench.whole_from(amount, parts)
        idea = "hundred_percent" if self._form is Form.PERCENT else "one_part"
        return self._bench.operate(Operator.OVER, amount, parts, idea)

    def _equivalence(self, parts: Figure, amount: Figure) -> str:
        pen = self._bench.pen
        if self._form is Form.FRACTION:
            share = self._say("step.fraction_of_whole", fraction=pen.bare(parts))
        elif self._form is Form.PERCENT:
            share = pen.bare(parts)
        else:
            share = self._bench.style.parts(parts.value)
        return f"{share} → {pen.amount(amount)}"

    def _idea_of_parts(self, signed: _Signed) -> str:
        is_sum = all(sign > 0 for sign, _ in signed)
        first = max(signed, key=lambda each: each[0] * each[1].value, default=(1, self._one))[1]
        is_rest = first is self._one or first.note.idea == "fraction_subtracted"
        if self._form is Form.FRACTION and not is_sum and not is_rest:
            return "fraction_difference"
        return f"{self._form.name.lower()}_{'added' if is_sum else 'subtracted'}"

    def _count(self, term: Term) -> _Count:
        if term not in self._counts:
            self._counts[term] = self._new_count(term)
        return self._counts[term]

    def _new_count(self, term: Term) -> _Count:
        if self._bench.knows(term):
            return _Count(extras=((1, self._bench.figure(term)),))
        if isinstance(term, Unknown):
            count = self._count(self._knot.definitions[term])
            for _, figure in count.parts if self._form is Form.PERCENT else ():
                figure.note = Note(label=self._bench.style.note(term).name).over(figure.note)
            return count
        assert isinstance(term, Operation)
        left, right = self._count(term.left), self._count(term.right)
        if term.operator in (Operator.PLUS, Operator.MINUS):
            if term.operator is Operator.MINUS:
                right = _Count(_negated(right.parts), _negated(right.extras))
            parts = left.parts + right.parts
            return _Count(
                self._gathered(parts, self._idea_of_parts(parts)), left.extras + right.extras
            )
        if term.operator is Operator.TIMES and not left.parts:
            return self._scaled(right, term.operator, self._bench.figure(term.left))
        if term.operator in (Operator.TIMES, Operator.OVER) and not right.parts:
            return self._scaled(left, term.operator, self._bench.figure(term.right))
        raise _NotLinear

    def _scaled(self, count: _Count, operator: Operator, factor: Figure) -> _Count:
        def scaled(figure: Figure) -> Figure:
            if figure is self._one and operator is Operator.TIMES:
                return replace(factor, note=Note()) if factor.origin is Origin.GIVEN else factor
            if factor.form is Form.FRACTION and operator is Operator.TIMES:
                return self._bench.fraction_of(factor, figure)
            product = self._bench.operate(operator, figure, factor)
            product.form, product.is_step = figure.form, True
            return product

        parts, extras = (tuple((s, scaled(f)) for s, f in each) for each in vars(count).values())
        return _Count(parts, extras)

    def _gathered(self, signed: _Signed, idea: str) -> _Signed:
        """As one figure, whose sum is written with the positive amounts first."""
        sign = -1 if _value(signed) < 0 else 1
        if not signed:
            return ()
        (_, figure), *others = sorted(signed, key=lambda each: each[0] != sign)
        for place, (way, other) in enumerate(others, 1):
            operator = Operator.PLUS if way == sign else Operator.MINUS
            figure = self._bench.operate(operator, figure, other, idea * (place == len(others)))
        return ((sign, figure),)


def _negated(signed: _Signed) -> _Signed:
    return tuple((-sign, figure) for sign, figure in signed)


def _value(signed: _Signed) -> Fraction:
    return sum((sign * f.value * f.unit.size for sign, f in signed), start=Fraction(0))
