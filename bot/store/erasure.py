"""Removing what is stored about a person."""

from bot.store.tables import Tables

NO_AUTHOR = 0
"""Stands for a tutor who has been forgotten. Their problems are nobody's personal data."""

# Deleting a learner takes their servings, attempts, standing, memberships and flags with it.
_ACCOUNT = (
    "DELETE FROM accounts WHERE user_id = ?",
    "DELETE FROM learners WHERE user_id = ?",
    "DELETE FROM flags WHERE user_id = ?",
    "DELETE FROM tutors WHERE user_id = ?",
    "UPDATE tutors SET invited_by = NULL WHERE invited_by = ?",
    "DELETE FROM invitations WHERE tutor_id = ?",
    "DELETE FROM flag_news WHERE tutor_id = ?",
    "DELETE FROM proposals WHERE tutor_id = ?",
    "DELETE FROM sheet_orders WHERE tutor_id = ?",
    f"UPDATE problems SET author = {NO_AUTHOR} WHERE author = ?",
)


class Erasure(Tables):
    async def learner(self, learner_id: int) -> None:
        """Their account must have switched to somebody else."""
        await self._run("DELETE FROM learners WHERE id = ?", learner_id)

    async def account(self, user_id: int) -> None:
        """Any classes of theirs must have gone first."""
        for statement in _ACCOUNT:
            await self._run(statement, user_id)
