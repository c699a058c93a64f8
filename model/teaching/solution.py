"""A worked solution: the steps, the answer in a sentence, and a check."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise

from model.algebra.terms import Operator
from model.amounts import write_answer
from model.numerals import MINUTES_IN_HOUR
from model.teaching.checks import check_of
from model.teaching.figures import Figure, Origin, Rate
from model.teaching.notation import Pen, number, rank_of, write
from model.teaching.planning import Plan
from model.teaching.words import sentence_case

LINE_WIDTH = 36
"""About what a phone shows."""


def solution_of(plan: Plan) -> str:
    style = plan.bench.style
    blocks = [style.opening(), _givens(plan), *_Board(plan).blocks(), [_conclusion(plan)]]
    if check := check_of(plan):
        heading = style.words.say("solution.check")
        blocks.append(
            headed(heading, f"{check[0]} ✓")
            if len(check) == 1
            else [f"{heading}:", *check[:-1], f"{check[-1]} ✓"]
        )
    return "\n\n".join("\n".join(block).strip() for block in blocks if block)


def headed(heading: str, line: str) -> list[str]:
    if not heading:
        return [line]
    heading = f"{sentence_case(heading)}:"
    return [f"{heading} {line}"] if len(heading) + len(line) < LINE_WIDTH else [heading, line]


def rate_line(pen: Pen, rate: Rate) -> str:
    measured = pen.words.measured
    return f"{measured('1', rate.large)} = {measured(number(rate.size), rate.small)}"


def formula_line(pen: Pen, step: Figure) -> str:
    formula, head = pen.formula(step), step.note.symbol or step.note.heading
    return sentence_case(f"{head} = {formula}") if head and formula else formula


def stops_between(start: Figure, end: Figure) -> list[int]:
    """Counting on goes to the next hour, then by whole hours, and then to the end."""
    first, last = int(start.value), int(end.value)
    hours = (first + -first % MINUTES_IN_HOUR, last - last % MINUTES_IN_HOUR)
    return sorted({first, last, *(hour for hour in hours if first < hour < last)})


class _Board:
    def __init__(self, plan: Plan) -> None:
        self._plan, self._style = plan, plan.bench.style
        self._pen, self._say = plan.bench.pen, self._style.words.say
        self._rates: set[tuple[object, object]] = set()

    def blocks(self) -> Iterator[list[str]]:
        waiting: list[str] = []
        for figure in self._plan.figures:
            waiting += figure.preamble
            if figure.origin is Origin.ALGEBRA or figure in self._plan.steps:
                lines = [] if figure.origin is Origin.ALGEBRA else self._step(figure)
                yield list(dict.fromkeys(waiting + lines)) if lines else waiting
                waiting = []
        yield waiting

    def _step(self, step: Figure) -> list[str]:
        heading = step.note.heading
        if step.origin is Origin.CONVERSION:
            return [*self._new_rates(step), self._conversion(step)]
        if step.note.idea == "compound":
            return self._compound(step)
        if step.note.idea == "elapsed":
            return self._counting_on(step)
        if step.operator in (Operator.DIV, Operator.MOD):
            return self._division(step)
        if (
            step.operator is Operator.POWER
            and self._style.is_elementary
            and step.operands[1].value < 1
        ):
            side, area = self._pen.amount(step), self._pen.amount(step.operands[0])
            return [f"{side} × {side} = {area}", *headed(heading, side)]
        if self._style.writes_formula(step) and self._pen.formula(step):
            return [formula_line(self._pen, step), *(f"= {each}" for each in self._stages(step))]
        if step.note.symbol and step.note.name:
            heading = f"{step.note.name} ({step.note.symbol})"
        return headed(heading, f"{self._pen.sum_of(step)} = {self._pen.counted(step)}")

    def _stages(self, step: Figure) -> Iterator[str]:
        """Each line works out the innermost brackets and powers of the one before."""
        done: set[Figure] = set()
        while True:
            yield self._pen.sum_of(step, done)
            ready = {each for each in _groups(step.source, done) if not _groups(each.source, done)}
            if not ready:
                yield self._pen.counted(step)
                return
            done |= ready

    def _new_rates(self, step: Figure) -> list[str]:
        new = [rate for rate in step.rates if (rate.large, rate.small) not in self._rates]
        self._rates.update((rate.large, rate.small) for rate in new)
        return [rate_line(self._pen, rate) for rate in new]

    def _conversion(self, step: Figure) -> str:
        pen, (source,) = self._pen, step.operands
        if source.value == 1 and len(step.rates) == 1 and source.unit == step.rates[0].large:
            return rate_line(pen, step.rates[0])
        before, after = (
            pen.words.measured(number(f.value, f.form), f.unit) for f in (source, step)
        )
        if step.value == source.value:
            return f"{before} = {after}"
        working = write(pen.term(step, lambda f: number(f.value, f.form), lambda _: False))
        return f"{before} = {pen.words.measured(f'({working})', step.unit)} = {after}"

    def _compound(self, step: Figure) -> list[str]:
        large, small = step.operands
        rates = self._new_rates(large)
        whole = f"{self._pen.amount(large.operands[0])} {self._pen.amount(small)}"
        line = f"{whole} = {self._pen.sum_of(step)} = {self._pen.amount(step)}"
        return [
            *rates,
            *([line] if len(line) < LINE_WIDTH else line.replace(" = ", "\n= ").split("\n")),
        ]

    def _counting_on(self, step: Figure) -> list[str]:
        pen, (end, start) = self._pen, step.operands
        stops = stops_between(start, end)
        gaps = [Figure(Fraction(later - earlier), step.unit) for earlier, later in pairwise(stops)]
        lines = [
            f"{pen.clock(Fraction(earlier))} → {pen.clock(Fraction(later))}: {pen.amount(gap)}"
            for (earlier, later), gap in zip(pairwise(stops), gaps, strict=True)
        ]
        total = f"{' + '.join(map(pen.bare, gaps))} = {pen.amount(step)}"
        return lines + (headed(step.note.heading, total) if len(gaps) > 1 else [])

    def _division(self, step: Figure) -> list[str]:
        whole, divisor = step.operands
        quotient, remainder = divmod(whole.value, divisor.value)
        line = f"{self._pen.sum_of(step)} = {number(Fraction(quotient))}"
        if remainder:
            left = self._pen.amount(Figure(remainder, whole.unit))
            line = self._say("solution.remainder", division=line, remainder=left)
        earlier = self._plan.steps[: self._plan.steps.index(step)]
        same = [f for f in earlier if f.operator is Operator.DIV and f.operands == step.operands]
        return [] if same else [line]


def _groups(operation: Figure, done: set[Figure]) -> list[Figure]:
    """The operations within it that a line would work out before it. A chain is worked at once."""
    groups = []
    for place, operand in enumerate(operation.operands):
        if operand.is_inline and operand not in done:
            inner = operand.source
            is_chain = rank_of(inner.operator) == rank_of(operation.operator) and (
                place == 0 or inner.operator is operation.operator is Operator.TIMES
            )
            groups += _groups(inner, done) + ([] if is_chain else [operand])
    return groups


def _givens(plan: Plan) -> list[str]:
    pen = plan.bench.pen
    if not plan.bench.style.lists_givens:
        return []
    given = [f for f in plan.figures if f.origin is Origin.GIVEN and f.note.symbol]
    given.sort(key=lambda figure: (len(figure.note.symbol), figure.note.symbol))
    lines = dict.fromkeys(f"{f.note.symbol} = {pen.amount(f)}" for f in given)
    symbols = {f.note.symbol for f in given}
    return [", ".join(lines)] if lines and len(lines) == len(symbols) else []


def _conclusion(plan: Plan) -> str:
    style, pen = plan.bench.style, plan.bench.pen
    say, key = style.words.say, style.reading.answer
    names = [figure.note.name or figure.source.note.name for figure in plan.answers]
    amounts = [pen.counted(figure) for figure in plan.answers]
    if key[0].unit and len(key) == 1:
        amounts = [write_answer(key, style.words.catalogue)]
    if special := style.conclusion(amounts):
        return special
    if [part.label for part in key] == ["quotient", "remainder"]:
        return say("solution.left_over", quotient=amounts[0], remainder=amounts[1])
    if len(key) == 1:
        return (
            say("solution.named", name=names[0], amount=amounts[0])
            if names[0]
            else say("solution.answer", amount=amounts[0])
        )
    if all(names) and len(set(names)) == len(names):
        parts = [
            say("solution.part", name=n, amount=a) for n, a in zip(names, amounts, strict=True)
        ]
        return say("solution.parts", parts=style.words.listed(parts))
    return say("solution.answers", amounts=write_answer(key, style.words.catalogue))
