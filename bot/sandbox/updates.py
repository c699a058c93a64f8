"""The updates that wait for the bot, and long polling for them."""

import asyncio
import math
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from http import HTTPStatus
from random import Random

from bot.sandbox.changes import Changes
from bot.sandbox.refusal import Refusal
from bot.sandbox.wire import Json

DAY = 24 * 60 * 60
TAP_KEPT_SECONDS = 150
QUIET_SECONDS = 7 * DAY
_FIRST_IDS = range(100_000_000, 1_000_000_000)


@dataclass(frozen=True)
class Update:
    id: int
    kind: str
    body: Json
    expires: float

    def as_json(self) -> Json:
        return {"update_id": self.id, self.kind: self.body}


@dataclass(frozen=True)
class Webhook:
    url: str
    secret: str = ""


class UpdateQueue:
    def __init__(self, clock: Callable[[], float], random: Random) -> None:
        self.pending: list[Update] = []
        self.last_id = 0
        self.last_time: float | None = None
        self.allowed: frozenset[str] = frozenset()
        """The kinds that the bot last asked for. Empty means all."""
        self.webhook: Webhook | None = None
        self._clock = clock
        self._random = random
        self._changes = Changes()
        self._polls = 0

    def push(self, kind: str, body: Json) -> None:
        if self.allowed and kind not in self.allowed:
            return
        now = self._clock()
        self._expire()
        quiet = math.inf if self.last_time is None else now - self.last_time
        self.last_id = (
            self._random.choice(_FIRST_IDS) if quiet > QUIET_SECONDS else self.last_id + 1
        )
        self.last_time = now
        kept = TAP_KEPT_SECONDS if kind == "callback_query" else DAY
        self.pending.append(Update(self.last_id, kind, body, now + kept))
        self._changes.announce()

    def allow(self, kinds: Iterable[str]) -> None:
        self.allowed = frozenset(kinds)

    def set_webhook(self, webhook: Webhook | None) -> None:
        self.webhook = webhook
        self._changes.announce()

    async def next_for_webhook(self) -> tuple[Webhook, Update]:
        self._expire()
        return await self._changes.until(
            lambda: (self.webhook, self.pending[0]) if self.webhook and self.pending else None
        )

    def confirm(self, offset: int) -> None:
        """Forget the updates before `offset`, or all but the last few if it is negative."""
        if offset < 0:
            self.pending = self.pending[offset:]
        # An offset from before the ids were drawn afresh must not swallow the new updates.
        elif offset <= self.last_id + 1:
            self.pending = [update for update in self.pending if update.id >= offset]

    async def poll(self, limit: int, seconds: float) -> list[Update]:
        """Wait up to `seconds` for updates. A later poll ends this one with a conflict."""
        self._polls = mine = self._polls + 1
        self._changes.announce()
        self._expire()
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._changes.until(lambda: bool(self.pending) or self._polls != mine)
        if self._polls != mine:
            raise Refusal(
                HTTPStatus.CONFLICT,
                "terminated by other getUpdates request; "
                "make sure that only one bot instance is running",
            )
        return self.pending[:limit]

    def _expire(self) -> None:
        now = self._clock()
        self.pending = [update for update in self.pending if update.expires >= now]
