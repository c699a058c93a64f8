"""Finished work that counts, and what has been worked out from it."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum

from bot.store.problems import kind_from
from bot.store.servings import Purpose
from bot.store.tables import Tables, Value
from model.syllabus import Kind
from model.teaching.guide import Slip


class Finish(StrEnum):
    FIRST_TIME = "first-time"
    WITH_HELP = "with-help"
    """After a hint, or at the second try."""
    SHOWN = "answer-shown"
    SKIPPED = "skipped"


@dataclass(frozen=True)
class Result:
    serving_id: int
    learner_id: int
    kind: Kind
    purpose: Purpose
    homework_id: int | None
    finish: Finish
    hints: int
    tries: int
    closed_at: float


_OF_CLASS = """
    members JOIN results USING (learner_id)
    WHERE class_id = ? AND approved AND served_at >= joined_at AND closed_at >= ?"""


class Results(Tables):
    async def after(self, learner_id: int, serving_id: int, most: int) -> list[Result]:
        """The latest of those that follow a serving, oldest first."""
        which = "results WHERE learner_id = ? AND id > ? ORDER BY id DESC LIMIT ?"
        return (await self._select(which, learner_id, serving_id, most))[::-1]

    async def since(self, learner_id: int, moment: float) -> list[Result]:
        which = "results WHERE learner_id = ? AND closed_at >= ?"
        return await self._select(which, learner_id, moment)

    async def of_class(self, class_id: int, since: float) -> list[Result]:
        """A tutor sees nothing from before a student joined."""
        return await self._select(_OF_CLASS, class_id, since)

    async def of_homework(self, homework_id: int) -> list[Result]:
        return await self._select("results WHERE homework_id = ?", homework_id)

    async def slips(self, class_id: int, since: float) -> Counter[tuple[str, Slip]]:
        """In how many problems of each topic the class made each kind of mistake."""
        rows = await self._run(
            f"""SELECT topic, slip, count(DISTINCT serving_id) FROM attempts
                JOIN (SELECT results.id AS serving_id, topic FROM {_OF_CLASS}) USING (serving_id)
                WHERE slip IS NOT NULL AND verdict = 'wrong' GROUP BY topic, slip""",
            class_id,
            since,
        )
        return Counter({(topic, Slip(slip)): count for topic, slip, count in rows})

    async def standing(self, learner_id: int) -> str | None:
        rows = await self._run("SELECT standing FROM standings WHERE learner_id = ?", learner_id)
        return rows[0]["standing"] if rows else None

    async def keep_standing(self, learner_id: int, standing: str) -> None:
        await self._run("INSERT OR REPLACE INTO standings VALUES (?, ?)", learner_id, standing)

    async def drop_standing(self, learner_id: int) -> None:
        await self._run("DELETE FROM standings WHERE learner_id = ?", learner_id)

    async def drop_standings(self, problem_id: str) -> None:
        """Of everybody who had this problem."""
        await self._run(
            """DELETE FROM standings
               WHERE learner_id IN (SELECT learner_id FROM servings WHERE problem_id = ?)""",
            problem_id,
        )

    async def _select(self, source: str, *values: Value) -> list[Result]:
        return [
            Result(
                serving_id=row["id"],
                learner_id=row["learner_id"],
                kind=kind_from(row),
                purpose=Purpose(row["purpose"]),
                homework_id=row["homework_id"],
                finish=Finish(row["finish"]),
                hints=row["hints"],
                tries=row["tries"],
                closed_at=row["closed_at"],
            )
            for row in await self._run(f"SELECT results.* FROM {source}", *values)
        ]
