import json
from pathlib import Path

import pytest

from model.errors import GanithaError
from model.marking import Need, Verdict, mark
from model.problem import Part
from tests.model.marking.keys import key

ROWS = Path(__file__).with_name("replies.jsonl").read_text(encoding="utf-8").splitlines()


# For each key: what students type, separated by " | ", under the verdict or the need that it gets.
CASES = {
    "12": {
        "correct": "Twelve! | 12 😀 | 1️⃣2️⃣ | １２ | ௧௨ | (12) | +12 | 12? | 12th"
        " | a dozen | 12 m | 12 days"
        " | Nimal has 12 marbles left | she has 12 now | it's 12 | I think 12 | 12 years old"
        " | Ans - 12 | Ans:- 12 | Ans: 12 | no. of marbles = 12 | 12 = x | x=12 | 12 = 20 - 8"
        " | x = 20 - 8 = 12 | 3 x 4 = 12 | 3x4=12 | 24/2 = 12 | 20 -8 = 12 | 20 minus 8 is 12"
        " | 20-8\n=12 | 5 + 4 = 9\n9 + 3 = 12 | 2x + 1 = 25\n2x = 24\nx = 12 | 2x=24 x=12"
        " | 20 marbles - 8 marbles = 12 marbles | 12 because 20 - 8 = 12 | 20 - 8 = 12. Answer 12"
        " | each one gets 12 | one box has 12 | 12 more than Kamal | 12 times | 12 in all"
        " | 12 marbles a day | twelve (12) | half of 24 = 12 | 12 trees | 2(4 + 2) = 12 | a = 12",
        "wrong": "twenty one | 1.2 | minus twelve | the answer is -12 | 20 - 8 = 13 | 12 hundred"
        " | 12 1/2 | 13 marbles | x = 13 | 2x = 26\nx = 13 | 12.01 | 1 | 0",
        "one-answer": "not 12 | it isn't 12 | more than 12 | at least 12 | >12 | 12 or more | 12 13"
        " | 11, 12, 13 | 8 + 12 = 20 | 20 - 8 = 12 or 13 | x ≠ 12 | ±12 | x = 12\n12 + 8 = 20",
        "finished-sum": "24/2 | 3 x 4 | 2x = 24 | 2x = 12 | x + 3 = 12 | 12 + | 12² | √144 | 12-13"
        " | twice 12 | 20 - 8 = 12 + 3 | 20 - 8 = 12, 12 + 3 | 12:00 | 1e1 | l2 | 12x | over 12",
        "number": "I don't know | 👍 | 1.2.3 | 12,13 | 12 thousend | 12k | 12 dozen | next one"
        " | 13 = 12",
        "asked-unit": "12%",
        "shorter-reply": f"{'9' * 30} | {'12 ' * 200} | {'1 ' * 50}",
    },
    "47": {
        "correct": "the 10th term is 47 | T10 = 47 | 47th",
        "wrong": "48th | 47,000",
        "one-answer": "less then 47 | 47 and a bit",
        "finished-sum": "47 negative | 47 doubled",
        "number": "Nimal -47 | 47 1.2.3",
    },
    "1/2": {"number": "Ans.5", "asked-unit": "50%"},
    "450 Rs": {"correct": "1 kg costs Rs 450 | 500/= - 50/= = 450/= | 10% of 4500 = 450"},
    "5, 6, 7": {
        "correct": "5,6,7 | five six seven | 1st 5, 2nd 6, 3rd 7 | 3x + 3 = 18, x = 5, so 5, 6, 7",
        "number": "first 5 second 6 third 7",
    },
    "1, 8": {"correct": "one and eight", "other-numbers": "one is 8"},
    "Nimal=12, Kamal=8": {
        "correct": "Kamal = 8, Nimal = Kamal + 4 = 12 | Kamal 8, Nimal 12, 12 + 8 = 20"
        " | 12 marbles and 8 marbles",
        "names": "older 8 younger 12 | younger 12 older 8 | Nimal is older than Kamal, 8 and 12"
        " | K 12, 8 | kamel 12, 8",
    },
    "205": {"correct": "two hundred and five | two hundred five | 2 hundred and 5"},
    "1, 2, 3, 4, 5, 6": {"correct": "6,5,4,3,2,1 | 1 2 3 4 5 6", "wrong": "1,2,3,4,5,7"},
    # A letter and a digit that `regex` knows, but Python's older Unicode tables may not.
    "99": {"number": "\U00013460A", "correct": "\U00010d40 99"},
    "105": {"correct": "a hundred and five | hundred and five"},
    "25": {"correct": "twenty-five | twenty five", "number": "twenty fiv | twnty five"},
    "250000": {
        "correct": "2.5 lakhs | two and a half lakhs | 2 lakhs 50 thousand | 250k | 250 000"
        " | two hundred and fifty thousand | a quarter of a million | 125 000 x 2 = 250 000",
        "number": "250.000",
    },
    "3/2": {
        "correct": "one and a half | one and half | 1 and 1/2 | 1 ½ | three halves | one point five"
        " | 1·5 | 3 over 2 | 3/2 = 1.5 | 3/2 or 1.5 | 1,5 | 1.500",
        "wrong": "11/2 | one half | 2/3",
        "number": "1,500",
    },
    "3/4": {"correct": "three quarters | three-fourths | ¾ | 3 out of 4 | 0,75 | 3/4th"},
    "2/3": {
        "correct": "two thirds | 0.67 | 0.667 | 0.6666667",
        "wrong": "0.68 | 0.5 | 67/100 | 0.70",
        "more-decimals": "0.7 | 0.66 | 0.6",
    },
    "-7": {
        "correct": "minus seven | negative 7 | x=-7 | x = - 7 | 3 - 10 = -7 | (-7) | it is -7",
        "number": "Ans - 7",
    },
    "14": {"asked-unit": "2 weeks"},
    "15/2 Rs": {
        "correct": "7 rupees 50 cents | 7 rupees and 50 cents | Rs 7 50 cts | 750 cents | 7.50/="
        " | rupees 7 cents 50 | Rs7.50/- | Rs 7.50 each | Rs. 7.50 per kg | 7,50 | Rs: 7.50",
        "wrong": "7.50 cents | Rs 750 | 7 rupees 5 cents",
        "asked-unit": "$7.50",
    },
    "5/2 kg": {
        "correct": "2kg500g | two and a half kilos | 2 500 g | 2.5 kg of flour | kg 2 g 500"
        " | 2500 g = 2.5 kg | 2.5 kg (2500 g) | 2 kg + 500 g = 2.5 kg | 2½kg",
        "wrong": "2 kg 50 g | 2500 kg | 25",
        "asked-unit": "2500 | 2500 grms | 2.5 grms | 2.5 in grams | g 2.5 | 2.5 kg/h | 5.5 pounds",
    },
    "3000 g!": {"correct": "3 kg = 3000 g", "wrong": "3 kg = 300 g | 4 kg | 3"},
    "90 min": {
        "correct": "1h30m | 1.5 hrs | an hour and a half | one and a half hours | 90m | 5400 s"
        " | 1 hour and 30 minutes | an hour and 30 mins | hour and a half",
        "wrong": "half an hour | 90 hours",
        "one-answer": "wait a minute",
    },
    "1/3 kg": {"correct": "333 g | 333.33 g | 0.33 kg"},
    "20 min": {"correct": "1/3 h | 0.33 h", "more-decimals": "0.3 h"},
    "24 m²": {
        "correct": "24 m² | 24m2 | 24 m^2 | 24 sq m | 24 sq. m | 24 square metres | 240000 cm2"
        " | 24 metres squared | 6 m x 4 m = 24 m2 | 24 sqm",
        "wrong": "24 m | 24 cm2 | 24 m3 | 2400 cm²",
    },
    "2000 cm³": {"correct": "2 l | 2000 ml | 2000cc | 2000 cubic cm | 0.002 m3", "wrong": "2000 l"},
    "72 km/h": {
        "correct": "72 kmph | 72km/hr | 72 kmh-1 | 72 km h⁻¹ | 20 m/s | 20 ms^-1 | 72 km an hour"
        " | 72 kilometres per hour | 20 metres per second",
        "wrong": "72 m/s",
        "asked-unit": "72 km | 45 mph",
    },
    "5 l/min": {"correct": "5 l/min | 5 litres per minute | 300 l/h", "wrong": "5 l/h"},
    "5/2 year": {
        "correct": "2 years 6 months | 30 months | 2y 6m | 2.5 yrs old",
        "asked-unit": "912 days",
    },
    "35 %": {"correct": "35 percent | 35 per cent | 35% per year", "asked-unit": "0.35 | 7/20"},
    "14, 9": {
        "correct": "nine and fourteen | 9 & 14 | 9\n14 | (14, 9) | x=14 y=9 | x = 9 or x = 14"
        " | the two numbers are 9 and 14 | one is 14 and the other is 9 | small = 9 big = 14"
        " | x + y = 23\nx - y = 5\n2x = 28\nx = 14\ny = 23 - 14 = 9",
        "wrong": "14, 14 | 14,8 | 14 and -9",
        "other-numbers": "13 | 14.9 | 23 + 5 = 28, 28/2 = 14",
        "one-answer": "14, 9, 5 | 14 or 9",
    },
    "1200, 800": {
        "correct": "1,200, 800 | 1,200 and 800 | 1200,800 | 800 1 200",
        "other-numbers": "1,200",
    },
    "3, -5": {"correct": "3 -5 | 3,-5 | -5 and 3"},
    "200, 5": {"correct": "two hundred and five"},
    "x=3, y=8": {
        "correct": "X=3 Y=8 | y=8 x=3 | y 8 x 3 | 8 = y, 3 = x | x is 3 and y is 8 | y = 8, 3"
        " | x + y = 11, y = 8, x = 3 | x = 3\ny = 11 - x = 8 | y = 8, x = 3, so (3, 8)",
        "wrong": "8, 3 | y = 3, 8",
        "names": "x = 3, x = 8 | b = 8, a = 3",
        "one-answer": "3 or 8",
    },
    "pen=40 Rs, exercise book=90 Rs": {
        "correct": "Books 90, Pens 40 | 90 for a book and 40 for a pen | 90 book 40 pen"
        " | book - 90 pen - 40 | the book and the pen cost 90 and 40 | Rs 40 Rs 90 | 40/= 90/="
        " | an exercise book costs Rs. 90. A pen costs Rs. 40. | 1 book = 90, 1 pen = 40"
        " | one book is 90 and one pen is 40 | 90 (book) 40 (pen) | x = 40, y = 90",
        "wrong": "book 40, pen 90 | 90, 40 | 40 book 90 pen",
        "names": "b = 90, p = 40 | b = 40, p = 90 | 40 pen 90",
    },
    "Nimal=10 year, father=40 year": {
        "correct": "Nimal's father is 40 and Nimal is 10 | dad 40 years, nimal 10 years old",
        "wrong": "Nimal's father is 10 and Nimal is 40",
    },
    "length=12 m, width=5 m": {
        "correct": "breadth 5 m, length 12 m | 5 m wide and 12 m long | w=5 l=12"
    },
    "distance=60 km, time=2 h": {"correct": "2 h, 60 km"},
    "quotient=3, remainder=2": {
        "correct": "3 r 2 | 3 R2 | 3r2 | 3 left 2 | 3 boxes and 2 left over | 3 boxes 2 left"
        " | remainder 2, quotient 3 | 17 ÷ 5 = 3 rem 2 | 3 with a remainder of 2 | 3, 2"
        " | 2 left over and 3 each",
        "wrong": "2 r 3 | 3 r 1 | 17 ÷ 5 = 3 r 1",
        "other-numbers": "3 | 3.4 | 3 2/5",
        "names": "3 left 2 boxes",
    },
}


@pytest.mark.parametrize("row", [json.loads(row) for row in ROWS], ids=lambda row: row["reply"])
def test_the_agreed_cases(row):
    answer = tuple(map(Part.from_record, row["answer"]))
    assert mark(row["reply"], answer, row["lang"]).verdict == row["expect"]


@pytest.mark.parametrize(
    ("answer", "reply", "expected"),
    [
        (answer, reply, expected)
        for answer, outcomes in CASES.items()
        for expected, replies in outcomes.items()
        for reply in replies.split(" | ")
    ],
)
def test_what_students_type(answer, reply, expected):
    result = mark(reply, key(answer), "en")
    assert (result.need or result.verdict) == expected
    assert (result.verdict is Verdict.UNREADABLE) == isinstance(result.need, Need)


@pytest.mark.parametrize(("answer", "lang"), [((), "en"), (key("12"), "../en")])
def test_a_bad_key_or_language_is_an_error(answer, lang):
    with pytest.raises(GanithaError):
        mark("12", answer, lang)
