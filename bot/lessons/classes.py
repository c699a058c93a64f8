"""The rules of classes and their homework."""

import secrets
from dataclasses import dataclass
from datetime import date

from bot.lessons.calendar import Calendar
from bot.store.accounts import Task
from bot.store.classes import Class, Member
from bot.store.homework import Homework
from bot.store.transaction import Transaction

MAX_CLASSES = 20
"""For one tutor."""
MAX_MEMBERS = 200
MAX_MEMBERSHIPS = 10
MAX_HOMEWORK_PROBLEMS = 30
MAX_HOMEWORK_DAYS = 60
MAX_OPEN_HOMEWORK = 10
"""For one class."""
LATE_SECONDS = 14 * 24 * 60 * 60
"""How long after it was due homework is still offered."""
_TOKEN_BYTES = 12


@dataclass(frozen=True)
class Duty:
    """One learner's share of some homework."""

    homework: Homework
    done: int

    @property
    def is_finished(self) -> bool:
        return self.done >= self.homework.count


def new_token() -> str:
    """For a link that nobody can guess, so not from the random source that tests can seed."""
    return secrets.token_hex(_TOKEN_BYTES)


async def assign(
    tx: Transaction, days: Calendar, group: Class, task: Task, count: int, due: date
) -> Homework:
    remind_at = days.reminder_for(due, tx.now)
    return await tx.homework.add(group.id, task, count, due, days.end_of(due), remind_at)


async def duty_in(tx: Transaction, homework_id: int | None, learner_id: int) -> Duty | None:
    homework = await tx.homework.find(homework_id) if homework_id else None
    return Duty(homework, await tx.homework.done_by(homework.id, learner_id)) if homework else None


async def duties_of(tx: Transaction, member: Member) -> list[Duty]:
    """Nothing that was due before they joined."""
    if not member.approved:
        return []
    due_after = max(member.joined_at, tx.now - LATE_SECONDS)
    return [
        Duty(homework, await tx.homework.done_by(homework.id, member.learner_id))
        for homework in await tx.homework.of_class(member.class_id, due_after)
    ]


async def disband(tx: Transaction, group: Class) -> None:
    """The students keep their own marks."""
    for homework in await tx.homework.of_class(group.id):
        await tx.homework.remove(homework.id)
    await tx.classes.remove(group.id)
