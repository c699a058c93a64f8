"""Classes, and who is in them."""

from dataclasses import dataclass

from bot.store.tables import Tables, Value
from model.syllabus import Level


@dataclass(frozen=True)
class Class:
    id: int
    tutor_id: int
    name: str
    level: Level
    token: str
    """What the link to join it holds."""


@dataclass(frozen=True)
class Member:
    id: int
    class_id: int
    learner_id: int
    name: str
    """As on the register."""
    approved: bool
    joined_at: float


class Classes(Tables):
    async def add(self, tutor_id: int, name: str, level: Level, token: str) -> Class:
        [(class_id,)] = await self._run(
            "INSERT INTO classes (tutor_id, name, level, token) VALUES (?, ?, ?, ?) RETURNING id",
            tutor_id,
            name,
            level,
            token,
        )
        return Class(class_id, tutor_id, name, level, token)

    async def save(self, changed: Class) -> Class:
        await self._run(
            "UPDATE classes SET name = ?, level = ?, token = ? WHERE id = ?",
            changed.name,
            changed.level,
            changed.token,
            changed.id,
        )
        return changed

    async def remove(self, class_id: int) -> None:
        """Its homework must have gone first."""
        await self._run("DELETE FROM classes WHERE id = ?", class_id)

    async def get(self, class_id: int) -> Class:
        [found] = await self._classes("id = ?", class_id)
        return found

    async def with_token(self, token: str) -> Class | None:
        return next(iter(await self._classes("token = ?", token)), None)

    async def taught_by(self, tutor_id: int) -> list[Class]:
        return await self._classes("tutor_id = ?", tutor_id)

    async def tutors_of(self, learner_id: int) -> set[int]:
        which = "id IN (SELECT class_id FROM members WHERE learner_id = ? AND approved)"
        return {each.tutor_id for each in await self._classes(which, learner_id)}

    async def join(self, class_id: int, learner_id: int, name: str) -> None:
        await self._run(
            "INSERT INTO members (class_id, learner_id, name, joined_at) VALUES (?, ?, ?, ?)",
            class_id,
            learner_id,
            name,
            self._now,
        )

    async def approve(self, member: Member) -> None:
        await self._run("UPDATE members SET approved = 1 WHERE id = ?", member.id)

    async def remove_member(self, member: Member) -> None:
        await self._run("DELETE FROM members WHERE id = ?", member.id)
        await self._run(
            """UPDATE learners SET task_level = NULL, task_homework = NULL, waiting_since = NULL
               WHERE id = ? AND task_homework IN (SELECT id FROM homework WHERE class_id = ?)""",
            member.learner_id,
            member.class_id,
        )

    async def members(self, class_id: int) -> list[Member]:
        """With those who wait to be approved."""
        return await self._members("class_id = ?", class_id)

    async def students(self, class_id: int) -> list[Member]:
        return await self._members("class_id = ? AND approved", class_id)

    async def memberships(self, learner_id: int) -> list[Member]:
        return await self._members("learner_id = ?", learner_id)

    async def taught(self, tutor_id: int) -> list[Member]:
        """The members of all a tutor's classes."""
        which = "class_id IN (SELECT id FROM classes WHERE tutor_id = ?)"
        return await self._members(which, tutor_id)

    async def _classes(self, which: str, value: Value) -> list[Class]:
        rows = await self._run(f"SELECT * FROM classes WHERE {which} ORDER BY id", value)
        return [
            Class(row["id"], row["tutor_id"], row["name"], Level(row["level"]), row["token"])
            for row in rows
        ]

    async def _members(self, which: str, value: Value) -> list[Member]:
        rows = await self._run(
            f"SELECT * FROM members WHERE {which} ORDER BY name COLLATE NOCASE, id", value
        )
        return [
            Member(member_id, class_id, learner_id, name, bool(approved), joined_at)
            for member_id, class_id, learner_id, name, approved, joined_at in rows
        ]
