"""Checked problems, and the pool of those that can be served."""

import json
import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from bot.store.tables import Tables
from model.problem import Part, Problem
from model.syllabus import Difficulty, Kind, Level
from model.teaching.guide import Guide

POOL_SIZE = 60
"""Problems of each kind. The oldest leave as new ones come."""

_KIND = "lang, level, topic, difficulty"
_OF_KIND = "pool.lang = ? AND pool.level = ? AND pool.topic = ? AND pool.difficulty = ?"
_INSERT = """
    INSERT INTO problems
        (id, lang, level, topic, difficulty, text, wording, equations, answer,
         author, tutor_keyed)"""
_UNSEEN = """
    NOT EXISTS (SELECT 1 FROM servings WHERE problem_id = problems.id AND learner_id = ?5)
    AND NOT EXISTS (SELECT 1 FROM servings WHERE homework_id = ?6 AND problem_id = problems.id)"""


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
    equations: str
    times_served: int
    from_own_tutor: bool


@dataclass(frozen=True)
class Authorship:
    tutor_id: int
    tutor_keyed: bool
    """The reader does not vouch for the key."""


class Problems(Tables):
    async def add(
        self, problems: Sequence[Problem], guides: Mapping[str, Guide] | None = None
    ) -> list[Problem]:
        """Pool those that are neither there already nor withdrawn, and return the fresh ones."""
        # A few statements for the lot, since every reply waits while they run.
        by_id = {problem.id: problem for problem in problems}
        rows = await self._run(
            f"""{_INSERT} SELECT *, NULL, 0 FROM ({_rows(9)}) AS new
                WHERE NOT EXISTS (SELECT 1 FROM withdrawn_wordings
                                  WHERE lang = new.c1 AND wording = new.c6)
                ON CONFLICT DO NOTHING RETURNING id""",
            json.dumps([_values(problem) for problem in by_id.values()]),
        )
        new = {problem_id for (problem_id,) in rows}
        texts = {code: guide.to_json() for code, guide in (guides or {}).items() if code in new}
        await self._run("INSERT INTO guides SELECT key, value FROM json_each(?)", json.dumps(texts))
        # One that outlasted its time in the pool has been used.
        await self._pool({code: int(code not in new) for code in by_id})
        await self._trim({problem.kind for problem in problems})
        return [problem for code, problem in by_id.items() if code in new]

    async def put(self, problem: Problem, guide: Guide | None, authorship: Authorship) -> None:
        """Store a tutor's problem, in place of any that has the same text."""
        await self._run(
            f"""{_INSERT} VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
                SET (level, topic, difficulty, equations, answer, author, tutor_keyed) =
                    (excluded.level, excluded.topic, excluded.difficulty, excluded.equations,
                     excluded.answer, excluded.author, excluded.tutor_keyed),
                    withdrawn_at = NULL, with_wording = 0""",
            *_values(problem),
            authorship.tutor_id,
            authorship.tutor_keyed,
        )
        await self._run("DELETE FROM guides WHERE problem_id = ?", problem.id)
        await self._run("DELETE FROM pool WHERE problem_id = ?", problem.id)
        if guide:
            await self._run("INSERT INTO guides VALUES (?, ?)", problem.id, guide.to_json())
        await self.pool(problem.id, times_served=0)

    async def pool(self, problem_id: str, times_served: int) -> None:
        """Offer a stored problem to everybody, if it may be."""
        await self._pool({problem_id: times_served})

    async def mark_used(self, problem_id: str) -> None:
        """A problem that somebody has seen is kept, so that its code goes on working."""
        await self._run(
            "UPDATE pool SET times_served = times_served + 1 WHERE problem_id = ?", problem_id
        )

    async def find(self, problem_id: str) -> Problem | None:
        rows = await self._run("SELECT * FROM problems WHERE id = ?", problem_id)
        return problem_from(rows[0]) if rows else None

    async def guide(self, problem_id: str) -> Guide | None:
        rows = await self._run("SELECT guide FROM guides WHERE problem_id = ?", problem_id)
        return Guide.from_json(rows[0]["guide"]) if rows else None

    async def authorship(self, problem_id: str) -> Authorship | None:
        rows = await self._run(
            "SELECT author, tutor_keyed FROM problems WHERE id = ? AND author IS NOT NULL",
            problem_id,
        )
        return Authorship(rows[0]["author"], bool(rows[0]["tutor_keyed"])) if rows else None

    async def stock(self) -> dict[Kind, Stock]:
        rows = await self._run(
            """SELECT lang, level, topic, difficulty,
                      sum(times_served = 0) AS fresh, sum(times_served > 0) AS used
               FROM pool GROUP BY lang, level, topic, difficulty"""
        )
        return {kind_from(row): Stock(row["fresh"], row["used"]) for row in rows}

    async def pooled(self, kind: Kind) -> list[Problem]:
        """The least used first."""
        rows = await self._run(
            f"""SELECT problems.* FROM pool JOIN problems ON problems.id = problem_id
                WHERE {_OF_KIND} ORDER BY times_served""",
            *_columns(kind),
        )
        return [problem_from(row) for row in rows]

    async def unseen(self, kind: Kind, learner_id: int, homework_id: int | None) -> list[Candidate]:
        """From the pool and from the learner's own tutors, less any that the homework has used."""
        rows = await self._run(
            f"""SELECT problem_id, wording, equations, times_served, 0
                FROM pool JOIN problems ON problems.id = problem_id WHERE {_OF_KIND} AND {_UNSEEN}
                UNION ALL
                SELECT id, wording, equations, 0, 1 FROM problems
                WHERE author IN (SELECT tutor_id FROM members JOIN classes ON classes.id = class_id
                                 WHERE learner_id = ?5 AND approved)
                  AND lang = ?1 AND topic = ?3 AND difficulty = ?4 AND withdrawn_at IS NULL
                  AND {_UNSEEN}""",
            *_columns(kind),
            learner_id,
            homework_id,
        )
        return [
            Candidate(code, wording, equations, times, bool(own))
            for code, wording, equations, times, own in rows
        ]

    async def _pool(self, times_served: Mapping[str, int]) -> None:
        await self._run(
            """INSERT INTO pool (problem_id, lang, level, topic, difficulty, times_served)
               SELECT key, lang, level, topic, difficulty, value
               FROM json_each(?) CROSS JOIN problems ON problems.id = key
               WHERE withdrawn_at IS NULL AND NOT tutor_keyed ON CONFLICT DO NOTHING""",
            json.dumps(times_served),
        )

    async def _trim(self, kinds: Iterable[Kind]) -> None:
        evicted = await self._run(
            f"""DELETE FROM pool WHERE id IN
                    (SELECT id FROM
                         (SELECT id, rank() OVER (PARTITION BY {_KIND} ORDER BY id DESC) AS place
                          FROM pool WHERE ({_KIND}) IN ({_rows(4)}))
                     WHERE place > ?)
                RETURNING problem_id, times_served""",
            json.dumps([_columns(kind) for kind in kinds]),
            POOL_SIZE,
        )
        if unused := [problem_id for problem_id, times_served in evicted if not times_served]:
            await self._run(
                """DELETE FROM problems WHERE id IN (SELECT value FROM json_each(?))
                   AND author IS NULL
                   AND NOT EXISTS (SELECT 1 FROM flags WHERE problem_id = problems.id)""",
                json.dumps(unused),
            )


def _rows(width: int) -> str:
    """SQL that makes a JSON array of arrays into rows, with the columns c0, c1 and so on."""
    columns = ", ".join(f"json_extract(value, '$[{at}]') AS c{at}" for at in range(width))
    return f"SELECT {columns} FROM json_each(?)"


def problem_from(row: sqlite3.Row) -> Problem:
    return Problem(
        kind=kind_from(row),
        text=row["text"],
        wording=row["wording"],
        equations=tuple(json.loads(row["equations"])),
        answer=tuple(Part.from_record(part) for part in json.loads(row["answer"])),
    )


def kind_from(row: sqlite3.Row) -> Kind:
    return Kind(row["lang"], Level(row["level"]), row["topic"], Difficulty(row["difficulty"]))


def _columns(kind: Kind) -> tuple[str, str, str, str]:
    return kind.lang, kind.level, kind.topic, kind.difficulty


def _values(problem: Problem) -> tuple[str, ...]:
    return (
        problem.id,
        *_columns(problem.kind),
        problem.text,
        problem.wording,
        json.dumps(problem.equations),
        json.dumps([part.record() for part in problem.answer]),
    )
