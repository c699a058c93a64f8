import pytest

from model.corpus import parse_example
from model.generation.witnesses import Rejection, examine


def vet(kind, text, equations):
    return examine(parse_example(f"{kind} | {text} | {equations}", "en"))


@pytest.mark.parametrize(
    ("kind", "frame", "equations", "neat", "clumsy", "complaint"),
    [
        (
            "compare | hard",
            "A driver drove 235 km on Saturday. He drove 48 km less on Saturday than on Sunday. "
            "How many kilometres did he drive on {}?",
            "x = 235 + (235 + 48)",
            "the two days altogether",
            "both days",
            "each of them or their total",
        ),
        (
            "compare | medium",
            "Uma collected 42 more stamps than Ravi, and {} collected 130 stamps. "
            "How many stamps did Ravi collect?",
            "x + 42 = 130",
            "she",
            "Uma",
            "one subject twice",
        ),
        (
            "profit-loss | easy",
            "Saman buys a radio for Rs. 6,500. He sells it for Rs. 7,800. What {} the profit?",
            "x = 7800 - 6500",
            "is",
            "was",
            "asks about the past",
        ),
        (
            "money | easy",
            "Uma buys a bun for Rs. 70 and {} with a hundred-rupee note. Find her change.",
            "x = 100 - 70",
            "pays",
            "paid",
            "slips from the present",
        ),
        (
            "part-whole | medium",
            "There are 180 pilgrims at a temple. 124 of them are adults and the rest are children. "
            "How many children are there{}?",
            "x = 180 - 124",
            "",
            " altogether",
            "one part as if it were a total",
        ),
        (
            "separate | medium",
            "Nimali had 140 {0}. She gave 35 {0} to her brother and 28 {0} to her uncle. "
            "How many {0} does she have left?",
            "x = 140 - 35 - 28",
            "stickers",
            "picture cards",
            "picture card too often",
        ),
        (
            "perimeter-area | medium",
            "The perimeter of a square is 40 cm. Find {}.",
            "x = 40 / 4",
            "the length of a side",
            "its length",
            "not of its side",
        ),
        (
            "progressions | hard",
            "Find the sum of the arithmetic {} 5, 9, 13, ..., 81.",
            "x = 20 * (5 + 81) / 2",
            "progression",
            "series",
            "read loosely",
        ),
    ],
)
def test_clumsy_wording_is_solved_but_not_printed(kind, frame, equations, neat, clumsy, complaint):
    assert vet(kind, frame.format(neat), equations).answer
    with pytest.raises(Rejection, match=complaint):
        vet(kind, frame.format(clumsy), equations)


@pytest.mark.parametrize(
    ("kind", "frame", "equations", "believable", "odd", "complaint"),
    [
        (
            "money | hard",
            "The cost of 4 jam buns is Rs. {}. Find the cost of 8 jam buns.",
            "x = {} / 4 * 8",
            360,
            395,
            "comes to 98.75",
        ),
        (
            "proportion | easy",
            "The price of 4 exercise books is Rs. {}. Find the price of 8 such exercise books.",
            "x = {} / 4 * 8",
            640,
            650,
            "comes to 162.5",
        ),
        (
            "profit-loss | medium",
            "A vendor buys 80 mangoes for Rs. {} and sells them at Rs. 110 each. Find the profit.",
            "x = 80 * 110 - {}",
            6400,
            7000,
            "comes to 87.5",
        ),
        (
            "averages | hard",
            "There are 30 pupils in a class, and their mean mass is 43 kg. "
            "The mean mass of the 10 boys is {} kg. Find the mean mass of the girls.",
            "10 * {} + 20 * x = 30 * 43",
            47,
            57,
            "an amount that should",
        ),
        (
            "averages | medium",
            "The mean mass of 6 sacks of sugar is 20 kg. One more sack of mass {} kg is added. "
            "Work out the mean mass of all the sacks.",
            "x = (6 * 20 + {}) / 7",
            27,
            48,
            "an amount that should",
        ),
        (
            "averages | easy",
            "Three children are 8, {} and 7 years old. Find their mean age.",
            "x = (8 + {} + 7) / 3",
            12,
            18,
            "of child is 18",
        ),
    ],
)
def test_amounts_must_be_believable(kind, frame, equations, believable, odd, complaint):
    assert vet(kind, frame.format(believable), equations.format(believable)).answer
    with pytest.raises(Rejection, match=complaint) as refused:
        vet(kind, frame.format(odd), equations.format(odd))
    assert refused.value.numbers_at_fault
