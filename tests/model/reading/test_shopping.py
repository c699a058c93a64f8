import pytest

from model.abstention import Abstention
from model.reading.reader import read

PENS = "A pen costs Rs. 40. Nimal buys 3 pens and pays with a Rs. 500 note. "

ANSWERS = [
    (PENS + "How much change does he get?", [380]),
    (PENS + "What is his bill?", [120]),
    ("if 5 mangoes cost rs. 400, what is the cost of 8 mangoes", [640]),
    ("Rice costs Rs. 240 per kg. Find the cost of 2 kg 500 g of rice.", [600]),
    ("Rice costs Rs. 240 per kg. Find the cost of half a kilogram of rice.", [120]),
    ("Ravi bought 5 pens. He paid Rs. 20 for each pen. How much did he spend?", [100]),
    ("Ravi bought 5 pens. He paid Rs. 20 for them. How much did he spend on each pen?", [4]),
    ("Ravi bought 2 dozen eggs at Rs. 30 each. How much did he pay?", [720]),
    ("Uma has Rs. 100. A bun costs Rs. 30. How many buns can she buy?", [3]),
    ("A pen costs Rs. 40. A ruler costs Rs. 10 more than a pen. Find the cost of a ruler.", [50]),
    ("A pen costs Rs. 40. A ruler costs Rs. 10 less than a pen. Find the cost of a ruler.", [30]),
    ("Uma bought 4 pens at Rs. 20 each. How much did she pay for the 4 pens?", [80]),
    (
        "Uma bought a pen for Rs. 20 and 2 buns at Rs. 60 each. How much did she spend on buns?",
        [120],
    ),
    ("Zed bought 3 gizmos for $2 each and a widget for $5. How much did he spend?", [11]),
    (
        "2 pens and 3 rulers cost Rs. 190. 3 pens and a ruler cost Rs. 110. "
        "Find the price of a ruler and the price of a pen.",
        [50, 20],
    ),
]

REFUSED = [
    PENS + "How much change does Ravi get?",
    PENS + "How much did he spend on rulers?",
    PENS + "How much money does he have left?",
    "A pen costs Rs. 40. Find the cost of 3 pencils.",
    "A red pen costs Rs. 40. Find the cost of 3 blue pens.",
    "A pen costs Rs. 40. A ruler costs Rs. 30. Find the price of a pen and a ruler.",
    "At the fair, a pen costs Rs. 40. Find the cost of 3 pens at the bookshop.",
    "At the village shop, a pen costs Rs. 40. Find the cost of 3 pens at the town shop.",
    "Ravi bought 3 pens at Rs. 60. How much did he pay?",
    "Ravi paid Rs. 100 for a pen and got Rs. 20 change. What was the price of the pen?",
    "Ravi had Rs. 500. He bought a pen and got Rs. 20 change. What was the price of the pen?",
    "Ravi bought 3 pens at Rs. 20 each and a ruler for Rs. 90. Find the price of the ruler.",
    "Uma bought 4 pens at Rs. 20 each. How much did she pay for the 5 pens?",
    "Uma bought a novel for Rs. 500 and a graph book for Rs. 90. How much does each book cost?",
    "Uma wants a doll that costs Rs. 500. She has Rs. 200. How much money does she need?",
    "Uma bought a gizmo for Rs. 50 and a kite for Rs. 90. How much did she spend on the toys?",
    "Mangoes are Rs. 200 per kg. How many mangoes can be bought for Rs. 600?",
    "Mangoes are Rs. 80 each. Find the cost of 2 kg of mangoes.",
]

UNFIT = [
    "For Vesak, Uma buys 3 flags at Rs. 40 each for a party. How much does she spend?",
    "A pen costs Rs. 40. A kite costs Rs. 300. Find the cost of 3 pens.",
    "At the bakery, a pen costs Rs. 40. Find the cost of 3 pens.",
    "Ravi has Rs. 500. He buys 3 pens at Rs. 40 each. How much does he spend?",
    "The farmer buys 3 pens at Rs. 40 each. How much does the farmer spend?",
]


@pytest.mark.parametrize(("text", "answer"), ANSWERS)
def test_answers(text, answer):
    assert [part.value for part in read(text, "en").answer] == answer


@pytest.mark.parametrize("text", REFUSED)
def test_abstains(text):
    with pytest.raises(Abstention):
        read(text, "en")


@pytest.mark.parametrize("text", UNFIT)
def test_answers_but_would_not_print(text):
    assert read(text, "en").system.blemishes


@pytest.mark.parametrize(
    ("story", "neat", "sloppy"),
    [
        ("Uma spent Rs. 90 {} 3 pens. Find the cost of a pen.", "on", "for"),
        ("Uma paid Rs. 90 {} 3 pens. Find the cost of a pen.", "for", "on"),
        ("Uma wants 8 flags that {} Rs. 20 each. How much does she need?", "cost", "costs"),
        ("Uma buys 2 pens at Rs. 30 each and 3 buns {} Rs. 70 each. Find her bill.", "at", "for"),
        (
            "A pen is Rs. 30. A bun costs Rs. 9 more than {} pen. How much is a bun?",
            "a",
            "that of a",
        ),
    ],
)
def test_sloppy_wording_is_solved_but_not_served(story, neat, sloppy):
    good, bad = (read(story.format(word), "en") for word in (neat, sloppy))
    assert good.answer == bad.answer
    assert (good.parse.loose, bad.parse.loose) == (False, True)


def test_money_given_away_is_not_still_there():
    text = "Uma had Rs. 500. Uma gave Ravi Rs. 100. Uma bought a pen for Rs. 50. How much is left?"
    with pytest.raises(Abstention):
        read(text, "en")


@pytest.mark.parametrize(
    ("story", "clear", "answer", "unclear"),
    [
        (
            "Ravi bought 3 pens for Rs. 120. Uma {} 5 pens. How much did Ravi spend?",
            "bought",
            120,
            "sold",
        ),
        (
            "Uma gave Ravi Rs. 100{}. Ravi bought a pen for Rs. 30. How much does he have left?",
            "",
            70,
            " more",
        ),
        (
            "Ravi had Rs. 500. He bought a pen for Rs. 30 and paid with a Rs. 100 note. Find his "
            "{}.",
            "change",
            70,
            "balance",
        ),
        (
            "Ravi has Rs. 500. A pen costs Rs. 30. He buys 4 pens. How many pens can he buy{}?",
            " with the rest",
            12,
            "",
        ),
        (
            "A {} costs Rs. 200. Find the cost of 3 boxes of pencils.",
            "box of pencils",
            600,
            "pencil box",
        ),
        (
            "Ravi bought 3 pineapples for Rs. 600. How much did each {} cost?",
            "pineapple",
            200,
            "apple",
        ),
        (
            "{}A pen costs Rs. 40. How much does Ravi need to buy 5 pens?",
            "",
            200,
            "Ravi wants a kite for Rs. 90. ",
        ),
        (
            "Ravi wants to buy 5 pens at Rs. 20 each. He buys {}. How much does he spend?",
            "them",
            100,
            "one",
        ),
        (
            "A pen costs Rs. 40. A bun costs Rs. 30. {}Ravi bought both. How much did he pay?",
            "",
            70,
            "A kite costs Rs. 90. ",
        ),
        (
            "Pens cost Rs. 40 each. Buns cost Rs. 30 each. Ravi bought {}. How much did he pay?",
            "a pen and a bun",
            70,
            "them",
        ),
        (
            "Ravi bought a pen for Rs. 20. He bought 2 books and paid Rs. 300{}. Find the cost of"
            " a book.",
            " in all",
            140,
            "",
        ),
        (
            "Ravi had Rs. 500. He bought a pen. {} spent Rs. 300. How much is left?",
            "He",
            200,
            "Then he",
        ),
        (
            "A pen costs Rs. 20. Ravi bought 3 pens and a ruler for Rs. 100. Find {}.",
            "the cost of a ruler",
            40,
            "his bill",
        ),
        (
            "Ravi has Rs. 500. He {} a bat for Rs. 300. How much does he have now?",
            "buys",
            200,
            "wants",
        ),
        (
            "A bicycle costs Rs. 5000. Ravi {} 2 bicycles. How much does he pay?",
            "buys",
            10000,
            "rents",
        ),
    ],
)
def test_a_few_words_can_leave_the_answer_in_doubt(story, clear, answer, unclear):
    assert [part.value for part in read(story.format(clear), "en").answer] == [answer]
    with pytest.raises(Abstention):
        read(story.format(unclear), "en")
