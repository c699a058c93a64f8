"""The schema, as the steps that built it: one folder of .sql files for each version.

Add a folder for a change, and never edit a released one. Times are seconds since 1970. Ids that
travel in buttons are never reused, hence AUTOINCREMENT.
"""

from collections.abc import Sequence
from pathlib import Path

import aiosqlite

from model.errors import GanithaError

_VERSIONS = sorted(
    Path(__file__).with_name("schema").glob("[0-9]*"), key=lambda each: int(each.name)
)
MIGRATIONS = tuple(
    "".join(file.read_text(encoding="utf-8") for file in sorted(folder.glob("*.sql")))
    for folder in _VERSIONS
)


def refuse_newer(version: int, newest: int = len(MIGRATIONS)) -> None:
    if version > newest:
        raise GanithaError(
            f"the database is from a newer Ganitha (schema {version}, and this one knows "
            f"{newest}): upgrade Ganitha"
        )


async def version_of(connection: aiosqlite.Connection, newest: int = len(MIGRATIONS)) -> int:
    [(version,)] = await connection.execute_fetchall("PRAGMA user_version")
    refuse_newer(version, newest)
    return int(version)


async def migrate(connection: aiosqlite.Connection, steps: Sequence[str] = MIGRATIONS) -> None:
    """Apply every missing step, or none. It always writes, which proves that we can."""
    missing = "".join(steps[await version_of(connection, len(steps)) :])
    try:
        await connection.executescript(
            f"BEGIN IMMEDIATE; {missing}; PRAGMA user_version = {len(steps)}; COMMIT;"
        )
    finally:
        await connection.rollback()
