"""A sandbox, a new database and `ganitha serve`, with students of every language and topic."""

from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import partial
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from bot.bench.processes import ECHO, GANITHA, Running, launch
from bot.bench.students import Diary, Student
from bot.chat.catalogue import load_catalogues
from bot.sandbox.person import Person
from bot.sandbox.server import Sandbox
from bot.stock.workshop import offered_kinds
from bot.store.accounts import Preferences
from bot.store.database import Store, open_store
from bot.store.transaction import Transaction
from model.problem import Problem

STUDENTS = 1_000
RATE_LIMIT = 1_000
FILLING_SECONDS = 300
"""The longest that a part waits for the pool to fill."""
_UNLIMITED = 1_000_000


@dataclass(frozen=True)
class School:
    bot: Running
    database: Path
    store: Store
    tutor: Person
    students: list[Student]
    diary: Diary


def choices(count: int) -> list[Preferences]:
    """Every other student keeps to one topic and difficulty, which is hardest on the pool."""
    kinds = offered_kinds()
    Random(0).shuffle(kinds)
    pairs = cycle(
        chosen
        for kind in kinds
        for chosen in (
            Preferences(kind.lang, kind.level),
            Preferences(kind.lang, kind.level, kind.difficulty, kind.topic),
        )
    )
    return [next(pairs) for _ in range(count)]


@asynccontextmanager
async def open_school(preferences: Sequence[Preferences]) -> AsyncIterator[School]:
    async with AsyncExitStack() as stack:
        database = Path(stack.enter_context(TemporaryDirectory(prefix="ganitha-"))) / "bench.db"
        store = await stack.enter_async_context(open_store(database))
        sandbox = await stack.enter_async_context(Sandbox(rate_limit=RATE_LIMIT))
        catalogues, diary, look_up = load_catalogues(), Diary(), partial(_look_up, store)
        people = {sandbox.person(f"Student {at}"): each for at, each in enumerate(preferences)}
        students = [
            Student(person, catalogues[chosen.lang], look_up, diary)
            for person, chosen in people.items()
        ]

        async def enrol(tx: Transaction) -> None:
            for person, chosen in people.items():
                await tx.accounts.add_learner(person.id, None, chosen)

        await store.transact(enrol)
        tutor = sandbox.person("Tutor")
        settings = {
            "GANITHA_DB": str(database),
            "GANITHA_RATE_LIMIT": str(RATE_LIMIT),
            "GANITHA_TUTORS": str(tutor.id),
        }
        bot = await stack.enter_async_context(launch(GANITHA, sandbox, settings))
        yield School(bot, database, store, tutor, students, diary)


@asynccontextmanager
async def open_echo(count: int) -> AsyncIterator[list[Person]]:
    """People who talk to the echo bot. It cannot pace itself, so no limit is put on it."""
    async with Sandbox(rate_limit=_UNLIMITED) as sandbox, launch(ECHO, sandbox, {}):
        people = [sandbox.person(f"Student {at}") for at in range(count)]
        await people[0].ask("Ready?")
        yield people


async def _look_up(store: Store, code: str) -> Problem | None:
    return await store.read(lambda tx: tx.problems.find(code))
