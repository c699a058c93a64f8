import pytest

from model.abstention import Abstention
from model.reading.reader import read

SAVES = "Uma saves Rs. 40 in the first week and increases the amount by Rs. 10 each week."
ROWS = "The first row has 10 seats. Each row has 2 more seats than the row before it."


@pytest.mark.parametrize(
    ("text", "value", "unit"),
    [
        ("find the tenth term of 2, 5, 8, ...", 29, None),
        ("Find the sum of the first ten terms of 2, 5, 8, ...", 155, None),
        ("Find the 21st term of the AP 10, 7, 4, ...", -50, None),
        ("Which term of the sequence -3, 1, 5, ... is 41?", 12, None),
        ("Find the common ratio of the geometric progression 2, -6, 18, ...", -3, None),
        ("Which term of the geometric progression 1, 2, 4, ... is 1024?", 11, None),
        ("Find the 6th term of the sequence 1, 2, 4, 8, ...", 32, None),
        ("The nth term of a sequence is 5n - 2. Which term is 48?", 10, None),
        (
            "Find the 4th term of an arithmetic progression with first term 3 and common "
            "difference 2.",
            9,
            None,
        ),
        (
            "Find the 4th term of a geometric progression with first term 3 and common ratio 2.",
            24,
            None,
        ),
        (f"{SAVES} How much does she save in the 5th week?", 80, "Rs"),
        (f"{SAVES} How much does she save in the first 5 weeks?", 300, "Rs"),
        (f"{SAVES} In which week does she save Rs. 150?", 12, None),
        (f"{SAVES} How many weeks will it take her to save a total of Rs. 300?", 5, None),
        (f"{ROWS} How many seats are in the fourth row?", 16, None),
        (f"{ROWS.replace('more', 'fewer')} How many seats are in the fourth row?", 4, None),
        (f"{ROWS} There are 5 rows. How many seats are there in all?", 70, None),
        (f"{ROWS} There are 5 rows. How many seats are in the last row?", 18, None),
    ],
)
def test_answers(text, value, unit):
    assert [(part.value, part.unit) for part in read(text, "en").answer] == [(value, unit)]


@pytest.mark.parametrize(
    "text",
    [
        "Find the 10th term of the arithmetic progression 2, 5, 9, ...",
        "Find the 6th term of the sequence 1, 2, 4, ...",
        "Find the common difference of the geometric progression 2, 6, 18, ...",
        "Which term of 2, 5, 8, ... is 30?",
        "Find the sum of the arithmetic progression 2, 5, 8, ...",
        "The first term of an arithmetic progression is 2. Its common difference is 3. "
        "Find the 5th term of another arithmetic progression.",
        "The second term of a geometric progression is 6 and its fourth term is 54. "
        "Find the first term.",
        f"{SAVES} How much does she save in the 5th month?",
        f"{SAVES} How much does Sara save in the 5th week?",
        f"{SAVES} How much does she earn in the 5th week?",
        f"{SAVES} How many pens does she save in the 5th week?",
        f"{ROWS} How many chairs are in the fourth row?",
        f"{ROWS} How many seats are there in all?",
        f"{ROWS} There are 5 rows. How many seats are in the 8th row?",
        f"{ROWS.replace('more', 'fewer')} How many seats are in the 8th row?",
        f"{ROWS.replace('before', 'below')} How many seats are in the fourth row?",
        "Uma saves Rs. 40 in the third week. Each week after that, she saves Rs. 5 more than the "
        "week before. How much does she save in the first week?",
        "The first three rows have 5, 7 and 9 seats. How many seats are in the 8th row?",
    ],
)
def test_abstains(text):
    with pytest.raises(Abstention):
        read(text, "en")


@pytest.mark.parametrize(
    "text",
    [
        "Its first term is 2 and its common difference is 3. Find the 5th term.",
        "Find the first term of 2, 5, 8, ...",
        "Uma runs Rs. 40 on the first day and doubles the amount each day. "
        "How much does she run on the third day?",
    ],
)
def test_is_answered_but_unfit_to_print(text):
    assert read(text, "en").system.blemishes


@pytest.mark.parametrize(
    ("frame", "clear", "value", "unclear"),
    [
        (
            "Find the {} term of the sequence 3, 7, 11, ..., 39.",
            "8th",
            31,
            "12th",
        ),
        (
            "Find the 6th term of the arithmetic progression {}, ...",
            "90, 95, 100, 105",
            115,
            "90,95,100,105",
        ),
        (
            "The top row has 4 logs. Each row has 1 fewer log than the row {} it. There are 3 "
            "rows. How many logs are there altogether?",
            "below",
            15,
            "before",
        ),
        (
            "The sum of the first 3 terms of a geometric progression is 21. Its {}.",
            "common ratio is 2. Find its first term",
            3,
            "first term is 7. Find its common ratio",
        ),
    ],
)
def test_minimal_pairs(frame, clear, value, unclear):
    assert [part.value for part in read(frame.format(clear), "en").answer] == [value]
    with pytest.raises(Abstention):
        read(frame.format(unclear), "en")
