import asyncio
import time
from http import HTTPStatus

import pytest

from bot.chat.replies import Message
from bot.outbox.sender import GIVE_UP_SECONDS
from bot.sandbox.refusal import Refusal
from bot.sandbox.server import Sandbox
from tests.bot.classroom import Classroom, problem
from tests.bot.faults import refuse_once


async def test_a_server_error_loses_nothing_and_keeps_the_order(empty_room, amaya, monkeypatch):
    refuse_once(monkeypatch, "sendMessage", Refusal(HTTPStatus.BAD_GATEWAY))
    amaya.say("/level")
    amaya.say("/difficulty")
    await empty_room.start()
    assert [(await amaya.hear()).text.split()[0] for _ in range(2)] == ["Which", "How"]


async def test_a_429_holds_up_only_its_own_chat(empty_room, amaya, kumar, monkeypatch):
    too_fast = Refusal(HTTPStatus.TOO_MANY_REQUESTS, "retry after 600", retry_after=600)
    refused = refuse_once(monkeypatch, "sendMessage", too_fast)
    await empty_room.start()
    amaya.say("/level")
    await refused.wait()
    assert "/problem" in (await kumar.ask("/help")).text
    assert amaya.unread == []

    await empty_room.crash()
    await empty_room.start()
    assert "Which level" in (await amaya.hear()).text


async def test_a_student_who_blocks_the_bot_leaves_nothing_behind(empty_room, amaya, kumar):
    amaya.say("/help")
    amaya.block()
    await empty_room.start()
    await kumar.ask("/help")
    await empty_room.stop()
    assert ["blocked" in refusal for refusal in empty_room.sandbox.refusals] == [True]
    assert await empty_room.transact(lambda tx: tx.outbox.unsent()) == []


@pytest.mark.parametrize("method", ["answerCallbackQuery", "editMessageText"])
async def test_a_tap_works_though_part_of_the_response_fails(
    empty_room, amaya, monkeypatch, method
):
    refuse_once(monkeypatch, method, Refusal(HTTPStatus.BAD_REQUEST, "too old"))
    await empty_room.start()
    await amaya.ask("/level")
    assert "Level: O/L" in (await amaya.choose("O/L")).text


async def test_a_reply_is_given_up_after_a_day(empty_room, amaya):
    await empty_room.transact(lambda tx: tx.outbox.add(Message(amaya.id, "Old news")))
    await empty_room.start(clock=lambda: time.time() + GIVE_UP_SECONDS)
    assert "/problem" in (await amaya.ask("/help")).text


async def test_a_class_at_telegrams_real_rate_is_never_refused(tmp_path):
    async with Sandbox(rate_limit=30) as sandbox:
        room = Classroom(sandbox, tmp_path / "ganitha.db", rate_limit=30)
        await room.stock(problem())
        students = [sandbox.person(f"Student {number}") for number in range(40)]
        await room.start()
        await asyncio.gather(*(student.ask("/problem") for student in students))
        await room.stop()
        assert sandbox.refusals == []
