"""A bot in a process of its own, and what that process and its children use."""

import asyncio
import os
import sys
import time
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from tempfile import TemporaryFile

import psutil

from bot.sandbox.server import Sandbox
from model.errors import GanithaError

GANITHA = ("bot", "serve")
ECHO = ("bot.bench.echo",)

_LOOK_SECONDS = 0.02
_RESTING_SHARE = 0.1
"""Of one core."""


class Running:
    def __init__(self, pid: int) -> None:
        self.launched = time.perf_counter()
        self._process = psutil.Process(pid)

    def megabytes(self) -> float:
        """Resident memory. Pages that the processes share are counted for each."""
        return sum(each.memory_info().rss for each in self._family()) / 1e6

    def cpu_seconds(self) -> float:
        return sum(sum(each.cpu_times()[:2]) for each in self._family())

    async def rest(self, patience: float) -> None:
        """Wait until it has nothing to do, which for Ganitha means that the pool is full."""
        with suppress(TimeoutError):
            async with asyncio.timeout(patience):
                while True:
                    before = self.cpu_seconds()
                    await asyncio.sleep(1)
                    if self.cpu_seconds() - before < _RESTING_SHARE:
                        return

    def _family(self) -> list[psutil.Process]:
        return [self._process, *self._process.children(recursive=True)]


@asynccontextmanager
async def launch(
    module: Sequence[str], sandbox: Sandbox, settings: Mapping[str, str]
) -> AsyncIterator[Running]:
    """Run it until the block ends. None of the host's own settings reach it."""
    inherited = {name: text for name, text in os.environ.items() if not name.startswith("GANITHA_")}
    address = {"GANITHA_TOKEN": sandbox.token, "GANITHA_API_URL": sandbox.api_url}
    with TemporaryFile("w+", encoding="utf-8") as log:
        process = await asyncio.create_subprocess_exec(
            sys.executable, "-m", *module, env={**inherited, **address, **settings}, stderr=log
        )
        try:
            running = Running(process.pid)
            while not sandbox.calls["getUpdates"]:
                # This raises if the process has ended.
                running.cpu_seconds()
                await asyncio.sleep(_LOOK_SECONDS)
            yield running
        except* (TimeoutError, psutil.Error):
            log.seek(0)
            last_words = "".join(log.readlines()[-1:]).strip()
            raise GanithaError(f"the bot stopped replying. It last logged: {last_words}") from None
        finally:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()
