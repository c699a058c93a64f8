"""Telegram's limits on sending."""

import asyncio
from collections.abc import Awaitable, Callable

PRIVATE_SENDS_A_SECOND = 1
GROUP_SENDS_A_MINUTE = 20
CHAT_BURST = 3
# Requests that leave evenly can arrive bunched.
_MARGIN = 1.05
_EVERYONE = 0
_FORGET_EVERY_SECONDS = 60


class Pace:
    """For each key, a `burst` of sends at once, and then one every `interval` seconds."""

    def __init__(self, interval: float, burst: int) -> None:
        self._interval = interval
        self._head_start = (burst - 1) * interval
        self._rested_at: dict[int, float] = {}
        self._forget_at = 0.0

    @classmethod
    def at_most(cls, limit: float, seconds: float, burst: int) -> "Pace":
        """No more than `limit` sends in any stretch of `seconds`, the burst included."""
        return cls(_MARGIN * seconds / (limit - burst + 1), burst)

    def wait(self, key: int, now: float) -> float:
        return max(0.0, self._rested_at.get(key, now) - self._head_start - now)

    def book(self, key: int, now: float) -> float:
        """Take the next free place, and say how long it is until then."""
        if now >= self._forget_at:
            self._rested_at = {key: at for key, at in self._rested_at.items() if at > now}
            self._forget_at = now + _FORGET_EVERY_SECONDS
        wait = self.wait(key, now)
        self._rested_at[key] = max(now, self._rested_at.get(key, now)) + self._interval
        return wait


class Pacer:
    def __init__(
        self,
        rate_limit: float,
        allowance: float,
        clock: Callable[[], float],
        sleep: Callable[[float], Awaitable[None]] = asyncio.sleep,
    ) -> None:
        self.burst = burst = round(CHAT_BURST * allowance)
        self._overall = Pace.at_most(rate_limit, 1, burst=max(1, int(rate_limit // 10)))
        self._private = Pace(1 / (PRIVATE_SENDS_A_SECOND * allowance), burst)
        self._group = Pace.at_most(GROUP_SENDS_A_MINUTE * allowance, 60, burst)
        self._clock = clock
        self._sleep = sleep

    async def turn(self, chat_id: int) -> None:
        """Wait until one send may go. A chat that must wait takes no place from the others."""
        chat = self._group if chat_id < 0 else self._private
        await self._sleep(chat.wait(chat_id, self._clock()))
        await self._sleep(self._overall.book(_EVERYONE, self._clock()))
        chat.book(chat_id, self._clock())
