"""`ganitha sandbox` as a process of its own, with the real bot behind the page."""

import asyncio
import csv
import os
import re
import signal
import sys
from asyncio.subprocess import PIPE
from fractions import Fraction

import aiohttp
import pytest
from playwright.async_api import expect

from bot.sandbox.cast import gather_class
from bot.sandbox.server import Sandbox
from bot.store.database import open_store
from model.problem import Part, Problem
from model.syllabus import Difficulty, Kind, Level

# The real command, but with no workshop, so that the pool holds only problems whose keys we know.
GANITHA = """
import functools, sys, bot.app, bot.cli
bot.app.serve = functools.partial(bot.app.serve, make_workshop=None)
sys.exit(bot.cli.main())
"""
PROBLEMS = [
    Problem(
        Kind("en", Level.ELEMENTARY, "join", Difficulty.EASY),
        f"Ravi has {had} shells. He finds {12 - had} more. How many shells does he have now?",
        "@ has # ~. He finds # more. How many ~ does he have now?",
        (f"x = {had} + {12 - had}",),
        (Part(Fraction(12)),),
    )
    for had in (5, 8, 9)
]


@pytest.fixture
async def ganitha(tmp_path):
    """Starts the command with a home folder of its own, and leaves no process behind."""
    processes = []
    inherited = {name: text for name, text in os.environ.items() if "GANITHA" not in name}
    home = {"HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}

    async def start(*arguments, **settings):
        command = [sys.executable, "-c", GANITHA, *arguments]
        environment = inherited | home | {name: str(value) for name, value in settings.items()}
        processes.append(
            await asyncio.create_subprocess_exec(
                *command, env=environment, stdout=PIPE, stderr=PIPE
            )
        )
        return processes[-1]

    yield start
    for process in processes:
        if process.returncode is None:
            process.kill()
            await process.communicate()


async def address_of(process):
    return re.search(r"http://127\.0\.0\.1:(\d+)/", (await process.stdout.readline()).decode())


async def outcome(process):
    output, errors = await process.communicate()
    return process.returncode, output.decode(), errors.decode()


async def test_a_student_answers_a_tutor_flags_and_all_outlives_a_kill(page, ganitha, tmp_path):
    database = tmp_path / "school.db"
    async with open_store(database) as store:
        await store.transact(lambda tx: tx.problems.add(PROBLEMS))
    async with Sandbox(save_file=tmp_path / "school.db-chats.json") as earlier:
        gather_class(earlier)
    sandbox = await ganitha("sandbox", "--port", "0", GANITHA_DB=database)
    address = await address_of(sandbox)
    latest = page.get_by_role("article").last

    async def begin_as(name):
        await page.get_by_role("button", name=name).click()
        await page.get_by_role("button", name="Start", exact=True).click()
        await latest.get_by_role("button", name="English").click()
        await latest.get_by_role("button", name="Elementary").click()
        await expect(latest).to_contain_text("How many shells")

    async def answer(text):
        await page.keyboard.type(f"{text}\n")
        await expect(latest).to_contain_text("Correct!")

    async def exported(what, column):
        _, output, _ = await outcome(await ganitha("export", what, GANITHA_DB=database))
        return [row[column] for row in csv.DictReader(output.splitlines())]

    await page.goto(address[0])
    await begin_as("Fathima")
    await answer("12")
    await begin_as("Mrs Perera")
    code = re.search(r"Problem (\w+)", await latest.inner_text())[1]
    await latest.get_by_role("button", name="Flag").click()
    await expect(latest).to_contain_text(f"{code} is withdrawn")

    sandbox.kill()
    await sandbox.communicate()
    await expect(page.get_by_role("alert")).to_be_visible()
    await ganitha("sandbox", "--port", address[1], GANITHA_DB=database)
    await page.get_by_role("button", name="Fathima").click()
    await latest.get_by_role("button", name="Next problem").click()
    await expect(latest).to_contain_text("How many shells")
    await answer("12 shells")

    assert await exported("answers", "reply") == ["12", "12 shells"]
    assert await exported("flags", "problem_id") == [code]


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
async def test_it_keeps_its_own_files_and_stops_cleanly(ganitha, tmp_path, stop):
    sandbox = await ganitha("sandbox", "--port", "0")
    async with aiohttp.request("GET", (await address_of(sandbox))[0]) as response:
        assert "Ganitha sandbox" in await response.text()
    sandbox.send_signal(stop)
    status, _, errors = await outcome(sandbox)
    assert (status, "Traceback" in errors) == (0, False)
    assert {path.name for path in tmp_path.rglob("*.db*")} == {
        "sandbox.db",
        "sandbox.db-chats.json",
        "sandbox.db.lock",
    }


async def test_it_leaves_a_real_bots_database_alone(ganitha, tmp_path):
    real = tmp_path / "school.db"
    async with open_store(real) as store:
        await store.transact(lambda tx: tx.problems.add(PROBLEMS))
    sandbox = await ganitha("sandbox", "--port", "0", GANITHA_DB=real)
    await address_of(sandbox)
    sandbox.terminate()
    _, _, errors = await outcome(sandbox)
    assert "is not a sandbox's database" in errors
    assert [path.name for path in tmp_path.rglob("*-chats.json")] == ["sandbox.db-chats.json"]


async def test_a_taken_port_gives_one_clear_line(ganitha, telegram):
    status, output, errors = await outcome(await ganitha("sandbox", "--port", str(telegram.port)))
    (line,) = errors.splitlines()
    assert (status, output) == (1, "")
    assert f"port {telegram.port} (address already in use)" in line
