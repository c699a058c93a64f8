import pytest
from hypothesis import given
from hypothesis import strategies as st

from model.units import DIMENSION_OF, Unit

SIMPLE = st.sampled_from(sorted(DIMENSION_OF)).map(Unit.parse)


@pytest.mark.parametrize(
    ("larger", "smaller", "times"),
    [("kg", "g", 1000), ("m²", "cm²", 10_000), ("m/s", "km/h", 3.6), ("year", "month", 12)],
)
def test_units_of_one_dimension_convert(larger, smaller, times):
    larger, smaller = Unit.parse(larger), Unit.parse(smaller)
    assert larger.dimension == smaller.dimension
    assert float(larger.size / smaller.size) == times


@pytest.mark.parametrize("symbol", ["furlong", "kg/", "/h", "²", "km/h/h"])
def test_an_unknown_symbol_is_refused(symbol):
    with pytest.raises(ValueError, match="unknown unit"):
        Unit.parse(symbol)


@given(SIMPLE, st.integers(1, 3), SIMPLE)
def test_a_symbol_reads_back(above, power, below):
    unit = above**power / below
    assert Unit.parse(unit.symbol) == unit
