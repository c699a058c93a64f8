"""Things that go wrong around the bot, and ways to wait for what it does about them."""

import asyncio
import socket
import sqlite3
from contextlib import asynccontextmanager, closing
from dataclasses import replace

from bot.sandbox.methods import METHODS
from bot.sandbox.person import PATIENCE_SECONDS
from bot.settings import Webhook


async def eventually(look):
    """For what no chat shows. Returns the first true value of `look()`, awaiting it if need be."""
    async with asyncio.timeout(PATIENCE_SECONDS):
        while True:
            seen = look()
            if seen := await seen if asyncio.iscoroutine(seen) else seen:
                return seen
            await asyncio.sleep(0.02)


def refuse_once(monkeypatch, method, refusal):
    real, refused = METHODS[method], asyncio.Event()

    async def refuse(world, call):
        monkeypatch.setitem(METHODS, method, real)
        refused.set()
        raise refusal

    monkeypatch.setitem(METHODS, method, refuse)
    return refused


def answer_late(monkeypatch, method):
    """The next call has its effect at once, but is answered only when the event is set."""
    real, release = METHODS[method], asyncio.Event()

    async def linger(world, call):
        monkeypatch.setitem(METHODS, method, real)
        result = await real(world, call)
        await release.wait()
        return result

    monkeypatch.setitem(METHODS, method, linger)
    return release


@asynccontextmanager
async def locked(database):
    """Another program holds the database's write lock."""
    with closing(sqlite3.connect(database, isolation_level=None, check_same_thread=False)) as other:
        await asyncio.to_thread(other.execute, "BEGIN IMMEDIATE")
        yield


def hook_up(room, secret="s" * 20):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    webhook = Webhook(f"http://127.0.0.1:{port}/telegram", secret, "127.0.0.1", port)
    room.settings = replace(room.settings, webhook=webhook)
