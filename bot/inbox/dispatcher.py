"""Handles each stored update once: users side by side, and each user's updates in order."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Any

from telegram import Bot

from bot.chat.replies import Reply
from bot.inbox.errands import ErrandDue, Errands
from bot.inbox.events import FLOOD_MARK, Event, lane_of, read_event
from bot.lanes import Lanes
from bot.logs import without_message
from bot.outbox.sender import Sender
from bot.stock.worker import Worker
from bot.store.database import Store
from bot.store.inbox import Arrival
from bot.store.transaction import Transaction

log = logging.getLogger(__name__)

Handler = Callable[[Transaction, Event], Awaitable[Sequence[Reply]]]

MAX_WAITING = 10_000
"""Past this, we stop fetching, and Telegram keeps the rest."""
MAX_WAITING_FOR_ONE_USER = 100
"""Past this, a user's updates are dropped, and they are told so."""


class Dispatcher:
    def __init__(
        self,
        *,
        store: Store,
        sender: Sender,
        bot: Bot,
        worker: Worker,
        handle: Handler,
        apologise: Handler,
        allowance: float,
        tasks: asyncio.TaskGroup,
    ) -> None:
        self.caught_up = False
        """Whether Telegram has handed over all that it was keeping for us."""
        self._store = store
        self._worker = worker
        self._sender = sender
        self._bot = bot
        self._handle = handle
        self._apologise = apologise
        self._user_limit = round(MAX_WAITING_FOR_ONE_USER * allowance)
        self._lanes = Lanes(self._dispatch, tasks)

    async def resume(self) -> None:
        """Take up what was left unfinished when the bot last stopped."""
        self._queue(await self._store.transact(lambda tx: tx.inbox.unfinished()))

    async def accept(self, updates: Sequence[dict[str, Any]]) -> None:
        """Once this returns, the updates are safe, and Telegram may forget them."""
        if updates:
            await self._lanes.fewer_than(MAX_WAITING)
            self._queue(await self._store.transact(partial(self._admit, updates), synced=False))
            # Their handlers share this wait for the disk, so a reply needs one and not two.
            await self._store.sync()

    async def drain(self) -> None:
        await self._lanes.fewer_than(1)

    async def _admit(self, updates: Sequence[dict[str, Any]], tx: Transaction) -> list[Arrival]:
        admitted: dict[int, Arrival] = {}
        held = await tx.inbox.held(map(lane_of, updates))
        for payload in updates:
            lane = lane_of(payload)
            # A poll's lane is shared by all its voters, and each can vote only once.
            limit = MAX_WAITING + len(updates) if lane < 0 else self._user_limit
            room = limit - held[lane]
            if room < 0:
                continue
            kept = payload if room else {**payload, FLOOD_MARK: True}
            admitted[payload["update_id"]] = Arrival(payload["update_id"], lane, kept)
            held[lane] += 1
        new = await tx.inbox.add(list(admitted.values()))
        await tx.inbox.prune()
        return new

    def _queue(self, arrivals: Sequence[Arrival]) -> None:
        for arrival in arrivals:
            self._lanes.put(arrival.lane, arrival)

    async def _dispatch(self, arrival: Arrival) -> None:
        if arrival.lane > 0:
            await self._sender.room_for(arrival.lane)
        for handler in (self._handle, self._apologise):
            try:
                return await self._run(handler, arrival)
            except Exception as error:
                log.error("Update %d failed: %s", arrival.update_id, without_message(error))
        return await self._store.transact(lambda tx: tx.inbox.finish(arrival.update_id))

    async def _run(self, handler: Handler, arrival: Arrival) -> None:
        errands = Errands(self._store, self._bot, self._worker)
        while True:
            try:
                return await self._store.transact(partial(self._apply, handler, arrival, errands))
            except ErrandDue as due:
                await errands.run(due)

    async def _apply(
        self, handler: Handler, arrival: Arrival, errands: Errands, tx: Transaction
    ) -> None:
        """The effects, the replies and the done mark commit together."""
        if event := read_event(arrival.payload, self._bot.bot, errands):
            await self._sender.post(tx, await handler(tx, event))
        await tx.inbox.finish(arrival.update_id)
