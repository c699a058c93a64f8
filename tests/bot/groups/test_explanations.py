import pytest

from bot.groups.screens import explanation_in
from model.syllabus import Level
from model.teaching.explain import guide_of
from model.teaching.guide import Guide


@pytest.mark.parametrize(
    ("level", "text"),
    [
        (Level.ELEMENTARY, "Nimal had 12 marbles. He lost 5 of them. How many marbles are left?"),
        (Level.OL, "The sum of two consecutive integers is 41. Find the two integers."),
    ],
)
def test_a_real_guide_fits_a_poll(level, text):
    shown = explanation_in(guide_of(text, "en", level))
    assert len(shown) <= 200
    assert shown.count("\n") <= 2
    assert " = " in shown


def test_a_wrong_voter_sees_a_short_solution_to_its_end():
    text = "Nimal had 12 marbles. He lost 5 of them. How many marbles are left?"
    assert "12 − 5 = 7" in explanation_in(guide_of(text, "en", Level.ELEMENTARY))


def test_steps_are_run_together_as_sentences():
    solution = "One\n\nTwo:\n1 + 1\n= 2\n\n2x = 6\nx = 3\n\nSo it is 3.\n\nCheck: 3 + 3 = 6 ✓"
    shown = explanation_in(Guide(("Add.",), solution, ()))
    assert shown == "One\nTwo: 1 + 1 = 2\n2x = 6; x = 3. So it is 3. Check: 3 + 3 = 6 ✓"
