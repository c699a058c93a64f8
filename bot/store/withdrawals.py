"""Taking problems and wordings out of use, and putting them back."""

from dataclasses import dataclass

from bot.store.tables import Tables
from model.problem import Problem


@dataclass(frozen=True)
class Withdrawal:
    wording_with: str | None
    """The problem with which its whole wording was withdrawn, if it was. It may be this one."""


class Withdrawals(Tables):
    """Each change returns the ids of the problems that it took out or put back."""

    async def of(self, problem_id: str) -> Withdrawal | None:
        rows = await self._run(
            """SELECT problem_id FROM problems LEFT JOIN withdrawn_wordings USING (lang, wording)
               WHERE id = ? AND withdrawn_at IS NOT NULL""",
            problem_id,
        )
        return Withdrawal(rows[0]["problem_id"]) if rows else None

    async def withdraw(self, problem: Problem) -> list[str]:
        await self._run("UPDATE problems SET with_wording = 0 WHERE id = ?", problem.id)
        return await self._take_out("id = ?", problem.id, with_wording=False)

    async def withdraw_wording(self, problem: Problem) -> list[str]:
        lang, wording = problem.kind.lang, problem.wording
        await self._run(
            "INSERT INTO withdrawn_wordings VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
            lang,
            wording,
            problem.id,
        )
        return await self._take_out("lang = ? AND wording = ?", lang, wording, with_wording=True)

    async def restore(self, problem: Problem) -> list[str]:
        """Undo what was done to this problem. Another's withdrawal of the wording still holds."""
        await self._run("DELETE FROM withdrawn_wordings WHERE problem_id = ?", problem.id)
        await self._run(
            "UPDATE problems SET with_wording = 1 WHERE id = ? AND withdrawn_at IS NOT NULL",
            problem.id,
        )
        rows = await self._run(
            """UPDATE problems SET withdrawn_at = NULL, with_wording = 0
               WHERE lang = ?1 AND wording = ?2 AND with_wording AND NOT EXISTS
                   (SELECT 1 FROM withdrawn_wordings WHERE lang = ?1 AND wording = ?2)
               RETURNING id""",
            problem.kind.lang,
            problem.wording,
        )
        return [problem_id for (problem_id,) in rows]

    async def _take_out(self, which: str, *values: str, with_wording: bool) -> list[str]:
        await self._run(
            f"DELETE FROM pool WHERE problem_id IN (SELECT id FROM problems WHERE {which})", *values
        )
        rows = await self._run(
            f"""UPDATE problems SET withdrawn_at = ?, with_wording = ?
                WHERE {which} AND withdrawn_at IS NULL RETURNING id""",
            self._now,
            with_wording,
            *values,
        )
        return [problem_id for (problem_id,) in rows]
