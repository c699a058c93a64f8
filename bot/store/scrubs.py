"""Requests to clear deleted rows out of the file. They are stored, so a crash forgets none."""

from bot.store.tables import Tables

LAST_WORDS_SECONDS = 10
"""How long a scrub waits for the replies that were posted with its request to leave the outbox."""


class Scrubs(Tables):
    async def request(self) -> None:
        await self._run("INSERT INTO scrubs (requested_at) VALUES (?)", self._now)

    async def due(self) -> int | None:
        """The latest request that can be met now."""
        [(latest,)] = await self._run(
            """SELECT max(id) FROM scrubs WHERE requested_at < ?
               OR NOT EXISTS (SELECT 1 FROM outbox WHERE posted_at = requested_at)""",
            self._now - LAST_WORDS_SECONDS,
        )
        return None if latest is None else int(latest)

    async def finish(self, latest: int) -> None:
        await self._run("DELETE FROM scrubs WHERE id <= ?", latest)
