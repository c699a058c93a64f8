import pytest

from model.abstention import Abstention
from model.reading.reader import read

FARM = "Ravi keeps ducks and cows. They have 10 heads and 26 legs. "
TILL = "There are 12 coins in a purse, all Rs. 2 coins and Rs. 5 coins. They are worth Rs. 45. "

ANSWERS = [
    (FARM + "How many ducks does he have?", [7]),
    (FARM + "How many cows does he have?", [3]),
    (FARM + "How many of each are there?", [7, 3]),
    (TILL + "How many Rs. 5 coins are there?", [7]),
    (TILL + "How many two-rupee coins are there?", [5]),
    (
        "There are cars and three-wheelers in a garage. There are 9 vehicles and there are "
        "31 wheels. Find the number of cars.",
        [4],
    ),
]

REFUSED = [
    FARM + "How many goats does he have?",
    FARM + "How many ducks does Nimal have?",
    FARM.replace("26", "27") + "How many ducks does he have?",
    FARM.replace("legs", "wheels") + "How many ducks does he have?",
    TILL + "How many Rs. 10 coins are there?",
    TILL + "How many Rs. 5 coins are in the till?",
    "A garage has lorries and bicycles. There are 9 vehicles and there are 26 wheels. "
    "How many bicycles are there?",
]


@pytest.mark.parametrize(("text", "answer"), ANSWERS)
def test_answers(text, answer):
    assert [part.value for part in read(text, "en").answer] == answer


@pytest.mark.parametrize("text", REFUSED)
def test_abstains(text):
    with pytest.raises(Abstention):
        read(text, "en")


@pytest.mark.parametrize(("verb", "is_fit"), [("buy", True), ("sell", False)])
def test_the_question_keeps_to_the_deed_of_the_story(verb, is_fit):
    text = (
        "Uma bought pears at Rs. 90 each and guavas at Rs. 50 each. "
        f"She bought 10 fruits for Rs. 620. How many of each did she {verb}?"
    )
    assert (not read(text, "en").system.blemishes) == is_fit
