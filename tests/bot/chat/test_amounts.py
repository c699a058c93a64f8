from fractions import Fraction

import pytest

from bot.chat.catalogue import Catalogue
from model.amounts import write_answer
from model.problem import Part


@pytest.mark.parametrize(
    ("parts", "written"),
    [
        ([("24600", "Rs")], "Rs. 24,600"),
        ([("25/2", "Rs")], "Rs. 12.50"),
        ([("5/2", "kg")], "2.5 kg"),
        ([("35", "%")], "35%"),
        ([("60", "km/h")], "60 km/h"),
        ([("1", "day")], "1 day"),
        ([("3/2", "day")], "1.5 days"),
        ([("1/3",)], "1/3"),
        ([("-7",), ("8",), ("9",)], "-7, 8 and 9"),
        ([("4", None, "quotient"), ("1", None, "remainder")], "quotient = 4 and remainder = 1"),
        ([("30", "Rs", "pen"), ("90", "Rs", "book")], "pen = Rs. 30 and book = Rs. 90"),
    ],
)
def test_writing_a_key(parts, written):
    answer = tuple(Part(Fraction(value), *rest) for value, *rest in parts)
    assert write_answer(answer, Catalogue("en")) == written
