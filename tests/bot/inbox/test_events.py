import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from telegram import User

from bot.inbox.events import Attachment, Command, Text, lane_of, read_event

ME = User(1, "Ganitha", is_bot=True, username="Ganitha_Bot")
PHOTO = [{"file_id": "a", "file_unique_id": "a", "width": 1, "height": 1}]
seeded = settings(derandomize=True, database=None, deadline=None)


def update(**fields):
    sender = {"id": 7, "first_name": "Amaya", "is_bot": False, "language_code": "ta-LK"}
    message = {"message_id": 1, "date": 1, "chat": {"id": -5, "type": "supergroup"}, "from": sender}
    return {"update_id": 1, "message": message | fields}


@pytest.mark.parametrize(
    ("fields", "content"),
    [
        ({"text": "/Flag@ganitha_bot  too\nhard "}, Command("flag", "too\nhard", "")),
        ({"text": "/flag@other_bot"}, None),
        ({"text": "/2"}, Text("/2", "", replies_to_bot=False)),
        ({"photo": PHOTO, "caption": "12"}, Attachment()),
        ({"new_chat_title": "Grade 5"}, None),
    ],
)
def test_what_a_message_amounts_to(fields, content):
    event = read_event(update(**fields), ME, None)
    assert (event and event.content) == content


@pytest.mark.parametrize(("is_topic", "thread_id"), [(True, 9), (False, None)])
def test_only_a_forum_topic_is_a_thread(is_topic, thread_id):
    event = read_event(update(text="hi", message_thread_id=9, is_topic_message=is_topic), ME, None)
    assert (event.origin.thread_id, event.origin.language) == (thread_id, "ta")


@seeded
@given(st.text(min_size=1) | st.text().map("/flag {}".format))
def test_any_text_is_kept_as_a_command_or_an_answer(text):
    match read_event(update(text=text), ME, None).content:
        case Command(name, argument):
            assert text.lower().startswith(f"/{name}")
            assert text.strip().endswith(argument)
        case other:
            assert other.text == text


KEYS = st.sampled_from(["message", "from", "id", "poll_id"])
JSON = st.recursive(
    st.none() | st.integers() | st.text(max_size=2),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner),
)


@seeded
@given(st.dictionaries(KEYS, JSON))
def test_any_update_has_a_lane_that_sqlite_can_hold(payload):
    assert abs(lane_of(payload)) < 2**63
