"""Checked problems, and the pool of those that can be served."""

import json
import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass

from bot.store.tables import Tables
from model.problem import Part, Problem
from model.syllabus import Difficulty, Kind, Level

POOL_SIZE = 60
"""Problems of each kind. The oldest leave as new ones come."""

_OF_KIND = "pool.lang = ? AND pool.level = ? AND pool.topic = ? AND pool.difficulty = ?"


@dataclass(frozen=True)
class Stock:
    """How much of one kind the pool holds."""

    fresh: int = 0
    """Served to nobody yet, and so new to everybody."""
    used: int = 0


@dataclass(frozen=True)
class Candidate:
    problem_id: str
    wording: str
    times_served: int


class Problems(Tables):
    async def add(self, problems: Sequence[Problem]) -> list[Problem]:
        """Pool those that are neither there already nor withdrawn, and return the fresh ones."""
        fresh = [problem for problem in problems if await self._add(problem)]
        for kind in {problem.kind for problem in problems}:
            await self._trim(kind)
        return fresh

    async def find(self, problem_id: str) -> Problem | None:
        rows = await self._run("SELECT * FROM problems WHERE id = ?", problem_id)
        return problem_from(rows[0]) if rows else None

    async def stock(self) -> dict[Kind, Stock]:
        rows = await self._run(
            """SELECT lang, level, topic, difficulty,
                      sum(times_served = 0) AS fresh, sum(times_served > 0) AS used
               FROM pool GROUP BY lang, level, topic, difficulty"""
        )
        return {_kind(row): Stock(row["fresh"], row["used"]) for row in rows}

    async def unseen(self, kind: Kind, learner_id: int) -> list[Candidate]:
        rows = await self._run(
            f"""SELECT problem_id, wording, times_served
                FROM pool JOIN problems ON problems.id = problem_id
                WHERE {_OF_KIND} AND NOT EXISTS
                    (SELECT 1 FROM servings WHERE problem_id = pool.problem_id AND learner_id = ?)
            """,
            *_columns(kind),
            learner_id,
        )
        return [Candidate(*row) for row in rows]

    async def withdraw(self, problem_id: str, tutor_id: int) -> None:
        await self._run(
            """UPDATE problems SET withdrawn_at = ?, withdrawn_by = ?
               WHERE id = ? AND withdrawn_at IS NULL""",
            self._now,
            tutor_id,
            problem_id,
        )
        await self._run("DELETE FROM pool WHERE problem_id = ?", problem_id)

    async def _add(self, problem: Problem) -> bool:
        await self._run(
            """INSERT INTO problems
                   (id, lang, level, topic, difficulty, text, wording, equations, answer)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING""",
            problem.id,
            *_columns(problem.kind),
            problem.text,
            problem.wording,
            json.dumps(problem.equations),
            json.dumps([part.record() for part in problem.answer]),
        )
        pooled = await self._run(
            """INSERT INTO pool (problem_id, lang, level, topic, difficulty, times_served)
               SELECT id, lang, level, topic, difficulty,
                      (SELECT count(*) FROM servings WHERE problem_id = problems.id)
               FROM problems WHERE id = ? AND withdrawn_at IS NULL
               ON CONFLICT DO NOTHING RETURNING times_served""",
            problem.id,
        )
        return any(times_served == 0 for (times_served,) in pooled)

    async def _trim(self, kind: Kind) -> None:
        evicted = await self._run(
            f"""DELETE FROM pool WHERE id IN
                    (SELECT id FROM pool WHERE {_OF_KIND} ORDER BY id DESC LIMIT -1 OFFSET ?)
                RETURNING problem_id""",
            *_columns(kind),
            POOL_SIZE,
        )
        for (problem_id,) in evicted:
            await self._run(
                """DELETE FROM problems WHERE id = ?
                   AND NOT EXISTS (SELECT 1 FROM servings WHERE problem_id = problems.id)
                   AND NOT EXISTS (SELECT 1 FROM flags WHERE problem_id = problems.id)""",
                problem_id,
            )


def problem_from(row: sqlite3.Row) -> Problem:
    return Problem(
        kind=_kind(row),
        text=row["text"],
        wording=row["wording"],
        equations=tuple(json.loads(row["equations"])),
        answer=tuple(Part.from_record(part) for part in json.loads(row["answer"])),
    )


def _kind(row: sqlite3.Row) -> Kind:
    return Kind(row["lang"], Level(row["level"]), row["topic"], Difficulty(row["difficulty"]))


def _columns(kind: Kind) -> tuple[str, str, str, str]:
    return kind.lang, kind.level, kind.topic, kind.difficulty
