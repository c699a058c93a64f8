"""A worked solution: the steps, the answer in a sentence, and a check."""

from model.amounts import write_answer
from model.teaching.board import Board, headed
from model.teaching.checks import check_of
from model.teaching.figures import Origin
from model.teaching.planning import Plan


def solution_of(plan: Plan) -> str:
    opening = plan.style.opening()
    blocks = [opening, _givens(plan), *Board(plan).blocks(), [_conclusion(plan)], _check(plan)]
    return "\n\n".join("\n".join(block).strip() for block in blocks if block)


def _givens(plan: Plan) -> list[str]:
    """`a = 9, d = 4, n = 25`, unless a letter stands for more than one of them."""
    given = [f for f in plan.figures if f.origin is Origin.GIVEN and f.note.symbol]
    given.sort(key=lambda figure: (len(figure.note.symbol), figure.note.symbol))
    lines = dict.fromkeys(f"{f.note.symbol} = {plan.pen.bare(f)}" for f in given)
    is_clear = len(lines) == len({figure.note.symbol for figure in given})
    return [", ".join(lines)] if lines and is_clear and plan.style.lists_givens else []


def _conclusion(plan: Plan) -> str:
    words, key = plan.style.words, plan.style.reading.answer
    names = [figure.note.name or figure.source.note.name for figure in plan.answers]
    amounts = [plan.pen.counted(figure) for figure in plan.answers]
    if special := plan.style.conclusion(amounts):
        return special
    if len(key) == 1:
        is_plain = key[0].unit or key[0].value % 1
        amount = write_answer(key, words.catalogue) if is_plain else amounts[0]
        if names[0]:
            return words.say("solution.named", name=names[0], amount=amount)
        return words.say("solution.answer", amount=amount)
    if [part.label for part in key] == ["quotient", "remainder"]:
        return words.say("solution.left_over", quotient=amounts[0], remainder=amounts[1])
    if all(names) and len(set(names)) == len(names):
        pairs = zip(names, amounts, strict=True)
        parts = [words.say("solution.part", name=name, amount=amount) for name, amount in pairs]
        return words.say("solution.parts", parts=words.listed(parts))
    return words.say("solution.answers", amounts=write_answer(key, words.catalogue))


def _check(plan: Plan) -> list[str]:
    if not (lines := check_of(plan)):
        return []
    heading, lines[-1] = plan.style.words.say("solution.check"), f"{lines[-1]} ✓"
    return headed(heading, lines[0]) if len(lines) == 1 else [f"{heading}:", *lines]
