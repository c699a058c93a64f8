"""Worksheets that wait for the pool to fill."""

from dataclasses import astuple, dataclass

from bot.store.tables import Tables
from model.syllabus import Difficulty, Kind, Level, kinds

PATIENCE_SECONDS = 30 * 60


@dataclass(frozen=True)
class SheetOrder:
    lang: str
    level: Level
    topic: str | None
    difficulty: Difficulty
    count: int
    versions: int

    @property
    def kinds(self) -> list[Kind]:
        return kinds(self.lang, self.level, self.topic, self.difficulty)

    @property
    def size(self) -> int:
        return self.count * self.versions


class Sheets(Tables):
    async def wait_for(self, tutor_id: int, order: SheetOrder) -> None:
        await self._run(
            "INSERT OR REPLACE INTO sheet_orders VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            tutor_id,
            *astuple(order),
            self._now,
        )

    async def waiting(self) -> dict[int, SheetOrder]:
        """By tutor. One that cannot be filled in good time is given up."""
        rows = await self._run(
            "SELECT * FROM sheet_orders WHERE made_at > ? ORDER BY made_at",
            self._now - PATIENCE_SECONDS,
        )
        return {
            tutor_id: SheetOrder(lang, Level(level), topic, Difficulty(difficulty), count, versions)
            for tutor_id, lang, level, topic, difficulty, count, versions, _ in rows
        }

    async def remove(self, tutor_id: int) -> None:
        await self._run("DELETE FROM sheet_orders WHERE tutor_id = ?", tutor_id)
