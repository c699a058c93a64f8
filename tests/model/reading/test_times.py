from fractions import Fraction

import pytest

from model.abstention import Abstention
from model.reading.reader import read

LESSON = "The lesson starts at 9:50 a.m. and ends at 10:35 a.m. "
READING = "Amal read for 50 minutes on Monday and 35 minutes on Friday. "
BUS = "A bus left Kandy at 6:10 a.m. and reached Matale at 7:05 a.m. "


@pytest.mark.parametrize(
    ("text", "value", "unit"),
    [
        (LESSON + "How long does it last?", 45, "min"),
        (LESSON + "How many hours does it last?", "3/4", "h"),
        ("if a film starts at 14:20 and ends at 16:05, how many minutes long is it", 105, "min"),
        ("The zoo is open from 9 a.m. to 5 p.m. For how many hours is it open?", 8, "h"),
        ("A test began at 10:40 a.m. and ended at noon. How long did it take?", 80, "min"),
        (READING + "How many minutes did he read altogether?", 85, "min"),
        (READING + "How much longer did he read on Monday than on Friday?", 15, "min"),
        (BUS + "How many minutes did it take to reach Matale?", 55, "min"),
        (
            "Uma swims for half an hour every day. How many minutes does she swim in a week?",
            210,
            "min",
        ),
        (
            "Uma cycled for 140 minutes in 4 days, for the same time each day. "
            "How many minutes did she cycle each day?",
            35,
            "min",
        ),
        ("A game has 3 rounds of 12 minutes each. How long does it last?", 36, "min"),
        (
            "A train was due at 5:55 p.m. It arrived at 5:48 p.m. How many minutes early was it?",
            7,
            "min",
        ),
        ("Change 150 minutes to hours.", "5/2", "h"),
    ],
)
def test_a_problem_is_answered(text, value, unit):
    (part,) = read(text, "en").answer
    assert (part.value, part.unit) == (Fraction(value), unit)


def test_only_a_conversion_insists_on_its_unit():
    assert read("A film lasts 2 hours. How many minutes is that?", "en").answer[0].exact_unit
    assert not read(LESSON + "How many minutes does it last?", "en").answer[0].exact_unit


@pytest.mark.parametrize(
    "text",
    [
        LESSON + "How long does the concert last?",
        LESSON + "How long does it last, not counting the break?",
        LESSON + "There is a break of 5 minutes. How long does it last?",
        READING + "How many minutes did he swim altogether?",
        READING + "How many minutes did Ravi read altogether?",
        READING + "How much longer did he read on Friday than on Monday?",
        READING + "How much longer did he read on Monday than on Sunday?",
        BUS + "How many minutes did it take to reach Kandy?",
        "A film starts at 11:30 and ends at 1:00 p.m. How long does it last?",
        "A film starts at 11:30 p.m. and ends at 1:00 a.m. How long does it last?",
        "Uma swims for 30 minutes. How many minutes does she swim in 5 days?",
        "Uma left home at 7:00 a.m. She arrived at 7:30 a.m. How many minutes late was she?",
        "A course lasts 2 months. How many days is that?",
    ],
)
def test_a_problem_whose_parts_do_not_fit_is_not(text):
    with pytest.raises(Abstention):
        read(text, "en")


@pytest.mark.parametrize(
    ("text", "fit", "unfit"),
    [
        (
            "The zoo is open from 9 a.m. to 5 p.m. For how many hours {}?",
            "is it open",
            "does it last",
        ),
        (
            "A film runs from 2 p.m. to 4 p.m. {} is it?",
            "How many hours long",
            "For how many hours",
        ),
        (
            "A tour lasted 2 weeks. {} did the tour take?",
            "How many days",
            "For how many days",
        ),
        (
            "A {} took 6 weeks. How many days is that?",
            "voyage",
            "drought",
        ),
        (
            "A film {}. Write this time in minutes.",
            "lasts 2 hours",
            "runs from 2 p.m. to 4 p.m.",
        ),
        (
            "Uma read for 20 minutes {0} and 30 minutes on Friday. "
            "How many more minutes did she read on Friday than {0}?",
            "on Monday",
            "in the morning",
        ),
    ],
)
def test_awkward_wording_is_solved_but_is_not_fit_to_print(text, fit, unfit):
    good, bad = (read(text.format(words), "en") for words in (fit, unfit))
    assert not good.parse.loose
    assert not good.system.blemishes
    assert bad.parse.loose or bad.system.blemishes


@pytest.mark.parametrize(
    ("text", "plain", "answer", "unclear"),
    [
        ("A shop opens at 7:00 and closes at {}. For how many hours is it open?",
         "22:00", "15 h", "10:00"),
        ("A shop is open from 7 o'clock to 8 o'clock in the {}. For how many hours is it open?",
         "morning", "1 h", "evening"),
        ("Uma {} from 9:00 to 10:00. How many hours did she take?", "read", "1 h", "slept"),
        ("Uma read for 20 minutes {} and 30 minutes on Friday. How long did she read in all?",
         "on Monday", "50 min", "in the morning"),
        ("Uma read for 20 minutes {} she waited for 30 minutes. Find the total time.",
         "and", "50 min", "while"),
        ("A match {}. There is a break of 10 minutes. How long does it last without the break?",
         "lasts 60 minutes", "50 min", "has 4 rounds of 15 minutes each"),
        ("Uma worked for {}. How many hours did she work?", "120 minutes", "2 h", "2 days"),
        ("A bus was due at 11:50 p.m. and arrived at {}. How many minutes early was it?",
         "11:40 p.m.", "10 min", "12:10 a.m."),
        ("Uma {} read. How many seconds did she read?",
         "takes 2 minutes to", "120 s", "has 2 minutes to"),
    ],
)  # fmt: skip
def test_a_few_words_leave_the_answer_in_doubt(text, plain, answer, unclear):
    (part,) = read(text.format(plain), "en").answer
    assert f"{part.value} {part.unit or ''}".strip() == answer
    with pytest.raises(Abstention):
        read(text.format(unclear), "en")
