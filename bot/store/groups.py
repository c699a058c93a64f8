"""What each group has chosen."""

import sqlite3
from dataclasses import dataclass

from bot.store.tables import Tables
from model.syllabus import Difficulty, Kind, Level, kinds


@dataclass(frozen=True)
class Group:
    chat_id: int
    lang: str
    level: Level = Level.ELEMENTARY
    difficulty: Difficulty = Difficulty.EASY
    topic: str | None = None
    """With none, topics are mixed."""

    @property
    def kinds(self) -> list[Kind]:
        return kinds(self.lang, self.level, self.topic, self.difficulty)


class Groups(Tables):
    async def find(self, chat_id: int) -> Group | None:
        rows = await self._run("SELECT * FROM groups WHERE chat_id = ?", chat_id)
        return group_from(rows[0]) if rows else None

    async def save(self, group: Group) -> None:
        await self._run(
            "REPLACE INTO groups (chat_id, lang, level, difficulty, topic) VALUES (?, ?, ?, ?, ?)",
            group.chat_id,
            group.lang,
            group.level,
            group.difficulty,
            group.topic,
        )

    async def move(self, old_chat_id: int, new_chat_id: int) -> None:
        """Follow a group that became a supergroup. Telegram says so more than once."""
        for table in ("groups", "quizzes"):
            await self._run(
                f"UPDATE OR REPLACE {table} SET chat_id = ? WHERE chat_id = ?",
                new_chat_id,
                old_chat_id,
            )


def group_from(row: sqlite3.Row) -> Group:
    level, difficulty = Level(row["level"]), Difficulty(row["difficulty"])
    return Group(row["chat_id"], row["lang"], level, difficulty, row["topic"])
