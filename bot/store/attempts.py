"""Marked replies."""

from dataclasses import dataclass

from bot.store.tables import Tables, Value
from model.marking import Verdict
from model.teaching.guide import Slip


@dataclass(frozen=True)
class Attempt:
    id: int
    serving_id: int
    learner_id: int
    reply: str
    verdict: Verdict
    overruled: bool
    """The verdict is a tutor's."""
    is_vote: bool


class Attempts(Tables):
    async def add(
        self, serving_id: int, number: int, reply: str, verdict: Verdict, slip: Slip | None
    ) -> None:
        await self._run(
            """INSERT INTO attempts (serving_id, number, reply, verdict, slip, marked_at)
               VALUES (?, ?, ?, ?, ?, ?)""",
            serving_id,
            number,
            reply,
            verdict,
            slip,
            self._now,
        )

    async def find(self, attempt_id: int) -> Attempt | None:
        return next(iter(await self._select("attempts.id = ?", attempt_id)), None)

    async def of(self, serving_id: int) -> list[Attempt]:
        return await self._select("serving_id = ?", serving_id)

    async def by(self, learner_id: int, problem_id: str) -> list[Attempt]:
        return await self._select("problem_id = ? AND learner_id = ?", problem_id, learner_id)

    async def by_students_of(self, tutor_id: int, problem_id: str) -> list[Attempt]:
        """Those made since each student joined."""
        return await self._select(
            """problem_id = ? AND EXISTS
                   (SELECT 1 FROM members JOIN classes ON classes.id = class_id
                    WHERE members.learner_id = servings.learner_id AND tutor_id = ? AND approved
                      AND joined_at <= served_at)""",
            problem_id,
            tutor_id,
        )

    async def remark(self, attempt: Attempt) -> None:
        await self._run(
            "UPDATE attempts SET verdict = ?, overruled = ?, slip = NULL WHERE id = ?",
            attempt.verdict,
            attempt.overruled,
            attempt.id,
        )

    async def _select(self, which: str, *values: Value) -> list[Attempt]:
        rows = await self._run(
            f"""SELECT attempts.id, serving_id, learner_id, reply, verdict, overruled,
                       purpose = 'quiz'
                FROM attempts JOIN servings ON servings.id = serving_id
                WHERE {which} ORDER BY +attempts.id""",
            *values,
        )
        return [
            Attempt(own_id, serving, learner, reply, Verdict(verdict), bool(overruled), bool(vote))
            for own_id, serving, learner, reply, verdict, overruled, vote in rows
        ]
