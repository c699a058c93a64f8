import asyncio

import pytest
from telegram import InlineKeyboardButton, InlineKeyboardMarkup
from telegram.error import Conflict

from bot.sandbox.chats import BOT_USERNAME
from bot.sandbox.updates import DAY, Webhook
from model.errors import GanithaError

NEXT = InlineKeyboardMarkup([[InlineKeyboardButton("Next", callback_data="next:1")]])


def texts(updates):
    return [update.effective_message.text for update in updates]


async def start_polling(api, telegram):
    poll = asyncio.create_task(api.get_updates(timeout=30))
    while not telegram.calls["getUpdates"]:
        await api.get_me()
    await api.get_me()
    return poll


async def test_an_update_is_delivered_until_a_higher_offset_confirms_it(api, amaya):
    for text in "123":
        amaya.say(text)
    first, second = await api.get_updates(limit=2)
    assert texts(await api.get_updates(first.update_id)) == ["1", "2", "3"]
    assert texts(await api.get_updates(second.update_id + 1)) == ["3"]
    assert texts(await api.get_updates()) == ["3"]


async def test_a_negative_offset_forgets_all_but_the_last(api, amaya):
    for text in "123":
        amaya.say(text)
    assert texts(await api.get_updates(-1)) == texts(await api.get_updates()) == ["3"]


async def test_a_long_poll_returns_when_someone_speaks(api, telegram, amaya):
    poll = await start_polling(api, telegram)
    assert not poll.done()
    amaya.say("42")
    assert texts(await poll) == ["42"]


async def test_a_second_poller_ends_the_first_with_a_conflict(api, telegram, connect):
    first = await start_polling(api, telegram)
    async with connect(telegram) as rival:
        assert await rival.get_updates() == ()
    with pytest.raises(Conflict, match="other getUpdates request"):
        await first


async def test_polling_is_refused_until_a_webhook_is_deleted(api, telegram, amaya):
    telegram.world.updates.set_webhook(Webhook(f"{telegram.api_url}/elsewhere"))
    amaya.say("42")
    with pytest.raises(Conflict, match="webhook is active"):
        await api.get_updates()
    await api.delete_webhook()
    assert texts(await api.get_updates()) == ["42"]
    await api.delete_webhook(drop_pending_updates=True)
    assert await api.get_updates() == ()


async def test_allowed_updates_are_remembered_until_changed(api, amaya):
    await api.get_updates(allowed_updates=["message"])
    await api.get_updates()
    answer = amaya.say("41")
    amaya.edit(answer, "42")
    assert texts(await api.get_updates(allowed_updates=[])) == ["41"]
    amaya.edit(answer, "43")
    assert (await api.get_updates())[-1].edited_message.text == "43"


@pytest.mark.parametrize(
    ("seconds", "left"), [(150, [True, False]), (151, [False]), (DAY, [False]), (DAY + 1, [])]
)
async def test_taps_expire_long_before_messages(api, amaya, clock, seconds, left):
    await api.send_message(amaya.id, "Right!", reply_markup=NEXT)
    amaya.tap("Next")
    amaya.say("42")
    clock.now += seconds
    assert [bool(update.callback_query) for update in await api.get_updates()] == left


async def test_ids_start_anywhere_after_a_quiet_week_and_nothing_is_lost(api, amaya, clock):
    steps, offset = [], 0
    for week in range(20):
        clock.now += 8 * DAY
        amaya.say(f"week {week}")
        (update,) = await api.get_updates(offset)
        steps.append(update.update_id - offset)
        offset = update.update_id + 1
    assert min(steps) < 0


async def test_a_tap_carries_its_user_message_and_data(api, amaya):
    sent = await api.send_message(amaya.id, "Right!", reply_markup=NEXT)
    amaya.tap("Next")
    amaya.send_callback("forged", on=amaya.messages[-1])
    real, forged = (update.callback_query for update in await api.get_updates())
    assert (real.from_user.id, real.message, real.data) == (amaya.id, sent, "next:1")
    assert forged.data == "forged"


async def test_replies_stickers_and_blocks_reach_the_bot(api, amaya):
    await api.send_message(amaya.id, "How many?")
    amaya.say("/flag too hard", reply_to=await amaya.hear())
    amaya.send_sticker("🐘")
    amaya.block()
    reply, sticker, block = await api.get_updates()
    assert reply.message.reply_to_message.text == "How many?"
    assert list(reply.message.parse_entities().values()) == ["/flag"]
    assert (sticker.message.text, sticker.message.sticker.emoji) == (None, "🐘")
    assert block.my_chat_member.new_chat_member.status == "kicked"


@pytest.mark.parametrize(
    ("text", "replying_to", "seen"),
    [
        ("42", None, False),
        ("42", "bot", True),
        ("42", "student", False),
        ("/quiz 5", None, True),
        (f"/quiz@{BOT_USERNAME}", None, True),
        ("/quiz@another_bot", None, False),
        ("try /quiz", None, False),
    ],
)
async def test_privacy_mode_in_a_group(api, amaya_in_class, text, replying_to, seen):
    await api.send_message(amaya_in_class.chat.id, "How many?")
    earlier = {"bot": await amaya_in_class.hear(), "student": amaya_in_class.say("Hello")}
    amaya_in_class.say(text, reply_to=earlier.get(replying_to))
    assert texts(await api.get_updates()) == ([text] if seen else [])


@pytest.mark.parametrize("text", ["", " \n", "9" * 4097], ids=len)
async def test_a_user_cannot_send_what_telegram_would_not_carry(api, amaya, text):
    with pytest.raises(GanithaError, match="1 to 4,096"):
        amaya.say(text)
    assert await api.get_updates() == ()
