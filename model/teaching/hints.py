"""Three hints: what is asked and known, how the amounts relate, and the sum to do."""

import re
from collections.abc import Iterable, Iterator
from fractions import Fraction

from model import numerals
from model.algebra.terms import Number, Operation, Operator, Term
from model.teaching.board import formula_line, headed, stops_between
from model.teaching.figures import Figure, Form, Origin
from model.teaching.notation import BOX, write
from model.teaching.planning import Plan
from model.teaching.rewriting import sides, subterms
from model.teaching.words import sentence_case

_MOST_REASONS = 4
_MOST_OPERATIONS = 3
"""A longer sum is too much to take in, so the hint gives only its first step."""
_NUMERAL = re.compile(numerals.NUMERAL)
_WITH_REMAINDER = ("quotient", "remainder", "affordable")


def hints_of(plan: Plan) -> tuple[str, ...]:
    hints = (_asked_and_known(plan), _relations(plan), _sum_to_do(plan))
    kept = ([line for line in hint if not gives_away(line, plan)] for hint in hints)
    return tuple("\n".join(lines) for lines in kept if lines and not lines[-1].endswith(":"))


def gives_away(line: str, plan: Plan) -> bool:
    """It holds a part of the key that the problem does not hold itself."""
    secrets = {abs(part.value) for part in plan.style.reading.answer} & _numbers_in(line)
    if secrets:
        secrets -= _numbers_in(plan.style.words.text)
        # "A quarter" is as good as a 4.
        secrets -= {Fraction(n) for each in _stated(plan) for n in each.value.as_integer_ratio()}
    return bool(secrets)


def reason_for(plan: Plan, step: Figure) -> str:
    if step.note.reason or step.rates:
        return step.note.reason
    is_formula = plan.style.writes_formula(step) or plan.style.is_algebraic
    return formula_line(plan, step) if is_formula else ""


def unused_numbers(plan: Plan) -> list[Number]:
    used = {each.span for each in _stated(plan)}
    told = _numbers_of(sides(plan.style.every_equation)) if plan.style.has_distractors else []
    return [number for number in told if number.span not in used]


def _numbers_in(text: str) -> set[Fraction]:
    return {numerals.parse(found)[0] for found in _NUMERAL.findall(text)}


def _numbers_of(terms: list[Term]) -> list[Number]:
    """Those that the text gives, in its order."""
    numbers = {t.span: t for t in subterms(*terms) if isinstance(t, Number) and t.span}
    return [numbers[span] for span in sorted(numbers)]


def _stated(plan: Plan) -> list[Number]:
    return _numbers_of(plan.style.terms)


def _asked_and_known(plan: Plan) -> list[str]:
    words, names = plan.style.words, [figure.note.name for figure in plan.answers]
    if plan.style.names_question and all(names):
        lines = [words.say("hint.find", names=words.listed(_distinct(names)))]
    else:
        lines = [words.say("hint.question", question=words.question())]
    known = list(_known(plan))
    named = _distinct(f"• {sentence_case(name)}: {amount}" for name, amount in known if name)
    lines += [words.say("hint.known"), *named] if named else []
    if plan.sheet and not plan.style.lists_givens:
        several = len(plan.sheet.figures) > 1
        return [*lines, words.say("hint.use_letters" if several else "hint.use_letter")]
    if others := [amount for name, amount in known if not name]:
        key = "hint.also" if named else "hint.numbers"
        lines.append(words.say(key, amounts=words.listed(others)))
    if unused := [plan.style.stated(plan.bench.figure(each)) for each in unused_numbers(plan)]:
        lines.append(words.say("hint.unused", amounts=words.listed(unused)))
    return lines


def _known(plan: Plan) -> Iterator[tuple[str, str]]:
    """Each stated amount, with its name if it has one."""
    bench, pen, style = plan.bench, plan.pen, plan.style
    sums = (term for term in subterms(*style.terms) if isinstance(term, Operation))
    compounds = {term.left: term for term in sums if style.is_compound(term)}
    within = {term.right for term in compounds.values()}
    renamed = {f.source: f for f in bench.figures.values() if f.note.name and not f.is_step}
    ratios = style.ratios()
    yield from ((style.name_of("ratio"), ratio) for ratio in ratios.values())
    for stated in _stated(plan):
        figure = bench.figure(stated)
        if whole := compounds.get(stated):
            amount = f"{pen.amount(figure)} {pen.amount(bench.figure(whole.right))}"
            yield _title(bench.figure(whole)), amount
        elif stated not in within and not any(stated in parts for parts in ratios):
            title = _title(renamed.get(figure, figure))
            if given := style.as_given(stated, title, style.stated(figure)):
                yield given


def _title(figure: Figure) -> str:
    return figure.note.heading if figure.note.name else figure.note.symbol


def _relations(plan: Plan) -> list[str]:
    lines, reasons = plan.style.opening(), list[str]()
    for figure in plan.figures:
        if figure.origin is Origin.ALGEBRA and plan.sheet:
            return _distinct([*lines, *reasons[:_MOST_REASONS], *plan.sheet.declarations])
        is_boxed = BOX in plan.bench.equations_for.get(figure, "") and not any(reasons)
        if figure.origin is Origin.GIVEN or is_boxed:
            lines += figure.preamble
        lines += [plan.style.words.say("hint.rate", rate=plan.pen.rate(r)) for r in figure.rates]
        if figure.is_step:
            reasons = _distinct([*reasons, reason_for(plan, figure)])
    bullet = "• " if len(reasons) > 1 else ""
    return _distinct([*lines, *(bullet + reason for reason in reasons[:_MOST_REASONS])])


def _sum_to_do(plan: Plan) -> list[str]:
    say, setting_out = plan.style.words.say, plan.bench.equations_for
    if plan.sheet:
        return [say("hint.solve"), *plan.sheet.equations]
    if plan.knot:
        return [*(setting_out[f] for f in plan.figures if f in setting_out), say("hint.go_on")]
    is_plain = not any(f.form is Form.CLOCK or f.note.idea in _WITH_REMAINDER for f in plan.figures)
    if len(plan.answers) == 1 and plan.steps and is_plain:
        term = plan.pen.term(plan.answers[0], plan.pen.bare, lambda _: True, hundredths=True)
        operations = sum(isinstance(each, Operation) for each in subterms(term))
        is_short = operations <= min(_MOST_OPERATIONS, _count_operations(plan))
        if is_short or len(plan.steps) == 1:
            line = f"{write(term, plainly=plan.style.is_elementary)} = {BOX}"
            return headed(say("hint.work_out"), line)
    return _first_step(plan)


def _count_operations(plan: Plan) -> int:
    """Each once, where a sum that is written out in full may repeat some."""
    return sum(len(figure.rates) + bool(figure.operator) for figure in plan.figures) + any(
        figure.form is Form.PERCENT for figure in plan.answers
    )


def _first_step(plan: Plan) -> list[str]:
    pen, say = plan.pen, plan.style.words.say
    steps = [step for step in plan.steps if step.note.idea != "compound" and not step.rates]
    if not steps:
        return []
    step = steps[0]
    if step.note.idea == "elapsed":
        end, start = step.operands
        return headed(say("hint.count_on"), " → ".join(map(pen.clock, stops_between(start, end))))
    line = f"{pen.sum_of(step)} = {BOX}"
    if step.operator in (Operator.DIV, Operator.MOD) and step.note.idea in _WITH_REMAINDER:
        return headed(say("hint.work_out"), say("solution.remainder", division=line, remainder=BOX))
    if step in plan.answers:
        return headed(say("hint.work_out"), line)
    return [f"{say('hint.first')}:", *headed(step.note.heading, line)]


def _distinct(lines: Iterable[str]) -> list[str]:
    return [line for line in dict.fromkeys(lines) if line]
