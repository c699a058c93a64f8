"""Processes for reading many problems at once."""

import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing.process import BaseProcess

WORKERS = 2
# The reader makes many small objects and few cycles.
_ALLOCATIONS_BETWEEN_COLLECTIONS = 50_000


@contextmanager
def worker_pool() -> Iterator[ProcessPoolExecutor]:
    pool = ProcessPoolExecutor(WORKERS, multiprocessing.get_context("spawn"), settle_in)
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)


def settle_in() -> None:
    """The first thing that a worker process does."""
    # Ctrl-C reaches the whole process group, and it is for the parent to say when work ends.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    threading.Thread(
        target=_exit_with, args=[multiprocessing.parent_process()], daemon=True
    ).start()


def _exit_with(parent: BaseProcess) -> None:
    """A killed parent cannot stop its children, so they watch it."""
    parent.join()
    os._exit(1)
