"""The real bot, on a real database, talking over HTTP to the sandbox."""

import asyncio
import re
from fractions import Fraction
from functools import cache
from itertools import count
from random import Random

from bot.app import serve
from bot.chat.catalogue import load_catalogues
from bot.settings import Settings
from bot.store.database import open_store
from bot.store.reports import read_report
from model.problem import Part, Problem
from model.syllabus import Difficulty, Kind, Level

FAST = 3000
"""A rate limit at which no test has to wait."""
JOIN = Kind("en", Level.ELEMENTARY, "join", Difficulty.EASY)
TWELVE = (Part(Fraction(12)),)

_serial = count(1)
_catalogues = cache(load_catalogues)


def problem(kind=JOIN, answer=TWELVE, wording=None):
    """A problem unlike any other. Its answer is 12 unless told."""
    number = next(_serial)
    text = f"Ravi has {number} stamps and Amaya has {number + 12}. How many more has she?"
    return Problem(kind, text, wording or f"wording {number}", ("x = 12",), answer)


def code_in(message):
    return re.search(r"Problem (\w{8}) · ", message.text)[1]


class Classroom:
    def __init__(self, sandbox, database, rate_limit=FAST):
        self.sandbox = sandbox
        self.tutor = sandbox.person("Mrs Perera")
        self.settings = Settings(
            sandbox.token, database, frozenset({self.tutor.id}), sandbox.api_url, rate_limit
        )
        self.running = None

    async def start(self, workshop=None, **options):
        self._stop = asyncio.Event()
        make_workshop = (lambda worker: workshop) if workshop else None
        options.setdefault("catalogues", _catalogues())
        self.running = asyncio.create_task(
            serve(
                self.settings, self._stop, make_workshop=make_workshop, random=Random(1), **options
            )
        )

    async def stop(self):
        if self.running:
            self._stop.set()
            await self.ended()

    async def ended(self):
        running, self.running = self.running, None
        await running

    async def crash(self):
        """Stop at once, finishing nothing."""
        running, self.running = self.running, None
        running.cancel()
        await asyncio.wait([running])

    async def restart(self, **options):
        await self.stop()
        await self.start(**options)

    async def transact(self, work):
        async with open_store(self.settings.database) as store:
            return await store.transact(work)

    async def stock(self, *problems):
        await self.transact(lambda tx: tx.problems.add(problems))
        return problems

    async def report(self, name, *columns):
        header, *rows = [row async for row in read_report(self.settings.database, name)]
        return [tuple(row[header.index(column)] for column in columns) for row in rows]

    async def marks(self):
        return await self.report("answers", "reply", "verdict")


class Orders:
    """A workshop that makes what it is asked for, but only while it is `working`."""

    def __init__(self, make=lambda kinds: [problem(kind) for kind in kinds[::3]]):
        self.batches = asyncio.Queue()
        self.working = asyncio.Event()
        self._make = make

    async def open(self):
        await self.working.wait()

    async def prepare(self, kind):
        return False

    async def make(self, kinds, seed):
        self.batches.put_nowait(kinds)
        return self._make(kinds)

    async def explain(self, problems):
        return {}

    async def close(self):
        self.working.clear()
