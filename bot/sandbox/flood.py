"""Telegram's limits on how fast a bot may send."""

import math
from collections import deque
from http import HTTPStatus

from bot.sandbox.chats import Chat
from bot.sandbox.refusal import Refusal

SENDS_A_SECOND = 30
GROUP_SENDS_A_MINUTE = 20
CHAT_SENDS_A_SECOND = 1
CHAT_BURST = 5


class _Window:
    """At most `limit` sends in any stretch of `seconds`."""

    def __init__(self, limit: float, seconds: float) -> None:
        self._seconds = seconds
        self._sends: deque[float] = deque(maxlen=math.ceil(limit))

    def wait(self, now: float) -> float:
        full = len(self._sends) == self._sends.maxlen
        return self._sends[0] + self._seconds - now if full else 0

    def count(self, now: float) -> None:
        self._sends.append(now)


class _Bucket:
    """`rate` sends a second in the long run, and `burst` at once after a pause."""

    def __init__(self, rate: float, burst: float) -> None:
        self._rate = rate
        self._burst = burst
        self._tokens = burst
        self._counted = -math.inf

    def wait(self, now: float) -> float:
        return (1 - self._available(now)) / self._rate

    def count(self, now: float) -> None:
        self._tokens, self._counted = self._available(now) - 1, now

    def _available(self, now: float) -> float:
        return min(self._burst, self._tokens + (now - self._counted) * self._rate)


class FloodControl:
    """Allows `rate_limit` sends a second in all. Each chat's allowance grows in proportion."""

    def __init__(self, rate_limit: float) -> None:
        self._scale = max(rate_limit / SENDS_A_SECOND, 1)
        self._overall = _Window(rate_limit, 1)
        self._chats: dict[int, list[_Window | _Bucket]] = {}

    def admit(self, chat: Chat, now: float) -> None:
        """Count one send, or refuse it and count nothing."""
        if chat.id not in self._chats:
            self._chats[chat.id] = self._limits(chat)
        limits = self._chats[chat.id]
        seconds = math.ceil(max(limit.wait(now) for limit in limits))
        if seconds > 0:
            raise Refusal(
                HTTPStatus.TOO_MANY_REQUESTS, f"retry after {seconds}", retry_after=seconds
            )
        for limit in limits:
            limit.count(now)

    def _limits(self, chat: Chat) -> list[_Window | _Bucket]:
        pace = _Bucket(CHAT_SENDS_A_SECOND * self._scale, CHAT_BURST * self._scale)
        if chat.is_group:
            return [self._overall, pace, _Window(GROUP_SENDS_A_MINUTE * self._scale, 60)]
        return [self._overall, pace]
