"""Stories in which one phrase decides whether the plain sum is the one that is meant."""

import pytest

from model.abstention import Abstention
from model.reading.reader import read

# One story, and what each phrase in its gap makes the answer. None means that it must get none.
PAIRS = [
    (
        "Anjali donated Rs. 2500 to a hospital. Keith donated Rs. 800 {}. How much did Keith"
        " donate?",
        {"more than Anjali": 3300, "less than Anjali": 1700, "more": None},
    ),
    (
        "There are 9 books in a library. {}. How many books are in the library now?",
        {
            "2 books were taken from the library": 7,
            "Ravi returns 2 books to the library": 11,
            "Ravi returns 2 books": None,
            "2 books were donated": None,
            "Ravi buys 2 more books": None,
        },
    ),
    (
        "There are 9 limes on the roof. 2 {}. How many limes are on the roof now?",
        {"fall from the roof": 7, "more fall": None, "fall on the roof": None},
    ),
    (
        "There are 9 people {}. 2 people get on. How many people are there now?",
        {"on a bus": 11, "at a bus stop": None},
    ),
    (
        "There are 9 pens in a box. Amal puts 2 more pens {} the box. How many pens are in the box"
        " now?",
        {"into": 11, "beside": None},
    ),
    (
        "Amal has 9 dogs. He sells 2 dogs. {}. How many dogs does Amal have now?",
        {
            "He buys 3 pens": 7,
            "He buys 3 puppies": None,
            "He buys 3 poodles": None,
            "Ravi finds 3 dogs": 7,
            "Ravi borrows 3 dogs": None,
        },
    ),
    (
        "Amal has 9 red pens. He sells 2 red pens. He buys 3 {} pens. How many red pens has he?",
        {"red": 10, "blue": 7, "new": None},
    ),
    (
        "Amal has 9 eggs. He {} 2 eggs. How many eggs does he have now?",
        {"finds": 11, "cooks": None},
    ),
    (
        "Amal {} 9 pages. He has read 4 more pages. How many pages has he read?",
        {"read": 13, "has to read": None},
    ),
    (
        "Amal had 9 pens on Tuesday. He bought 2 pens on {}. How many pens does he have now?",
        {"Friday": 11, "Monday": None},
    ),
    (
        "Amal has 9 pens{}. He sold 2 pens. How many pens does he have now?",
        {"": 7, " left": None},
    ),
    (
        "Amal has 9 pens. {} has 5 more pens in a bag. How many pens are there in all?",
        {"Ravi": 23, "He": None},
    ),
    (
        "Amal has 4 boxes. Each box {} 6 eggs. How many eggs does he have?",
        {"has": 24, "can hold": None},
    ),
    (
        "Amal {} Rs. 20 a day. How much does he have after 5 days?",
        {"saves": 100, "spends": None, "has Rs. 150 and saves": None},
    ),
    (
        "Amal has 15 cars. He washed 3 cars. How many cars are left to {}?",
        {"wash": 12, "paint": None},
    ),
    ("There are 40 {} at a fair. 16 are boys. How many are girls?", {"pupils": 24, "people": None}),
    (
        "A hall has 420 people. There are 5 times as many {}. How many children are there?",
        {"adults as children": 70, "men as children": None},
    ),
    (
        "Amal had 20 pens. He gave 9 to a friend. {} does he have left?",
        {"How many": 11, "He lost 2 of them. How many": None},
    ),
    (
        "Nimali had 18 beads. Her aunt gave her 12. How many {}?",
        {"does she have now": 30, "did she buy": None},
    ),
    (
        "Amal had some pens. {}. He has 25 left. How many did he have at first?",
        {"He gave 12 to Ravi": 37, "Ravi gave him 12": None},
    ),
    ("Amal has 9 pens. He lends 2 to Ravi. How many does Amal {} now?", {"have": 7, "own": None}),
    (
        "Amal has 24 toffees. He gives 4 toffees to each friend. How many friends get {}?",
        {"toffees": 6, "buns": None},
    ),
    (
        "Aunt Rosa {}. She bought 9 kites and lost 2. How many kites does she have now?",
        {"loves to draw": 7, "has a shop": 7, "has a kite": None, "has kites": None},
    ),
    (
        "Uma bought 3 tins of plain toffees and 5 tins of milk toffees. {} altogether?",
        {"How many tins did she buy": 8, "Each tin has 7 sweets. How many tins did she buy": None},
    ),
    (
        "Ravi made 12 red flags and 9 blue flags. {} many flags did he make in all?",
        {"How": 21, "If he had 4 parties, how": None},
    ),
]


def answer_to(text):
    try:
        (part,) = read(text, "en").answer
    except Abstention:
        return None
    return part.value


@pytest.mark.parametrize(("story", "answers"), PAIRS)
def test_one_phrase_changes_the_answer(story, answers):
    assert {words: answer_to(story.format(words)) for words in answers} == answers
