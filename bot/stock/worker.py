"""A process for work that would hold the interpreter lock, and with it the event loop."""

import asyncio
import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

from model.generation.workers import settle_in

Result = TypeVar("Result")

# Replies come first when cores are few.
_NICENESS = 5


class Worker:
    """Starts when first used, and again after it has died or hung."""

    def __init__(self, patience: float) -> None:
        self._patience = patience
        self._executor: ProcessPoolExecutor | None = None
        self._pid: int | None = None
        # Work queues here, so that nobody's wait for a turn is taken for a hang.
        self._turn = asyncio.Lock()

    async def run(self, work: Callable[[], Result]) -> Result:
        """Raises BrokenProcessPool if the process dies, and TimeoutError if it hangs."""
        loop = asyncio.get_running_loop()
        async with self._turn:
            try:
                async with asyncio.timeout(self._patience):
                    if self._executor is None:
                        spawn = multiprocessing.get_context("spawn")
                        self._executor = ProcessPoolExecutor(1, spawn, _prepare)
                        self._pid = await loop.run_in_executor(self._executor, os.getpid)
                    return await loop.run_in_executor(self._executor, work)
            except (BrokenProcessPool, TimeoutError):
                await self.stop()
                raise

    async def stop(self) -> None:
        executor, pid = self._executor, self._pid
        self._executor = self._pid = None
        for child in multiprocessing.active_children():
            if child.pid == pid:
                child.kill()
        if executor:
            await asyncio.to_thread(executor.shutdown, cancel_futures=True)


def _prepare() -> None:
    settle_in()
    os.nice(_NICENESS)
