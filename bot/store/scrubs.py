"""Requests to clear deleted rows out of the file. They are stored, so a crash forgets none."""

from bot.store.tables import Tables


class Scrubs(Tables):
    async def request(self) -> None:
        await self._run("INSERT INTO scrubs (requested_at) VALUES (?)", self._now)

    async def due(self) -> int | None:
        """The latest request whose earlier replies, which may name the user, have all gone."""
        [(latest,)] = await self._run(
            """SELECT max(id) FROM scrubs
               WHERE NOT EXISTS (SELECT 1 FROM outbox WHERE posted_at <= requested_at)"""
        )
        return None if latest is None else int(latest)

    async def finish(self, latest: int) -> None:
        await self._run("DELETE FROM scrubs WHERE id <= ?", latest)
