import pytest
from telegram import InlineKeyboardButton, InlineKeyboardMarkup
from telegram.error import RetryAfter

from bot.sandbox.server import Sandbox

pytestmark = pytest.mark.filterwarnings("ignore::telegram.warnings.PTBDeprecationWarning")


async def send_until_refused(api, chat_ids, clock, pause=0):
    """How many messages got through, and the seconds that the bot was then told to wait."""
    for sent, chat_id in enumerate(chat_ids):
        try:
            await api.send_message(chat_id, "Hello")
        except RetryAfter as refusal:
            return sent, refusal.retry_after
        clock.now += pause
    return len(chat_ids), None


async def test_a_chat_takes_a_short_burst_then_one_message_a_second(api, amaya, clock):
    assert await send_until_refused(api, [amaya.id] * 10, clock) == (5, 1)
    clock.now += 1
    assert await send_until_refused(api, [amaya.id] * 10, clock, pause=1) == (10, None)
    assert len(amaya.unread) == 15


async def test_a_group_takes_twenty_a_minute(api, amaya_in_class, clock):
    group = [amaya_in_class.chat.id]
    assert await send_until_refused(api, group * 30, clock, pause=1) == (20, 40)
    clock.now += 40
    assert await send_until_refused(api, group * 30, clock) == (1, 1)


async def test_all_chats_together_take_thirty_a_second(api, telegram, clock):
    students = [telegram.person(f"Student {number}") for number in range(40)]
    for student in students:
        student.say("/start")
    assert await send_until_refused(api, [student.id for student in students], clock) == (30, 1)


async def test_edits_count_as_sends_and_answers_to_taps_do_not(api, amaya):
    markup = InlineKeyboardMarkup([[InlineKeyboardButton("Next", callback_data="next")]])
    sent = await api.send_message(amaya.id, "0", reply_markup=markup)
    for text in "1234":
        await sent.edit_text(text, reply_markup=markup)
    with pytest.raises(RetryAfter):
        await sent.edit_reply_markup(None)
    assert await api.answer_callback_query(amaya.tap("Next").id)


async def test_allowances_grow_with_the_rate_limit(connect, clock):
    async with Sandbox(clock=clock, rate_limit=90) as sandbox, connect(sandbox) as api:
        amaya = sandbox.person("Amaya")
        amaya.say("/start")
        assert await send_until_refused(api, [amaya.id] * 20, clock) == (15, 1)
        group = [sandbox.group("Grade 5").id]
        assert await send_until_refused(api, group * 70, clock, pause=0.5) == (60, 30)
