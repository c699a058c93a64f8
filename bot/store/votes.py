"""Votes in quiz polls."""

from dataclasses import dataclass

from bot.store.tables import Tables

HELD_SECONDS = 60 * 60
"""How long a vote waits for its poll's id. A poll whose id a crash lost has been asked again."""


@dataclass(frozen=True)
class Ballot:
    poll_id: str
    user_id: int
    name: str
    option: int


class Votes(Tables):
    async def add(self, ballot: Ballot, *, held: bool) -> bool:
        """Store a vote, unless this person has one in this poll."""
        return bool(
            await self._run(
                """INSERT INTO quiz_votes (poll_id, user_id, name, option, held_at)
                   VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING id""",
                ballot.poll_id,
                ballot.user_id,
                ballot.name,
                ballot.option,
                self._now if held else None,
            )
        )

    async def release(self, poll_id: str) -> list[Ballot]:
        """The votes that were held for this poll. Those held too long for others are dropped."""
        rows = await self._run(
            """UPDATE quiz_votes SET held_at = NULL WHERE poll_id = ? AND held_at IS NOT NULL
               RETURNING poll_id, user_id, name, option""",
            poll_id,
        )
        await self._run("DELETE FROM quiz_votes WHERE held_at < ?", self._now - HELD_SECONDS)
        return [Ballot(*row) for row in rows]

    async def in_quiz(self, quiz_id: int) -> list[Ballot]:
        """In the order of their arrival."""
        rows = await self._run(
            """SELECT poll_id, user_id, name, option FROM quiz_questions
               JOIN quiz_votes USING (poll_id) WHERE quiz_id = ? ORDER BY quiz_votes.id""",
            quiz_id,
        )
        return [Ballot(*row) for row in rows]
