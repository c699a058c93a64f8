import pytest

from bot.sandbox.server import Sandbox
from bot.store.database import open_store
from tests.bot.classroom import FAST, Classroom


@pytest.fixture
async def empty_room(tmp_path):
    """A sandbox and a database, with the bot not yet started."""
    async with Sandbox(rate_limit=FAST) as sandbox:
        classroom = Classroom(sandbox, tmp_path / "ganitha.db")
        async with open_store(classroom.settings.database):
            pass
        yield classroom
        await classroom.stop()


@pytest.fixture
async def room(empty_room):
    """The bot is running with no stocker, and Telegram must refuse none of its calls."""
    await empty_room.start()
    yield empty_room
    await empty_room.stop()
    assert empty_room.sandbox.refusals == []


@pytest.fixture
def amaya(empty_room):
    return empty_room.sandbox.person("Amaya")


@pytest.fixture
def kumar(empty_room):
    return empty_room.sandbox.person("Kumar")


@pytest.fixture
async def store(tmp_path):
    async with open_store(tmp_path / "store.db") as opened:
        yield opened
