from fractions import Fraction
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from model.problem import Part
from model.teaching.guide import Mistake, Slip
from model.teaching.options import gist, wrong_options

VALUES = st.fractions(-50, 100_000, max_denominator=12) | st.fractions(0, 1, max_denominator=12)


@settings(derandomize=True, deadline=None)
@given(st.lists(VALUES, min_size=1, max_size=3), st.sampled_from([None, "kg"]), st.integers())
def test_there_are_always_three_wrong_options_like_the_key(values, unit, seed):
    key = tuple(Part(value, unit) for value in values)
    options = wrong_options(key, (), Random(seed))
    assert len({gist(each) for each in [key, *options]}) == 4
    for option in options:
        for part, right in zip(option, key, strict=True):
            assert part.unit == unit
            assert part.value > 0 or right.value <= 0


def test_likely_mistakes_come_before_near_misses():
    mistake = Mistake(Slip.OPPOSITE, (Part(Fraction(17)),), "")
    assert wrong_options((Part(Fraction(7)),), [mistake], Random(1))[0] == mistake.answer


def test_neither_its_roundness_nor_its_place_gives_the_key_away():
    key = (Part(Fraction(4_500), "Rs"),)
    rounds = [[each[0].value for each in wrong_options(key, (), Random(n))] for n in range(60)]
    assert all(value % 500 == 0 for values in rounds for value in values)
    assert {sum(value < 4_500 for value in values) for values in rounds} == {0, 1, 2, 3}
