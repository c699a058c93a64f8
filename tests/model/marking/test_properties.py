from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from model.marking import Verdict, mark
from model.marking.vocabulary import vocabulary
from model.problem import Part

seeded = settings(derandomize=True, database=None, deadline=None)

ONES = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
ONES = f"{ONES} fifteen sixteen seventeen eighteen nineteen".split()
TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
SCALES = {"lakh": 100_000, "thousand": 1_000, "hundred": 100}
SENTENCES = ["{}", "x = {}", "She has {} left.", "Ans: {} 🙂", "{} = n", "it is {} mangoes"]
KEYS = [
    (Part(Fraction(12)),),
    (Part(Fraction(1, 3), "h"),),
    (Part(Fraction(3), "m²", "x"), Part(Fraction(8), "Rs", "remainder")),
    (Part(Fraction(5), "%"), Part(Fraction(6), "km/h")),
]
PIECES = [" ".join(name) for name in vocabulary("en").meanings if name[0].isascii()]
COMMON = [*"0123456789,./-=x \n", "12", "000", "½", "kg", "and", "half", "r", "one"]


def in_words(number):
    for name, size in SCALES.items():
        if number >= size:
            rest = number % size
            tail = f"{' and' if rest < 100 else ''} {in_words(rest)}" if rest else ""
            return f"{in_words(number // size)} {name}{tail}"
    if number < 20:
        return ONES[number]
    return TENS[number // 10 - 2] + (f"-{ONES[number % 10]}" if number % 10 else "")


SPELLINGS = [str, in_words, "{:,}".format, lambda n: f"{n:,}".replace(",", " "), "{}.00".format]
numbers = st.integers(2, 9_999_999)


def verdict(reply, *parts):
    return mark(reply, parts, "en").verdict


@seeded
@given(numbers, st.sampled_from(SPELLINGS), st.sampled_from(SENTENCES))
def test_a_number_matches_only_itself_however_it_is_written(number, spell, sentence):
    reply = sentence.format(spell(number))
    assert verdict(reply, Part(Fraction(number))) is Verdict.CORRECT
    assert verdict(reply, Part(Fraction(number + 1))) is Verdict.WRONG


@seeded
@given(st.integers(1, 99), st.integers(1, 999))
def test_compound_measures_convert(kilos, grams):
    part = Part(kilos + Fraction(grams, 1000), "kg")
    assert verdict(f"{kilos} kg {grams} g", part) is Verdict.CORRECT
    assert verdict(f"{kilos + 1}kg{grams}g", part) is Verdict.WRONG


@seeded
@given(numbers, numbers, st.sampled_from(SPELLINGS), st.sampled_from([", ", " and ", "\n", " "]))
def test_two_right_numbers_are_never_wrong_nor_a_swap_correct(first, gap, spell, separator):
    parts = Part(Fraction(first), label="x"), Part(Fraction(first + gap), label="y")
    written = [spell(first), spell(first + gap)]
    assert verdict(separator.join(written), *parts) is not Verdict.WRONG
    assert verdict(separator.join(reversed(written)), *parts) is not Verdict.CORRECT


@settings(seeded, max_examples=300)
@given(
    st.lists(st.sampled_from(COMMON) | st.sampled_from(PIECES) | st.text(max_size=2), max_size=12),
    st.sampled_from(["", " "]),
    st.sampled_from(KEYS),
)
def test_any_text_gets_a_verdict(pieces, gap, answer):
    result = mark(gap.join(pieces), answer, "en")
    assert (result.verdict is Verdict.UNREADABLE) == (result.need is not None)


@pytest.mark.parametrize("piece", ["1.000 ", "1,111 ", "1.000 lakh ", "1 1/2 ", "a day ", "1 kg "])
@pytest.mark.parametrize("answer", KEYS)
def test_a_reply_with_countless_readings_is_refused(piece, answer):
    assert verdict(piece * 19 + "1.2.3", *answer) is Verdict.UNREADABLE
