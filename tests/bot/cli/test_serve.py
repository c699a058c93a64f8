import asyncio
import os
import signal
import sys
from contextlib import asynccontextmanager

import pytest

from tests.bot.classroom import code_in


@asynccontextmanager
async def serving(room, **changes):
    environment = {
        "GANITHA_TOKEN": room.settings.token,
        "GANITHA_DB": str(room.settings.database),
        "GANITHA_API_URL": room.settings.api_url,
    }
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bot", "serve"),
        env=os.environ | environment | changes,
        stderr=asyncio.subprocess.PIPE,
    )
    try:
        async with asyncio.timeout(120):
            yield process
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()


@pytest.mark.parametrize(
    ("changes", "error"),
    [
        ({"GANITHA_TOKEN": ""}, "GANITHA_TOKEN is not set"),
        ({"GANITHA_TOKEN": "123456:very-secret"}, "Telegram rejected GANITHA_TOKEN"),
        ({"GANITHA_DB": f"{__file__}/ganitha.db"}, "cannot write to the database"),
    ],
)
async def test_a_bot_that_cannot_start_says_why_in_one_line(empty_room, changes, error):
    async with serving(empty_room, **changes) as process:
        _, logged = await process.communicate()
    [line] = logged.decode().splitlines()
    assert line.startswith(f"ganitha: {error}")
    assert "secret" not in line
    assert process.returncode == 1


async def test_the_real_bot_makes_a_problem_from_nothing_and_stops_when_told(empty_room, amaya):
    async with serving(empty_room) as process:
        amaya.say("/problem")
        # Loading the models on a busy machine can outlast a person's patience.
        await amaya.chat.changes.until(
            lambda: any(each.text.startswith("Problem ") for each in amaya.unread)
        )
        process.send_signal(signal.SIGTERM)
        # Every child inherits the pipe, so it ends only when they all have.
        _, logged = await process.communicate()
    assert process.returncode == 0
    code = code_in(amaya.unread[-1])
    assert (await empty_room.transact(lambda tx: tx.problems.guide(code))).solution
    assert "Traceback" not in logged.decode()
    assert empty_room.settings.token not in logged.decode()
