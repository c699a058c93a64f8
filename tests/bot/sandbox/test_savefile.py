import json

import pytest
from telegram import InlineKeyboardButton, InlineKeyboardMarkup
from telegram.error import NetworkError

from bot.sandbox.chats import KEPT_MESSAGES
from bot.sandbox.server import Sandbox
from model.errors import GanithaError


@pytest.fixture
def path(tmp_path):
    return tmp_path / "chats.json"


async def test_chats_buttons_and_waiting_updates_outlive_a_restart(path, connect):
    markup = InlineKeyboardMarkup([[InlineKeyboardButton("Next", callback_data="next")]])
    async with Sandbox(save_file=path) as sandbox, connect(sandbox) as api:
        before = sandbox.person("Amaya")
        before.say("/start")
        (start,) = await api.get_updates()
        await api.send_message(before.id, "<b>හරි!</b>", "HTML", reply_markup=markup)
        before.say("42", reply_to=await before.hear())
        await api.get_updates(start.update_id + 1)

    async with Sandbox(save_file=path) as sandbox, connect(sandbox) as api:
        after = sandbox.person("Amaya")
        assert (after.user, after.messages) == (before.user, before.messages)
        after.tap("Next")
        waiting, tap = await api.get_updates()
        assert (waiting.message.text, tap.callback_query.data) == ("42", "next")
        assert tap.update_id == start.update_id + 2
        assert (await api.send_message(after.id, "Here it is")).id == 4


def test_old_messages_are_dropped_but_their_ids_are_not_reused(path):
    amaya = Sandbox(save_file=path).person("Amaya")
    for number in range(KEPT_MESSAGES + 1):
        last = amaya.say(str(number))
    amaya = Sandbox(save_file=path).person("Amaya")
    assert amaya.say("3").id == last.id + 1
    assert len(amaya.messages) == KEPT_MESSAGES


def test_only_the_owner_can_read_the_file(path):
    Sandbox(save_file=path).person("Amaya").say("/start")
    assert [(file, file.stat().st_mode & 0o777) for file in path.parent.iterdir()] == [
        (path, 0o600)
    ]


@pytest.mark.parametrize(
    ("content", "error"),
    [
        ("", "is damaged"),
        ("[]", "is damaged"),
        (json.dumps({"format": 1, "users": [{}]}), "is damaged"),
        (json.dumps({"format": 2}), "another version"),
    ],
)
def test_a_file_that_cannot_be_used_is_refused_and_kept(path, content, error):
    path.write_text(content)
    with pytest.raises(GanithaError, match=error):
        Sandbox(save_file=path)
    assert path.read_text() == content


async def test_a_failed_save_is_reported_and_leaves_the_last_good_file(path, connect):
    async with Sandbox(save_file=path) as sandbox, connect(sandbox) as api:
        amaya = sandbox.person("Amaya")
        amaya.say("/start")
        good = path.read_bytes()
        path.with_name("chats.json.new").mkdir()
        with pytest.raises(NetworkError, match="cannot write"):
            await api.send_message(amaya.id, "Hello")
    assert path.read_bytes() == good
