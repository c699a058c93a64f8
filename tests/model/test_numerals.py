from fractions import Fraction

import pytest
import regex
from hypothesis import given
from hypothesis import strategies as st

from model.numerals import NUMERAL, Form, parse, show, show_clock


@pytest.mark.parametrize(
    ("numeral", "value", "form"),
    [
        ("12", "12", Form.WHOLE),
        ("24,600", "24600", Form.WHOLE),
        ("0.625", "5/8", Form.DECIMAL),
        (".5", "1/2", Form.DECIMAL),
        ("3/4", "3/4", Form.FRACTION),
        ("¾", "3/4", Form.FRACTION),
        ("2 1/2", "5/2", Form.MIXED),
        ("2½", "5/2", Form.MIXED),
        ("8:15", "495", Form.CLOCK),
    ],
)
def test_numerals_are_read_exactly(numeral, value, form):
    assert regex.fullmatch(NUMERAL, numeral)
    assert parse(numeral) == (Fraction(value), form)


@pytest.mark.parametrize(
    ("value", "shown"), [("12", "12"), ("5/2", "2.5"), ("1/3", "1/3"), ("-24600", "-24,600")]
)
def test_values_are_shown_as_people_write_them(value, shown):
    assert show(Fraction(value)) == shown


@given(st.fractions(min_value=0, max_value=10**12, max_denominator=1000), st.booleans())
def test_what_is_shown_reads_back(value, grouped):
    assert parse(regex.fullmatch(NUMERAL, show(value, grouped=grouped))[0])[0] == value


@given(st.integers(0, 24 * 60 - 1))
def test_a_clock_reads_back(minutes):
    assert parse(show_clock(Fraction(minutes))) == (minutes, Form.CLOCK)


@given(st.text("0123456789 ,./:½⅓⅞", max_size=12))
def test_every_match_has_a_value(text):
    assert all(parse(numeral)[0] >= 0 for numeral in regex.findall(NUMERAL, text))
