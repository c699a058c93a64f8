from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from model.marking import Verdict, mark
from model.marking.dictation import read_key
from model.problem import Part


@pytest.mark.parametrize(
    ("typed", "parts"),
    [
        ("12 marbles", [("12", None, None)]),
        ("x = -3", [("-3", None, None)]),
        ("1,193", [("1193", None, None)]),
        ("1.125 kg", [("9/8", "kg", None)]),
        ("1 1/2", [("3/2", None, None)]),
        ("Rs. 1,250.50", [("2501/2", "Rs", None)]),
        ("2 kg 500 g", [("5/2", "kg", None)]),
        ("24 cm²", [("24", "cm²", None)]),
        ("7 and 9", [("7", None, None), ("9", None, None)]),
        ("pen = Rs 40, book = Rs 90", [("40", "Rs", "pen"), ("90", "Rs", "book")]),
    ],
)
def test_keys_as_tutors_type_them(typed, parts):
    assert read_key(typed, "en") == tuple(
        Part(Fraction(v), unit, label) for v, unit, label in parts
    )


@pytest.mark.parametrize(
    "typed",
    ["", "ask me", "11 or 13", "3 + 4", "03-Apr", "3/4/2027", "1/0", "2:3", "9" * 99],
)
def test_what_is_not_surely_one_key(typed):
    assert read_key(typed, "en") is None


def test_a_corrected_key_keeps_its_units_and_names():
    old = (Part(Fraction(40), "Rs", "pen"), Part(Fraction(90), "Rs", "book"))
    new = (Part(Fraction(45), "Rs", "pen"), Part(Fraction(85), "Rs", "book"))
    assert read_key("45, 85", "en", like=old) == new


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(
    st.lists(st.sampled_from([*"0125/.,;=- ", ", ", " and ", "kg", "Rs", "%", "pen", " per ", "h"]))
)
def test_a_student_who_types_the_tutors_words_is_right(pieces):
    typed = "".join(pieces)
    if key := read_key(typed, "en"):
        assert mark(typed, key, "en").verdict is Verdict.CORRECT
