from fractions import Fraction
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from model.problem import Part
from model.reading.reader import read
from model.syllabus import Level
from model.teaching.explain import guide_from
from model.teaching.guide import Guide, Mistake, Slip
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


@pytest.mark.parametrize(
    ("lang", "text", "could_be"),
    [
        (
            "en",
            "The sum of three consecutive even numbers is 180. Find the numbers.",
            range(0, 200, 2),
        ),
        ("si", "එකතුව 102 වන අනුයාත ඉරට්ට සංඛ්‍යා තුනක් සොයන්න.", range(0, 200, 2)),
        (
            "en",
            "The sum of two consecutive odd numbers is 56. Find the larger number.",
            range(1, 200, 2),
        ),
        (
            "en",
            "The sum of two consecutive multiples of 7 is 105. Find the numbers.",
            range(0, 200, 7),
        ),
        (
            "en",
            "The sum of the digits of a two-digit number is 10. The tens digit is 6 more than "
            "the units digit. Find the number.",
            range(10, 100),
        ),
        (
            "ta",
            "ரூபா 9,600 நிமல், கல்யாணி, ஜெரோம் ஆகியோருக்கு இடையே 4 : 5 : 3 என்ற விகிதத்தில் "
            "பங்கிடப்படுகிறது. கல்யாணிக்குக் கிடைக்கும் பணம் யாது?",
            range(9_600),
        ),
        (
            "en",
            "With VAT at 18%, the price of a blender is Rs. 14,160. "
            "Work out its price before VAT is added.",
            range(20_000),
        ),
    ],
)
def test_every_option_looks_like_a_possible_answer(lang, text, could_be):
    reading = read(text, lang)
    stored = Guide.from_json(guide_from(reading, text, lang, Level.OL).to_json())
    for seed in range(10):
        options = wrong_options(reading.answer, stored.mistakes, Random(seed))
        assert len(options) == 3
        assert all(part.value in could_be for option in options for part in option), options


def test_a_total_is_not_offered_as_a_mean_but_still_gets_its_feedback():
    text = "45, 43, 50, 40, 22 ஆகிய எண்களின் இடையைக் காண்க."
    reading = read(text, "ta")
    mistakes = guide_from(reading, text, "ta", Level.OL).mistakes
    total = (Part(Fraction(200)),)
    assert total in [mistake.answer for mistake in mistakes]
    assert total not in wrong_options(reading.answer, mistakes, Random(1))
