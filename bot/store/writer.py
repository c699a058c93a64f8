"""Runs transactions in turn on the one connection that writes. Those that queue share a commit."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

import aiosqlite

from bot.store.transaction import Transaction

MOST_IN_ONE_COMMIT = 32


@dataclass(frozen=True)
class Job:
    work: Callable[[Transaction], Awaitable[Any]]
    synced: bool
    done: asyncio.Future[tuple[Any, Transaction]]


class Writer:
    def __init__(self, connection: aiosqlite.Connection, clock: Callable[[], float]) -> None:
        self.lock = asyncio.Lock()
        """Held from each BEGIN to its end, since a transaction belongs to the connection."""
        self._connection = connection
        self._clock = clock
        self._queue: deque[Job] = deque()
        self._running: asyncio.Task[None] | None = None

    def submit(self, job: Job) -> None:
        self._queue.append(job)
        if not self._running or self._running.done():
            self._running = asyncio.create_task(self._run())

    async def close(self) -> None:
        if self._running:
            self._running.cancel()
            await asyncio.wait([self._running])

    async def _run(self) -> None:
        while self._queue:
            async with self.lock:
                group = [self._queue.popleft()]
                if not await self._commit(group, self._queue):
                    # Alone, so that a job's failure is its own and spoils no other.
                    for job in group:
                        await self._commit([job], deque())

    async def _commit(self, group: list[Job], waiting: deque[Job]) -> bool:
        """Whether each job of the group, which grows from `waiting`, has its result or error."""
        try:
            results = await self._transact(group, waiting)
        except BaseException as error:
            if self._running and self._running.cancelling():
                raise
            if len(group) == 1 and not group[0].done.cancelled():
                group[0].done.set_exception(error)
            return len(group) == 1
        for job, result in results:
            if not job.done.cancelled():
                job.done.set_result(result)
        return True

    async def _transact(
        self, group: list[Job], waiting: deque[Job]
    ) -> list[tuple[Job, tuple[Any, Transaction]]]:
        # SQLite takes this setting only between transactions.
        synced = group[0].synced or any(job.synced for job in waiting)
        results = []
        try:
            await self._connection.executescript(
                f"PRAGMA synchronous = {'FULL' if synced else 'NORMAL'}; BEGIN IMMEDIATE"
            )
            for job in group:
                if not job.done.cancelled():
                    tx = Transaction(self._connection, self._clock())
                    results.append((job, (await job.work(tx), tx)))
                has_room = job is group[-1] and len(group) < MOST_IN_ONE_COMMIT
                if has_room and waiting and (synced or not waiting[0].synced):
                    group.append(waiting.popleft())
            await self._connection.commit()
        except BaseException:
            await self._connection.rollback()
            raise
        return results
