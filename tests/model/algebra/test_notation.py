from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from model.abstention import Abstention
from model.algebra.notation import parse_system, show_term
from model.algebra.terms import Number, Operation, Operator, evaluate

TERMS = st.recursive(
    st.fractions(-20, 20, max_denominator=4).map(Number),
    lambda terms: st.builds(Operation, st.sampled_from(Operator), terms, terms),
    max_leaves=8,
)


def value_of(expression):
    return evaluate(parse_system(f"x = {expression}").equations[0].right, {})


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("2 + 3 * 4", 14),
        ("(2 + 3) × 4", 20),
        ("20 - 5 - 3", 12),
        ("24 ÷ 4 / 2", 3),
        ("2^3^2", 512),
        ("-2^2", -4),
        ("17 div 5 + 1", 4),
        ("17 mod 5", 2),
        ("9:40 - 8:15", 85),
        ("0.1 + 0.2", Fraction(3, 10)),
    ],
)
def test_arithmetic_is_read_as_at_school(expression, value):
    assert value_of(expression) == value


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("x + 2", "needs one of"),
        ("x = (2 + 3", "not closed"),
        ("x = 2 +", "ends too soon"),
        ("x = 2x", "unexpected 'x'"),
        ("x = 1,200", "unexpected ','"),
        ("x = " + "(" * 500, "too long"),
    ],
)
def test_a_slip_is_named(text, complaint):
    with pytest.raises(ValueError, match=complaint):
        parse_system(text)


@given(TERMS)
def test_a_shown_term_keeps_its_value(term):
    try:
        value = evaluate(term, {})
    except (ZeroDivisionError, Abstention):
        assume(False)
    assert value_of(show_term(term, {})) == value


@given(st.text("xy12.:+-*/^()=<>; dimov²", max_size=25))
def test_any_text_gives_statements_or_a_value_error(text):
    with suppress(ValueError):
        system = parse_system(text)
        assert len(system.equations) + len(system.conditions) == text.count(";") + 1
