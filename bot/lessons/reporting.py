"""How a class is getting on."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from bot.store.classes import Member
from bot.store.homework import Homework
from bot.store.results import Finish, Result
from bot.store.transaction import Transaction
from model.syllabus import TOPICS
from model.teaching.guide import Slip

FEWEST_TO_JUDGE = 3
"""Problems, before a student is said to need help."""


@dataclass(frozen=True)
class Tally:
    finishes: Counter[Finish]
    late: int
    """These are among the others too: a late answer may well be right."""

    @property
    def total(self) -> int:
        return self.finishes.total()

    @property
    def solved(self) -> int:
        return self.finishes[Finish.FIRST_TIME] + self.finishes[Finish.WITH_HELP]

    @property
    def strength(self) -> float:
        """From 0 to 1. An answer that needed help counts for half."""
        return (self.solved + self.finishes[Finish.FIRST_TIME]) / (2 * self.total)


@dataclass(frozen=True)
class ClassWork:
    students: list[Member]
    results: list[Result]
    homework: dict[int, Homework]
    done: dict[int, Counter[int]]
    """For each homework, how many problems each learner has finished."""
    slips: Counter[tuple[str, Slip]]

    def tally(self, results: Iterable[Result]) -> Tally:
        results = list(results)
        return Tally(Counter(each.finish for each in results), sum(map(self._is_late, results)))

    def by_student(self) -> dict[Member, list[Result]]:
        results: dict[int, list[Result]] = {student.learner_id: [] for student in self.students}
        for result in self.results:
            results[result.learner_id].append(result)
        return {student: results[student.learner_id] for student in self.students}

    def by_topic(self, results: list[Result]) -> dict[str, Tally]:
        """In the order of the syllabus."""
        met = {each.kind.topic for each in results}
        return {
            topic: self.tally(each for each in results if each.kind.topic == topic)
            for topics in TOPICS.values()
            for topic in topics
            if topic in met
        }

    def given(self, homework: Homework) -> list[Member]:
        return [each for each in self.students if each.joined_at < homework.due_at]

    def unfinished(self, homework: Homework) -> list[Member]:
        done = self.done[homework.id]
        return [each for each in self.given(homework) if done[each.learner_id] < homework.count]

    def struggling(self) -> list[Member]:
        """Those who solved fewer than half."""
        tallies = {student: self.tally(results) for student, results in self.by_student().items()}
        return [
            s for s, t in tallies.items() if t.total >= FEWEST_TO_JUDGE and 2 * t.solved < t.total
        ]

    def _is_late(self, result: Result) -> bool:
        homework = self.homework.get(result.homework_id or 0)
        return homework is not None and result.closed_at >= homework.due_at


async def class_work(tx: Transaction, class_id: int, since: float) -> ClassWork:
    """What was done since a moment, and the whole of any homework that was open since then."""
    students = await tx.classes.students(class_id)
    results = {each.serving_id: each for each in await tx.results.of_class(class_id, since)}
    touched = {each.homework_id for each in results.values()}
    homework = {
        each.id: each
        for each in await tx.homework.of_class(class_id)
        if each.due_at > since or each.id in touched
    }
    learners = {student.learner_id for student in students}
    for homework_id in homework:
        whole = await tx.results.of_homework(homework_id)
        results |= {each.serving_id: each for each in whole if each.learner_id in learners}
    done = {homework_id: await tx.homework.done(homework_id) for homework_id in homework}
    slips = await tx.results.slips(class_id, since)
    return ClassWork(students, list(results.values()), homework, done, slips)
