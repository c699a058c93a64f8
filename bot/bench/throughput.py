"""How many answers a second are marked, stored and replied to, when all come at once."""

from statistics import median

from bot.bench.figures import RUNS, Figure, scaled
from bot.bench.school import FILLING_SECONDS, STUDENTS, choices, open_echo, open_school
from bot.bench.students import Student, at_once
from bot.store.reports import read_report


async def measure(scale: float) -> list[Figure]:
    count, ours, echoes = scaled(STUDENTS, scale), [], []
    async with open_school(choices(count)) as school, open_echo(count) as people:
        for _ in range(scaled(RUNS, scale)):
            await school.bot.rest(FILLING_SECONDS * scale)
            await at_once(school.students, Student.fetch)
            await school.bot.rest(FILLING_SECONDS * scale)
            ready = [student for student in school.students if student.problem]
            ours.append(len(ready) / await at_once(ready, Student.answer))
            echoes.append(count / await at_once(people, lambda person: person.ask("12")))
        _header, *stored = [row async for row in read_report(school.database, "answers")]
    return [
        Figure("answers sent", len(school.diary.seconds["answer"])),
        Figure("answers stored", len(stored), "all"),
        Figure("answers a second", median(ours)),
        Figure("echoes a second", median(echoes)),
        Figure("answers over echoes", median(ours) / median(echoes), "at least 0.6"),
    ]
