"""Updates that Telegram has handed over."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from bot.store.tables import Tables

# Telegram repeats only the updates that we have not confirmed, and those are the latest.
REMEMBERED_UPDATES = 10_000


@dataclass(frozen=True)
class Arrival:
    update_id: int
    lane: int
    """Updates of one lane are handled in order."""
    payload: dict[str, Any]


class Inbox(Tables):
    async def add(self, arrivals: Sequence[Arrival]) -> list[Arrival]:
        """Store and return those that have not come before. No two may share an id."""
        # One statement, since each is a trip to the connection's thread.
        rows = await self._run(
            """INSERT INTO inbox (update_id, received_at, lane, payload)
               SELECT json_extract(value, '$[0]'), ?, json_extract(value, '$[1]'),
                      json_extract(value, '$[2]')
               FROM json_each(?) ORDER BY key ON CONFLICT DO NOTHING RETURNING update_id""",
            self._now,
            json.dumps(
                [(each.update_id, each.lane, json.dumps(each.payload)) for each in arrivals]
            ),
        )
        new = {update_id for (update_id,) in rows}
        return [each for each in arrivals if each.update_id in new]

    async def unfinished(self) -> list[Arrival]:
        rows = await self._run(
            "SELECT update_id, lane, payload FROM inbox WHERE payload IS NOT NULL ORDER BY id"
        )
        return [Arrival(update_id, lane, json.loads(text)) for update_id, lane, text in rows]

    async def holds(self, lane: int) -> bool:
        return bool(await self._run("SELECT 1 FROM inbox WHERE lane = ? LIMIT 1", lane))

    async def held(self, lanes: Iterable[int]) -> Counter[int]:
        """How many unfinished updates each of these lanes has."""
        rows = await self._run(
            """SELECT lane, count(*) FROM inbox
               WHERE lane IN (SELECT value FROM json_each(?)) GROUP BY lane""",
            json.dumps(list(lanes)),
        )
        return Counter({row[0]: row[1] for row in rows})

    async def finish(self, update_id: int) -> None:
        await self._run(
            "UPDATE inbox SET lane = NULL, payload = NULL WHERE update_id = ?", update_id
        )

    async def prune(self, keep: int = REMEMBERED_UPDATES) -> None:
        await self._run(
            "DELETE FROM inbox WHERE payload IS NULL AND id <= (SELECT max(id) FROM inbox) - ?",
            keep,
        )
