from collections import Counter
from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.chat.catalogue import Catalogue
from bot.groups.menus import GroupPress
from bot.groups.orders import read_quiz_arguments
from bot.groups.questions import LENGTHS, SECONDS, choices_for, default_seconds
from bot.groups.scores import results_of
from bot.groups.voting import shown_name
from bot.store.quizzes import Posted, Question
from bot.store.votes import Ballot
from model.marking import Verdict, mark
from model.problem import Part
from model.syllabus import Difficulty, Level
from tests.bot.classroom import JOIN, problem

WORDS = Catalogue("en")
VALUES = st.builds(Fraction, st.integers(1, 100_000), st.sampled_from([1, 1, 2, 3, 4, 100]))
UNITS = st.sampled_from([None, "kg", "min", "%"])


@settings(max_examples=30)
@given(st.lists(VALUES, min_size=1, max_size=3), UNITS, st.integers())
def test_the_marker_agrees_that_just_one_option_is_right(values, unit, seed):
    answer = tuple(Part(value, unit) for value in values)
    if choices := choices_for(problem(answer=answer), (), WORDS, Random(seed)):
        verdicts = [mark(option.text, answer, "en").verdict for option in choices.options]
        assert verdicts.pop(choices.right_option) is Verdict.CORRECT
        assert Verdict.CORRECT not in verdicts
        assert len({option.text for option in choices.options}) == 4


def test_the_right_option_may_be_anywhere():
    random = Random(1)
    places = Counter(choices_for(problem(), (), WORDS, random).right_option for _ in range(100))
    assert min(places[place] for place in range(4)) > 10


def test_a_key_too_long_for_an_option_makes_no_question():
    answer = (Part(Fraction(1), label="a" * 60), Part(Fraction(2), label="b" * 60))
    assert choices_for(problem(answer=answer), (), WORDS, Random(1)) is None


def test_the_time_grows_with_length_level_and_difficulty():
    short = problem()
    longer = replace(short, text=short.text * 4)
    higher = replace(longer, kind=replace(JOIN, level=Level.OL))
    harder = replace(higher, kind=replace(higher.kind, difficulty=Difficulty.HARD))
    times = [default_seconds(each) for each in (short, longer, higher, harder)]
    assert times[0] == 60
    assert times == sorted(set(times))


@pytest.mark.parametrize(
    ("scores", "named"),
    [
        ([3], [[0]]),
        ([0], []),
        ([2, 2], [[0, 1]]),
        ([1, 3], [[1]]),
        ([3, 0, 0], [[0]]),
        ([5, 4, 3, 2, 1], [[0], [1], [2]]),
        ([4, 4, 4, 3, 0], [[0, 1, 2]]),
    ],
)
def test_the_top_few_are_named_and_nobody_as_last(scores, named):
    questions = [
        Question(number, 1, problem(), (), 0, False, Posted(str(number), -1, 1, 0))
        for number in range(5)
    ]
    ballots = [
        Ballot(str(number), user, str(user), 0 if number < score else 1)
        for user, score in enumerate(scores)
        for number in range(5)
    ]
    places = results_of(questions, ballots).places
    assert [list(map(int, place.names)) for place in places] == named


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("ශ්‍රියානි", "ශ්‍රියානි"),
        ("கவிதா 🌸", "கவிதா"),
        ("/stop @all\n\u202et.me/x", "stop all t me x"),
        ("a" * 64, "a" * 30),
    ],
)
def test_a_name_is_only_a_name(name, shown):
    assert shown_name(name) == shown


@given(st.text() | st.from_regex(r"\d{0,4} ?\d{0,4}s?", fullmatch=True))
def test_any_arguments_give_a_quiz_within_the_limits_or_none(typed):
    length, seconds = read_quiz_arguments(typed) or (1, None)
    assert length in LENGTHS
    assert seconds is None or seconds in SECONDS


@given(st.text() | st.from_regex(r"group/(quiz|topic|x)/.{0,40}", fullmatch=True))
def test_any_button_data_is_read_exactly_or_refused(data):
    press = GroupPress.parse(data)
    assert press is None or (press.data == data and len(data.encode()) <= 64)
