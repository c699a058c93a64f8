"""How long a reply takes at Telegram's usual rate, while an empty pool is being filled."""

import time
from dataclasses import dataclass
from itertools import cycle, islice
from statistics import median

from bot.bench.figures import RUNS, Figure, percentile, scaled
from bot.bench.school import School, open_echo, open_school
from bot.bench.students import Diary, Student, at_once, in_turn
from bot.stock.workshop import offered_kinds
from bot.store.accounts import Preferences

RATE = 30
UPDATES = 600
STUDENTS = 120


@dataclass(frozen=True)
class _Run:
    first_problem: float
    replies: list[float]
    problems_made: int


async def measure(scale: float) -> list[Figure]:
    count, updates = scaled(STUDENTS, scale), scaled(UPDATES, scale)
    shelves = list(dict.fromkeys(Preferences(kind.lang, kind.level) for kind in offered_kinds()))
    runs, ours, echoes = scaled(RUNS, scale), [], []
    for run in range(runs):
        # The first student, who is timed from the launch, has another language in each run.
        first = run * len(shelves) // runs
        async with open_school(list(islice(cycle(shelves), first, first + count))) as school:
            ours.append(await _ours(school, updates))
        echoes.append(await _echoes(count, updates))

    def milliseconds(each_run: list[list[float]], rank: int) -> float:
        return 1000 * median(percentile(seconds, rank) for seconds in each_run)

    replies = [run.replies for run in ours]
    slowest, slowest_echo = milliseconds(replies, 99), milliseconds(echoes, 99)
    return [
        Figure("launch to first problem, s", max(run.first_problem for run in ours), "at most 10"),
        Figure("fewest problems made during a run", min(run.problems_made for run in ours)),
        Figure("median reply, ms", milliseconds(replies, 50)),
        Figure("median echo, ms", milliseconds(echoes, 50)),
        Figure("99th percentile reply, ms", slowest),
        Figure("99th percentile echo, ms", slowest_echo),
        Figure("99th percentile, reply over echo", slowest / slowest_echo, "at most 4"),
    ]


async def _ours(school: School, updates: int) -> _Run:
    await school.students[0].fetch()
    first_problem = time.perf_counter() - school.bot.launched
    await at_once(school.students[1::2], Student.fetch)
    await at_once(school.students[2::2], Student.practise)
    school.diary.clear()
    before = await _pooled(school)
    await in_turn(school.students, Student.step, RATE, updates)
    replies = [seconds for each in school.diary.seconds.values() for seconds in each]
    return _Run(first_problem, replies, await _pooled(school) - before)


async def _echoes(count: int, updates: int) -> list[float]:
    diary = Diary()
    async with open_echo(count) as people:
        await in_turn(people, lambda person: diary.ask(person, "echo", "12"), RATE, updates)
    return diary.seconds["echo"]


async def _pooled(school: School) -> int:
    stock = await school.store.read(lambda tx: tx.problems.stock())
    return sum(each.fresh + each.used for each in stock.values())
