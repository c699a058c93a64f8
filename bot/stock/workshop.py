"""Where problems are made: drafted in a thread, and checked in a worker process.

The model's modules are imported where they run, so that this process never loads the reader, the
worker never loads torch, and the bot can answer while both are loading.
"""

import asyncio
import gc
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TYPE_CHECKING, Protocol

from bot.stock.worker import Worker
from model.folders import languages
from model.problem import Problem
from model.syllabus import Kind, Level

if TYPE_CHECKING:
    from model.generation.drafting import Drafter
    from model.generation.drafts import Draft

CHECKING_PATIENCE_SECONDS = 120


class Workshop(Protocol):
    async def open(self) -> None:
        """Raises GanithaError if no problem could ever be made."""

    async def make(self, kinds: Sequence[Kind], seed: int) -> list[Problem]:
        """Try once for each entry. They all have one language and one level."""

    async def close(self) -> None: ...


class ModelWorkshop:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(1, "drafting")
        self._worker = Worker(CHECKING_PATIENCE_SECONDS)
        self._drafters: dict[tuple[str, Level], Drafter] = {}

    async def open(self) -> None:
        loading = asyncio.get_running_loop().run_in_executor(self._threads, _load_drafters)
        # If the worker fails here, `make` starts another, and reports the failure if it lasts.
        await asyncio.gather(loading, self._worker.run(_load_checker), return_exceptions=True)
        self._drafters = await loading

    async def make(self, kinds: Sequence[Kind], seed: int) -> list[Problem]:
        drafter = self._drafters[kinds[0].lang, kinds[0].level]
        loop = asyncio.get_running_loop()
        drafts = await loop.run_in_executor(self._threads, drafter.draft, kinds, seed)
        return await self._worker.run(partial(_check, drafts, seed))

    async def close(self) -> None:
        await self._worker.stop()
        await asyncio.to_thread(self._threads.shutdown, cancel_futures=True)


def _load_drafters() -> "dict[tuple[str, Level], Drafter]":
    from model.generation.drafting import Drafter

    drafters = {(lang, level): Drafter(lang, level) for lang in languages() for level in Level}
    # Or every full collection would walk all of torch's objects, and pause the replies.
    gc.freeze()
    return drafters


def _load_checker() -> None:
    """What the first batch will need, so that it loads while torch does."""
    from model.generation.familiarity import familiarity_of
    from model.reading.reader import reader_of

    lang = languages()[0]
    _check([], seed=0)
    reader_of(lang)
    familiarity_of(lang, Level.ELEMENTARY)


def _check(drafts: "Sequence[Draft]", seed: int) -> list[Problem]:
    from model.generation.checking import check_drafts

    return check_drafts(drafts, seed)
