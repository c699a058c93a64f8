import asyncio
import socket
from dataclasses import replace

import aiohttp
import pytest

from bot.inbox.webhook import MAX_UPDATE_BYTES, SECRET_HEADER
from bot.settings import Webhook
from bot.store.inbox import Arrival
from model.errors import GanithaError
from tests.bot.classroom import problem
from tests.bot.faults import eventually, hook_up, locked

SECRET = {SECRET_HEADER: "s" * 20}


@pytest.fixture
async def hooked(empty_room, amaya):
    hook_up(empty_room, SECRET[SECRET_HEADER])
    await empty_room.start()
    await amaya.ask("/help")
    return empty_room


async def post(room, body, headers=SECRET):
    async with (
        aiohttp.ClientSession() as session,
        session.post(room.settings.webhook.url, data=body, headers=headers) as response,
    ):
        return response.status


async def test_a_student_practises_through_the_webhook_and_a_restart(hooked, amaya):
    await hooked.stock(problem())
    await amaya.ask("/problem")
    await hooked.crash()
    amaya.say("12")
    await hooked.start()
    await amaya.until(lambda: any(each.text.startswith("Correct!") for each in amaya.unread))
    assert await hooked.marks() == [("12", "correct")]
    assert hooked.sandbox.calls["getUpdates"] == 0


async def test_only_an_update_with_the_secret_is_taken(hooked):
    update = b'{"update_id": 1}'
    assert await post(hooked, update, {}) == 403
    assert await post(hooked, update, {SECRET_HEADER: "අ" * 20}) == 403
    for junk in (b"\xff", b"[]", b'{"update_id": "1"}', b'{"update_id": 99999999999999999999}'):
        assert await post(hooked, junk) == 400
    assert await post(hooked, b" " * (MAX_UPDATE_BYTES + 1)) == 413
    assert await post(hooked, update) == 200


async def test_an_update_is_not_acknowledged_until_it_is_stored(hooked, caplog):
    async with locked(hooked.settings.database):
        posting = asyncio.create_task(post(hooked, b'{"update_id": 1}'))
        await eventually(lambda: caplog.text.count("database is locked") > 2 or posting.done())
        assert not posting.done()
    assert await posting == 200
    assert not await hooked.transact(lambda tx: tx.inbox.add([Arrival(1, 0, {})]))


async def test_polling_takes_over_from_a_webhook(hooked, amaya):
    await hooked.stop()
    hooked.settings = replace(hooked.settings, webhook=None)
    await hooked.start()
    assert "/problem" in (await amaya.ask("/help")).text


async def test_a_port_in_use_is_named(empty_room):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        webhook = Webhook(f"http://127.0.0.1:{port}", "s" * 20, "127.0.0.1", port)
        empty_room.settings = replace(empty_room.settings, webhook=webhook)
        await empty_room.start()
        with pytest.raises(GanithaError, match=f"cannot listen on 127.0.0.1 port {port}"):
            await empty_room.ended()
