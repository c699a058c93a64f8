from fractions import Fraction

import pytest

from model.abstention import Abstention
from model.algebra.terms import evaluate
from model.reading.reader import read

LEGS = "A car goes 100 km in 2 hours. It then goes 110 km in 3 hours. "
TRAIN = "A train 100 m long, running at 36 km/h, crosses a bridge in 25 seconds. "
PAIR = "A van and a bus leave a town together and travel {} at 40 km/h and 60 km/h. "
APART = "How far apart are they after 3 hours?"
CHASE = (
    "A bus leaves a depot at 40 km/h. "
    "An hour later, a car leaves the depot and follows at 60 km/h. "
)
TAPS = "A tap can fill a tank in 6 hours. An outlet can empty it in 9 hours. "


@pytest.mark.parametrize(
    ("text", "value", "unit"),
    [
        ("if Ravi walks 9 km in 2 hours, how fast does he walk", "9/2", "km/h"),
        ("Uma drove 90 miles at 30 mph. How long did she drive?", 3, "h"),
        ("A bus moves at 10 m/s. Find its speed in km/h.", 36, "km/h"),
        (LEGS + "Find its average speed.", 42, "km/h"),
        ("A bus goes 100 km and then 110 km. Find the total distance.", 210, "km"),
        (
            "A van goes 120 km at 60 km/h and returns at 40 km/h. Find its average speed.",
            48,
            "km/h",
        ),
        (TRAIN + "Find the length of the bridge in metres.", 150, "m"),
        (
            "A train passes a platform 100 m long in 20 seconds and passes a post in 12 seconds. "
            "How long is the train?",
            150,
            "m",
        ),
        ("Find the speed of a boat that covers 45 km in 3 hrs.", 15, "km/h"),
        (
            "Two pipes can fill a tank in 3 hours and 6 hours respectively. "
            "How long will they take to fill it together?",
            2,
            "h",
        ),
        (PAIR.format("in opposite directions") + APART, 300, "km"),
        (PAIR.format("in the same direction") + APART, 60, "km"),
        (CHASE + "How long does the car take to catch the bus?", 2, "h"),
        (CHASE + "How far from the depot does the car catch the bus?", 120, "km"),
        (TAPS + "If both are open, how long will it take to fill the tank?", 18, "h"),
        (
            "A full tank holds 500 litres. It leaks at 2 litres a minute. "
            "How much water is left after an hour?",
            380,
            "l",
        ),
    ],
)
def test_a_problem_is_answered(text, value, unit):
    (part,) = read(text, "en").answer
    assert (part.value, part.unit) == (Fraction(value), unit)


@pytest.mark.parametrize(
    "text",
    [
        "Ravi walks at 5 km/h. How far does he run in 2 hours?",
        "A car walks at 5 km/h. How far does it go in 2 hours?",
        "A car goes 100 km in 2 hours. How far does the van go in 3 hours?",
        "A car goes 100 km at 50 mph. How long does it take?",
        LEGS + "Find its speed.",
        LEGS + "Find its speed on the return trip.",
        TRAIN + "Find the length of the tunnel in metres.",
        PAIR.format("towards each other") + APART,
        CHASE + "How long does the bus take to catch the car?",
        TAPS + "How long will it take to fill the tank?",
        TAPS + "If both are open, how long will it take to empty the tank?",
        TAPS + "If both are open, how long will it take to fill the barrel?",
        "A tap fills a tank in 20 minutes. Find the rate of flow from the tap.",
        "A tank contains 90 l. A tap delivers 9 l a minute. How long will it take to fill it?",
    ],
)
def test_a_problem_whose_parts_do_not_fit_is_not(text):
    with pytest.raises(Abstention):
        read(text, "en")


def test_a_distance_between_real_towns_is_not_fit_to_print():
    text = "A bus travels 90 km from {} in 2 hours. Find its speed in km/h."
    assert read(text.format("Kandy to Jaffna"), "en").system.blemishes
    assert not read(text.format("the depot to the harbour"), "en").system.blemishes


@pytest.mark.parametrize(
    ("text", "fit", "unfit"),
    [
        (
            "A van goes 90 km at 45 km/h. {} does the van take?",
            "How many hours",
            "For how many hours",
        ),
        (
            "A van goes 90 km at 45 km/h. Find the {} taken.",
            "number of hours",
            "time",
        ),
        (
            "A van {} at 36 km/h. How far does it go in 2 hours?",
            "is travelling",
            "travelling",
        ),
        (
            "A van goes 90 km in 2 hours. How far will it go in 3 hours{}?",
            " at this speed",
            "",
        ),
        (
            "{} tap delivers 9 litres a minute. How many litres flow from the tap in 5 minutes?",
            "A",
            "One",
        ),
        (
            "Water flows into a 90 l tub at 9 {} a minute. In how many minutes will it be full?",
            "litres",
            "litres of water",
        ),
    ],
)
def test_awkward_wording_is_solved_but_is_not_fit_to_print(text, fit, unfit):
    good, bad = (read(text.format(words), "en") for words in (fit, unfit))
    assert not good.parse.loose
    assert not good.system.blemishes
    assert bad.parse.loose or bad.system.blemishes


@pytest.mark.parametrize(("speed", "is_believable"), [(60, True), (30, False)])
def test_a_traveller_is_expected_to_keep_to_like_speeds(speed, is_believable):
    text = f"A van goes at 90 km/h for 2 hours. It returns at {speed} km/h. "
    reading = read(text + "How many hours does the return trip take?", "en")
    met = (e.must.allows(evaluate(e.term, reading.values)) for e in reading.system.expectations)
    assert all(met) == is_believable


@pytest.mark.parametrize(
    ("text", "plain", "answer", "unclear"),
    [
        ("Uma walks 6 km {}. How far does she walk in 2 hours?", "an hour", "12 km", "a day"),
        ("Uma walks at 4 km/h. How far does she walk in {}?", "an hour", "4 km", "a day"),
        ("A {} travels 100 km at 50 km/h. How long does the flight take?",
         "helicopter", "2 h", "car"),
        ("Uma {} 8 km at 4 km/h. How long does the walk take?", "walks", "2 h", "drives"),
        ("A car goes 100 km in 2 hours and {} in 3 hours. Find its average speed for the round"
         " trip.", "returns", "40 km/h", "then 50 km"),
        ("A car travels at 40 km/h. How far does {} car go in 2 hours?", "the", "80 km", "Ravi's"),
        ("Two towns are 200 km apart. A car and a bus leave them at the same time and travel "
         "towards each other at 60 km/h and 40 km/h. After how many hours {}?",
         "do they meet", "2 h", "are they 50 km apart"),
    ],
)  # fmt: skip
def test_a_few_words_leave_the_answer_in_doubt(text, plain, answer, unclear):
    (part,) = read(text.format(plain), "en").answer
    assert f"{part.value} {part.unit or ''}".strip() == answer
    with pytest.raises(Abstention):
        read(text.format(unclear), "en")
