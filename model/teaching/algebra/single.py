"""One equation in one letter."""

from fractions import Fraction
from math import gcd, lcm

from model.algebra.terms import Number, Operation, Operator, Term, as_term, unknowns_in
from model.teaching.algebra.expressions import (
    Equality,
    NotPolynomial,
    Sum,
    coefficient,
    collected,
    degree,
    expanded,
    folded,
    joined,
    letter,
    root_text,
    scaled,
    summands,
    term_of,
    written,
)
from model.teaching.algebra.sheet import Sheet
from model.teaching.figures import calculate
from model.teaching.guide import Slip
from model.teaching.notation import number, raised

_MOST_EXPONENT = 64


def solve_single(sheet: Sheet, equation: Equality, name: str) -> None:
    """Raises NotPolynomial if no school method suits it."""
    if len(unknowns_in(equation.left, equation.right)) == 1:
        _undo(sheet, equation, name)
        return
    left, right = tidy(sheet, equation)
    match degree(left + scaled(right, Fraction(-1))):
        case 1:
            _linear(sheet, left, right, name)
            _warn_of_brackets(sheet, equation, name)
        case 2:
            _quadratic(sheet, left + scaled(right, Fraction(-1)), name)
        case _:
            raise NotPolynomial


def tidy(sheet: Sheet, equation: Equality) -> tuple[Sum, Sum]:
    """Each side with no fractions or brackets, and its like terms collected."""
    (top, bottom), (other_top, other_bottom) = map(_as_quotient, (equation.left, equation.right))
    if unknowns_in(bottom, other_bottom):
        equation = Equality(folded(top * other_bottom), folded(other_top * bottom))
        sheet.write(equation, "cross_multiply")
    sides = [list(summands(side)) for side in (equation.left, equation.right)]
    if (common := lcm(*(factor.denominator for side in sides for factor, _ in side))) > 1:
        cleared = [joined([(factor * common, rest) for factor, rest in side]) for side in sides]
        equation = Equality(*cleared)
        sheet.write(equation, "multiply", number=common)
    left, right = expanded(equation.left), expanded(equation.right)
    if "(" in str(equation):
        sheet.write(Equality(term_of(left), term_of(right)), "expand")
    elif "×" in str(equation):
        sheet.write(Equality(term_of(left), term_of(right)), "simplify")
    if len(collected(left) + collected(right)) < len([each for each, _ in left + right if each]):
        sheet.write(Equality(term_of(collected(left)), term_of(collected(right))), "collect")
    return collected(left), collected(right)


def lowest_terms(terms: Sum) -> Fraction:
    """What to divide by, so that the numbers are whole, share no factor and begin positive."""
    factors = [factor for factor, _ in terms]
    common = Fraction(gcd(*(f.numerator for f in factors)), lcm(*(f.denominator for f in factors)))
    return common if factors[0] > 0 else -common


def _as_quotient(term: Term) -> tuple[Term, Term]:
    match term:
        case Number(value):
            return as_term(value.numerator), as_term(value.denominator)
        case Operation(Operator.OVER, top, bottom):
            return top, bottom
    return term, as_term(1)


def _undo(sheet: Sheet, equation: Equality, name: str) -> None:
    """The letter occurs once, so each operation around it is undone in turn."""
    term, other = equation.left, equation.right
    if isinstance(term, Number):
        term, other = other, term
    assert isinstance(other, Number)
    sheet.write(Equality(term, other))
    target, slipped = other.value, None
    while isinstance(term, Operation):
        if term.operator is Operator.POWER:
            term, target = _undo_power(sheet, term, target, name)
            slipped = None
            continue
        inner, operator, known = _inverse(term)
        if inner is None:
            left, right = tidy(sheet, Equality(term, as_term(target)))
            _linear(sheet, left, right, name)
            return
        if inner == letter(name) and operator is Operator.OVER:
            sheet.warn(Slip.STOPPED_EARLY, name, target, "not_divided", term=written(term))
        if slipped is not None:
            slipped = calculate(operator, slipped, known)
        elif operator in (Operator.PLUS, Operator.MINUS):
            slipped = calculate(term.operator, target, known)
        term, target = inner, calculate(operator, target, known)
        sheet.write(Equality(term, as_term(target)), _REASONS[operator], number=number(known))
    if slipped is not None:
        sheet.warn(Slip.SIGN, name, slipped, "sign")


_REASONS = {
    Operator.PLUS: "add",
    Operator.MINUS: "subtract",
    Operator.TIMES: "multiply",
    Operator.OVER: "divide",
}


def _inverse(term: Operation) -> tuple[Term | None, Operator, Fraction]:
    """What is left, and what is done to both sides. Nothing is left of 20 − x or 20/x."""
    match term:
        case Operation(Operator.PLUS, Number(value), inner) | Operation(
            Operator.PLUS, inner, Number(value)
        ):
            return (inner, Operator.MINUS, value) if value > 0 else (inner, Operator.PLUS, -value)
        case Operation(Operator.MINUS, inner, Number(value)):
            return inner, Operator.PLUS, value
        case Operation(Operator.TIMES, Number(value), inner) if value.denominator == 1:
            return inner, Operator.OVER, value
        case Operation(Operator.OVER, inner, Number(value)):
            return inner, Operator.TIMES, value
        case Operation(Operator.TIMES, Number(value), inner):
            rest = folded(value.numerator * inner)
            return rest, Operator.TIMES, Fraction(value.denominator)
    return None, term.operator, Fraction(0)


def _undo_power(
    sheet: Sheet, term: Operation, target: Fraction, name: str
) -> tuple[Term, Fraction]:
    if isinstance(term.left, Number):
        base = term.left.value
        exponent = next((n for n in range(_MOST_EXPONENT) if base**n == target), None)
        if exponent is None:
            raise NotPolynomial
        sheet.write(Equality(term, term.left**exponent), "as_power")
        sheet.write(Equality(term.right, as_term(exponent)), "indices")
        return term.right, Fraction(exponent)
    assert isinstance(term.right, Number)
    root = calculate(Operator.POWER, target, 1 / term.right.value)
    if term.right.value % 2:
        sheet.write(Equality(term.left, as_term(root)), "root")
        return term.left, root
    sheet.write(
        f"{written(term.left)} = ±{number(root)}",
        "square_root" if term.right.value == 2 else "root",
    )
    if term.left == letter(name):
        sheet.warn(Slip.STOPPED_EARLY, name, target, "no_root", term=written(term))
        sheet.warn(Slip.WRONG_OPERATION, name, target / 2, "halved", term=raised(name, "2"))
    inner = expanded(term.left)
    slope, constant = coefficient(inner, name), coefficient(inner)
    if degree(inner) != 1:
        raise NotPolynomial
    roots = [(root - constant) / slope, (-root - constant) / slope]
    _choose(sheet, name, roots, listed=term.left == letter(name))
    return letter(name), sheet.values[name]


def _linear(sheet: Sheet, left: Sum, right: Sum, name: str) -> None:
    if shared := [each for each in left if len(each[1]) > 1]:
        left, right = ([each for each in side if each not in shared] for side in (left, right))
        equation = Equality(term_of(left), term_of(right))
        sheet.write(equation, "subtract", number=written(term_of(shared)))
    if coefficient(left, name) < coefficient(right, name):
        left, right = right, left
    if not coefficient(right, name) and coefficient(left, name) > 0:
        _undo(sheet, Equality(term_of(left), term_of(right)), name)
        return
    negated = Fraction(-1)
    letters = [each for each in left + scaled(right, negated) if each[1]]
    numbers = [each for each in right + scaled(left, negated) if not each[1]]
    letters.sort(key=lambda each: each[0] < 0)
    numbers.sort(key=lambda each: each[0] < 0)
    slope, total = coefficient(letters, name), coefficient(numbers)
    moves = coefficient(right, name) or coefficient(left)
    sheet.write(Equality(term_of(letters), term_of(numbers)), "move" if moves else "")
    product = term_of(collected(letters))
    sheet.write(Equality(product, as_term(total)))
    sheet.write(root_text(name, total / slope), "divide", number=number(slope))
    sheet.warn(Slip.SIGN, name, (total + 2 * coefficient(left)) / slope, "sign")
    sheet.warn(Slip.STOPPED_EARLY, name, total, "not_divided", term=written(product))
    if both := slope + 2 * coefficient(right, name):
        sheet.warn(Slip.SIGN, name, total / both, "sign")


def _warn_of_brackets(sheet: Sheet, equation: Equality, name: str) -> None:
    try:
        terms = expanded(equation.left - equation.right, carelessly=True)
    except NotPolynomial:
        return
    if degree(terms) == 1:
        sheet.warn(Slip.BRACKETS, name, -coefficient(terms) / coefficient(terms, name), "brackets")


def _quadratic(sheet: Sheet, difference: Sum, name: str) -> None:
    terms, zero = collected(difference), as_term(0)
    terms = scaled(terms, Fraction(1 if terms[0][0] > 0 else -1))
    square, linear, constant = (coefficient(terms, *[name] * power) for power in (2, 1, 0))
    if not linear:
        bare = Equality(term_of(terms[:1]), as_term(-constant))
        sheet.write(bare, "move")
        _undo(sheet, bare, name)
        return
    sheet.write(Equality(term_of(terms), zero), "one_side")
    common = lowest_terms(terms)
    sheet.write(Equality(term_of(scaled(terms, 1 / common)), zero), "divide", number=number(common))
    roots = sorted({sheet.values[name], -linear / square - sheet.values[name]}, reverse=True)
    factors = [
        term_of(collected([(Fraction(r.denominator), (name,)), (Fraction(-r.numerator), ())]))
        for r in roots
    ]
    product = factors[0] * factors[1] if len(factors) > 1 else factors[0] ** 2
    sheet.write(Equality(product, zero), "factorise")
    _choose(sheet, name, roots)
    if min(roots) < 0 < sheet.values[name]:
        sheet.warn(Slip.SIGN, name, -min(roots), "factor_sign")


def _choose(sheet: Sheet, name: str, roots: list[Fraction], *, listed: bool = False) -> None:
    kept, texts = sheet.values[name], [root_text(name, root) for root in roots]
    if len(roots) == 1:
        sheet.write(texts[0])
        return
    if not listed:
        sheet.write(sheet.words.say("algebra.or", first=texts[0], second=texts[1]))
    (other,) = (root for root in roots if root != kept)
    if sheet.fits(name, other):
        if sheet.wants_every_root:
            sheet.other_roots.append(other)
            return
        reason = "either_root"
    elif other <= 0 < kept:
        reason = "must_be_positive"
    elif other in sheet.values.values():
        reason = "wrong_way_round"
    else:
        reason = "must_be_whole" if other % 1 and not kept % 1 else "does_not_fit"
        sheet.warn(Slip.OTHER_UNKNOWN, name, other, "wrong_root")
    sheet.remark(reason, letter=name, other=root_text(name, other), kept=root_text(name, kept))
