"""Reports that something is wrong with a problem, and what tutors made of them."""

import json
import sqlite3
from dataclasses import dataclass
from enum import StrEnum

from bot.store.tables import Tables


class Cause(StrEnum):
    RIGHT = "right"
    UNSOLVABLE = "unsolvable"
    UNREALISTIC = "unrealistic"
    WORDING = "wording"
    LEVEL = "level"
    UNSUITABLE = "unsuitable"


class Decision(StrEnum):
    KEPT = "kept"
    WITHDRAWN = "withdrawn"
    REWRITTEN = "rewritten"
    REKEYED = "rekeyed"
    REMARKED = "remarked"


@dataclass(frozen=True)
class Flag:
    problem_id: str
    user_id: int
    learner_id: int | None
    """There is none for somebody who has only met the bot in a group."""
    by_tutor: bool
    cause: Cause | None = None
    note: str = ""
    decision: Decision | None = None


class Flags(Tables):
    async def find(self, problem_id: str, user_id: int) -> Flag | None:
        rows = await self._run(
            "SELECT * FROM flags WHERE problem_id = ? AND user_id = ?", problem_id, user_id
        )
        return _flag(rows[0]) if rows else None

    async def on(self, problem_id: str) -> list[Flag]:
        rows = await self._run("SELECT * FROM flags WHERE problem_id = ? ORDER BY id", problem_id)
        return [_flag(row) for row in rows]

    async def save(self, flag: Flag) -> None:
        await self._run(
            """INSERT INTO flags
                   (problem_id, user_id, learner_id, by_tutor, cause, note, decision, flagged_at)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (problem_id, user_id) DO UPDATE
               SET (by_tutor, cause, note, decision) =
                   (excluded.by_tutor, excluded.cause, excluded.note, excluded.decision)""",
            flag.problem_id,
            flag.user_id,
            flag.learner_id,
            flag.by_tutor,
            flag.cause,
            flag.note,
            flag.decision,
            self._now,
        )

    async def decide(self, problem_id: str, decision: Decision) -> list[Flag]:
        """Settle those that wait, and return them."""
        rows = await self._run(
            "UPDATE flags SET decision = ? WHERE problem_id = ? AND decision IS NULL RETURNING *",
            decision,
            problem_id,
        )
        return [_flag(row) for row in rows]

    async def reopen(self, problem_id: str) -> None:
        """Undo a withdrawal: tutors' flags go, and students' wait again."""
        await self._run("DELETE FROM flags WHERE problem_id = ? AND by_tutor", problem_id)
        await self._run(
            "UPDATE flags SET decision = NULL WHERE problem_id = ? AND decision IN (?, ?)",
            problem_id,
            Decision.WITHDRAWN,
            Decision.REWRITTEN,
        )

    async def queue(self, tutor_id: int, tutors: set[int]) -> list[str]:
        """The problems that wait for a tutor: their own students' first, then the most flagged.

        One that another tutor keyed waits for that tutor alone, while they are among `tutors`.
        """
        rows = await self._run(
            """SELECT problem_id FROM flags INDEXED BY flags_undecided
               JOIN problems ON problems.id = problem_id
               WHERE decision IS NULL
                 AND NOT (tutor_keyed AND author IN (SELECT value FROM json_each(?2)))
               GROUP BY problem_id
               ORDER BY max(EXISTS (SELECT 1 FROM members JOIN classes ON classes.id = class_id
                                    WHERE members.learner_id = flags.learner_id
                                      AND tutor_id = ?1 AND approved)) DESC,
                        count(*) DESC, min(flags.id)""",
            tutor_id,
            json.dumps([*tutors - {tutor_id}]),
        )
        return [problem_id for (problem_id,) in rows]

    async def add_news(self, tutor_id: int) -> None:
        await self._run(
            """INSERT INTO flag_news (tutor_id, has_news) VALUES (?, 1)
               ON CONFLICT DO UPDATE SET has_news = 1""",
            tutor_id,
        )

    async def take_news(self, quiet_seconds: float) -> list[int]:
        """The tutors who have news and have been left in peace for long enough."""
        rows = await self._run(
            """UPDATE flag_news SET has_news = 0, told_at = ?1
               WHERE has_news AND told_at <= ?1 - ?2 RETURNING tutor_id""",
            self._now,
            quiet_seconds,
        )
        return [tutor_id for (tutor_id,) in rows]


def _flag(row: sqlite3.Row) -> Flag:
    return Flag(
        problem_id=row["problem_id"],
        user_id=row["user_id"],
        learner_id=row["learner_id"],
        by_tutor=bool(row["by_tutor"]),
        cause=Cause(row["cause"]) if row["cause"] else None,
        note=row["note"],
        decision=Decision(row["decision"]) if row["decision"] else None,
    )
