"""Reports that something is wrong with a problem."""

from dataclasses import dataclass

from bot.store.tables import Tables


@dataclass(frozen=True)
class Flag:
    problem_id: str
    user_id: int
    learner_id: int | None
    """There is none for a flag made in a group."""
    by_tutor: bool
    reason: str


class Flags(Tables):
    async def reason(self, problem_id: str, user_id: int) -> str | None:
        """What this person said about this problem, or None if they have not flagged it."""
        rows = await self._run(
            "SELECT reason FROM flags WHERE problem_id = ? AND user_id = ?", problem_id, user_id
        )
        return rows[0]["reason"] if rows else None

    async def save(self, flag: Flag) -> None:
        await self._run(
            """INSERT INTO flags (problem_id, user_id, learner_id, by_tutor, reason, flagged_at)
               VALUES (?, ?, ?, ?, ?, ?)
               ON CONFLICT (problem_id, user_id) DO UPDATE
               SET reason = excluded.reason, by_tutor = max(by_tutor, excluded.by_tutor)""",
            flag.problem_id,
            flag.user_id,
            flag.learner_id,
            flag.by_tutor,
            flag.reason,
            self._now,
        )
