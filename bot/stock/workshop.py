"""Where problems are made: drafted in a thread, and checked in a worker process.

The model's modules are imported where they run, so that this process never loads the reader, the
worker never loads torch, and the bot can answer while both are loading.
"""

import asyncio
import gc
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TYPE_CHECKING, Protocol

from bot.stock.worker import Worker
from model.abstention import Abstention
from model.folders import offered_languages, shipped_checkpoint
from model.problem import Problem
from model.syllabus import Kind, Level, kinds
from model.teaching.guide import Guide

if TYPE_CHECKING:
    from model.generation.drafting import Drafter
    from model.generation.drafts import Draft

log = logging.getLogger(__name__)

AT_A_TIME = 32
"""The worker is given a little at a time, because a tutor's errand may be waiting for it."""


def offered_kinds() -> list[Kind]:
    return [kind for lang, level in _shipped_models() for kind in kinds(lang, level)]


def _shipped_models() -> list[tuple[str, Level]]:
    models = [(lang, level) for lang in offered_languages() for level in Level]
    return [model for model in models if shipped_checkpoint(*model).exists()]


class Workshop(Protocol):
    async def open(self) -> None:
        """Raises GanithaError if no problem could ever be made."""

    async def prepare(self, kind: Kind) -> bool:
        """Take one slow step towards making this kind, if any is left. It need not be open."""

    async def make(self, kinds: Sequence[Kind], seed: int) -> list[Problem]:
        """Try once for each entry. They all have one language and one level."""

    async def explain(self, problems: Sequence[Problem]) -> dict[str, Guide]:
        """Their guides, by problem id. A problem with none is still sound."""

    async def close(self) -> None: ...


class ModelWorkshop:
    """A model, and its language's reader, are loaded when a batch first needs them."""

    def __init__(self, worker: Worker) -> None:
        self._threads = ThreadPoolExecutor(1, "drafting")
        self._worker = worker
        self._drafters: dict[tuple[str, Level], Drafter] = {}
        self._prepared: set[tuple[object, ...]] = set()

    async def open(self) -> None:
        await asyncio.get_running_loop().run_in_executor(self._threads, _load_torch)

    async def prepare(self, kind: Kind) -> bool:
        for load in (
            partial(_load_checker),
            partial(_load_reader, kind.lang),
            partial(_load_corpus, kind.lang, kind.level),
        ):
            if (step := (load.func, *load.args)) not in self._prepared:
                self._prepared.add(step)
                await self._worker.run(partial(_load_for_good, load))
                return True
        return False

    async def make(self, kinds: Sequence[Kind], seed: int) -> list[Problem]:
        loop = asyncio.get_running_loop()
        drafts = await loop.run_in_executor(self._threads, self._draft, kinds, seed)
        problems = []
        for at in range(0, len(drafts), AT_A_TIME):
            some = drafts[at : at + AT_A_TIME]
            problems += await self._worker.run(partial(_check, some, seed + at))
        return problems

    async def explain(self, problems: Sequence[Problem]) -> dict[str, Guide]:
        guides: dict[str, Guide] = {}
        for at in range(0, len(problems), AT_A_TIME):
            guides |= await self._worker.run(partial(_explain, problems[at : at + AT_A_TIME]))
        return guides

    async def close(self) -> None:
        await asyncio.to_thread(self._threads.shutdown, cancel_futures=True)

    def _draft(self, kinds: Sequence[Kind], seed: int) -> "list[Draft]":
        from model.generation.drafting import Drafter

        model = kinds[0].lang, kinds[0].level
        if model not in self._drafters:
            self._drafters[model] = Drafter(*model)
        return self._drafters[model].draft(kinds, seed)


def _load_torch() -> None:
    from model.network.checkpoint import Checkpoint
    from model.network.threads import use_one_thread

    use_one_thread()
    # A damaged file must stop the bot now, and not when a student first needs it.
    for model in _shipped_models():
        Checkpoint.load(shipped_checkpoint(*model))
    # Or every full collection would walk all of torch's objects, and pause the replies.
    gc.freeze()


def _load_for_good(load: Callable[[], None]) -> None:
    load()
    gc.collect()
    gc.freeze()


def _load_checker() -> None:
    _check([], 0)
    _explain([])


def _load_reader(lang: str) -> None:
    from model.reading.reader import reader_of

    reader_of(lang)


def _load_corpus(lang: str, level: Level) -> None:
    from model.generation.familiarity import familiarity_of

    familiarity_of(lang, level)


def _check(drafts: "Sequence[Draft]", seed: int) -> list[Problem]:
    from model.generation.checking import check_drafts

    return check_drafts(drafts, seed)


def _explain(problems: Sequence[Problem]) -> dict[str, Guide]:
    from model.teaching.explain import guide_of

    guides = {}
    for problem in problems:
        try:
            guides[problem.id] = guide_of(problem.text, problem.kind.lang, problem.kind.level)
        except Abstention:
            continue
        except Exception:
            # The key is sound without it, and the rest of the batch must not be lost.
            log.exception("No guide for: %s", problem.text)
    return guides
