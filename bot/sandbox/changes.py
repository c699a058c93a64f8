"""Waiting for something to happen, without polling for it."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


class Changes:
    def __init__(self) -> None:
        self.count = 0
        self._next = asyncio.Event()

    def announce(self) -> None:
        self.count += 1
        self._next.set()
        self._next = asyncio.Event()

    async def until(self, look: Callable[[], T | None]) -> T:
        """Look now and after each change, and return the first true value seen."""
        while not (found := look()):
            await self._next.wait()
        return found
