"""Which problems each learner was given, and how far they got with them."""

import sqlite3
from dataclasses import dataclass, replace
from enum import StrEnum

from bot.store.problems import problem_from
from bot.store.tables import Tables, Value
from model.problem import Problem


class Outcome(StrEnum):
    SOLVED = "solved"
    ANSWER_SHOWN = "answer-shown"
    SKIPPED = "skipped"
    WITHDRAWN = "withdrawn"


class Purpose(StrEnum):
    PRACTICE = "practice"
    REVISION = "revision"
    HOMEWORK = "homework"
    QUIZ = "quiz"


@dataclass(frozen=True)
class Serving:
    """One problem, given to one learner."""

    id: int
    learner_id: int
    problem: Problem
    purpose: Purpose
    homework_id: int | None = None
    hints: int = 0
    tries: int = 0
    outcome: Outcome | None = None

    @property
    def is_open(self) -> bool:
        return self.outcome is None


@dataclass(frozen=True)
class Seen:
    topic: str
    wording: str
    equations: str


class Servings(Tables):
    async def open(
        self, learner_id: int, problem_id: str, purpose: Purpose, homework_id: int | None = None
    ) -> Serving:
        [(serving_id,)] = await self._run(
            """INSERT INTO servings (learner_id, problem_id, purpose, homework_id, served_at)
               VALUES (?, ?, ?, ?, ?) RETURNING id""",
            learner_id,
            problem_id,
            purpose,
            homework_id,
            self._now,
        )
        [serving] = await self._select("servings.id = ?", serving_id)
        return serving

    async def add_vote(self, learner_id: int, problem: Problem, outcome: Outcome) -> Serving:
        """It is never open, so it leaves the learner's own open problem alone."""
        [(serving_id,)] = await self._run(
            """INSERT INTO servings
                   (learner_id, problem_id, purpose, outcome, tries, served_at, closed_at)
               VALUES (?, ?, ?, ?, 1, ?5, ?5) RETURNING id""",
            learner_id,
            problem.id,
            Purpose.QUIZ,
            outcome,
            self._now,
        )
        return Serving(serving_id, learner_id, problem, Purpose.QUIZ, tries=1, outcome=outcome)

    async def find(self, serving_id: int) -> Serving | None:
        return await self._last("servings.id = ?", serving_id)

    async def latest(self, learner_id: int) -> Serving | None:
        """In the private chat. Only this one can be open."""
        return await self._last("learner_id = ? AND purpose != ?", learner_id, Purpose.QUIZ)

    async def current(self, learner_id: int) -> Serving | None:
        latest = await self.latest(learner_id)
        return latest if latest and latest.is_open else None

    async def of(self, learner_id: int, problem_id: str) -> Serving | None:
        # The + keeps SQLite from walking the learner's whole history to save a sort.
        which = "problem_id = ? AND learner_id = ? ORDER BY +servings.id DESC"
        return next(iter(await self._select(which, problem_id, learner_id)), None)

    async def open_on(self, problem_id: str) -> list[Serving]:
        return await self._select("problem_id = ? AND outcome IS NULL", problem_id)

    async def tried(self, problem_id: str) -> list[Serving]:
        return await self._select("problem_id = ? AND tries > 0", problem_id)

    async def missed(self, learner_id: int, count: int) -> list[Serving]:
        """The last few finished ones that had a wrong reply, or were given up. Newest first."""
        return await self._select(
            """learner_id = ? AND outcome != 'withdrawn' AND withdrawn_at IS NULL
               AND (outcome = 'answer-shown' OR tries > (outcome = 'solved'))
               ORDER BY servings.id DESC LIMIT ?""",
            learner_id,
            count,
        )

    async def recent(self, learner_id: int, count: int) -> list[Seen]:
        """The last few, oldest first."""
        rows = await self._run(
            """SELECT topic, wording, equations
               FROM servings JOIN problems ON problems.id = problem_id
               WHERE learner_id = ? ORDER BY servings.id DESC LIMIT ?""",
            learner_id,
            count,
        )
        return [Seen(*row) for row in reversed(rows)]

    async def save(self, serving: Serving) -> Serving:
        await self._run(
            """UPDATE servings SET purpose = ?, homework_id = ?, hints = ?, tries = ?, outcome = ?,
                   closed_at = coalesce(closed_at, ?)
               WHERE id = ?""",
            serving.purpose,
            serving.homework_id,
            serving.hints,
            serving.tries,
            serving.outcome,
            None if serving.is_open else self._now,
            serving.id,
        )
        return serving

    async def close(self, serving: Serving, outcome: Outcome) -> Serving:
        return await self.save(replace(serving, outcome=outcome))

    async def _last(self, which: str, *values: Value) -> Serving | None:
        found = await self._select(f"{which} ORDER BY servings.id DESC LIMIT 1", *values)
        return found[0] if found else None

    async def _select(self, which: str, *values: Value) -> list[Serving]:
        rows = await self._run(
            f"""SELECT servings.id AS serving, *
                FROM servings JOIN problems ON problems.id = problem_id WHERE {which}""",
            *values,
        )
        return [_serving(row) for row in rows]


def _serving(row: sqlite3.Row) -> Serving:
    return Serving(
        id=row["serving"],
        learner_id=row["learner_id"],
        problem=problem_from(row),
        purpose=Purpose(row["purpose"]),
        homework_id=row["homework_id"],
        hints=row["hints"],
        tries=row["tries"],
        outcome=Outcome(row["outcome"]) if row["outcome"] else None,
    )
