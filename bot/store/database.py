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
from bot.store.writer import Job, Writer
from model.errors import GanithaError

log = logging.getLogger(__name__)

Clock = Callable[[], float]
Result = TypeVar("Result")
Work = Callable[[Transaction], Awaitable[Result]]

MAX_READERS = 2
LOCK_PATIENCE_SECONDS = 0.25
"""How long SQLite itself waits for another program, with all our transactions behind it."""

_PASSING_FAULTS = ("SQLITE_BUSY", "SQLITE_FULL", "SQLITE_IOERR")
# A checkpoint holds up the commit that starts it, so they come every 32 MB and not every 4.
_PRAGMAS = "PRAGMA journal_mode = WAL; PRAGMA wal_autocheckpoint = 8000; PRAGMA foreign_keys = ON;"


class Store:
    def __init__(
        self, path: Path, connection: aiosqlite.Connection, version: int, clock: Clock
    ) -> None:
        self._path = path
        self._connection = connection
        self._version = version
        self._clock = clock
        self._writer = Writer(connection, clock)
        self._readers = asyncio.Semaphore(MAX_READERS)

    async def transact(self, work: Work[Result], *, synced: bool = True) -> Result:
        """Commit all that `work` does, or nothing. It must await nothing but the store.

        `work` may be rolled back and run again: while the file is locked or the disk is full, or
        when other work in the same commit fails. A commit that is not `synced` survives a crash of
        the bot at once, and a power cut only once a synced one has followed it.
        """
        return await _patiently(lambda: self._attempt(work, synced))

    async def sync(self) -> None:
        """Once this returns, every earlier commit will survive a power cut."""

        async def write_something(_: Transaction) -> None:
            await self._connection.execute_fetchall(f"PRAGMA user_version = {self._version}")

        await self.transact(write_something)

    async def close(self) -> None:
        await self._writer.close()

    async def read(self, work: Work[Result]) -> Result:
        """Run long queries on one snapshot, over a connection that holds up no transaction."""
        return await _patiently(lambda: self._snapshot(work))

    async def scrub(self) -> None:
        """DELETE leaves a row's bytes in the file and in its log. This removes them."""
        await _patiently(lambda: self._alone("VACUUM"))
        pauses = growing_pauses()
        # The first column says whether a reader kept the log from being emptied.
        while (await _patiently(lambda: self._alone("PRAGMA wal_checkpoint(TRUNCATE)")))[0][0]:
            log.info("Another reader holds the database's log; will empty it later")
            await asyncio.sleep(next(pauses))

    async def _snapshot(self, work: Work[Result]) -> Result:
        address = f"{self._path.absolute().as_uri()}?mode=ro"
        async with self._readers, aiosqlite.connect(address, uri=True) as connection:
            connection.row_factory = sqlite3.Row
            await connection.execute_fetchall("BEGIN")
            return await work(Transaction(connection, self._clock()))

    async def _alone(self, sql: str) -> list[sqlite3.Row]:
        async with self._writer.lock:
            return list(await self._connection.execute_fetchall(sql))

    async def _attempt(self, work: Work[Result], synced: bool) -> Result:
        done: asyncio.Future[tuple[Result, Transaction]] = asyncio.Future()
        self._writer.submit(Job(work, synced, done))
        result, transaction = await done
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
        store = Store(path, connection, len(steps), clock)
        stack.push_async_callback(store.close)
        yield store


def _make_private_file(path: Path) -> None:
    """SQLite gives its journal files the permissions of this one."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)
    elif not path.is_file():
        raise GanithaError(f"cannot write to the database {path}: it is not a file")
    elif path.stat().st_mode & 0o077:
        path.chmod(path.stat().st_mode & 0o700)
