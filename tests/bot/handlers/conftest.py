import pytest

from bot.stock.worker import Worker
from tests.bot.school import Clock


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
async def school(empty_room, clock, monkeypatch):
    """A running bot on a Monday morning. It does its worker's jobs itself, to load things once."""

    async def run_here(_, work):
        return work()

    monkeypatch.setattr(Worker, "run", run_here)
    await empty_room.start(clock=clock)
    yield empty_room
    await empty_room.stop()
    assert empty_room.sandbox.refusals == []
