import asyncio
from http import HTTPStatus

import pytest

from bot.handlers import practice
from bot.handlers.practice import answer
from bot.inbox import dispatcher
from bot.sandbox.methods import METHODS
from bot.sandbox.refusal import Refusal
from bot.sandbox.updates import Webhook
from bot.store.inbox import Arrival
from tests.bot.classroom import FAST, problem


async def test_each_students_messages_are_handled_in_order(empty_room):
    await empty_room.stock(problem(), problem())
    students = [empty_room.sandbox.person(f"Student {number}") for number in range(20)]
    for text in ("/problem", "11", "12", "/problem", "12"):
        for student in students:
            student.say(text)
    await empty_room.start()
    for student in students:
        heard = [(await student.hear()).text.split()[0] for _ in range(5)]
        assert heard == ["Problem", "Not", "Correct!", "Problem", "Correct!"]


async def test_an_update_that_comes_twice_counts_once(room, amaya):
    await room.stock(problem())
    await amaya.ask("/problem")
    amaya.say("11")
    repeat = room.sandbox.world.updates.pending[-1]
    await amaya.hear()
    await room.stop()
    room.sandbox.world.updates.pending[:] = [repeat]
    await room.start()
    assert (await amaya.ask("12")).text.startswith("Correct!")
    assert await room.marks() == [("11", "wrong"), ("12", "correct")]


async def test_an_update_stored_before_a_crash_is_handled_after_it(empty_room, amaya):
    amaya.say("/help")
    update = empty_room.sandbox.world.updates.pending.pop()
    arrival = Arrival(update.id, amaya.id, {"update_id": update.id, update.kind: update.body})
    await empty_room.transact(lambda tx: tx.inbox.add([arrival]))
    await empty_room.start()
    assert "/problem" in (await amaya.hear()).text


async def test_ids_may_start_again_from_a_lower_number(room, amaya):
    await amaya.ask("/help")
    room.sandbox.world.updates.pending.clear()
    room.sandbox.world.updates.last_id = 5
    assert "Which level" in (await amaya.ask("/level")).text


@pytest.mark.parametrize("body", [{}, {"from": {"id": 2**70}}, {"chat": 7, "from": []}, "text"])
async def test_an_update_that_cannot_be_parsed_blocks_nothing(room, amaya, body):
    room.sandbox.world.updates.push("message", body)
    assert "/problem" in (await amaya.ask("/help")).text
    await room.stop()
    assert await room.transact(lambda tx: tx.inbox.unfinished()) == []


async def test_a_handler_that_raises_is_undone(room, amaya, monkeypatch, caplog):
    async def mark_and_fail(turn, reply):
        await answer(turn, reply)
        raise ValueError(reply)

    await room.stock(problem())
    await amaya.ask("/problem")
    with monkeypatch.context() as patch:
        patch.setattr(practice, "answer", mark_and_fail)
        assert "something went wrong" in (await amaya.ask("12 secrets")).text
    assert await room.marks() == []
    assert (await amaya.ask("12")).text.startswith("Correct!")
    assert "ValueError" in caplog.text
    assert "secrets" not in caplog.text


async def test_a_flood_is_cut_short_and_holds_up_nobody_else(empty_room, amaya, kumar, monkeypatch):
    send, throttled = METHODS["sendMessage"], asyncio.Event()

    async def slow_for_amaya(world, call):
        if call.integer("chat_id") == amaya.id:
            await throttled.wait()
        return await send(world, call)

    monkeypatch.setitem(METHODS, "sendMessage", slow_for_amaya)
    monkeypatch.setattr(dispatcher, "MAX_WAITING_FOR_ONE_USER", 20 * 30 / FAST)
    for _ in range(90):
        amaya.say("/level")
    await empty_room.start()
    assert "/problem" in (await kumar.ask("/help")).text
    assert len(await empty_room.transact(lambda tx: tx.outbox.unsent())) <= 11

    throttled.set()
    heard = [(await amaya.hear()).text for _ in range(21)]
    assert heard[-1].startswith("That was too many messages")
    assert "/problem" in (await amaya.ask("/help")).text


async def test_telegram_may_be_away_at_the_start(empty_room, amaya, monkeypatch):
    get_me = METHODS["getMe"]

    async def away_once(world, call):
        monkeypatch.setitem(METHODS, "getMe", get_me)
        raise Refusal(HTTPStatus.BAD_GATEWAY)

    monkeypatch.setitem(METHODS, "getMe", away_once)
    empty_room.sandbox.world.updates.set_webhook(Webhook(f"{empty_room.sandbox.api_url}/elsewhere"))
    await empty_room.start()
    assert "/problem" in (await amaya.ask("/help")).text
