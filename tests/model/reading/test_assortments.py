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


@pytest.mark.parametrize(
    ("story", "clear", "answer", "unclear"),
    [
        (
            "Ravi keeps ducks and cows. They have 10 heads and 26 legs. How many ducks did he {}?",
            "keep",
            7,
            "sell",
        ),
        (
            "Ravi keeps ducks and cows. They have 26 legs. He {} 3 cows. How many ducks does he "
            "have?",
            "has",
            7,
            "sold",
        ),
        (
            "There are ducks and cows on a farm. There are 5 cows. They have {} legs. How many "
            "ducks are there?",
            "26",
            3,
            "20",
        ),
        (
            "Uma has 12 coins, all Rs. 2 coins and Rs. 5 coins. They are worth Rs. 45. How many "
            "{} coins are there?",
            "5 rupee",
            7,
            "5 cent",
        ),
        (
            "Uma bought pears at Rs. 90 each and guavas at Rs. 50 each. She {} 10 fruits for Rs. "
            "620. How many pears did she buy?",
            "bought",
            3,
            "sold",
        ),
    ],
)
def test_a_few_words_can_leave_the_answer_in_doubt(story, clear, answer, unclear):
    assert [part.value for part in read(story.format(clear), "en").answer] == [answer]
    with pytest.raises(Abstention):
        read(story.format(unclear), "en")
