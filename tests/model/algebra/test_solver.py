from fractions import Fraction

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from model.abstention import Abstention, Reason
from model.algebra.notation import parse_system
from model.algebra.presentation import present
from model.algebra.solver import solve
from model.algebra.system import Must
from model.algebra.terms import Unknown

SMALL = st.integers(-9, 9)


def answers(equations):
    return list(solve(parse_system(equations)).answers)


@pytest.mark.parametrize(
    ("equations", "expected"),
    [
        ("x = 4 - 1.5", [Fraction(5, 2)]),
        ("60 / x = 12", [5]),
        ("x + y = 31; x - y = 7", [19, 12]),
        ("x * (x + 3) = 54; x > 0", [6]),
        ("1 / x + 1 / (x + 5) = 1 / 6; x > 0", [10]),
        ("a + b = 3; x = 2 * a + 2 * b", [6]),
        ("x = 17 div 5; y = 17 mod 5", [3, 2]),
        ("x * y = 12; x + y = 7", [4, 3]),
    ],
)
def test_one_answer_is_found(equations, expected):
    assert sorted(answers(equations)) == sorted(expected)


@pytest.mark.parametrize(
    ("equations", "reason"),
    [
        ("x + y = 31", Reason.UNDETERMINED),
        ("0 * x = 0", Reason.UNDETERMINED),
        ("x * (x + 3) = 54", Reason.AMBIGUOUS),
        ("x = 2; x = 3", Reason.IMPOSSIBLE),
        ("x + y = 1; x + y = 2", Reason.IMPOSSIBLE),
        ("x = 1 / 0", Reason.IMPOSSIBLE),
        ("(x^2 - 1) / (x - 1) = 2", Reason.IMPOSSIBLE),
        ("(x - 3) * (x^2 - 2) = 0; x > 0", Reason.IMPOSSIBLE),
        ("x = 9^9^9", Reason.TOO_BIG),
    ],
)
def test_anything_else_is_refused(equations, reason):
    with pytest.raises(Abstention) as refusal:
        answers(equations)
    assert refusal.value.reason is reason


def test_digits_are_tried_one_by_one():
    system = parse_system("10 * a + b = 2 * a * b; x = 10 * a + b; a > 0")
    system.require(Unknown("a"), Must.DIGIT)
    system.require(Unknown("b"), Must.DIGIT)
    assert solve(system).answers == (36,)


def test_both_roots_are_given_when_both_are_asked_for():
    system = parse_system("x * (x + 3) = 54")
    system.asks_every_solution = True
    assert solve(system).answers == (-9, 6)


@given(SMALL, SMALL, SMALL, SMALL, SMALL, SMALL)
def test_simultaneous_equations_give_back_their_numbers(a, b, c, d, x, y):
    assume(a * d != b * c)
    equations = f"{a} * x + {b} * y = {a * x + b * y}; {c} * x + {d} * y = {c * x + d * y}"
    assert answers(equations) == [x, y]


@pytest.mark.parametrize(
    ("equations", "shown"),
    [
        ("a = 9; a = x - 3", ("x - 3 = 9",)),
        ("a = 9; b = 4; c = 70; x = a + b", ("x = 9 + 4",)),
        ("a = 3 * x; a + x = 48", ("3 * x + x = 48",)),
    ],
)
def test_equations_are_shown_as_a_teacher_would_write_them(equations, shown):
    assert present(parse_system(equations)) == shown
