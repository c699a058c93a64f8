"""Works a problem out in the order that a teacher would, and keeps each step."""

from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property

from model.abstention import Abstention, Reason
from model.algebra.system import Equation
from model.algebra.terms import Operation, Term, Unknown, unknowns_in
from model.teaching.algebra.letters import solve_with_letters
from model.teaching.algebra.sheet import Sheet
from model.teaching.backwards import Backwards
from model.teaching.figures import Figure, Form, Note, in_order
from model.teaching.knots import Knot, knot_of
from model.teaching.notation import Pen
from model.teaching.parts import solve_by_parts
from model.teaching.styles.style import Style
from model.teaching.workbench import Workbench
from model.units import COUNT, PERCENT

_CHAINED = ("total", "effort", "plain_added")


@dataclass
class Plan:
    bench: Workbench
    answers: tuple[Figure, ...] = ()
    """One for each part of the key."""
    solved: list[Equation] = field(default_factory=list)
    """The equations that had to be solved, rather than just worked out, in order."""
    knot: Knot | None = None
    sheet: Sheet | None = None
    """The algebra, if there was any."""

    @property
    def style(self) -> Style:
        return self.bench.style

    @property
    def pen(self) -> Pen:
        return self.bench.pen

    @cached_property
    def figures(self) -> list[Figure]:
        return in_order(self.answers)

    @cached_property
    def steps(self) -> list[Figure]:
        """The larger part of 6 kg 250 g is converted within that amount's own step."""
        within = {f.operands[0] for f in self.figures if f.note.idea == "compound"}
        return [figure for figure in self.figures if figure.is_step and figure not in within]


def plan_of(style: Style) -> Plan:
    """Raises Abstention unless its last steps give the key."""
    plan = Plan(Workbench(style))
    _propagate(plan)
    if not all(map(plan.bench.knows, style.asked)):
        _untie(plan, knot_of(plan.bench))
        _propagate(plan)
    if not all(map(plan.bench.knows, style.asked)):
        raise Abstention(Reason.TOO_BIG, "it cannot be worked step by step")
    plan.answers = tuple(_answer(plan.bench, place) for place in range(len(style.asked)))
    if plan.sheet and style.reading.system.asks_every_solution:
        plan.answers = plan.sheet.every_answer(plan.answers)
    _join_sums(plan.figures)
    used = set(plan.figures)
    plan.solved = [e for e in plan.solved if used & set(map(plan.bench.figure, _unknowns(e)))]
    key = sorted(part.value for part in style.reading.answer)
    if sorted(key_value(figure, figure.value) for figure in plan.answers) != key:
        raise Abstention(Reason.FAULT, "the working does not reach the key")
    return plan


def key_value(answer: Figure, value: Fraction) -> Fraction:
    """A key has 25 for 25%."""
    return value * 100 if answer.form is Form.PERCENT else value


def _join_sums(figures: list[Figure]) -> None:
    """Three amounts are added in one step."""
    uses = Counter(operand for figure in figures for operand in figure.operands)
    for figure in figures:
        first = figure.operands[0] if figure.operands else figure
        is_chain = first.operator is figure.operator and first.note.idea == figure.note.idea
        if is_chain and figure.note.idea in _CHAINED and uses[first] == 1:
            first.is_step &= bool(first.note.name or first.preamble)


def _unknowns(equation: Equation) -> list[Unknown]:
    return unknowns_in(equation.left, equation.right)


def _propagate(plan: Plan) -> None:
    """Work forwards while that is possible, and backwards only when it is not."""
    bench = plan.bench
    while True:
        ready = [(e, bench.open_in(e)) for e in bench.style.equations]
        single = [(e, open_ones[0]) for e, open_ones in ready if len(open_ones) == 1]
        if forward := next(((e, u) for e, u in single if u in (e.left, e.right)), None):
            bench.work_forwards(*forward)
            continue
        possible = [e for e, _ in single if Backwards(bench, e).is_possible()]
        if not possible:
            return
        if Backwards(bench, possible[0]).work():
            plan.solved.append(possible[0])


def _untie(plan: Plan, knot: Knot) -> None:
    if not (plan.style.counts_parts(knot) and solve_by_parts(plan.bench, knot)):
        plan.sheet = solve_with_letters(plan.bench, knot)
    plan.knot = knot
    plan.solved += knot.equations


def _answer(bench: Workbench, place: int) -> Figure:
    term: Term = bench.style.asked[place]
    unit = bench.style.reading.system.questions[place].unit or COUNT
    figure = bench.figure(term)
    if isinstance(term, Operation):
        bench.name(figure, bench.style.answer_note(figure))
    if unit == PERCENT:
        figure.form = Form.PERCENT
        return figure
    if figure.form is Form.PERCENT:
        figure.form = Form.PLAIN
    answer = bench.arithmetic.convert(figure, unit)
    if answer is not figure:
        answer.note = Note(figure.note.name)
    return answer
