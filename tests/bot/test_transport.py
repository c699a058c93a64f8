import asyncio
import traceback

import pytest
from telegram.error import NetworkError

from bot.connection import make_bot
from bot.settings import Settings


async def test_a_file_keeps_its_sinhala_name_and_caption(empty_room, amaya):
    amaya.say("/start")
    async with make_bot(empty_room.settings) as bot:
        await bot.send_document(amaya.id, b"\x00\xff", "ගණිතය & + %", filename="ලකුණු 1.csv")
    sent = await amaya.hear()
    assert (sent.text, sent.file.name, sent.file.content) == (
        "ගණිතය & + %",
        "ලකුණු 1.csv",
        b"\x00\xff",
    )


async def test_a_garbled_response_is_a_passing_fault_that_does_not_quote_the_token(tmp_path):
    async def garble(reader, writer):
        await reader.readline()
        writer.write(b"Not HTTP\r\n\r\n")
        writer.close()

    async with await asyncio.start_server(garble, "127.0.0.1", 0) as server:
        address = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        bot = make_bot(Settings("1:very" + "secret", tmp_path, api_url=address))
        with pytest.raises(NetworkError) as raised:
            await bot.get_me()
        await bot.request.shutdown()
    assert "verysecret" not in "".join(traceback.format_exception(raised.value))


async def test_the_hosts_proxy_is_used(empty_room, monkeypatch):
    sandbox = empty_room.sandbox
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    asked = asyncio.Queue()

    async def proxy(reader, writer):
        asked.put_nowait(await reader.readline())
        writer.close()

    async with await asyncio.start_server(proxy, "127.0.0.1", 0) as server:
        monkeypatch.setenv("http_proxy", f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}")
        bot = make_bot(empty_room.settings)
        with pytest.raises(NetworkError):
            await bot.get_me()
        await bot.request.shutdown()
    assert asked.get_nowait().startswith(f"POST {sandbox.api_url}/bot".encode())
