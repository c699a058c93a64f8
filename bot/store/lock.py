"""One bot for each database. Two would each send the other's replies."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from model.errors import GanithaError


@contextmanager
def sole_use(database: Path) -> Iterator[None]:
    """The system drops the lock when the process ends, however it ends.

    It is on a file of its own, because closing the database's file would drop SQLite's locks.
    """
    try:
        real = database.resolve()
        real.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        descriptor = os.open(f"{real}.lock", os.O_RDWR | os.O_CREAT, 0o600)
    except OSError as error:
        raise GanithaError(f"cannot write to the database {database}: {error.strerror}") from None
    try:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise GanithaError(f"another Ganitha is using {database}: stop it first") from None
        yield
    finally:
        os.close(descriptor)
