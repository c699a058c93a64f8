"""The bot, while the machine or Telegram misbehaves."""

import asyncio
import shutil
import sqlite3
from contextlib import closing
from http import HTTPStatus
from itertools import repeat

import pytest

from bot import chores, connection, transport
from bot.app import serve
from bot.sandbox.methods import METHODS
from bot.sandbox.refusal import Refusal
from bot.stock import workshop
from bot.stock.worker import Worker
from bot.store.votes import Ballot
from model.errors import GanithaError
from model.folders import shipped_checkpoint
from tests.bot.classroom import problem
from tests.bot.faults import answer_late, eventually, locked


async def test_a_second_bot_on_the_database_is_refused(room, amaya):
    await amaya.ask("/help")
    with pytest.raises(GanithaError, match=r"^another Ganitha is using .*ganitha.db: stop it"):
        await serve(room.settings, asyncio.Event(), make_workshop=None)
    assert "/problem" in (await amaya.ask("/help")).text


async def test_an_answer_waits_out_a_locked_database(room, amaya, caplog):
    await room.stock(problem())
    await amaya.ask("/problem")
    async with locked(room.settings.database):
        amaya.say("12")
        await eventually(lambda: "database is locked" in caplog.text)
        assert room.sandbox.world.updates.pending
    assert (await amaya.hear()).text.startswith("Correct!")
    assert await room.marks() == [("12", "correct")]


async def test_a_send_that_timed_out_is_repeated_but_its_effect_is_not(
    empty_room, amaya, monkeypatch
):
    monkeypatch.setattr(transport, "READ_SECONDS", 0.3)
    await empty_room.stock(problem())
    await empty_room.start()
    await amaya.ask("/problem")
    answer_late(monkeypatch, "sendMessage")
    amaya.say("12")
    await amaya.until(lambda: sum(each.text.startswith("Correct!") for each in amaya.unread) >= 2)
    assert await empty_room.marks() == [("12", "correct")]


@pytest.mark.parametrize("status", [HTTPStatus.BAD_GATEWAY, HTTPStatus.CONFLICT])
async def test_polling_goes_on_after_a_long_absence(empty_room, amaya, monkeypatch, status):
    get_updates, faults = METHODS["getUpdates"], [Refusal(status) for _ in range(30)]

    async def away(world, call):
        if faults:
            raise faults.pop()
        return await get_updates(world, call)

    monkeypatch.setitem(METHODS, "getUpdates", away)
    monkeypatch.setattr(connection, "growing_pauses", lambda: repeat(0))
    await empty_room.start()
    assert "/problem" in (await amaya.ask("/help")).text


async def test_the_kinds_of_update_are_always_named(empty_room, amaya):
    empty_room.sandbox.world.updates.allow(["channel_post"])
    await empty_room.start()
    await eventually(lambda: "poll_answer" in empty_room.sandbox.world.updates.allowed)
    assert "/problem" in (await amaya.ask("/help")).text


async def test_a_stop_finishes_the_work_in_hand(room, amaya, monkeypatch):
    release = answer_late(monkeypatch, "sendMessage")
    amaya.say("/help")
    amaya.say("/level")
    await amaya.hear()
    stopping = asyncio.create_task(room.stop())
    await asyncio.sleep(0)
    release.set()
    await stopping
    assert len(amaya.unread) == 1
    assert await room.transact(lambda tx: tx.outbox.unsent()) == []


async def test_a_damaged_checkpoint_is_refused_at_the_start(tmp_path, monkeypatch):
    damaged = tmp_path / "damaged.safetensors"
    shutil.copy(shipped_checkpoint("en", "ol"), damaged)
    damaged.write_bytes(damaged.read_bytes()[:-4] + b"oops")
    monkeypatch.setattr(workshop, "shipped_checkpoint", lambda lang, level: damaged)
    worker = Worker(patience=60)
    models = workshop.ModelWorkshop(worker)
    with pytest.raises(GanithaError, match=r"damaged\.safetensors is damaged"):
        await models.open()
    await models.close()
    await worker.stop()


async def test_a_scrub_waits_for_a_reader_and_leaves_no_trace(store, tmp_path, caplog):
    def traces():
        return sum(b"Zebedee" in file.read_bytes() for file in tmp_path.glob("store.db*"))

    async def forget(tx):
        await tx.quizzes.forget(7)
        await tx.scrubs.request()

    caplog.set_level("INFO")
    await store.transact(lambda tx: tx.votes.add(Ballot("1", 7, "Zebedee", 0), held=False))
    with closing(sqlite3.connect(tmp_path / "store.db", isolation_level=None)) as reader:
        reader.executescript("BEGIN; SELECT * FROM quiz_votes")
        await store.transact(forget)
        scrubbing = asyncio.create_task(chores.scrub_if_asked(store))
        await eventually(lambda: "Another reader" in caplog.text)
    assert await scrubbing
    assert traces() == 0
    assert not await chores.scrub_if_asked(store)
