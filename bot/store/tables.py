"""What every group of tables needs in order to run its SQL."""

import sqlite3

import aiosqlite

Value = str | int | float | None


class Tables:
    def __init__(self, connection: aiosqlite.Connection, now: float) -> None:
        self._connection = connection
        self._now = now

    async def _run(self, sql: str, *values: Value) -> list[sqlite3.Row]:
        return list(await self._connection.execute_fetchall(sql, values))
