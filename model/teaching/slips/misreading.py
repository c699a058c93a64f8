"""Slips in reading a problem: a wrong equation, a wrong question or a needless number."""

from collections.abc import Iterator
from fractions import Fraction

from model.abstention import Abstention
from model.algebra.solver import solve
from model.algebra.system import Must, Question, System
from model.algebra.terms import Number, Term
from model.teaching.figures import Origin
from model.teaching.guide import Slip
from model.teaching.hints import unused_numbers
from model.teaching.planning import Plan
from model.teaching.rewriting import rewritten, rewritten_all
from model.teaching.slips.outcome import Outcome, outcome
from model.teaching.styles.style import Misreading, Style
from model.units import COUNT


def of_equations(plan: Plan) -> Iterator[Outcome]:
    for misreading in plan.style.misreadings():
        yield Outcome(misreading.slip, _answers_if(plan.style, misreading), misreading.feedback)


def of_question(plan: Plan) -> Iterator[Outcome]:
    say, (answer, *others) = plan.style.words.say, plan.answers
    if len(others) == 1 and answer.unit == others[0].unit:
        yield Outcome(Slip.OTHER_UNKNOWN, [others[0].value, answer.value], say("slip.swapped"))
    for figure in filter(None, map(plan.bench.figures.get, plan.style.rivals())):
        is_alike = figure.unit == answer.unit and figure.form is answer.form
        if is_alike and figure.origin is not Origin.GIVEN:
            name = figure.note.name and figure.note.heading
            feedback = say("slip.other_named", name=name) if name else say("slip.other")
            yield Outcome(Slip.OTHER_UNKNOWN, [figure.value], feedback)


def of_distractors(plan: Plan) -> Iterator[Outcome]:
    answer = plan.answers[0]
    for unused in map(plan.bench.figure, unused_numbers(plan)):
        feedback = plan.style.words.say("slip.distractor", amount=plan.style.stated(unused))
        if unused.unit == answer.unit:
            yield outcome(plan, Slip.DISTRACTOR, {answer: answer.value + unused.value}, feedback)
        for given in plan.figures:
            if given.span and given.unit == unused.unit:
                yield outcome(plan, Slip.DISTRACTOR, {given: unused.value}, feedback)


def _answers_if(style: Style, misreading: Misreading) -> tuple[Fraction, ...]:
    """Nothing if the changed equations have no one answer."""
    reading, change = style.reading, misreading.change

    def plain(term: Term) -> Term:
        """A wrong formula need not make sense of its units, so they are dropped."""
        if not isinstance(term, Number):
            return term
        working = reading.conversion.working_unit(term.unit.dimension)
        return Number(term.value * term.unit.size / working.size)

    system = System(rewritten_all(rewritten_all(style.equations, change), plain))
    asked = [misreading.asked] if misreading.asked else style.asked
    for term, question in zip(asked, reading.system.questions, strict=False):
        one = Number(Fraction(1), question.unit or COUNT)
        answer = rewritten(rewritten(term, change) / one, plain)
        system.questions.append(Question(answer, label=question.label))
    for unknown in style.unknowns:
        if reading.values.get(unknown, 1) > 0:
            system.require(unknown, Must.POSITIVE)
    try:
        return solve(system).answers
    except Abstention:
        return ()
