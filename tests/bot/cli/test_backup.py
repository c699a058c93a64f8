import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.cli import main
from bot.store.database import open_store
from bot.store.migrations import MIGRATIONS
from tests.bot.classroom import problem


@pytest.fixture
def backup(empty_room, monkeypatch, capsys):
    monkeypatch.setenv("GANITHA_DB", str(empty_room.settings.database))

    async def run(*arguments):
        status = await asyncio.to_thread(main, ["backup", *map(str, arguments)])
        printed = capsys.readouterr()
        return status, (printed.err if status else printed.out).strip()

    return run


async def test_a_copy_of_a_running_bot_restores_it(room, amaya, backup):
    await room.stock(problem())
    await amaya.ask("/problem")
    await amaya.ask("11")
    status, copy = await backup()
    assert status == 0
    assert await asyncio.to_thread(lambda: Path(copy).stat().st_mode & 0o777) == 0o600
    await amaya.ask("12")
    assert "another Ganitha is using" in (await backup("--restore", copy))[1]

    await room.stop()
    room.settings.database.write_bytes(b"damaged")
    status, said = await backup("--restore", copy)
    assert status == 0
    [aside] = room.settings.database.parent.glob("ganitha-replaced-*.db")
    assert (aside.read_bytes(), str(aside) in said) == (b"damaged", True)
    assert await room.marks() == [("11", "wrong")]
    await room.start()
    amaya.say("12")
    await amaya.until(lambda: amaya.messages[-1].text.startswith("Correct!"))
    assert await room.marks() == [("11", "wrong"), ("12", "correct")]


async def test_what_cannot_be_done_is_named_and_changes_nothing(empty_room, backup, tmp_path):
    database, notes, empty = empty_room.settings.database, tmp_path / "notes", tmp_path / "empty"
    notes.write_text("Not a database. " * 99)
    empty.touch()
    before = database.read_bytes()
    for arguments, error in [
        ([database], "already exists"),
        ([tmp_path / "nowhere" / "copy.db"], "No such file"),
        (["--restore"], "name the copy"),
        (["--restore", tmp_path / "missing.db"], "there is no database"),
        (["--restore", notes], "not a database"),
        (["--restore", empty], "not a Ganitha database"),
    ]:
        status, said = await backup(*arguments)
        assert (status, error in said, len(said.splitlines())) == (1, True, 1), said
    assert database.read_bytes() == before


async def test_an_upgrade_copies_the_database_first(empty_room):
    database = empty_room.settings.database
    await empty_room.stock(problem())
    async with open_store(database, steps=[*MIGRATIONS, "DELETE FROM pool;"]):
        pass
    for path, version, pooled in [
        (database.with_name(f"ganitha-schema-{len(MIGRATIONS)}.db"), len(MIGRATIONS), 1),
        (database, len(MIGRATIONS) + 1, 0),
    ]:
        with closing(sqlite3.connect(path)) as connection:
            assert connection.execute("PRAGMA user_version").fetchone() == (version,)
            assert connection.execute("SELECT count(*) FROM pool").fetchone() == (pooled,)
