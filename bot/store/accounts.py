"""Telegram accounts, and the learners who share each one."""

import sqlite3
from dataclasses import astuple, dataclass, fields, replace
from enum import StrEnum

from bot.store.tables import Tables
from model.syllabus import Difficulty, Kind, Level, kinds


@dataclass(frozen=True)
class Preferences:
    lang: str
    level: Level = Level.ELEMENTARY
    difficulty: Difficulty | None = None
    """With none, it follows the learner's ratings."""
    topic: str | None = None
    """With none, topics are mixed."""

    @property
    def kinds(self) -> list[Kind]:
        return kinds(self.lang, self.level, self.topic, self.difficulty)


@dataclass(frozen=True)
class Task:
    """Homework, or another go at a kind that went wrong. It sets the preferences aside."""

    level: Level
    topic: str | None
    difficulty: Difficulty
    homework_id: int | None = None


@dataclass(frozen=True)
class Learner:
    id: int
    user_id: int
    name: str | None
    preferences: Preferences
    task: Task | None
    waiting: bool
    """They asked for a problem when the pool had none for them."""
    shares_account: bool

    @property
    def kinds(self) -> list[Kind]:
        """What their next problem may be."""
        if task := self.task:
            return kinds(self.preferences.lang, task.level, task.topic, task.difficulty)
        return self.preferences.kinds

    @property
    def homework_id(self) -> int | None:
        return self.task.homework_id if self.task else None


class Expecting(StrEnum):
    """What the next typed message is, when it is not an answer."""

    NEW_LEARNER = "new-learner"
    NEW_NAME = "new-name"
    FLAG_NOTE = "flag-note"
    REGISTER_NAME = "register-name"
    CLASS_NAME = "class-name"
    PROBLEM = "problem"
    KEY = "key"


@dataclass(frozen=True)
class Prompt:
    expecting: Expecting
    about: str = ""


@dataclass(frozen=True)
class Account:
    learner: Learner
    """Whoever is practising now."""
    prompt: Prompt | None = None
    last_tap: str | None = None
    tapped_at: float = 0


_LEARNERS = """
    SELECT learners.*, accounts.expecting, accounts.about, accounts.last_tap, tapped_at,
           (SELECT count(*) FROM learners AS others WHERE others.user_id = learners.user_id) AS size
    FROM learners JOIN accounts USING (user_id)"""


class Accounts(Tables):
    async def find(self, user_id: int) -> Account | None:
        for row in await self._run(f"{_LEARNERS} WHERE user_id = ? AND id = learner_id", user_id):
            prompt = Prompt(Expecting(row["expecting"]), row["about"]) if row["expecting"] else None
            return Account(_learner(row), prompt, row["last_tap"], row["tapped_at"] or 0)
        return None

    async def find_or_open(self, user_id: int, lang: str) -> Account:
        account = await self.find(user_id)
        return account or Account(await self.add_learner(user_id, None, Preferences(lang)))

    async def remember(self, user_id: int, prompt: Prompt | None, tap: str | None) -> None:
        await self._run(
            """UPDATE accounts SET expecting = ?, about = ?, last_tap = ?, tapped_at = ?
               WHERE user_id = ?""",
            *((prompt.expecting, prompt.about) if prompt else (None, None)),
            tap,
            self._now,
            user_id,
        )

    async def add_learner(self, user_id: int, name: str | None, chosen: Preferences) -> Learner:
        """Add a learner and switch to them. The first one opens the account."""
        [(learner_id,)] = await self._run(
            """INSERT INTO learners (user_id, name, lang, level, difficulty, topic)
               VALUES (?, ?, ?, ?, ?, ?) RETURNING id""",
            user_id,
            name,
            chosen.lang,
            chosen.level,
            chosen.difficulty,
            chosen.topic,
        )
        return await self.switch(user_id, learner_id)

    async def switch(self, user_id: int, learner_id: int) -> Learner:
        await self._run(
            """INSERT INTO accounts (user_id, learner_id) VALUES (?, ?)
               ON CONFLICT (user_id) DO UPDATE SET learner_id = excluded.learner_id""",
            user_id,
            learner_id,
        )
        # A problem that arrived later for the last learner would be answered by this one.
        await self._run(
            "UPDATE learners SET waiting_since = NULL WHERE user_id = ? AND id != ?",
            user_id,
            learner_id,
        )
        return await self.learner(learner_id)

    async def learner(self, learner_id: int) -> Learner:
        [row] = await self._run(f"{_LEARNERS} WHERE id = ?", learner_id)
        return _learner(row)

    async def learners(self, user_id: int) -> list[Learner]:
        rows = await self._run(f"{_LEARNERS} WHERE user_id = ? ORDER BY id", user_id)
        return [_learner(row) for row in rows]

    async def save(self, learner: Learner) -> None:
        """Store a learner's name and preferences."""
        chosen = learner.preferences
        await self._run(
            """UPDATE learners SET name = ?, lang = ?, level = ?, difficulty = ?, topic = ?
               WHERE id = ?""",
            learner.name,
            chosen.lang,
            chosen.level,
            chosen.difficulty,
            chosen.topic,
            learner.id,
        )

    async def set_task(self, learner: Learner, task: Task | None) -> Learner:
        if task != learner.task:
            await self._run(
                """UPDATE learners
                   SET task_level = ?, task_topic = ?, task_difficulty = ?, task_homework = ?
                   WHERE id = ?""",
                *(astuple(task) if task else [None] * len(fields(Task))),
                learner.id,
            )
        return replace(learner, task=task)

    async def set_waiting(self, learner: Learner, waiting: bool) -> None:
        if waiting != learner.waiting:
            since = self._now if waiting else None
            await self._run("UPDATE learners SET waiting_since = ? WHERE id = ?", since, learner.id)

    async def waiting(self) -> list[Learner]:
        """Those who wait for a problem, the longest first."""
        rows = await self._run(
            f"{_LEARNERS} WHERE waiting_since IS NOT NULL ORDER BY waiting_since"
        )
        return [_learner(row) for row in rows]


def _learner(row: sqlite3.Row) -> Learner:
    level = Level(row["level"])
    difficulty = Difficulty(row["difficulty"]) if row["difficulty"] else None
    return Learner(
        id=row["id"],
        user_id=row["user_id"],
        name=row["name"],
        preferences=Preferences(row["lang"], level, difficulty, row["topic"]),
        task=_task(row) if row["task_level"] else None,
        waiting=row["waiting_since"] is not None,
        shares_account=row["size"] > 1,
    )


def _task(row: sqlite3.Row) -> Task:
    level, difficulty = Level(row["task_level"]), Difficulty(row["task_difficulty"])
    return Task(level, row["task_topic"], difficulty, row["task_homework"])
