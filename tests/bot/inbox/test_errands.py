"""Slow work and files, through a handler made for the test."""

import asyncio
import os
import signal
import sqlite3
from itertools import count

import pytest

from bot.chat.replies import Button, CommandMenu, Document, Message, Photo
from bot.handlers.router import Router
from bot.inbox.errands import MAX_UPLOAD_BYTES, ErrandFailed
from bot.inbox.events import Upload
from bot.sandbox.refusal import BadRequest
from bot.store.groups import Group
from tests.bot.faults import refuse_once
from tests.bot.pictures import png

PNG = png(800, 600)


@pytest.fixture
def handle_with(monkeypatch):
    """The handler returns replies, or a text for the user."""

    def install(handler):
        async def handle(self, tx, event):
            said = await handler(tx, event)
            return [Message(event.origin.chat_id, said)] if isinstance(said, str) else said

        monkeypatch.setattr(Router, "handle", handle)

    return install


async def test_an_errand_holds_up_only_its_user_and_outlasts_a_crash(
    room, amaya, kumar, handle_with
):
    started, ready, numbers = asyncio.Event(), asyncio.Event(), count()

    async def slow_report(tx):
        started.set()
        await ready.wait()
        return await tx.groups.find(-1)

    async def handler(tx, event):
        if event.content.text != "report":
            return event.content.text
        first = event.errands.keep("first", next(numbers))
        await tx.groups.save(Group(-1, "en"))
        return f"{event.errands.read(slow_report)} {first}"

    handle_with(handler)
    amaya.say("report")
    amaya.say("next")
    await started.wait()
    assert (await kumar.ask("hello")).text == "hello"
    assert amaya.unread == []
    await room.crash()
    after_crash = next(numbers) + 1
    ready.set()
    await room.start()
    assert [(await amaya.hear()).text for _ in range(2)] == [f"None {after_crash}", "next"]
    assert await room.transact(lambda tx: tx.groups.find(-1)) == Group(-1, "en")


async def test_a_report_cannot_write(store):
    with pytest.raises(sqlite3.OperationalError, match="readonly"):
        await store.read(lambda tx: tx.groups.save(Group(-1, "en")))


async def test_the_worker_returns_raises_and_is_replaced(room, amaya, handle_with):
    async def handler(tx, event):
        try:
            event.errands.in_worker(int, event.content.text)
        except ValueError:
            return "not a number"
        return str(event.errands.in_worker(os.getpid))

    handle_with(handler)
    assert (await amaya.ask("x")).text == "not a number"
    worker = int((await amaya.ask("1")).text)
    assert worker != os.getpid()
    os.kill(worker, signal.SIGKILL)
    assert int((await amaya.ask("1")).text) != worker


async def test_a_handler_that_never_settles_is_stopped(room, amaya, handle_with):
    numbers = count()

    async def query(tx, number):
        return number

    async def handler(tx, event):
        return str(event.errands.read(query, next(numbers)))

    handle_with(handler)
    assert "something went wrong" in (await amaya.ask("hello")).text


async def test_files_go_both_ways(empty_room, amaya, handle_with, monkeypatch):
    async def handler(tx, event):
        upload, chat_id = event.content, event.origin.chat_id
        assert isinstance(upload, Upload)
        if upload.too_big:
            return "too big"
        try:
            content = event.errands.download(upload)
        except ErrandFailed:
            return "not fetched"
        return [
            Document(chat_id, upload.name, content[::-1], upload.caption),
            Photo(chat_id, PNG, "<b>"),
        ]

    handle_with(handler)
    await empty_room.start()
    amaya.send_document("ගණිතය 5.csv", b"\x00\xff12", "mine")
    document, photo = await amaya.hear(), await amaya.hear()
    assert (document.file.name, document.file.content) == ("ගණිතය 5.csv", b"21\xff\x00")
    assert (document.text, photo.text, photo.file.sides) == ("mine", "<b>", (800, 600))

    amaya.send_document("big.txt", b"x" * (MAX_UPLOAD_BYTES + 1))
    assert (await amaya.hear()).text == "too big"
    refuse_once(monkeypatch, "getFile", BadRequest("wrong file_id"))
    amaya.send_document("gone.txt", b"x")
    assert (await amaya.hear()).text == "not fetched"


async def test_every_kind_of_reply_outlasts_a_restart(empty_room, amaya):
    amaya.say("/start")
    empty_room.sandbox.world.updates.pending.clear()
    keyboard = ((Button("Next", "next"),),)
    replies = [
        Message(amaya.id, "One", keyboard),
        CommandMenu(amaya.id, (("review", "Review flags"),)),
        Document(amaya.id, "a.pdf", b"%PDF", keyboard=keyboard),
        Photo(amaya.id, PNG),
    ]
    for reply in replies:
        await empty_room.transact(lambda tx, reply=reply: tx.outbox.add(reply))
    unsent = await empty_room.transact(lambda tx: tx.outbox.unsent())
    assert [letter.message for letter in unsent] == replies

    await empty_room.start()
    await amaya.until(lambda: len(amaya.unread) == 3)
    assert [each.labels for each in amaya.unread] == [["Next"], ["Next"], []]
    assert [command.name for command in amaya.menu] == ["review"]
