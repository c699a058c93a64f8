"""Messages that are due, until Telegram has taken them."""

import json
import sqlite3
from dataclasses import asdict, dataclass
from typing import get_args

from bot.chat.replies import Button, Outgoing
from bot.store.tables import Tables

_KINDS: dict[str, type[Outgoing]] = {kind.__name__: kind for kind in get_args(Outgoing)}


@dataclass(frozen=True)
class Letter:
    id: int
    message: Outgoing
    posted_at: float


class Outbox(Tables):
    async def add(self, message: Outgoing) -> Letter:
        fields = asdict(message)
        content = fields.pop("content", None)
        [(letter_id,)] = await self._run(
            """INSERT INTO outbox (chat_id, kind, fields, content, posted_at)
               VALUES (?, ?, ?, ?, ?) RETURNING id""",
            message.chat_id,
            type(message).__name__,
            json.dumps(fields),
            content,
            self._now,
        )
        return Letter(letter_id, message, self._now)

    async def unsent(self) -> list[Letter]:
        rows = await self._run("SELECT * FROM outbox ORDER BY id")
        return [Letter(row["id"], _message(row), row["posted_at"]) for row in rows]

    async def held_for_group(self, chat_id: int) -> int:
        [(count,)] = await self._run(
            "SELECT count(*) FROM outbox WHERE chat_id < 0 AND chat_id = ?", chat_id
        )
        return int(count)

    async def remove(self, letter: Letter) -> None:
        await self._run("DELETE FROM outbox WHERE id = ?", letter.id)


def _message(row: sqlite3.Row) -> Outgoing:
    fields = json.loads(row["fields"])
    if "keyboard" in fields:
        fields["keyboard"] = tuple(tuple(Button(**b) for b in line) for line in fields["keyboard"])
    if "options" in fields:
        fields["options"] = tuple(fields["options"])
    if "commands" in fields:
        fields["commands"] = tuple(map(tuple, fields["commands"]))
    if row["content"] is not None:
        fields["content"] = row["content"]
    return _KINDS[row["kind"]](**fields)
