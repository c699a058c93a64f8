"""The check at the foot of a solution: the answer put back into the problem, or the last step undone."""

from collections.abc import Iterator

from model.algebra.system import Equation
from model.algebra.terms import Operator, Term
from model.teaching.figures import Figure, Form, Origin, in_order
from model.teaching.notation import Pen, Text, number, write
from model.teaching.planning import Plan

_MOST_OPERATIONS_IN_LINE = 5


def check_of(plan: Plan) -> list[str]:
    if plan.solved:
        equations = plan.solved[-2:] if plan.sheet else plan.solved[-1:]
        return list(dict.fromkeys(line for e in equations for line in _put_back(plan, e)))
    if not plan.steps:
        return []
    worked = [step for step in plan.steps if step.origin is not Origin.CONVERSION]
    return _undone(plan.bench.pen, (worked or plan.steps)[-1].source)


def _put_back(plan: Plan, equation: Equation) -> Iterator[str]:
    bench, pen, known = plan.bench, plan.bench.pen, set(plan.figures)
    for side in (equation.left, equation.right):
        figure = bench.figure(side)
        new = [f for f in in_order((figure,)) if f not in known and f.operator]
        if len(new) <= _MOST_OPERATIONS_IN_LINE:
            new = new[-1:]
            opened = set(in_order((figure,))) - known
        else:
            opened = {f for f in new if f.is_inline}
            new = [f for f in new if f not in opened or f is new[-1]]
        for step in new:
            term = pen.term(
                step, pen.bare, lambda f: f in opened and f.origin is not Origin.CONVERSION
            )  # noqa: B023
            yield f"{write(term)} = {pen.bare(step)}"


def _undone(pen: Pen, step: Figure) -> list[str]:
    result = Text(pen.bare(step))
    if step.origin is Origin.CONVERSION:
        term: Term = result
        for rate in reversed(step.rates):
            size = Text(number(rate.size))
            term = term / size if rate.operator is Operator.TIMES else term * size
        return [f"{write(term)} = {pen.bare(step.operands[0])}"]
    if step.note.role == "round_up":
        step = step.operands[0]
    if step.operator is None:
        return []
    first, second = step.operands
    left, right = Text(pen.bare(first)), Text(pen.bare(second))
    match step.operator:
        case Operator.MINUS if first.form is second.form is Form.CLOCK:
            return [f"{right.text} + {pen.amount(step)} = {left.text}"]
        case Operator.DIV | Operator.MOD:
            quotient, remainder = divmod(first.value, second.value)
            term = Text(str(quotient)) * right
            term = term + Text(number(remainder)) if remainder else term
        case Operator.PLUS:
            term = result - right
        case Operator.MINUS:
            term = result + right
        case Operator.TIMES if second.form is Form.PERCENT:
            return [f"{write(result / left)} × 100% = {right.text}"]
        case Operator.TIMES:
            term = result / right
        case Operator.OVER:
            term = result * right
        case _:
            term = result
            for _ in range(int(second.value) - 1):
                term = term / left
    return [f"{write(term)} = {left.text}"]
