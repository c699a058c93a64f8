"""Slips that belong to a method: remainders, clock times, conversions and algebra."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from model.algebra.system import Must
from model.algebra.terms import Operator
from model.numerals import MINUTES_IN_HOUR
from model.teaching.figures import Figure, Origin
from model.teaching.guide import Slip
from model.teaching.notation import shown_unit
from model.teaching.planning import Plan, key_value
from model.teaching.slips.outcome import Outcome, outcome

_WRONG_SIZES = {7: 5, 10: 100, 12: 10, 24: 12, 60: 100, 100: 10, 1_000: 100, 10_000: 100}
"""What pupils take a unit to hold, by what it does hold."""


def of_remainders(plan: Plan) -> Iterator[Outcome]:
    say, step = plan.style.words.say, plan.answers[0]
    if step.note.idea == "round_up":
        yield Outcome(Slip.OFF_BY_ONE, [step.value - 1], say("slip.round_up"))
    if step.operator in (Operator.DIV, Operator.MOD):
        quotient, remainder = divmod(step.operands[0].value, step.operands[1].value)
        if step.operator is Operator.MOD:
            yield Outcome(Slip.OTHER_UNKNOWN, [Fraction(quotient)], say("slip.quotient"))
        elif remainder:
            yield Outcome(Slip.OFF_BY_ONE, [step.value + 1], say("slip.round_down"))
            yield Outcome(Slip.OTHER_UNKNOWN, [remainder], say("slip.remainder"))


def of_clocks(plan: Plan) -> Iterator[Outcome]:
    say = plan.style.words.say
    for step in plan.steps:
        if step.note.idea == "elapsed" and step.minutes != step.value:
            yield outcome(plan, Slip.OFF_BY_ONE, {step: step.value + 1}, say("slip.extra_hour"))
        elif step.note.idea == "elapsed":
            end, start = map(_as_written, step.operands)
            yield outcome(plan, Slip.PLACE_VALUE, {step: end - start}, say("slip.clock"))
            if end // 100 != start // 100:
                longer = {step: step.value + MINUTES_IN_HOUR}
                yield outcome(plan, Slip.OFF_BY_ONE, longer, say("slip.extra_hour"))


def of_stopping_early(plan: Plan) -> Iterator[Outcome]:
    say, answer = plan.style.words.say, plan.answers[0]
    for step in reversed(plan.steps):
        is_alike = shown_unit(step.unit) == answer.unit and step.form is answer.form
        if is_alike and step.origin is not Origin.CONVERSION and step.note.idea != "compound":
            if step.note.name:
                feedback = say("slip.stopped_at_named", name=step.note.heading)
            else:
                feedback = say("slip.stopped_at", sum=plan.pen.sum_of(step))
            yield Outcome(Slip.STOPPED_EARLY, [key_value(step, step.value)], feedback)


def of_conversions(plan: Plan) -> Iterator[Outcome]:
    words = plan.style.words
    conversions = [figure for figure in plan.figures if figure.rates]
    for rates in dict.fromkeys(figure.rates for figure in conversions):
        reminder = words.say("hint.rate", rate=words.listed([*map(plan.pen.rate, rates)]))
        alike = [figure for figure in conversions if figure.rates == rates]
        factors = {"not_converted": Fraction(1)}
        if len(rates) == 1 and (size := _WRONG_SIZES.get(int(rates[0].size))):
            factors["wrong_rate"] = replace(rates[0], size=Fraction(size)).factor
        # With two rates at once, neither unit is simply the smaller.
        reversal = "wrong_way" if len(rates) == 1 else "wrong_rate"
        # Nobody divides the hours of "6 hours 10 minutes" and then adds the minutes.
        if any(figure in plan.steps for figure in alike):
            factors[reversal] = alike[0].operands[0].value / alike[0].value
        for key, factor in factors.items():
            changes = {figure: figure.operands[0].value * factor for figure in alike}
            found = outcome(plan, Slip.CONVERSION, changes, words.say(f"slip.{key}"), reminder)
            # With 5 l and 900 ml, a pupil takes the 5 from the 900.
            yield replace(found, values=[abs(value) for value in found.values])


def of_algebra(plan: Plan) -> Iterator[Outcome]:
    conditions = plan.style.reading.system.conditions
    if not plan.sheet or len(plan.sheet.figures) > 1 or Must.DIGIT in {c.must for c in conditions}:
        return
    for slip, name, value, feedback in plan.sheet.slips:
        figure = plan.sheet.figures[name]
        # One who stops at 3x = 36 does not go on to work with the 36.
        if slip is not Slip.STOPPED_EARLY or plan.answers == (figure,):
            yield outcome(plan, slip, {figure: value}, feedback)


def _as_written(time: Figure) -> Fraction:
    """9:35 as 935."""
    hours, minutes = divmod(time.value, MINUTES_IN_HOUR)
    return hours * 100 + minutes
