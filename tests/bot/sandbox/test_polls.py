import pytest
from telegram.error import BadRequest, ChatMigrated

from bot.sandbox.server import Sandbox
from model.errors import GanithaError

QUIZ = {
    "question": "6 × 7?",
    "options": ["42", "13"],
    "type": "quiz",
    "is_anonymous": False,
    "correct_option_ids": [0],
}


@pytest.mark.parametrize(
    ("allowed", "refused"),
    [
        ({"question": "අ" * 300}, {"question": "අ" * 301}),
        ({"question": "?"}, {"question": " "}),
        ({"options": ["x"] * 12}, {"options": ["x"] * 13}),
        ({"options": ["அ" * 100]}, {"options": ["அ" * 101]}),
        ({"explanation": "x" * 200}, {"explanation": "x" * 201}),
        ({"explanation": "a\nb\nc"}, {"explanation": "a\nb\nc\nd"}),
        ({"open_period": 5}, {"open_period": 4}),
        ({"correct_option_ids": [1]}, {"correct_option_ids": [2]}),
        ({}, {"correct_option_ids": None}),
        ({}, {"type": "regular"}),
        ({}, {"message_thread_id": 9}),
    ],
)
async def test_a_poll_is_held_to_telegrams_limits(api, amaya_in_class, allowed, refused):
    assert (await api.send_poll(amaya_in_class.chat.id, **QUIZ | allowed)).poll
    with pytest.raises(BadRequest):
        await api.send_poll(amaya_in_class.chat.id, **QUIZ | refused)


async def test_a_vote_names_the_poll_and_the_voter_and_cannot_change(api, amaya_in_class):
    sent = await api.send_poll(amaya_in_class.chat.id, **QUIZ)
    shown = await amaya_in_class.hear()
    amaya_in_class.vote(shown, 1)
    with pytest.raises(GanithaError, match="one answer"):
        amaya_in_class.vote(shown, 0)
    [update] = await api.get_updates()
    vote = update.poll_answer
    assert (vote.poll_id, vote.user.id, vote.option_ids) == (sent.poll.id, amaya_in_class.id, (1,))
    closed = await sent.stop_poll()
    assert [option.voter_count for option in closed.options] == [0, 1]
    with pytest.raises(BadRequest, match="already been closed"):
        await sent.stop_poll()
    with pytest.raises(BadRequest, match="no text in the message"):
        await sent.edit_text("7 × 7?")


async def test_polls_are_anonymous_unless_told_and_then_send_no_votes(api, amaya_in_class):
    await api.send_poll(amaya_in_class.chat.id, **QUIZ | {"is_anonymous": None})
    amaya_in_class.vote(await amaya_in_class.hear(), 0)
    assert await api.get_updates() == ()


async def test_a_poll_closes_in_silence(api, amaya_in_class, clock):
    sent = await api.send_poll(amaya_in_class.chat.id, **QUIZ, open_period=60)
    clock.now += 60
    with pytest.raises(GanithaError, match="closed"):
        amaya_in_class.vote(await amaya_in_class.hear(), 0)
    with pytest.raises(BadRequest, match="already been closed"):
        await sent.stop_poll()
    assert await api.get_updates() == ()


async def test_an_upgraded_group_has_a_new_id(api, amaya_in_class):
    old = amaya_in_class.chat
    old.is_supergroup = False
    new = amaya_in_class.upgrade_group()
    leaving, arriving = (update.message for update in await api.get_updates())
    assert (leaving.migrate_to_chat_id, arriving.migrate_from_chat_id) == (new.id, old.id)
    with pytest.raises(ChatMigrated) as refusal:
        await api.send_message(old.id, "Hello")
    assert refusal.value.new_chat_id == new.id


async def test_polls_and_files_outlive_a_restart(tmp_path, connect):
    async with Sandbox(save_file=tmp_path / "chats") as sandbox, connect(sandbox) as api:
        before = sandbox.person("Amaya")
        before.send_document("sums.csv", b"\xff\x00", "Mine")
        await api.send_poll(before.id, **QUIZ)
        before.vote(await before.hear(), 1)
    assert Sandbox(save_file=tmp_path / "chats").person("Amaya").messages == before.messages
