import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.lessons.names import MAX_NAME, read_name


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Nimal \n Perera ", "Nimal Perera"),
        ("D'Silva", "D'Silva"),
        ("ශ්\u200dරීමාලි", "ශ්\u200dරීමාලි"),
        ("கம\u200bலா", "கமலா"),
        ("12", None),
        ("/start", None),
        ("=SUM(A1)", None),
        ("<b>Nimal</b>", None),
        ("Ni\u202emal", None),
        ("a" * (MAX_NAME + 1), None),
    ],
)
def test_reading_a_name(typed, name):
    assert read_name(typed) == name


@settings(derandomize=True, database=None, deadline=None)
@given(st.text() | st.text(st.characters(categories=["L", "M", "Z", "Cf"])))
def test_a_name_that_is_typed_again_is_the_same_name(typed):
    if name := read_name(typed):
        assert read_name(name) == name
        assert 0 < len(name) <= MAX_NAME
