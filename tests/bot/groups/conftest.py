import time

import pytest

from bot.groups import timekeeper
from bot.sandbox.server import Sandbox
from bot.store.database import open_store
from tests.bot.classroom import FAST, Classroom, problem
from tests.bot.groups.playing import Club


class Clock:
    """Runs as usual, and can be put forward."""

    def __init__(self):
        self.ahead = 0

    def __call__(self):
        return time.time() + self.ahead


@pytest.fixture
def rate_limit():
    return FAST


@pytest.fixture
async def club(tmp_path, monkeypatch, rate_limit):
    """A group of a tutor, an admin and three students, and a running bot with twelve problems."""
    monkeypatch.setattr(timekeeper, "CHECK_SECONDS", 0.02)
    clock = Clock()
    database = tmp_path / "ganitha.db"
    async with (
        Sandbox(rate_limit=rate_limit, clock=clock) as sandbox,
        open_store(database) as store,
    ):
        room = Classroom(sandbox, database, rate_limit)
        await room.stock(*(problem() for _ in range(12)))
        await room.start(clock=clock)
        club = Club(room, store, clock, "Grade 5")
        yield club
        await room.stop()
        assert [each for each in sandbox.refusals if not club.expects(each)] == []
