import shutil

import pytest
from playwright.async_api import async_playwright, expect
from telegram import Bot

from bot.sandbox.person import PATIENCE_SECONDS
from bot.sandbox.server import Sandbox

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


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


@pytest.fixture
async def page():
    """A phone-sized tab in headless Chromium. An error in the page's scripts fails the test."""
    executable = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not executable:
        pytest.skip("no Chromium on PATH")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=executable, args=OFFLINE)
        tab = await browser.new_page(viewport={"width": 360, "height": 740})
        expect.set_options(timeout=PATIENCE_SECONDS * 1000)
        errors = []
        tab.on("pageerror", lambda error: errors.append(error))
        yield tab
        await browser.close()
    assert errors == []
