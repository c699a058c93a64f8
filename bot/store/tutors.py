"""Invited tutors, and the invitations that make them."""

from dataclasses import dataclass

from bot.store.tables import Tables


@dataclass(frozen=True)
class Tutor:
    user_id: int
    name: str
    invited_by: int | None


class Tutors(Tables):
    async def find(self, user_id: int) -> Tutor | None:
        rows = await self._run("SELECT * FROM tutors WHERE user_id = ?", user_id)
        return Tutor(*rows[0]) if rows else None

    async def all(self) -> list[Tutor]:
        return [Tutor(*row) for row in await self._run("SELECT * FROM tutors ORDER BY name")]

    async def add(self, tutor: Tutor) -> None:
        await self._run(
            "INSERT INTO tutors VALUES (?, ?, ?)", tutor.user_id, tutor.name, tutor.invited_by
        )

    async def remove(self, user_id: int) -> None:
        await self._run("DELETE FROM tutors WHERE user_id = ?", user_id)
        await self.revoke_invitations(user_id)

    async def invite(self, token: str, tutor_id: int, seconds: float, most: int) -> None:
        """Past `most` unused invitations, the tutor's oldest stops working."""
        await self._run(
            "INSERT INTO invitations VALUES (?, ?, ?)", token, tutor_id, self._now + seconds
        )
        await self._run(
            """DELETE FROM invitations WHERE expires_at <= ? OR rowid IN
                   (SELECT rowid FROM invitations WHERE tutor_id = ?
                    ORDER BY rowid DESC LIMIT -1 OFFSET ?)""",
            self._now,
            tutor_id,
            most,
        )

    async def revoke_invitations(self, tutor_id: int) -> None:
        await self._run("DELETE FROM invitations WHERE tutor_id = ?", tutor_id)

    async def use_invitation(self, token: str) -> int | None:
        """Who gave it, if it is still good. It never is again."""
        rows = await self._run(
            "DELETE FROM invitations WHERE token = ? AND expires_at > ? RETURNING tutor_id",
            token,
            self._now,
        )
        return rows[0]["tutor_id"] if rows else None
