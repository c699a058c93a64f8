from fractions import Fraction

import pytest

from model.abstention import Abstention, Reason
from model.algebra.terms import evaluate
from model.reading.reader import read, reader_of

SUM_AND_GAP = "The sum of two numbers is 31 and their difference is 7."
DIGIT_SUM = "The digits of a two-digit number add up to 7."
THREE_DIGITS = "The digits of a three-digit number add up to 9, and its tens digit is 3."
RISE = "the number increases by 198. Find the number."
FRACTION = "The numerator of a fraction is 3 less than its denominator."


def answer_of(text):
    return sorted(part.value for part in read(text, "en").answer)


def numbers(text):
    return sorted(map(Fraction, text.split()))


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("Three consecutive integers have the sum of 153, what is the second integer", "51"),
        (f"{SUM_AND_GAP} Find the two numbers.", "19 12"),
        ("Think of a number. Treble it. Take away 4. The result is 29. Find the number.", "11"),
        ("Uma halved a number and then added 6 to get 15. What was the number?", "18"),
        ("if we add 9 to twice a number we get 1, find the number", "-4"),
        ("Eleven less than thrice a number equals the number plus 5. Find it.", "8"),
        ("What number increased by 25% is 45?", "36"),
        ("Two-fifths of what number is 14?", "35"),
        ("A number plus itself is 9. Find the number.", "9/2"),
        ("The square root of 2 more than a number is 5. Find the number.", "23"),
        ("A number is 6 less than its square. Find both possible numbers.", "3 -2"),
        ("the sum of two numbers is 26 their difference is 8 what are the numbers", "17 9"),
        ("Split 45 into two parts such that one part is 4 times the other.", "9 36"),
        ("One number is 4 less than another. Twice the larger is 30. Find the smaller.", "11"),
        ("Two positive numbers have a product of 48 and a quotient of 3. Find them.", "4 12"),
        (
            "Two numbers differ by 23. When the larger is divided by the smaller, the quotient "
            "is 4 and the remainder is 2. Find the numbers.",
            "7 30",
        ),
        ("which 3 consecutive odd numbers equal 51", "15 17 19"),
        ("The mean of five consecutive even numbers is 20. Find the largest.", "24"),
        ("Four consecutive multiples of 3 total 66. What are the two smallest?", "12 15"),
        ("The 1st and 4th of 4 consecutive integers add up to -9. Find the 2nd.", "-5"),
        ("An even number and the next even number add up to 38. Find both numbers.", "18 20"),
        ("The numbers on two facing pages have a product of 420. Find the numbers.", "20 21"),
        ("What two-digit number is 9 times the sum of its digits?", "81"),
        (f"{DIGIT_SUM} The number is odd. Its digits differ by 3. Find the number.", "25"),
        (f"{DIGIT_SUM} One digit is 6 times the other. Find the product of the digits.", "6"),
        (
            f"{FRACTION} If the numerator is doubled and the denominator is increased by 5, the "
            "fraction becomes 2/3. Find the original fraction.",
            "4/7",
        ),
        ("What number must be added to the numerator and denominator of 2/8 to get 1/2?", "4"),
    ],
)
def test_answers(text, answer):
    assert answer_of(text) == numbers(answer)


@pytest.mark.parametrize(
    ("frame", "answers"),
    [
        ("5 {} than a number is 20. Find the number.", {"more": "15", "less": "25"}),
        (
            "When {} the result is 3. Find the number.",
            {"8 is subtracted from a number": "11", "a number is subtracted from 8": "5"},
        ),
        (
            "Twice {} 4 is 20. Find the number.",
            {"a number plus": "8", "the sum of a number and": "6"},
        ),
        (
            "I think of a number, {} and get 30. What is my number?",
            {
                "add 3, double the result": "12",
                "double it, add 3": "27/2",
                "add 3, double the number": None,
                "add 3, add its square": None,
            },
        ),
        (
            "Nimal thinks of a number. {} adds 4 and gets 9. What is the number?",
            {"He": "5", "Nimal": "5", "She": None, "Ravi": None},
        ),
        (
            "Nimal thinks of a number, adds 4 and gets 9. What is {} number?",
            {"his": "5", "my": None, "Ravi's": None},
        ),
        (
            "When 4 is added to a number, the {} is 12. Find the number.",
            {"sum": "8", "result": "8", "product": None},
        ),
        (
            f"{SUM_AND_GAP} Find the {{}}.",
            {"larger": "19", "smaller": "12", "number": None, "first": None, "three numbers": None},
        ),
        (
            "The sum of three consecutive {} is 36. Find the smallest.",
            {"numbers": "11", "even numbers": "10", "odd numbers": None, "multiples of 4": "8"},
        ),
        (
            "The product of two consecutive {}integers is 56. Find the smaller.",
            {"positive ": "7", "negative ": "-8", "": None},
        ),
        (
            "The difference between {} is 3. Find the number.",
            {"a positive number and 2": "5", "a number and 2": None},
        ),
        (
            "A number is 3 times {} 12. Find the number.",
            {"as large as": "36", "more than": None},
        ),
        (
            "A number increased by {} is 30. Find the number.",
            {"half of itself": "20", "a half": None},
        ),
        (
            "Three lockers have consecutive numbers. The {} numbers total 33. Find the lowest.",
            {"locker": "10", "seat": None},
        ),
        (
            f"{DIGIT_SUM} If the digits are reversed, the number {{}} by 9. Find the number.",
            {"increases": "34", "decreases": "43"},
        ),
        (
            f"{DIGIT_SUM} The {{}} digit is 2. Find the number.",
            {"tens": "25", "units": "52", "hundreds": None, "smaller": None},
        ),
        (
            f"{FRACTION} If 2 is added to the numerator, the {{}}. Find the denominator.",
            {"fraction becomes 4/5": "5", "result is 4/5": "5", "result is 4": None},
        ),
        ("Find the difference between {}.", {"19 and 8": "11", "8 and 19": None}),
        ("Find the difference of {}.", {"19 and 8": "11", "8 and 19": None}),
        (
            "Find the difference between the square of {} and the product of 3 and 5.",
            {"4": "1", "2": None},
        ),
        ("Find the {} of 24 and 6.", {"quotient": "4", "ratio": None}),
        ("Find the quotient when {} is divided by 6.", {"24": "4", "27": None}),
        ("The square root of a number {} is 9. Find the number.", {"": "81", "plus 5": None}),
        ("Find the sum of 2 and 5{}.", {"": "7", " squared": None}),
        (
            "The sum of three consecutive multiples {} is 45. Find the multiples.",
            {"of 5": "10 15 20", "": None},
        ),
        (
            f"{DIGIT_SUM} The units digit is 2. Find the {{}} digit.",
            {"tens": "5", "value of the tens": None},
        ),
        (
            f"{SUM_AND_GAP} If 5 is added to the smaller, what is the {{}}?",
            {"result": "17", "sum": None},
        ),
    ],
)
def test_minimal_pairs(frame, answers):
    for words, answer in answers.items():
        if answer:
            assert answer_of(frame.format(words)) == numbers(answer), words
        else:
            with pytest.raises(Abstention):
                read(frame.format(words), "en")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("The square of 3 more than a positive number is 49. Find the number.", Reason.AMBIGUOUS),
        ("A number plus 6 divided by 2 is 10. Find the number.", Reason.AMBIGUOUS),
        ("The sum of a number and 4 divided by 2 is 9. Find the number.", Reason.AMBIGUOUS),
        ("2 less than a number multiplied by 5 is 40. Find the number.", Reason.AMBIGUOUS),
        ("4 times a positive number squared is 36. Find the number.", Reason.AMBIGUOUS),
        ("The square of a number is 25. Find the number.", Reason.AMBIGUOUS),
        (
            "Three consecutive integers have the sum of 154, what is the second integer",
            Reason.IMPOSSIBLE,
        ),
        ("The sum of two numbers is 31. Find the two numbers.", Reason.UNDETERMINED),
        ("Uma chose a number. One of them is twice the other. Find them.", Reason.SENSELESS),
        (f"{THREE_DIGITS} If the digits are swapped, {RISE}", Reason.SENSELESS),
        ("Twice a number is 10. If 3 is added to it, what is the result?", Reason.SENSELESS),
        ("I think of a number and add 3. The number is 9. Double it. Find it.", Reason.SENSELESS),
    ],
)
def test_abstains(text, reason):
    assert reader_of("en").parses(text)
    with pytest.raises(Abstention) as caught:
        read(text, "en")
    assert caught.value.reason is reason


@pytest.mark.parametrize(
    "text",
    [
        "Twice the number is 18. Find the number.",
        "A two-digit number is 4 more than 6 times the sum of my digits. When the digits are "
        "reversed, the number decreases by 18. Find the original number.",
        "Ravi's house has a two-digit number. The first digit is 4 more than the second digit, "
        "and the sum of the digits is 8. Find his number.",
        "I think of a number. When 3 is added to a number, the result is 8. Find the number.",
        "Uma thinks of a number, adds 3 and gets 8. What number did she write down?",
        f"{SUM_AND_GAP} Find the largest number.",
        f"{SUM_AND_GAP} Find their sum.",
        f"{SUM_AND_GAP} Form a quadratic equation and find the numbers.",
        "Three consecutive numbers add up to 33. Find the integers.",
        "Uma thinks of a number and adds 3. She ended up with 8. Find her number.",
        "Uma thinks of a number and adds 3. Her answer was 8. Find her number.",
        "Uma thinks of a number, adds 3 and gets 8. Which number did she pick?",
        f"{DIGIT_SUM} The tens digit is 3 more than the units digit. Find the original number.",
        "The tens digit of a two-digit number is 4. The units digit is 7. Find the number.",
    ],
)
def test_is_answered_but_unfit_to_print(text):
    assert read(text, "en").system.blemishes


@pytest.mark.parametrize(("total", "is_believable"), [(41, True), (43, False)])
def test_the_left_page_has_the_even_number(total, is_believable):
    reading = read(f"The numbers on two facing pages total {total}. Find the numbers.", "en")
    met = [e.must.allows(evaluate(e.term, reading.values)) for e in reading.system.expectations]
    assert all(met) == is_believable


@pytest.mark.parametrize(("times", "total", "needs_both"), [(3, 8, True), (6, 7, False)])
def test_a_digit_puzzle_should_need_every_clue(times, total, needs_both):
    clues = f"The tens digit of a two-digit number is {times} times the units digit."
    reading = read(f"{clues} The digits add up to {total}. Find the number.", "en")
    met = [e.must.allows(evaluate(e.term, reading.values)) for e in reading.system.expectations]
    assert all(met) == needs_both


@pytest.mark.parametrize(
    ("text", "value"),
    [
        (f"{THREE_DIGITS} If the digits are reversed, {RISE}", 234),
        ("The sum of 15 numbers is 345. Determine their mean.", 23),
        ("The sum of 15 consecutive numbers is 345. Find the smallest number.", 16),
    ],
)
def test_longer_numbers_and_longer_lists(text, value):
    assert [part.value for part in read(text, "en").answer] == [value]


@pytest.mark.parametrize(
    ("text", "is_loose"),
    [
        ("I think of a number. Doubling it and adding 2 gives 8. Find my number.", False),
        ("I think of a number, double it and then adding 2 gives 8. Find my number.", True),
        ("Three consecutive numbers add up to 33. Find the smallest of them.", False),
        ("Three consecutive numbers add up to 33. Find the lowest of them.", True),
    ],
)
def test_clumsy_wording_is_only_read_loosely(text, is_loose):
    assert bool(read(text, "en").parse.loose) == is_loose
