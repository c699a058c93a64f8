"""Copies of the database. Copying its file would miss what is still in the log beside it."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bot.store.lock import sole_use
from bot.store.migrations import refuse_newer
from model.errors import GanithaError

_SQLITE_SUFFIXES = ("", "-wal", "-shm")


def back_up(database: Path, copy: Path) -> None:
    """Copy one snapshot, holding up no writer. The copy appears whole, or not at all."""
    with _checked_copy(database, beside=copy) as draft:
        draft.replace(copy)


def restore(copy: Path, database: Path, aside: Path) -> None:
    """Put the copy in the database's place. What was there, even if damaged, goes to `aside`."""
    with sole_use(database), _checked_copy(copy, beside=database) as draft:
        for suffix in _SQLITE_SUFFIXES:
            if (file := Path(f"{database}{suffix}")).is_file():
                file.replace(f"{aside}{suffix}")
        draft.replace(database)


@contextmanager
def _checked_copy(source: Path, beside: Path) -> Iterator[Path]:
    if not source.is_file():
        raise GanithaError(f"there is no database at {source}")
    try:
        with tempfile.TemporaryDirectory(dir=beside.parent) as folder:
            draft = Path(folder, "copy.db")
            draft.touch(mode=0o600)
            _copy(source, draft)
            with draft.open("rb") as file:
                os.fsync(file.fileno())
            yield draft
    except (OSError, sqlite3.Error) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise GanithaError(f"cannot copy {source} to {beside}: {cause}") from None


def _copy(source: Path, draft: Path) -> None:
    with closing(sqlite3.connect(f"{source.absolute().as_uri()}?mode=ro", uri=True)) as original:
        [(version,)] = original.execute("PRAGMA user_version")
        if not version:
            raise GanithaError(f"{source} is not a Ganitha database")
        refuse_newer(version)
        # Unlike a copy of the pages, this leaves out the bytes of deleted rows.
        original.execute("VACUUM INTO ?", [str(draft)])
    with closing(sqlite3.connect(draft)) as copy:
        if copy.execute("PRAGMA quick_check").fetchall() != [("ok",)]:
            raise GanithaError(f"{source} is damaged")
