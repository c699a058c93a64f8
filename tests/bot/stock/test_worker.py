import asyncio
import multiprocessing
import os
import signal
import sys
from concurrent.futures.process import BrokenProcessPool

import pytest

from bot.stock.worker import Worker

PARENT = """
import asyncio, os, signal
from bot.stock.worker import Worker

async def main():
    worker = Worker(patience=60)
    print(await worker.run(os.getpid), flush=True)
    await worker.run(signal.pause)

asyncio.run(main())
"""


def living():
    return {child.pid for child in multiprocessing.active_children()}


async def test_a_killed_worker_is_replaced():
    worker = Worker(patience=60)
    first = await worker.run(os.getpid)
    os.kill(first, signal.SIGKILL)
    with pytest.raises(BrokenProcessPool):
        await worker.run(signal.pause)
    second = await worker.run(os.getpid)
    assert second in living() - {first}
    await worker.stop()
    assert second not in living()


async def test_a_hung_worker_is_ended():
    before = living()
    with pytest.raises(TimeoutError):
        await Worker(patience=0.5).run(signal.pause)
    assert living() <= before


async def test_no_worker_outlives_a_killed_bot():
    parent = await asyncio.create_subprocess_exec(
        sys.executable, "-c", PARENT, stdout=asyncio.subprocess.PIPE
    )
    assert int(await parent.stdout.readline()) != parent.pid
    parent.kill()
    # The worker inherited this pipe, so it ends only when the worker has gone too.
    async with asyncio.timeout(30):
        assert await parent.communicate() == (b"", None)
