"""Slow work, which a handler must not do while it holds the database.

A handler asks for a result as if it were at hand. The first time, the call unwinds the handler and
its transaction. The work is done outside, and the handler is run again from the top, when the same
call returns at once. The update stays unfinished meanwhile, so a crash loses nothing, and the
user's later updates wait their turn.
"""

from collections.abc import Awaitable, Callable
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol, TypeVar, TypeVarTuple, cast

from telegram import Bot
from telegram.constants import ChatMemberStatus
from telegram.error import BadRequest, TelegramError

from bot.connection import try_a_few_times
from bot.stock.worker import Worker
from bot.store.database import Store

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

MAX_ERRANDS = 8
"""For one update. It also ends a handler that asks for something different on every run."""
MAX_UPLOAD_BYTES = 1_000_000


class ErrandFailed(Exception):
    """The worker died or hung, or Telegram would not give what was asked for."""


class ErrandDue(BaseException):
    """Not an Exception, so that no handler catches it by accident."""

    def __init__(self, key: tuple[object, ...], work: Callable[[], Awaitable[object]]) -> None:
        self.key = key
        self.work = work


class File(Protocol):
    @property
    def file_id(self) -> str: ...


@dataclass(frozen=True)
class _Done:
    key: tuple[object, ...]
    result: object = None
    error: Exception | None = None


class Errands:
    """Those of one update. Two calls are the same errand if their arguments are equal."""

    def __init__(self, store: Store, bot: Bot, worker: Worker) -> None:
        self._store = store
        self._bot = bot
        self._worker = worker
        self._done: list[_Done] = []
        self._kept: dict[str, Any] = {}

    def in_worker(self, work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        """Call a module's function in the worker process."""
        return self._result((work, *arguments), partial(self._compute, partial(work, *arguments)))

    def read(self, query: Callable[..., Awaitable[Result]], *arguments: object) -> Result:
        """Await `query(tx, *arguments)` on a connection that holds up nobody, and cannot write."""
        reading = partial(self._store.read, lambda tx: query(tx, *arguments))
        return self._result((query, *arguments), reading)

    def download(self, upload: File) -> bytes:
        return self._result(("download", upload.file_id), partial(self._fetch, upload.file_id))

    def is_admin(self, chat_id: int, user_id: int) -> bool:
        return self._result(("admin", chat_id, user_id), partial(self._ask_role, chat_id, user_id))

    def keep(self, name: str, value: Result) -> Result:
        """The value that this had on the handler's first run: for a choice made by chance."""
        return cast(Result, self._kept.setdefault(name, value))

    async def run(self, due: ErrandDue) -> None:
        if len(self._done) >= MAX_ERRANDS:
            raise ErrandFailed("too many errands for one update")
        try:
            self._done.append(_Done(due.key, await due.work()))
        except (BrokenProcessPool, TimeoutError, TelegramError) as error:
            self._done.append(_Done(due.key, error=ErrandFailed(type(error).__name__)))
        except Exception as error:
            self._done.append(_Done(due.key, error=error))

    def _result(self, key: tuple[object, ...], work: Callable[[], Awaitable[Result]]) -> Result:
        for done in self._done:
            if done.key == key and done.error:
                raise done.error
            if done.key == key:
                return cast(Result, done.result)
        raise ErrandDue(key, work)

    async def _compute(self, work: Callable[[], Result]) -> Result:
        try:
            return await self._worker.run(work)
        except BrokenProcessPool:
            # It may have died while it was idle.
            return await self._worker.run(work)

    async def _fetch(self, file_id: str) -> bytes:
        file = await try_a_few_times(partial(self._bot.get_file, file_id))
        if (file.file_size or 0) > MAX_UPLOAD_BYTES:
            raise ErrandFailed("the file is too big")
        return bytes(await try_a_few_times(file.download_as_bytearray))

    async def _ask_role(self, chat_id: int, user_id: int) -> bool:
        try:
            member = await try_a_few_times(partial(self._bot.get_chat_member, chat_id, user_id))
        except BadRequest:
            return False
        return member.status in (ChatMemberStatus.OWNER, ChatMemberStatus.ADMINISTRATOR)
