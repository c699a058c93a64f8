"""A process for work that would hold the interpreter lock, and with it the event loop."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing.process import BaseProcess
from typing import TypeVar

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
    # Ctrl-C reaches the whole process group, and it is for the bot to say when work ends.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.nice(_NICENESS)
    threading.Thread(
        target=_exit_with, args=[multiprocessing.parent_process()], daemon=True
    ).start()


def _exit_with(parent: BaseProcess) -> None:
    """A killed parent cannot stop its children, so they watch it."""
    parent.join()
    os._exit(1)
