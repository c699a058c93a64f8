from hypothesis import given, settings
from hypothesis import strategies as st

from bot.chat.presses import Action, Press
from model.syllabus import TOPICS

seeded = settings(derandomize=True, database=None, deadline=None)
arguments = st.sampled_from(["", "k3f9a2xy", "9" * 18, *sum(TOPICS.values(), ())])


@seeded
@given(st.builds(Press, st.sampled_from(Action), st.integers(1, 10**18 - 1), arguments))
def test_a_press_fits_a_button_and_comes_back_whole(press):
    assert len(press.data.encode()) <= 64
    assert Press.parse(press.data) == press


@seeded
@given(st.text() | st.from_regex(r"(skip|flag|x):\d+:.*", fullmatch=True))
def test_any_data_is_refused_or_is_a_press_that_we_could_have_made(data):
    if press := Press.parse(data):
        assert press.learner_id < 2**63
        assert Press.parse(press.data) == press
