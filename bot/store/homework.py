"""What a class has been set."""

from collections import Counter
from dataclasses import dataclass
from datetime import date

from bot.store.accounts import Task
from bot.store.tables import Tables, Value
from model.syllabus import Difficulty, Level


@dataclass(frozen=True)
class Homework:
    id: int
    class_id: int
    task: Task
    count: int
    due_on: date
    due_at: float
    """The end of that day."""


class Assignments(Tables):
    async def add(
        self, class_id: int, task: Task, count: int, due_on: date, due_at: float, remind_at: float
    ) -> Homework:
        [(homework_id,)] = await self._run(
            "INSERT INTO homework VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
            class_id,
            task.level,
            task.topic,
            task.difficulty,
            count,
            due_on.isoformat(),
            due_at,
            remind_at,
        )
        [homework] = await self._select("id = ?", homework_id)
        return homework

    async def find(self, homework_id: int) -> Homework | None:
        return next(iter(await self._select("id = ?", homework_id)), None)

    async def of_class(self, class_id: int, due_after: float = 0) -> list[Homework]:
        """In the order that they are due."""
        return await self._select("class_id = ? AND due_at > ?", class_id, due_after)

    async def take_reminders(self) -> list[Homework]:
        """Those whose one reminder is due."""
        due = await self._select("remind_at <= ?", self._now)
        await self._run("UPDATE homework SET remind_at = NULL WHERE remind_at <= ?", self._now)
        return due

    async def done(self, homework_id: int) -> Counter[int]:
        """How many problems each learner has finished. One withdrawn under their hands is not."""
        rows = await self._run(
            """SELECT learner_id, count(*) FROM servings
               WHERE homework_id = ? AND outcome != 'withdrawn' GROUP BY learner_id""",
            homework_id,
        )
        return Counter(dict(map(tuple, rows)))

    async def done_by(self, homework_id: int, learner_id: int) -> int:
        [(count,)] = await self._run(
            """SELECT count(*) FROM servings INDEXED BY servings_by_homework
               WHERE homework_id = ? AND learner_id = ? AND outcome != 'withdrawn'""",
            homework_id,
            learner_id,
        )
        return int(count)

    async def remove(self, homework_id: int) -> None:
        """The work that was done for it stays, as practice."""
        for statement in (
            "UPDATE servings SET purpose = 'practice', homework_id = NULL WHERE homework_id = ?",
            """UPDATE learners SET task_level = NULL, task_homework = NULL, waiting_since = NULL
               WHERE task_homework = ?""",
            "DELETE FROM homework WHERE id = ?",
        ):
            await self._run(statement, homework_id)

    async def _select(self, which: str, *values: Value) -> list[Homework]:
        rows = await self._run(f"SELECT * FROM homework WHERE {which} ORDER BY due_at, id", *values)
        return [
            Homework(
                row["id"],
                row["class_id"],
                Task(Level(row["level"]), row["topic"], Difficulty(row["difficulty"]), row["id"]),
                row["count"],
                date.fromisoformat(row["due_on"]),
                row["due_at"],
            )
            for row in rows
        ]
