import pytest

from model.abstention import Abstention
from model.algebra.terms import evaluate
from model.reading.reader import read

FATHER_AND_SON = "A man is 40 and his son is 10."


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("Nimal is 12. His brother is 3 years older. How old is his brother?", [15]),
        ("Nimal is 12. His brother is 3 years younger. How old is his brother?", [9]),
        ("Uma is 15. How old will she be in 4 years?", [19]),
        ("Uma is 15. How old was she 4 years ago?", [11]),
        ("if uma was 9 last year, how old will she be next year", [11]),
        ("I am 11 years old, my mother is 3 times as old as me, how old is my mother", [33]),
        ("Five years ago, Ravi was 7 and Uma was 9. Find the sum of their present ages.", [26]),
        ("Five years ago, Ravi was 7 and Uma is 9. Find the sum of their present ages.", [21]),
        ("Uma is 20. Ravi is twice as old as Uma was 6 years ago. How old is Ravi?", [28]),
        ("Uma is 20. Ravi was twice as old as Uma 6 years ago. How old is Ravi?", [34]),
        ("Uma is 9. In 3 years, Ravi will be twice as old as Uma. How old will he be then?", [24]),
        ("Uma is 9. In 3 years, Ravi will be twice as old as Uma is now. How old is he?", [15]),
        (f"{FATHER_AND_SON} How long will it be before the man is twice as old as his son?", [20]),
        (f"{FATHER_AND_SON} How many years ago was the sum of their ages 40?", [5]),
        ("A father is 40 and his son is 10. How old will the son be when his father is 55?", [25]),
        (f"{FATHER_AND_SON} How old was the man when his son was born?", [30]),
        ("Ravi's father is 4 years older than his mother. She is 38. Find his father's age.", [42]),
        ("Uma is 2 years older than Ravi. The product of their ages is 48. How old is Ravi?", [6]),
        ("The ages of Uma and Ravi are in the ratio 3:10. Uma is 6. How old is Ravi?", [20]),
        (
            "Ten years ago a mother was four times as old as her daughter. Ten years hence, she "
            "will be twice as old as her daughter. Find their present ages.",
            [50, 20],
        ),
    ],
)
def test_answers(text, answer):
    assert [(part.value, part.unit) for part in read(text, "en").answer] == [
        (value, "year") for value in answer
    ]


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("Uma is twice as old as her son. Their ages total 60. Find their ages.", ["Uma", "son"]),
        (
            "The ages of two sisters add up to 20 and differ by 4 years. How old are they?",
            ["elder", "younger"],
        ),
    ],
)
def test_each_age_is_labelled(text, labels):
    assert [part.label for part in read(text, "en").answer] == labels


@pytest.mark.parametrize(
    "text",
    [
        "Nimal is 12. His brother is 3 years older. How old is his sister?",
        "Nimal is 3 years older than Ravi. He is 12. How old is Ravi?",
        "Uma is 15. How old will she be 4 years ago?",
        "Uma is 15. How old was she 20 years ago?",
        "Uma was 15. How old is she now?",
        "Uma is 15. Ravi is three times older than Uma. How old is Ravi?",
        "Uma is 15. The difference between the ages of Uma and Ravi is 3 years. How old is Ravi?",
        "Uma is 15. Ravi is 2 years older than Sara. The sum of their ages is 41. How old is Sara?",
        "Uma was 8 two years ago. Five years later, Ravi will be twice her age. Find his age.",
        f"{FATHER_AND_SON} In how many years will the man be six times as old as his son?",
        "Uma is 30. Her mother is 5 years younger. How old is her mother?",
    ],
)
def test_abstains(text):
    with pytest.raises(Abstention):
        read(text, "en")


@pytest.mark.parametrize(
    "text",
    [
        "Uma is 15. Ravi is 3 years older than Sara. How old will Uma be in 2 years?",
        "Uma is 15. Her brother is 3 years older. How old is Uma?",
        "Uma is 15. How old is Ravi? Ravi is 3 years older than Uma.",
        "Uma is 15. Sara's aunt is twice as old as Uma. How old is Sara's aunt?",
        "Uma is 15. The father is 30 years older than Uma. How old is the father?",
        "Uma is 15 and Ravi is 3 years older than Uma. How old will he be in 2 years?",
    ],
)
def test_is_answered_but_unfit_to_print(text):
    assert read(text, "en").system.blemishes


@pytest.mark.parametrize(
    ("relative", "gap", "is_believable"),
    [
        ("mother", 28, True),
        ("mother", 12, False),
        ("grandmother", 28, False),
        ("grandmother", 55, True),
        ("brother", 28, False),
    ],
)
def test_relatives_are_a_believable_number_of_years_apart(relative, gap, is_believable):
    text = f"Uma is 10. Her {relative} is {gap} years older. How old is her {relative}?"
    reading = read(text, "en")
    met = [e.must.allows(evaluate(e.term, reading.values)) for e in reading.system.expectations]
    assert all(met) == is_believable


@pytest.mark.parametrize(
    ("text", "is_believable"),
    [
        ("Uma is 10. Ravi is 4 years older than Uma. How old is Ravi?", True),
        ("Uma is 10. Ravi is 40 years older than Uma. How old is Ravi?", False),
        ("Uma is 10. Mr. Silva is 40 years older than Uma. How old is Mr. Silva?", True),
        ("Mr. Silva is 30. How old was he 15 years ago?", False),
        ("Uma's aunt was 30 when Uma was born. How old will Uma be when her aunt is 40?", True),
        ("Uma's aunt was 70 when Uma was born. How old will Uma be when her aunt is 80?", False),
    ],
)
def test_ages_suit_names_and_births(text, is_believable):
    reading = read(text, "en")
    values = [(e.must, evaluate(e.term, reading.values)) for e in reading.system.expectations]
    assert all(must.allows(value) for must, value in values if value is not None) == is_believable


@pytest.mark.parametrize(
    ("frame", "clear", "value", "unclear"),
    [
        (
            "Uma is 11. Ravi is 14. How many years {} is Ravi than Uma?",
            "older",
            3,
            "younger",
        ),
        (
            "{}. How old will she be in another 2 years?",
            "Uma is 15",
            17,
            "In 4 years, Uma will be 15",
        ),
    ],
)
def test_minimal_pairs(frame, clear, value, unclear):
    assert [part.value for part in read(frame.format(clear), "en").answer] == [value]
    with pytest.raises(Abstention):
        read(frame.format(unclear), "en")
