from fractions import Fraction

import pytest

from model.abstention import Abstention
from model.algebra.terms import evaluate
from model.reading.reader import read

LEGS = "Uma travelled 1/2 of a journey of 80 km by bus and 1/4 of the rest by train."
UNMEASURED = "Uma travelled 1/2 of her journey by bus and 1/4 of the rest by train."


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        (f"{LEGS} How far did she travel by bus?", 40),
        (f"{LEGS} How far did she travel by train?", 10),
        (f"{LEGS.replace('rest', 'journey')} How far did she travel by train?", 20),
        (f"{UNMEASURED} What fraction of the journey did she travel by train?", Fraction(1, 8)),
        (f"{UNMEASURED} She walked the remaining 3 km. Find the length of the journey.", 8),
    ],
)
def test_a_journey_is_made_in_legs(text, answer):
    reading = read(text, "en")
    assert [evaluate(q.term, reading.values) for q in reading.system.questions] == [answer]


@pytest.mark.parametrize(
    "text",
    [
        f"{LEGS} How far did she travel by boat?",
        f"{LEGS} How far did Ravi travel by train?",
        f"{UNMEASURED} How far did she travel by train?",
        f"{UNMEASURED} She walked 3 km. Find the length of the journey.",
        f"{UNMEASURED} She walked the remaining 3 km. Find the length of the road.",
    ],
)
def test_abstains_when_the_legs_do_not_give_what_is_asked(text):
    with pytest.raises(Abstention):
        read(text, "en")
