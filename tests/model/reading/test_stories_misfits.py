import pytest

from model.abstention import Abstention
from model.algebra.terms import evaluate
from model.reading.reader import read

BUNS = "Uma has 24 buns."
ROSES = "Uma has 24 roses."

# Each text is fit to print with the first phrase, and only answerable with the second.
PAIRS = [
    (f"{BUNS} She {{}} them equally among 4 boys. How many does each boy get?", "shares", "puts"),
    (f"{BUNS} She packs them equally {{}} 2 bags. How many are in each bag?", "into", "between"),
    (f"{BUNS} She {{}} each bag. How many bags can she fill?", "puts 6 in", "shares 6 for"),
    (
        f"{ROSES} She {{}} 6 roses for each bouquet. How many bouquets can she make?",
        "uses",
        "sells",
    ),
    (f"{ROSES} She puts 6 in each bouquet. How many bouquets can she {{}}?", "make", "need"),
    (f"{BUNS} She packs them into sacks of 6. How many sacks does she {{}}?", "fill", "make"),
    (f"{BUNS} She puts 6 in each {{0}}. How many {{0}}s can she make?", "packet", "bouquet"),
    ("Uma cuts 6 m of lace into {0} of 2 m. How many {0} does she get?", "pieces", "boxes"),
    ("Each {0} can carry 10 pupils. How many {0}s are needed for 30 pupils?", "boat", "truck"),
    ("Uma reads 5 pages a day. How many pages does she read {} 4 days?", "in", "for"),
    ("Uma has 12 m of silk. She {} 1/3 of it to sew dresses. How much is left?", "uses", "sells"),
    (
        "There are 90 pupils {} Galle. Each bus can carry 45 pupils. How many buses are needed?",
        "going to",
        "to",
    ),
]


@pytest.mark.parametrize(("text", "fit", "unfit"), PAIRS)
def test_words_must_suit_the_groups(text, fit, unfit):
    assert not read(text.format(fit), "en").system.blemishes
    assert read(text.format(unfit), "en").system.blemishes


def test_a_rate_of_saving_does_not_say_how_long_spending_takes():
    text = "Uma saves Rs. 20 a day. How many days will it take her to {} Rs. 100?"
    assert read(text.format("save"), "en").answer[0].value == 5
    with pytest.raises(Abstention):
        read(text.format("spend"), "en")


@pytest.mark.parametrize(("fraction", "is_expected"), [("1/2", True), ("2/3", False)])
def test_fractions_are_expected_to_leave_something(fraction, is_expected):
    text = f"{BUNS} She sells 1/3 of them on Monday and {fraction} of them on Tuesday."
    reading = read(f"{text} How many buns does she sell in all?", "en")
    met = [e.must.allows(evaluate(e.term, reading.values)) for e in reading.system.expectations]
    assert all(met) == is_expected
