"""Slips in one operation: the wrong one, none at all, or careless columns."""

from collections.abc import Iterator
from contextlib import suppress

from model.algebra.terms import Operator
from model.teaching.figures import INVERSES, Figure, Form, Origin, calculate
from model.teaching.guide import Slip
from model.teaching.hints import reason_for
from model.teaching.notation import SIGNS, SUM, inline_parts, rank_of
from model.teaching.planning import Plan
from model.teaching.slips.columns import careless_columns
from model.teaching.slips.outcome import Outcome, outcome
from model.units import COUNT

_SIMPLER = {Operator.TIMES: Operator.PLUS, Operator.OVER: Operator.MINUS}
_DICTATED = (
    "compound",
    "round_up",
    "fraction",
    "one_of_parts",
    "whole",
    "unit_fraction",
    "plain_added",
)
"""The steps whose operations a method dictates, so that the student does not choose them."""


def of_each_operation(plan: Plan) -> Iterator[Outcome]:
    if plan.sheet and plan.style.is_algebraic:
        return
    for find in (_opposite, _left_out, _powers, _simpler, _columns):
        for step in reversed(plan.steps):
            for figure in inline_parts(step):
                if figure.operator and (figure is step or figure.is_inline):
                    with suppress(ArithmeticError):
                        yield from find(plan, figure, reason_for(plan, step))


def _opposite(plan: Plan, figure: Figure, reason: str) -> Iterator[Outcome]:
    """A student may divide for multiply, but only where that is all there is to do."""
    is_alone = sum(not step.rates for step in plan.steps) == 1 or (
        plan.style.is_elementary and figure.operator is not Operator.TIMES
    )
    is_whole_step = figure.is_step and not any(each.is_inline for each in figure.operands)
    is_likely = is_whole_step and (is_alone or rank_of(figure.operator) == SUM)
    if figure.operator in INVERSES and is_likely and _is_chosen(figure):
        yield from _instead(plan, figure, INVERSES[figure.operator], Slip.OPPOSITE, reason)


def _simpler(plan: Plan, figure: Figure, reason: str) -> Iterator[Outcome]:
    is_likely = plan.style.is_elementary and not plan.style.shows_formulas
    if figure.operator in _SIMPLER and is_likely and _is_chosen(figure):
        yield from _instead(plan, figure, _SIMPLER[figure.operator], Slip.WRONG_OPERATION, reason)


def _instead(
    plan: Plan, figure: Figure, operator: Operator, slip: Slip, reason: str
) -> Iterator[Outcome]:
    first, second = figure.operands
    if operator in (Operator.MINUS, Operator.OVER) and first.value < second.value:
        first, second = second, first
    value = calculate(operator, first.value, second.value)
    if value and (figure.value % 1 or not value % 1):
        feedback = plan.style.words.say("slip.worked", sum=_sum(plan, first, operator, second))
        yield outcome(plan, slip, {figure: value}, feedback, reason)


def _powers(plan: Plan, figure: Figure, _: str) -> Iterator[Outcome]:
    say, (base, exponent) = plan.style.words.say, figure.operands
    if figure.operator is Operator.POWER and exponent.value > 1:
        feedback = say("slip.power", sum=_sum(plan, base, Operator.TIMES, exponent))
        yield outcome(plan, Slip.WRONG_OPERATION, {figure: base.value * exponent.value}, feedback)
    elif figure.operator is Operator.POWER and not plan.style.is_elementary:
        yield outcome(plan, Slip.STOPPED_EARLY, {figure: base.value}, say("slip.root_left_out"))


def _left_out(plan: Plan, figure: Figure, reason: str) -> Iterator[Outcome]:
    """A number in a longer working, or a formula's own constant."""
    kept, lost = figure.operands
    is_count = kept.origin is Origin.GIVEN and (kept.unit == COUNT != lost.unit or not kept.span)
    if figure.operator is Operator.TIMES and is_count:
        kept, lost = lost, kept
    is_number = lost.source.origin is Origin.GIVEN and lost.form is Form.PLAIN and not lost.preamble
    is_constant = plan.style.shows_formulas and not lost.source.span
    is_longer = kept.origin is not Origin.GIVEN or figure not in plan.answers
    is_ordinary = figure.operator in INVERSES and figure.note.idea not in ("compound", "whole")
    is_like = kept.unit == figure.unit and kept.form is figure.form
    if figure.operator and is_number and is_ordinary and is_like and (is_constant or is_longer):
        amount = plan.pen.bare(lost)
        part = f"{SIGNS[figure.operator]} {f'({amount})' if lost.value < 0 else amount}"
        feedback = plan.style.words.say("slip.left_out", part=part)
        yield outcome(plan, Slip.MISSED_STEP, {figure: kept.value}, feedback, reason)


def _columns(plan: Plan, figure: Figure, _: str) -> Iterator[Outcome]:
    first, second = figure.operands
    if not (figure.operator and plan.style.is_elementary and _is_chosen(figure)):
        return
    if careless := careless_columns(figure.operator, first.value, second.value):
        key = "slip.borrowing" if figure.operator is Operator.MINUS else "slip.carrying"
        feedback = plan.style.words.say(key, sum=_sum(plan, first, figure.operator, second))
        yield outcome(plan, Slip.PLACE_VALUE, {figure: careless}, feedback)


def _sum(plan: Plan, first: Figure, operator: Operator, second: Figure) -> str:
    return f"{plan.pen.bare(first)} {SIGNS[operator]} {plan.pen.bare(second)}"


def _is_chosen(figure: Figure) -> bool:
    return figure.note.idea not in _DICTATED and all(
        each.form is Form.PLAIN and (each.span or each.origin is not Origin.GIVEN)
        for each in figure.operands
    )
