"""The check at the foot of a solution: the answer put back, or the last step undone."""

from collections.abc import Iterator
from fractions import Fraction

from model.algebra.system import Equation
from model.algebra.terms import Operation, Operator, Term, Unknown, unknowns_in
from model.teaching.figures import INVERSES, Figure, Form, Origin
from model.teaching.notation import Pen, Text, number, write
from model.teaching.planning import Plan
from model.teaching.rewriting import sides

_LONGEST_LINE = 30


def check_of(plan: Plan) -> list[str]:
    worked = [step for step in plan.steps if step.origin is not Origin.CONVERSION] or plan.steps
    equations = plan.knot.equations if plan.knot else plan.solved[-1:]
    unknowns = unknowns_in(*sides(equations))
    if plan.knot or (worked and worked[-1] in map(plan.bench.figure, unknowns)):
        return list(dict.fromkeys(line for e in equations for line in _put_back(plan, e)))
    return _undone(plan, worked[-1].source) if worked else []


def _put_back(plan: Plan, equation: Equation) -> Iterator[str]:
    bench = plan.bench
    shown = {f.source for f in plan.figures if not f.is_inline}
    named = {figure for term, figure in bench.figures.items() if isinstance(term, Unknown)}
    figures = [bench.figure(side) for side in (equation.left, equation.right)]
    if any(f.form is Form.FRACTION or f.operator is Operator.OVER for f in figures if f.value < 1):
        for figure in figures:
            figure.form = Form.FRACTION if figure.form is Form.PLAIN else figure.form
    for figure in figures:
        new = [f for f in _unshown(figure, shown) if f.operator]
        own_lines = [f for f in new if f in named or f is new[-1]]
        if any(len(_line(plan, f, set(new) - set(own_lines))) > _LONGEST_LINE for f in own_lines):
            own_lines = [f for f in new if f.is_step or f is new[-1]]
        yield from (_line(plan, f, set(new) - set(own_lines)) for f in own_lines)


def _unshown(figure: Figure, shown: set[Figure]) -> list[Figure]:
    is_lowest = [each.value for each in figure.operands] == [*figure.value.as_integer_ratio()]
    is_fraction = figure.operator is Operator.OVER and (figure.form is Form.FRACTION or is_lowest)
    if figure.source in shown or (is_fraction and all(each.span for each in figure.operands)):
        return []
    below = [each for operand in figure.operands for each in _unshown(operand, shown)]
    return list(dict.fromkeys([*below, figure]))


def _line(plan: Plan, figure: Figure, opened: set[Figure]) -> str:
    pen = plan.pen
    term = pen.term(figure, pen.bare, lambda each: each.source in opened)
    return f"{write(term, plainly=plan.style.is_elementary)} = {pen.bare(figure)}"


def _undone(plan: Plan, step: Figure) -> list[str]:
    pen = plan.pen
    step = step.operands[0] if step.note.idea == "round_up" else step
    if step.operator is Operator.MINUS and all(f.form is Form.CLOCK for f in step.operands):
        end, start = map(pen.bare, step.operands)
        return [f"{start} + {pen.amount(step)} = {end}"]
    if step.operator in (Operator.DIV, Operator.MOD):
        whole, divisor = step.operands
        quotient, remainder = divmod(whole.value, divisor.value)
        term = Text(number(Fraction(quotient))) * Text(pen.bare(divisor))
        term = term + Text(number(remainder)) if remainder else term
        return [f"{write(term, plainly=True)} = {pen.bare(whole)}"]
    term, reached = _inverse(pen, Text(pen.bare(step)), step)
    if reached.form is Form.PERCENT and step.form is not Form.PERCENT:
        term *= Text("100%")
    line = f"{write(term, plainly=plan.style.is_elementary)} = {pen.bare(reached)}"
    return [line] if reached is not step else []


def _inverse(pen: Pen, result: Term, figure: Figure) -> tuple[Term, Figure]:
    """Undo an operation, and those written inside it. Gives the sum, and what it comes back to."""
    if figure.rates:
        for rate in reversed(figure.rates):
            result = Operation(INVERSES[rate.operator], result, Text(number(rate.size)))
        return result, figure.operands[0]
    if figure.operator is Operator.POWER and figure.is_step and figure.operands[1].value in (2, 3):
        for _ in range(int(figure.operands[1].value) - 1):
            result /= Text(pen.bare(figure.operands[0]))
        return result, figure.operands[0]
    if figure.operator not in INVERSES:
        return result, figure
    inner, other = figure.operands
    if figure.operator in (Operator.PLUS, Operator.TIMES) and _worth(other) > _worth(inner):
        inner, other = other, inner
    if other.value == 0:
        return result, figure
    is_idle = figure.operator is Operator.TIMES and other.value == 1 and inner.is_inline
    if not is_idle:
        result = Operation(INVERSES[figure.operator], result, Text(pen.bare(other)))
    return _inverse(pen, result, inner.source) if inner.is_inline else (result, inner)


def _worth(figure: Figure) -> tuple[bool, bool, bool]:
    """A check tells more if it comes back to a rate, or to one of the problem's amounts."""
    is_constant = figure.origin is Origin.GIVEN and (not figure.span or figure.note.name == "π")
    return figure.is_inline, figure.form is Form.PERCENT, not is_constant
