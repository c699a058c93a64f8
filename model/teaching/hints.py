"""Three hints: what is asked and known, how the amounts relate, and the sum to do."""

import re
from collections.abc import Iterable, Iterator
from fractions import Fraction

from model import numerals
from model.algebra.terms import Number, Operation
from model.reading.facts import parts_of
from model.teaching.figures import Figure, Form, Origin
from model.teaching.notation import BOX, write
from model.teaching.planning import Plan
from model.teaching.rewriting import sides, subterms
from model.teaching.solution import formula_line, headed, rate_line, stops_between
from model.teaching.words import sentence_case

_MOST_IDEAS = 4
_MOST_OPERATIONS = 3
_NUMERAL = re.compile(numerals.NUMERAL)


def hints_of(plan: Plan) -> tuple[str, ...]:
    hints = (_asked_and_known(plan), _relations(plan), _sum_to_do(plan))
    kept = ([line for line in hint if not gives_away(line, plan)] for hint in hints)
    return tuple("\n".join(lines) for lines in kept if lines and not lines[-1].endswith(":"))


def gives_away(line: str, plan: Plan) -> bool:
    """It holds a part of the key that the problem's own text does not."""
    secrets = {abs(part.value) for part in plan.bench.style.reading.answer} & _numbers_in(line)
    if secrets:
        secrets -= _numbers_in(plan.bench.style.words.text)
        secrets -= {number.value for number in _stated_numbers(plan)}
    return bool(secrets)


def reason_for(plan: Plan, step: Figure) -> str:
    style = plan.bench.style
    if step.note.reason or step.rates or not (style.writes_formula(step) or style.is_algebraic):
        return step.note.reason
    return formula_line(plan.bench.pen, step)


def unused_numbers(plan: Plan) -> list[Number]:
    style = plan.bench.style
    spans = {each.span for each in _stated_numbers(plan)}
    told = parts_of(sides(style.every_equation), Number)
    return list(
        dict.fromkeys(n for n in told if n.span and n.span not in spans and style.has_distractors)
    )


def _numbers_in(text: str) -> set[Fraction]:
    return {numerals.parse(found)[0] for found in _NUMERAL.findall(text)}


def _stated_numbers(plan: Plan) -> list[Number]:
    style = plan.bench.style
    numbers = [n for n in parts_of([*sides(style.equations), *style.asked], Number) if n.span]
    return sorted(dict.fromkeys(numbers), key=lambda each: each.span or (0, 0))


def _asked_and_known(plan: Plan) -> list[str]:
    style = plan.bench.style
    words, names = style.words, list(dict.fromkeys(figure.note.name for figure in plan.answers))
    if all(names) and len(names) == len(plan.answers) and style.shows_formulas:
        lines = [words.say("hint.find", names=words.listed(names))]
    else:
        lines = [words.say("hint.question", question=words.question())]
    known = list(_known(plan))
    named = [f"• {sentence_case(name)}: {amount}" for name, amount in known if name]
    lines += [words.say("hint.known"), *dict.fromkeys(named)] if named else []
    if plan.sheet:
        return [
            *lines,
            words.say(
                "hint.use_two_letters" if len(plan.sheet.figures) > 1 else "hint.use_letters"
            ),
        ]
    if others := [amount for name, amount in known if not name]:
        lines.append(
            words.say("hint.also" if named else "hint.numbers", amounts=words.listed(others))
        )
    if unused := [plan.bench.pen.counted(plan.bench.figure(n)) for n in unused_numbers(plan)]:
        lines.append(words.say("hint.unused", amounts=words.listed(unused)))
    return lines


def _known(plan: Plan) -> Iterator[tuple[str, str]]:
    """Each stated amount, with its name if it has one."""
    bench, style = plan.bench, plan.bench.style
    terms = subterms(*sides(style.equations), *style.asked)
    compounds = {t.left: t for t in terms if isinstance(t, Operation) and style.is_compound(t)}
    renamed = {f.source: f for f in bench.figures.values() if f.note.name and not f.is_step}
    for stated in _stated_numbers(plan):
        figure = bench.figure(stated)
        if whole := compounds.get(stated):
            amount = f"{bench.pen.amount(figure)} {bench.pen.amount(bench.figure(whole.right))}"
            yield bench.figure(whole).note.name, amount
        elif all(stated != each.right for each in compounds.values()):
            note = renamed.get(figure, figure).note
            yield (note.heading if note.name else ""), bench.pen.counted(figure)


def _relations(plan: Plan) -> list[str]:
    lines = plan.bench.style.opening()
    ideas: list[str] = []
    for figure in plan.figures:
        if figure.origin is Origin.ALGEBRA and plan.sheet:
            return _distinct([*lines, *ideas[:_MOST_IDEAS], *plan.sheet.declarations])
        if figure.origin is Origin.GIVEN:
            lines += figure.preamble
        if figure.rates:
            lines += [
                plan.bench.style.words.say("hint.rate", rate=rate_line(plan.bench.pen, rate))
                for rate in figure.rates
            ]
        elif figure.is_step:
            ideas = _distinct([*ideas, reason_for(plan, figure)])
            lines += (
                figure.preamble
                if BOX in plan.bench.equations_for.get(figure, "") and not ideas[1:]
                else ()
            )
    if len(ideas) > 1 and not plan.bench.style.shows_formulas:
        ideas = [f"• {idea}" for idea in ideas]
    return _distinct([*lines, *ideas[:_MOST_IDEAS]])


def _sum_to_do(plan: Plan) -> list[str]:
    bench, pen, say = plan.bench, plan.bench.pen, plan.bench.style.words.say
    if plan.sheet:
        return [say("hint.solve"), *plan.sheet.equations]
    anchors = [f for f in plan.figures if f in bench.equations_for and not f.is_step]
    if anchors:
        return [bench.equations_for[anchors[0]], say("hint.go_on")]
    worked = [f for f in plan.figures if f.operator or f.rates]
    is_plain = all(f.form is not Form.CLOCK and f.note.idea not in _SPECIAL for f in plan.figures)
    if len(plan.answers) == 1 and worked and is_plain:
        term = pen.term(plan.answers[0], pen.bare, lambda _: True, hundredths=True)
        operations = sum(isinstance(each, Operation) for each in subterms(term))
        if operations <= _MOST_OPERATIONS or len(plan.steps) == 1:
            return headed(
                say("hint.work_out"), f"{write(term, plainly=bench.style.is_elementary)} = {BOX}"
            )
    return _first_step(plan)


_SPECIAL = ("quotient", "remainder", "affordable")


def _first_step(plan: Plan) -> list[str]:
    pen, say = plan.bench.pen, plan.bench.style.words.say
    steps = [step for step in plan.steps if step.note.idea != "compound" and not step.rates]
    if not steps:
        return []
    step = steps[0]
    if step.note.idea == "elapsed":
        stops = stops_between(*reversed(step.operands))
        return headed(say("hint.count_on"), " → ".join(pen.clock(Fraction(each)) for each in stops))
    line = f"{pen.sum_of(step)} = {BOX}"
    if step.note.idea in _SPECIAL:
        line = say("solution.remainder", division=line, remainder=BOX)
    if step in plan.answers or step.note.idea in _SPECIAL:
        return headed(say("hint.work_out"), line)
    return [f"{say('hint.first')}:", *headed(step.note.heading, line)]


def _distinct(lines: Iterable[str]) -> list[str]:
    return [line for line in dict.fromkeys(lines) if line]
