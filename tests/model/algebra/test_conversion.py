from fractions import Fraction

import pytest

from model.abstention import Abstention, Reason
from model.algebra.conversion import Conversion
from model.algebra.solver import solve
from model.algebra.system import Question, System
from model.algebra.terms import Number, Unknown
from model.units import Unit


def given(value, symbol=None):
    return Number(Fraction(value), Unit.parse(symbol), span=(0, 1))


def asked(term, symbol=None):
    unknown = Unknown("amount")
    system = System(questions=[Question(unknown, symbol and Unit.parse(symbol))])
    system.equate(unknown, term)
    return Conversion(system).converted()


@pytest.mark.parametrize(
    ("term", "wanted", "value", "symbol"),
    [
        (given(2, "kg") - given(500, "g"), "g", 1500, "g"),
        (given(2, "kg") - given(500, "g"), "kg", Fraction(3, 2), "kg"),
        (given(60, "km/h") * given(30, "min"), None, 30, "km"),
        (given(3, "m") * given(4, "m"), None, 12, "m²"),
        (given(3, "m") / given(25, "cm"), None, 12, None),
        (given(800, "Rs") * given(15, "%"), None, 120, "Rs"),
        (given(120, "Rs") / given(800, "Rs"), "%", 15, "%"),
    ],
)
def test_the_answer_comes_in_the_unit_asked(term, wanted, value, symbol):
    system = asked(term, wanted)
    assert solve(system).answers == (value,)
    assert system.questions[0].unit.symbol == symbol
    assert not system.blemishes


def test_a_question_must_name_its_unit_when_there_is_a_choice():
    assert asked(given(2, "kg") - given(500, "g")).blemishes


@pytest.mark.parametrize(
    ("term", "wanted"),
    [
        (given(7, "kg") - given(6, "l"), None),
        (given(7, "kg") + given(6), None),
        (given(7, "Rs") + given(6, "$"), None),
        (given(7, "kg"), "m"),
    ],
)
def test_units_that_do_not_fit_are_refused(term, wanted):
    with pytest.raises(Abstention) as refusal:
        asked(term, wanted)
    assert refusal.value.reason is Reason.UNITS
