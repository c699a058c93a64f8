"""Whether replies slow down as the database grows."""

import asyncio
import time
from functools import partial
from statistics import median

from bot.bench.figures import Figure, scaled
from bot.bench.school import FILLING_SECONDS, STUDENTS, School, choices, open_school
from bot.bench.students import Student, in_turn
from bot.store.history import invent_history
from bot.store.transaction import Transaction
from model.syllabus import Level

SIZES = (100_000, 1_000_000)
CLASS_SIZE = 40
TIMED_STUDENTS = 200
REPORTS = 9
RATE = 15
_TIMED = {"answer": "answer", "problem": "/problem", "progress": "/progress", "report": "/report"}


async def measure(scale: float) -> list[Figure]:
    sizes, medians = [scaled(size, scale) for size in SIZES], []
    async with open_school(choices(scaled(STUDENTS, scale))) as school:
        await school.students[0].practise()
        await school.store.transact(partial(_form_class, school))
        for size in sizes:
            await school.bot.rest(FILLING_SECONDS * scale)
            await asyncio.to_thread(invent_history, school.database, size, time.time())
            medians.append(await _medians(school, scale))
    small, large = medians
    return [
        figure
        for what, name in _TIMED.items()
        for figure in (
            Figure(f"{name} at {sizes[0]:,} answers, ms", 1000 * small[what]),
            Figure(f"{name} at {sizes[1]:,} answers, ms", 1000 * large[what]),
            Figure(f"{name}, large over small", large[what] / small[what], "about 1"),
        )
    ]


async def _form_class(school: School, tx: Transaction) -> None:
    group = await tx.classes.add(school.tutor.id, "Bench", Level.ELEMENTARY, "bench")
    for student in school.students[:CLASS_SIZE]:
        for learner in await tx.accounts.learners(student.person.id):
            await tx.classes.join(group.id, learner.id, student.person.user.name)
    for member in await tx.classes.members(group.id):
        await tx.classes.approve(member)


async def _medians(school: School, scale: float) -> dict[str, float]:
    async def visit(student: Student) -> None:
        await student.practise()
        await school.diary.ask(student.person, "progress", "/progress")

    students = school.students[: scaled(TIMED_STUDENTS, scale)]
    # Untimed, since the first visit works out a standing from the whole invented history.
    await in_turn(students, visit, RATE, len(students))
    await school.bot.rest(FILLING_SECONDS * scale)
    school.diary.clear()
    await in_turn(students, visit, RATE, len(students))
    await school.bot.rest(FILLING_SECONDS * scale)
    for _ in range(scaled(REPORTS, scale)):
        reply = await school.diary.ask(school.tutor, "report", "/report")
        while not reply.file or reply.file.is_photo:
            reply = await school.tutor.hear()
    return {what: median(seconds) for what, seconds in school.diary.seconds.items()}
