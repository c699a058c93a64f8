"""The wrong answers that a student is likely to give, each from one slip in the working."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction

from model.algebra.terms import Operation, Operator
from model.numerals import MINUTES_IN_HOUR, has_places
from model.problem import Part
from model.teaching.columns import careless_columns
from model.teaching.figures import Figure, Form, Origin, calculate
from model.teaching.guide import Mistake, Slip
from model.teaching.hints import gives_away, reason_for, unused_numbers
from model.teaching.misreading import answers_if
from model.teaching.notation import SIGNS, Text, write
from model.teaching.options import gist
from model.teaching.planning import Plan, key_value
from model.teaching.solution import rate_line
from model.units import COUNT

MOST_MISTAKES = 6
_MOST_TIMES_THE_KEY = 1_000
_OPPOSITES = {
    Operator.PLUS: Operator.MINUS,
    Operator.MINUS: Operator.PLUS,
    Operator.TIMES: Operator.OVER,
    Operator.OVER: Operator.TIMES,
}
_SIMPLER = {Operator.TIMES: Operator.PLUS, Operator.OVER: Operator.MINUS}
_WRONG_SIZES = {1_000: 100, 100: 10, 60: 100, 10: 100, 12: 10, 7: 5, 10_000: 100, 3_600: 60, 24: 12}


@dataclass(frozen=True)
class _Found:
    slip: Slip
    values: Sequence[Fraction]
    feedback: str


def mistakes_of(plan: Plan) -> tuple[Mistake, ...]:
    key = plan.bench.style.reading.answer
    mistakes: dict[tuple[Fraction, ...], Mistake] = {}
    for found in _Finder(plan).all():
        if len(found.values) != len(key) or gives_away(found.feedback, plan):
            continue
        answer = tuple(replace(p, value=v) for p, v in zip(key, found.values, strict=True))
        if gist(answer) != gist(key) and all(map(_is_believable, answer, key)):
            mistakes.setdefault(gist(answer), Mistake(found.slip, answer, found.feedback))
    return tuple(mistakes.values())[:MOST_MISTAKES]


def _is_believable(part: Part, key: Part) -> bool:
    """A pupil who gets 3.72 buses knows that it is wrong."""
    if (part.value <= 0 < key.value) or abs(part.value) > _MOST_TIMES_THE_KEY * max(
        abs(key.value), 1
    ):
        return False
    if key.unit is None and 0 < key.value < 1:
        return part.value < 1
    return has_places(part.value, 2 if key.value % 1 or key.unit else 0)


class _Finder:
    def __init__(self, plan: Plan) -> None:
        self._plan, self._style, self._pen = plan, plan.bench.style, plan.bench.pen
        self._say = self._style.words.say

    def all(self) -> Iterator[_Found]:
        """The more telling a slip is, the sooner it comes."""
        for misreading in self._style.misreadings():
            yield _Found(misreading.slip, answers_if(self._style, misreading), misreading.feedback)
        yield from self._of_remainders_and_clocks()
        yield from self._other_unknowns()
        yield from self._stopping_early()
        yield from self._of_conversions()
        yield from self._of_algebra()
        yield from self._of_distractors()
        for find in (self._opposite, self._left_out, self._simpler, self._columns):
            for step in reversed(self._plan.steps):
                for figure in _operations_in(step):
                    with suppress(ArithmeticError):
                        yield from find(figure, reason_for(self._plan, step))

    def _if(self, slip: Slip, changes: Mapping[Figure, Fraction], *feedback: str) -> _Found:
        try:
            values = [key_value(answer, answer.value_if(changes)) for answer in self._plan.answers]
        except ArithmeticError:
            values = []
        return _Found(slip, values, "\n".join(filter(None, feedback)))

    def _worked(self, first: Figure, operator: Operator, second: Figure) -> str:
        sum_ = write(Operation(operator, Text(self._pen.bare(first)), Text(self._pen.bare(second))))
        return self._say("slip.worked", sum=sum_)

    def _opposite(self, figure: Figure, reason: str) -> Iterator[_Found]:
        if figure.operator in _OPPOSITES and _is_ordinary(figure):
            yield self._instead(figure, _OPPOSITES[figure.operator], Slip.OPPOSITE, reason)

    def _simpler(self, figure: Figure, reason: str) -> Iterator[_Found]:
        first, second = figure.operands
        if figure.operator is Operator.POWER and second.value > 1:
            feedback = self._say("slip.power", sum=f"{self._pen.bare(first)} × {second.value}")
            yield self._if(Slip.WRONG_OPERATION, {figure: first.value * second.value}, feedback)
        elif figure.operator is Operator.POWER:
            feedback = self._say("slip.root_left_out")
            yield self._if(Slip.STOPPED_EARLY, {figure: first.value}, feedback)
        elif (
            figure.operator in _SIMPLER and not self._style.shows_formulas and _is_ordinary(figure)
        ):
            yield self._instead(figure, _SIMPLER[figure.operator], Slip.WRONG_OPERATION, reason)

    def _instead(self, figure: Figure, operator: Operator, slip: Slip, reason: str) -> _Found:
        first, second = figure.operands
        if operator in (Operator.MINUS, Operator.OVER) and first.value < second.value:
            first, second = second, first
        value = calculate(operator, first.value, second.value)
        if value % 1 and not figure.value % 1:
            return _Found(slip, (), "")
        return self._if(slip, {figure: value}, self._worked(first, operator, second), reason)

    def _left_out(self, figure: Figure, reason: str) -> Iterator[_Found]:
        """The last number of a longer working, or a formula's own constant."""
        if figure.operator not in _OPPOSITES or Form.CLOCK in {f.form for f in figure.operands}:
            return
        first, second = figure.operands
        # A product that loses its count still has the right unit, and so is believable.
        is_turned = figure.operator is Operator.TIMES and (
            first.unit == COUNT != second.unit or not first.span
        )
        kept, lost = (
            (second, first) if is_turned and first.origin is Origin.GIVEN else (first, second)
        )
        is_constant = self._style.shows_formulas and not lost.span
        is_longer = kept.origin is not Origin.GIVEN or figure not in self._plan.answers
        is_number = (
            lost.source.origin is Origin.GIVEN and lost.form is Form.PLAIN and not lost.preamble
        )
        is_own = not self._style.is_algebraic and figure.note.idea != "compound"
        if is_number and is_own and (is_constant or is_longer) and (kept.unit == figure.unit):
            part = f"{SIGNS[figure.operator]} {self._pen.bare(lost)}"
            feedback = self._say("slip.left_out", part=part)
            yield self._if(Slip.MISSED_STEP, {figure: kept.value}, feedback, reason)

    def _columns(self, figure: Figure, _: str) -> Iterator[_Found]:
        first, second = figure.operands
        if figure.operator and _is_ordinary(figure) and self._style.is_elementary:
            if careless := careless_columns(figure.operator, first.value, second.value):
                sum_ = f"{self._pen.bare(first)} {SIGNS[figure.operator]} {self._pen.bare(second)}"
                key = "slip.borrowing" if figure.operator is Operator.MINUS else "slip.carrying"
                yield self._if(Slip.PLACE_VALUE, {figure: careless}, self._say(key, sum=sum_))

    def _stopping_early(self) -> Iterator[_Found]:
        answer, *others = self._plan.answers
        for step in reversed(self._plan.steps) if not others else ():
            is_alike = step.unit == answer.unit and step.form is answer.form
            heading = step.note.heading
            if is_alike and step.origin is not Origin.CONVERSION and step.note.idea != "compound":
                if step.note.name:
                    feedback = self._say("slip.stopped_at_named", name=heading)
                else:
                    feedback = self._say("slip.stopped_at", sum=self._pen.sum_of(step))
                yield _Found(Slip.STOPPED_EARLY, [key_value(step, step.value)], feedback)

    def _other_unknowns(self) -> Iterator[_Found]:
        bench, answers = self._plan.bench, self._plan.answers
        if len(answers) == 2 and answers[0].unit == answers[1].unit:
            values = [answer.value for answer in reversed(answers)]
            yield _Found(Slip.OTHER_UNKNOWN, values, self._say("slip.swapped"))
        for unknown in self._style.rivals():
            figure = bench.figures.get(unknown)
            if figure and len(answers) == 1 and figure.origin is not Origin.GIVEN:
                name = figure.note.heading if figure.note.name else ""
                feedback = (
                    self._say("slip.other_named", name=name) if name else self._say("slip.other")
                )
                if figure.unit == answers[0].unit and figure.form is answers[0].form:
                    yield _Found(Slip.OTHER_UNKNOWN, [figure.value], feedback)

    def _of_conversions(self) -> Iterator[_Found]:
        conversions = [figure for figure in self._plan.figures if figure.rates]
        for figure in conversions:
            (source,), rates = figure.operands, [rate_line(self._pen, r) for r in figure.rates]
            reminder = self._say("hint.rate", rate=self._style.words.listed(rates))
            alike = [each for each in conversions if each.rates == figure.rates]
            missed = {each: each.operands[0].value for each in alike}
            found = self._if(Slip.CONVERSION, missed, self._say("slip.not_converted"), reminder)
            # With 5 l and 900 ml, a pupil takes the 5 from the 900.
            yield replace(found, values=[abs(value) for value in found.values])
            rate, *others = figure.rates
            if not others and (size := _WRONG_SIZES.get(int(rate.size))):
                factor = replace(rate, size=Fraction(size)).factor
                wrong = {each: each.operands[0].value * factor for each in alike}
                yield self._if(Slip.CONVERSION, wrong, self._say("slip.wrong_rate"), reminder)
            backwards = {figure: source.value**2 / figure.value}
            yield self._if(Slip.CONVERSION, backwards, self._say("slip.wrong_way"), reminder)

    def _of_algebra(self) -> Iterator[_Found]:
        sheet = self._plan.sheet
        if sheet and len(sheet.figures) == 1:
            for slip, name, value, feedback in sheet.slips:
                yield self._if(slip, {sheet.figures[name]: value}, feedback)

    def _of_distractors(self) -> Iterator[_Found]:
        answer = self._plan.answers[0]
        for number in unused_numbers(self._plan):
            unused = self._plan.bench.figure(number)
            feedback = self._say("slip.distractor", amount=self._pen.counted(unused))
            if unused.unit == answer.unit:
                yield self._if(Slip.DISTRACTOR, {answer: answer.value + unused.value}, feedback)
            for given in self._plan.figures:
                if given.span and given.unit == unused.unit:
                    yield self._if(Slip.DISTRACTOR, {given: unused.value}, feedback)

    def _of_remainders_and_clocks(self) -> Iterator[_Found]:
        for step in self._plan.steps:
            if step.note.idea == "round_up":
                yield self._if(Slip.OFF_BY_ONE, {step: step.value - 1}, self._say("slip.round_up"))
            elif step.note.idea == "elapsed":
                end, start = (
                    f.value // MINUTES_IN_HOUR * 100 + f.value % MINUTES_IN_HOUR
                    for f in step.operands
                )
                yield self._if(Slip.PLACE_VALUE, {step: end - start}, self._say("slip.clock"))
                feedback = self._say("slip.extra_hour")
                yield self._if(Slip.OFF_BY_ONE, {step: step.value + MINUTES_IN_HOUR}, feedback)
            elif step.operator in (Operator.DIV, Operator.MOD) and self._plan.answers == (step,):
                quotient, remainder = divmod(*(operand.value for operand in step.operands))
                if step.operator is Operator.MOD:
                    yield self._if(
                        Slip.OTHER_UNKNOWN, {step: Fraction(quotient)}, self._say("slip.quotient")
                    )
                elif remainder:
                    yield self._if(
                        Slip.OFF_BY_ONE, {step: step.value + 1}, self._say("slip.round_down")
                    )
                    yield self._if(
                        Slip.OTHER_UNKNOWN, {step: remainder}, self._say("slip.remainder")
                    )


def _operations_in(step: Figure) -> Iterator[Figure]:
    if step.operator:
        yield step
    for operand in step.operands:
        if operand.is_inline:
            yield from _operations_in(operand)


def _is_ordinary(figure: Figure) -> bool:
    """An operation that the student had to choose, as against one that a method dictates."""
    is_chosen = figure.note.idea not in (
        "compound",
        "round_up",
        "fraction",
        "one_of_parts",
        "whole",
        "unit_fraction",
    )
    return is_chosen and all(
        f.form is Form.PLAIN and (f.span or f.origin is not Origin.GIVEN) for f in figure.operands
    )
