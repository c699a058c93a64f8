"""Which problems each learner was given, and their attempts at them."""

from dataclasses import dataclass
from enum import StrEnum

from bot.store.problems import problem_from
from bot.store.tables import Tables
from model.marking import Verdict
from model.problem import Problem


class Outcome(StrEnum):
    SOLVED = "solved"
    ANSWER_SHOWN = "answer-shown"
    SKIPPED = "skipped"
    WITHDRAWN = "withdrawn"


@dataclass(frozen=True)
class Serving:
    """One problem, given to one learner."""

    id: int
    problem: Problem
    attempts: int
    outcome: Outcome | None

    @property
    def is_open(self) -> bool:
        return self.outcome is None


@dataclass(frozen=True)
class Seen:
    topic: str
    wording: str


class Servings(Tables):
    async def open(self, learner_id: int, problem_id: str) -> Serving:
        [(serving_id,)] = await self._run(
            """INSERT INTO servings (learner_id, problem_id, served_at) VALUES (?, ?, ?)
               RETURNING id""",
            learner_id,
            problem_id,
            self._now,
        )
        await self._run(
            "UPDATE pool SET times_served = times_served + 1 WHERE problem_id = ?", problem_id
        )
        [row] = await self._run("SELECT * FROM problems WHERE id = ?", problem_id)
        return Serving(serving_id, problem_from(row), attempts=0, outcome=None)

    async def latest(self, learner_id: int) -> Serving | None:
        """Only this one can be open."""
        for row in await self._run(
            """SELECT problems.*, servings.id AS serving, outcome,
                      (SELECT count(*) FROM attempts WHERE serving_id = servings.id) AS attempts
               FROM servings JOIN problems ON problems.id = problem_id
               WHERE learner_id = ? ORDER BY servings.id DESC LIMIT 1""",
            learner_id,
        ):
            outcome = Outcome(row["outcome"]) if row["outcome"] else None
            return Serving(row["serving"], problem_from(row), row["attempts"], outcome)
        return None

    async def current(self, learner_id: int) -> Serving | None:
        latest = await self.latest(learner_id)
        return latest if latest and latest.is_open else None

    async def recent(self, learner_id: int, count: int) -> list[Seen]:
        """The last few, oldest first."""
        rows = await self._run(
            """SELECT topic, wording FROM servings JOIN problems ON problems.id = problem_id
               WHERE learner_id = ? ORDER BY servings.id DESC LIMIT ?""",
            learner_id,
            count,
        )
        return [Seen(*row) for row in reversed(rows)]

    async def add_attempt(self, serving: Serving, reply: str, verdict: Verdict) -> None:
        await self._run(
            """INSERT INTO attempts (serving_id, number, reply, verdict, marked_at)
               VALUES (?, ?, ?, ?, ?)""",
            serving.id,
            serving.attempts + 1,
            reply,
            verdict,
            self._now,
        )

    async def close(self, serving: Serving, outcome: Outcome) -> None:
        await self._run("UPDATE servings SET outcome = ? WHERE id = ?", outcome, serving.id)

    async def close_for_everyone(self, problem_id: str, outcome: Outcome) -> None:
        await self._run(
            "UPDATE servings SET outcome = ? WHERE problem_id = ? AND outcome IS NULL",
            outcome,
            problem_id,
        )
