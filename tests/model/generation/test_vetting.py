import pytest
import regex

from model.corpus import parse_example
from model.generation.notations import mixed_notations
from model.generation.tenses import shifts_of_tense
from model.generation.witnesses import Rejection, examine
from model.language.lexicon import lexicon_of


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
    ("text", "complaint"),
    [
        ("Uma buys a pen for Rs. 30 and paid with a note. Find her change.", "present into the"),
        ("Uma imported a van and pays 30% duty. Find the duty.", "past into the present"),
        ("Mr. Silva divides Rs. 900 between them. How much did each get?", "about the past"),
        ("A train ride took 4 hours. How many minutes does it take?", "about the present"),
        ("Uma paid with a note. What balance does she receive?", "about the present"),
    ],
)
def test_a_shift_of_tense_is_noticed(text, complaint):
    assert complaint in " ".join(shifts_of_tense(text, "en"))


@pytest.mark.parametrize(
    "text",
    [
        "A book has 40 pages. Senuka read 8 of them. How many pages did he read?",
        "Uma had 9 pens. She lost 2. How many pens does she have left?",
        "A radio bought for Rs. 5,000 is sold for Rs. 6,000. What is the profit?",
        "One sack is taken away. Find the mass of the sack that was removed.",
        "Brian borrowed from a bank that charges 20% a year. How much interest did he pay?",
    ],
)
def test_tenses_may_differ_for_a_reason(text):
    assert not list(shifts_of_tense(text, "en"))


@pytest.mark.parametrize(
    ("frame", "neat", "clumsy"),
    [
        ("Amal has 6 m of lace. If he cuts off 2 m, how much does {} have left?", "he", "Amal"),
        ("I am a two-digit number. My digits add up to 9. {}", "Who am I?", "Find the number."),
        ("Then 10 is added to the result. The {} is 20.", "answer", "result"),
        ("It bought 65 mugs in March and 50 mugs{}. How many has it?", " in June", ""),
        ("{} 120 passengers on a ferry.", "There are", "Sharon has"),
        ("There were 30 pears in a crate. {} sold 22 pears.", "Uma", "It"),
        ("Uma had 90 buns. She sold 56 buns. How many buns are {}?", "left", "there in all"),
        ("There are twice as many vans as cars. How many vans are there{}?", "", " in all"),
        ("Ravi and Amal caught 90 crabs in all. Ravi caught 30 crabs{}.", "", " in all"),
        ("Ravi had 10 stamps. {} he bought 15 more.", "Later,", "After that,"),
        ("Rs. 900 is shared in the ratio 4 : 5. Find Uma's share{}.", "", " of the prize"),
        ("The tens digit is twice the units digit. Find the {}number.", "", "original "),
        ("A showroom marks a bed {} for Rs. 70,000.", "bought", "made"),
        ("The mean of five numbers is 25. The {} of four of them is 30.", "mean", "average"),
        ("Its width is 4 cm. Find twice its {}.", "width", "breadth"),
    ],
)
def test_each_clumsy_turn_of_phrase_is_told_from_the_neat_one(frame, neat, clumsy):
    patterns = lexicon_of("en").settings["clumsy"].values()

    def is_refused(text):
        return any(mixed_notations(text, "en")) or any(regex.search(p, text) for p in patterns)

    assert not is_refused(frame.format(neat))
    assert is_refused(frame.format(clumsy))


@pytest.mark.parametrize(
    ("kind", "frame", "equations", "good", "poor", "complaint"),
    [
        (
            "separate | easy",
            "Uma had {} beads. She lost 15 of them. How many beads are left?",
            "x = {} - 15",
            40,
            30,
            "can be copied",
        ),
        (
            "measures | medium",
            "Mrs. Silva bought {} g of butter. She used 150 g of it. How much butter is left?",
            "x = {} - 150",
            900,
            1000,
            "exactly one of the larger unit",
        ),
        (
            "money | medium",
            "The cost of 4 jam buns is Rs. {}. Find the cost of one jam bun.",
            "x = {} / 4",
            360,
            364,
            "91 is not a tidy price",
        ),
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
def test_numbers_that_a_teacher_would_change(kind, frame, equations, good, poor, complaint):
    assert vet(kind, frame.format(good), equations.format(good)).answer
    with pytest.raises(Rejection, match=complaint) as refused:
        vet(kind, frame.format(poor), equations.format(poor))
    assert refused.value.numbers_at_fault
