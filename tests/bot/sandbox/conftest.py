import pytest
from telegram import Bot

from bot.sandbox.server import Sandbox


class Clock:
    def __init__(self):
        self.now = 1_800_000_000.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
async def telegram(clock):
    """A sandbox with no bot behind it, whose clock stands still."""
    async with Sandbox(clock=clock) as sandbox:
        yield sandbox


@pytest.fixture
def connect():
    return lambda sandbox, token=None: Bot(token or sandbox.token, f"{sandbox.api_url}/bot")


@pytest.fixture
async def api(telegram, connect):
    async with connect(telegram) as bot:
        yield bot


@pytest.fixture
def amaya(telegram):
    """A user who has started the bot, and whose /start has been dealt with."""
    person = telegram.person("Amaya")
    person.say("/start")
    telegram.world.updates.pending.clear()
    return person


@pytest.fixture
def amaya_in_class(telegram, amaya):
    return amaya.join(telegram.group("Grade 5"))
