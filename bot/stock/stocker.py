"""The loop that fills the pool."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import partial
from random import Random

from bot.chat.replies import Outgoing
from bot.lessons.serving import awaited_kinds
from bot.outbox.sender import Sender
from bot.retries import growing_pauses
from bot.stock.planning import Planner
from bot.stock.workshop import Workshop, offered_kinds
from bot.store.database import Clock, Store
from bot.store.transaction import Transaction
from model.problem import Problem
from model.syllabus import Kind
from model.teaching.guide import Guide

log = logging.getLogger(__name__)

IDLE_SECONDS = 0.5


class Stocker:
    def __init__(
        self,
        *,
        store: Store,
        sender: Sender,
        workshop: Workshop,
        serve_waiting: Callable[[Transaction], Awaitable[Sequence[Outgoing]]],
        clock: Clock,
        random: Random,
    ) -> None:
        self._store = store
        self._sender = sender
        self._workshop = workshop
        self._serve_waiting = serve_waiting
        self._clock = clock
        self._random = random
        self._planner = Planner(offered_kinds())
        self._pauses = growing_pauses()

    async def run(self) -> None:
        opening = asyncio.create_task(self._workshop.open())
        try:
            while True:
                await self._step(opening)
        finally:
            opening.cancel()

    async def _step(self, opening: asyncio.Task[None]) -> None:
        """Each step is short and planned afresh, so that a learner who starts to wait is next."""
        if is_open := opening.done():
            opening.result()
        batch = await self._store.read(self._plan)
        try:
            if batch and await self._workshop.prepare(batch[0]):
                return
            if not is_open:
                await asyncio.wait([opening], timeout=IDLE_SECONDS)
                return
            if not batch:
                await asyncio.sleep(IDLE_SECONDS)
                return
            problems = await self._workshop.make(batch, self._random.getrandbits(32))
            guides = await self._workshop.explain(problems)
            self._pauses = growing_pauses()
        except Exception:
            log.exception("A batch of problems was lost")
            problems, guides = [], {}
            await asyncio.sleep(next(self._pauses))
        fresh = await self._store.transact(partial(self._shelve, problems, guides))
        self._planner.record(batch, [problem.kind for problem in fresh], self._clock())

    async def _plan(self, tx: Transaction) -> list[Kind]:
        awaited = await awaited_kinds(tx)
        awaited += [kind for quiz in await tx.quizzes.waiting() for kind in quiz.group.kinds]
        return self._planner.next_batch(await tx.problems.stock(), awaited, self._clock())

    async def _shelve(
        self, problems: Sequence[Problem], guides: Mapping[str, Guide], tx: Transaction
    ) -> list[Problem]:
        """In one transaction, so that no crash can leave a learner waiting beside a full pool."""
        fresh = await tx.problems.add(problems, guides)
        await self._sender.post(tx, await self._serve_waiting(tx))
        return fresh
