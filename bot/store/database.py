"""The connection, and the one way to use it: a transaction."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import TypeVar

import aiosqlite

from bot.retries import growing_pauses
from bot.store.backups import back_up
from bot.store.migrations import MIGRATIONS, migrate, version_of
from bot.store.transaction import Transaction
from model.errors import GanithaError

log = logging.getLogger(__name__)

Clock = Callable[[], float]
Result = TypeVar("Result")

MAX_READERS = 2
LOCK_PATIENCE_SECONDS = 0.25
"""How long SQLite itself waits for another program, with all our transactions behind it."""

_PASSING_FAULTS = ("SQLITE_BUSY", "SQLITE_FULL", "SQLITE_IOERR")
# FULL, because Telegram forgets an update once we confirm it: a commit must survive a power cut.
_PRAGMAS = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"


class Store:
    def __init__(self, path: Path, connection: aiosqlite.Connection, clock: Clock) -> None:
        self._path = path
        self._connection = connection
        self._clock = clock
        # A transaction belongs to the connection, so tasks that share one must take turns.
        self._lock = asyncio.Lock()
        self._readers = asyncio.Semaphore(MAX_READERS)

    async def transact(self, work: Callable[[Transaction], Awaitable[Result]]) -> Result:
        """Commit all that `work` does, or nothing. It must await nothing but the store.

        While the file is locked or the disk is full, `work` is rolled back and run again.
        """
        return await _patiently(lambda: self._attempt(work))

    async def read(self, work: Callable[[Transaction], Awaitable[Result]]) -> Result:
        """Run long queries on one snapshot, over a connection that holds up no transaction."""
        address = f"{self._path.absolute().as_uri()}?mode=ro"
        async with self._readers, aiosqlite.connect(address, uri=True) as connection:
            connection.row_factory = sqlite3.Row
            await connection.execute_fetchall("BEGIN")
            return await work(Transaction(connection, self._clock()))

    async def scrub(self) -> None:
        """DELETE leaves a row's bytes in the file and in its log. This removes them."""
        await _patiently(lambda: self._alone("VACUUM"))
        pauses = growing_pauses()
        # The first column says whether a reader kept the log from being emptied.
        while (await _patiently(lambda: self._alone("PRAGMA wal_checkpoint(TRUNCATE)")))[0][0]:
            log.info("Another reader holds the database's log; will empty it later")
            await asyncio.sleep(next(pauses))

    async def _alone(self, sql: str) -> list[sqlite3.Row]:
        async with self._lock:
            return list(await self._connection.execute_fetchall(sql))

    async def _attempt(self, work: Callable[[Transaction], Awaitable[Result]]) -> Result:
        async with self._lock:
            transaction = Transaction(self._connection, self._clock())
            try:
                await self._connection.execute_fetchall("BEGIN IMMEDIATE")
                result = await work(transaction)
                await self._connection.commit()
            except BaseException:
                await self._connection.rollback()
                raise
            for callback in transaction.after_commit:
                callback()
            return result


async def _patiently(attempt: Callable[[], Awaitable[Result]]) -> Result:
    pauses = growing_pauses()
    while True:
        try:
            return await attempt()
        except sqlite3.OperationalError as error:
            if not error.sqlite_errorname.startswith(_PASSING_FAULTS):
                raise
            log.warning("Cannot write to the database (%s); will try again", error)
            await asyncio.sleep(next(pauses))


@asynccontextmanager
async def open_store(
    path: Path, clock: Clock = time.time, steps: Sequence[str] = MIGRATIONS
) -> AsyncIterator[Store]:
    """Open the database, creating or upgrading it as needed."""
    async with AsyncExitStack() as stack:
        try:
            _make_private_file(path)
            connection = await stack.enter_async_context(
                aiosqlite.connect(path, isolation_level=None)
            )
            connection.row_factory = sqlite3.Row
            # Asked first, so that not even the journal mode of a newer database is changed.
            version = await version_of(connection, len(steps))
            if 0 < version < len(steps):
                copy = path.with_stem(f"{path.stem}-schema-{version}")
                await asyncio.to_thread(back_up, path, copy)
                log.info("Upgrading the database. A copy of the old one is at %s", copy)
            await connection.executescript(_PRAGMAS)
            await migrate(connection, steps)
            await connection.executescript(
                f"PRAGMA busy_timeout = {1000 * LOCK_PATIENCE_SECONDS:.0f}"
            )
        except (OSError, sqlite3.Error) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise GanithaError(f"cannot write to the database {path}: {cause}") from None
        yield Store(path, connection, clock)


def _make_private_file(path: Path) -> None:
    """SQLite gives its journal files the permissions of this one."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)
    elif not path.is_file():
        raise GanithaError(f"cannot write to the database {path}: it is not a file")
    elif path.stat().st_mode & 0o077:
        path.chmod(path.stat().st_mode & 0o700)
