"""Whether the pool keeps up with a school, and how much memory the bot takes meanwhile."""

import asyncio
import time
from statistics import median

from bot.bench.figures import Figure, scaled
from bot.bench.processes import Running
from bot.bench.school import FILLING_SECONDS, STUDENTS, choices, open_school
from bot.bench.students import Student, in_turn

RATE = 30
SECONDS = 600
STRETCHES = 5


async def measure(scale: float) -> list[Figure]:
    megabytes: list[float] = []
    async with open_school(choices(scaled(STUDENTS, scale))) as school:
        await school.bot.rest(FILLING_SECONDS * scale)
        start, cpu_before = time.perf_counter(), school.bot.cpu_seconds()
        weighing = asyncio.create_task(_weigh(school.bot, megabytes))
        await in_turn(school.students, Student.practise, RATE, scaled(RATE * SECONDS, scale))
        weighing.cancel()
        seconds, cpu = time.perf_counter() - start, school.bot.cpu_seconds() - cpu_before
    served, waits = school.diary.problems, school.diary.waits
    stretch = max(1, len(megabytes) // STRETCHES)
    return [
        Figure("pool filled after launch, s", start - school.bot.launched),
        Figure("problems served", len(served)),
        Figure("problems a second", len(served) / seconds),
        Figure("different problems", len({problem.id for problem in served})),
        Figure("different kinds", len({problem.kind for problem in served})),
        Figure("times the pool was dry", len(waits), "0"),
        Figure("longest wait, s", max(waits, default=0)),
        Figure("cores used", cpu / seconds),
        Figure("memory in the first fifth, MB", median(megabytes[:stretch])),
        Figure("memory in the last fifth, MB", median(megabytes[-stretch:]), "no more"),
        Figure("most memory, MB", max(megabytes), "under 700"),
    ]


async def _weigh(bot: Running, megabytes: list[float]) -> None:
    while True:
        megabytes.append(bot.megabytes())
        await asyncio.sleep(1)
