from fractions import Fraction

import pytest

from model.abstention import Abstention
from model.reading.reader import read

WALL = "6 men can build a wall in 10 days. "
THIRD = "6 men built 1/3 of a wall in 10 days. "
REST = "How many days will they take to finish the remaining work?"
WAGE = "A welder earns Rs. 12000 in 4 days. "


@pytest.mark.parametrize(
    ("text", "value", "unit"),
    [
        ("if 5 pens cost Rs. 200, find the cost of 8 pens", 320, "Rs"),
        ("2 pens cost Rs. 80. Find the cost of 3 of them.", 120, "Rs"),
        ("A car does 14 km per litre. How far can it go on 6 litres?", 84, "km"),
        (
            "A machine packs 100 tins in 5 minutes. How many tins can it pack in an hour?",
            1200,
            None,
        ),
        (WAGE + "How much does he earn in a day?", 3000, "Rs"),
        (WALL + "How long will 4 men take?", 15, "day"),
        (WALL + "How many men are needed to build it in 4 days?", 15, None),
        (WALL + "How many more men are needed to build it in 4 days?", 9, None),
        (WALL + "How many days will 5 men take to build half of the wall?", 6, "day"),
        (WALL + "After 4 days, 3 more men join them. " + REST, 4, "day"),
        (WALL + "After 4 days, 3 men leave. " + REST, 12, "day"),
        (THIRD + "How many days will 4 men take to build the rest of the wall?", 30, "day"),
        (THIRD + "How many days will 4 men take to build the whole wall?", 45, "day"),
        (
            "There is enough hay for 20 cows for 3 weeks. How many days will it last 30 cows?",
            14,
            "day",
        ),
    ],
)
def test_a_problem_is_answered(text, value, unit):
    (part,) = read(text, "en").answer
    assert (part.value, part.unit) == (Fraction(value), unit)


@pytest.mark.parametrize(
    "text",
    [
        "5 pens cost Rs. 200. Find the cost of 8 pencils.",
        "2 litres of milk cost Rs. 800. Find the cost of 3 of them.",
        "A car does 14 km per litre. How far can the van go on 6 litres?",
        WAGE + "How much does he earn in 5 hours?",
        WALL + "How long will 4 women take?",
        WALL + "How long will 4 men take to paint the wall?",
        WALL + "How long will 4 men take to build the house?",
        WALL + "How many men are needed to build it in 7 days?",
        WALL + "After 4 days, 3 more men join them. How many days will it take to build the wall?",
        WALL + "After 12 days, 3 more men join them. " + REST,
        WALL + "3 men leave. They work for 4 days. " + REST,
        "6 men built a wall in 10 days. After 4 days, 3 men leave. " + REST,
        THIRD + "How many days will 4 men take to finish the wall?",
    ],
)
def test_a_problem_whose_parts_do_not_fit_is_not(text):
    with pytest.raises(Abstention):
        read(text, "en")


@pytest.mark.parametrize(
    ("text", "fit", "unfit"),
    [
        (
            "A machine fills 90 jars in 3 hours. At this {}, how many jars can it fill in 7 hours?",
            "rate",
            "price",
        ),
        (
            "The price of 4 {} is Rs. 200. Find the price of 7 pens.",
            "pens",
            "such pens",
        ),
        (
            "A {} of 6 farmers can dig a well in 4 days. In how many days can 8 farmers dig it?",
            "group",
            "gang",
        ),
        (
            "If 6 men can do {} job in 4 days, how many days will 8 men take to do the job?",
            "a",
            "the same",
        ),
        (
            "There is enough hay for 6 cows for 4 days. {} how many days will it last 8 cows?",
            "For",
            "In",
        ),
    ],
)
def test_awkward_wording_is_solved_but_is_not_fit_to_print(text, fit, unfit):
    good, bad = (read(text.format(words), "en") for words in (fit, unfit))
    assert not good.parse.loose
    assert not good.system.blemishes
    assert bad.parse.loose or bad.system.blemishes
