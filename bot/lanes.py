"""Queues that run side by side, each in its own order."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

Item = TypeVar("Item")


class Lanes(Generic[Item]):
    """One queue for each key, with one task while it holds anything.

    A long queue holds up only itself. An item counts as held until its work has ended.
    """

    def __init__(self, work: Callable[[Item], Awaitable[None]], tasks: asyncio.TaskGroup) -> None:
        self._work = work
        self._tasks = tasks
        self._queues: dict[int, deque[Item]] = {}
        self._watchers: dict[int | None, asyncio.Event] = {}
        self._total = 0

    def put(self, key: int, item: Item) -> None:
        if key not in self._queues:
            self._queues[key] = deque()
            self._tasks.create_task(self._run(key))
        self._queues[key].append(item)
        self._total += 1

    def held(self, key: int | None = None) -> int:
        """How many items one lane holds, or all of them together."""
        return self._total if key is None else len(self._queues.get(key, ()))

    async def fewer_than(self, limit: int, key: int | None = None) -> None:
        while self.held(key) >= limit:
            await self._watchers.setdefault(key, asyncio.Event()).wait()

    async def _run(self, key: int) -> None:
        queue = self._queues[key]
        while queue:
            await self._work(queue[0])
            queue.popleft()
            self._total -= 1
            for watched in (key, None):
                if watched in self._watchers:
                    self._watchers.pop(watched).set()
        del self._queues[key]
