"""Messages that are due, until Telegram has taken them."""

import json
from dataclasses import asdict, dataclass

from bot.chat.replies import Button, Message
from bot.store.tables import Tables


@dataclass(frozen=True)
class Letter:
    id: int
    message: Message
    posted_at: float


class Outbox(Tables):
    async def add(self, message: Message) -> Letter:
        [(letter_id,)] = await self._run(
            "INSERT INTO outbox (chat_id, message, posted_at) VALUES (?, ?, ?) RETURNING id",
            message.chat_id,
            json.dumps(asdict(message)),
            self._now,
        )
        return Letter(letter_id, message, self._now)

    async def unsent(self) -> list[Letter]:
        rows = await self._run("SELECT id, message, posted_at FROM outbox ORDER BY id")
        return [Letter(letter_id, _message(text), posted_at) for letter_id, text, posted_at in rows]

    async def remove(self, letter: Letter) -> None:
        await self._run("DELETE FROM outbox WHERE id = ?", letter.id)


def _message(text: str) -> Message:
    fields = json.loads(text)
    keyboard = tuple(tuple(Button(**button) for button in row) for row in fields.pop("keyboard"))
    return Message(keyboard=keyboard, **fields)
