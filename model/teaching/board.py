"""Sets each step out as a teacher writes it on the board."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise

from model.algebra.terms import Operator
from model.numerals import MINUTES_IN_HOUR
from model.teaching.figures import Figure, Origin
from model.teaching.notation import number, rank_of, write
from model.teaching.planning import Plan
from model.teaching.words import sentence_case
from model.units import Unit

LINE_WIDTH = 36
"""About what a phone shows."""
_HOUR = Unit.parse("h")


def headed(heading: str, line: str) -> list[str]:
    if not heading:
        return [line]
    heading = f"{sentence_case(heading)}:"
    return [f"{heading} {line}"] if len(heading) + len(line) < LINE_WIDTH else [heading, line]


def formula_line(plan: Plan, step: Figure) -> str:
    formula, head = plan.pen.formula(step), step.note.symbol or step.note.heading
    return sentence_case(f"{head} = {formula}" if head and formula else formula)


def stops_between(start: Figure, end: Figure) -> list[Fraction]:
    """Counting on goes to the next hour, then by whole hours, and then to the end."""
    first, last = start.minutes, end.minutes
    hours = (first + -first % MINUTES_IN_HOUR, last - last % MINUTES_IN_HOUR)
    return sorted({first, last, *(hour for hour in hours if first < hour < last)})


class Board:
    def __init__(self, plan: Plan) -> None:
        self._plan, self._style, self._pen = plan, plan.style, plan.pen
        self._rates: set[str] = set()

    def blocks(self) -> Iterator[list[str]]:
        """The lines of each step."""
        waiting: list[str] = []
        for figure in self._plan.figures:
            waiting += figure.preamble
            if figure.origin is Origin.ALGEBRA:
                yield waiting
                waiting = []
            elif figure in self._plan.steps:
                yield list(dict.fromkeys(waiting + self._step(figure)))
                waiting = []
        yield waiting

    def _step(self, step: Figure) -> list[str]:
        pen, heading = self._pen, step.note.heading
        if step.origin is Origin.CONVERSION:
            return [*self._new_rates(step), *self._conversion(step)]
        if step.note.idea == "compound":
            return self._compound(step)
        if step.note.idea == "elapsed":
            return self._counting_on(step)
        if step.operator in (Operator.DIV, Operator.MOD):
            return self._division(step)
        is_root = step.operator is Operator.POWER and step.operands[1].value == Fraction(1, 2)
        if is_root and self._style.is_elementary:
            side, area = pen.amount(step), pen.amount(step.operands[0])
            return [f"{side} × {side} = {area}", *headed(heading, side)]
        if self._style.writes_formula(step) and pen.formula(step):
            return [formula_line(self._plan, step), *(f"= {each}" for each in self._stages(step))]
        if step.note.symbol and step.note.name:
            heading = f"{step.note.name} ({step.note.symbol})"
        return _folded(heading, pen.sum_of(step), pen.counted(step))

    def _stages(self, step: Figure) -> Iterator[str]:
        """Each line works out the innermost brackets and powers of the one before."""
        done: set[Figure] = set()
        yield self._pen.sum_of(step)
        while ready := {f for f in _groups(step.source, done) if not _groups(f.source, done)}:
            done |= ready
            yield self._pen.sum_of(step, done)
        yield self._pen.counted(step)

    def _new_rates(self, step: Figure) -> list[str]:
        new = [line for line in map(self._pen.rate, step.rates) if line not in self._rates]
        self._rates.update(new)
        return new

    def _conversion(self, step: Figure) -> list[str]:
        measured, (source,) = self._pen.words.measured, step.operands
        before, after = (measured(number(f.value, f.form), f.unit) for f in (source, step))
        if source.value == 1 or step.value == source.value:
            return [f"{before} = {after}"]
        working = write(self._pen.term(step, lambda f: number(f.value, f.form), lambda _: False))
        return _folded("", f"{before} = {measured(f'({working})', step.unit)}", after)

    def _compound(self, step: Figure) -> list[str]:
        pen, (large, small) = self._pen, step.operands
        whole = f"{pen.amount(large.operands[0])} {pen.amount(small)}"
        return [*self._new_rates(large), whole, f"= {pen.sum_of(step)}", f"= {pen.amount(step)}"]

    def _counting_on(self, step: Figure) -> list[str]:
        pen, (end, start) = self._pen, step.operands
        lines, gaps = [], []
        for earlier, later in pairwise(stops_between(start, end)):
            hours, minutes = divmod(later - earlier, MINUTES_IN_HOUR)
            gaps.append(Figure(step.value * (later - earlier) / step.minutes, step.unit))
            said = pen.amount(gaps[-1])
            if not minutes and step.unit != _HOUR:
                said = f"{pen.words.measured(str(hours), _HOUR)} = {said}"
            lines.append(f"{pen.clock(earlier)} → {pen.clock(later)} ({said})")
        if len(gaps) > 1:
            lines += _folded(step.note.heading, " + ".join(map(pen.bare, gaps)), pen.amount(step))
        return lines

    def _division(self, step: Figure) -> list[str]:
        """One line gives both the quotient and the remainder."""
        pen, (whole, divisor) = self._pen, step.operands
        earlier = self._plan.steps[: self._plan.steps.index(step)]
        if any(f.operator is Operator.DIV and f.operands == step.operands for f in earlier):
            return []
        quotient, remainder = divmod(whole.value, divisor.value)
        line = f"{pen.sum_of(step)} = {number(Fraction(quotient))}"
        if not remainder:
            return headed(step.note.heading, line)
        left = pen.amount(Figure(remainder, whole.unit))
        return [pen.words.say("solution.remainder", division=line, remainder=left)]


def _folded(heading: str, working: str, result: str) -> list[str]:
    """A sum that is too long for a phone has its result below it."""
    line = f"{working} = {result}"
    if len(line) <= LINE_WIDTH:
        return headed(heading, line)
    return [*([f"{sentence_case(heading)}:"] if heading else []), working, f"= {result}"]


def _groups(operation: Figure, done: set[Figure]) -> list[Figure]:
    """The operations within it that are worked out before it. A chain is worked all at once."""
    groups = []
    for place, operand in enumerate(operation.operands):
        if operand.is_inline and operand not in done:
            inner = operand.source
            is_chain = rank_of(inner.operator) == rank_of(operation.operator) and (
                place == 0 or inner.operator is operation.operator is Operator.TIMES
            )
            groups += _groups(inner, done) + ([] if is_chain else [operand])
    return groups
