"""Students who time the bot's replies."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import cycle, islice
from random import Random
from typing import TypeVar

from bot.chat.presses import Action, Press
from bot.sandbox.chats import Message
from bot.sandbox.person import Person
from model.amounts import write_answer
from model.catalogue import Catalogue
from model.problem import Problem

Actor = TypeVar("Actor")

WRONG_SHARE = 0.25


class Diary:
    """What a group of students met with."""

    def __init__(self) -> None:
        self.seconds: defaultdict[str, list[float]] = defaultdict(list)
        """Until the first reply, for each kind of message."""
        self.problems: list[Problem] = []
        self.waits: list[float] = []
        """For a problem, each time that the pool had none."""

    def clear(self) -> None:
        for each in (self.seconds, self.problems, self.waits):
            each.clear()

    async def ask(self, person: Person, what: str, text: str) -> Message:
        start = time.perf_counter()
        reply = await person.ask(text)
        self.seconds[what].append(time.perf_counter() - start)
        return reply


class Student:
    def __init__(
        self,
        person: Person,
        words: Catalogue,
        look_up: Callable[[str], Awaitable[Problem | None]],
        diary: Diary,
    ) -> None:
        self.person = person
        self.problem: Problem | None = None
        """The one that they have yet to answer."""
        self._words = words
        self._look_up = look_up
        self._diary = diary
        self._random = Random(person.id)

    async def fetch(self) -> None:
        start = time.perf_counter()
        code = _code_in(await self._diary.ask(self.person, "problem", "/problem"))
        if not code:
            with suppress(TimeoutError):
                code = _code_in(await self.person.hear())
            self._diary.waits.append(time.perf_counter() - start)
        self.problem = await self._look_up(code) if code else None
        if self.problem:
            self._diary.problems.append(self.problem)

    async def answer(self) -> None:
        if problem := self.problem:
            self.problem, slip = None, self._random.random() < WRONG_SHARE
            parts = tuple(replace(part, value=part.value + slip) for part in problem.answer)
            await self._diary.ask(self.person, "answer", write_answer(parts, self._words))

    async def step(self) -> None:
        """One message, whichever is due."""
        await (self.answer() if self.problem else self.fetch())

    async def practise(self) -> None:
        await self.fetch()
        await self.answer()


def _code_in(message: Message) -> str | None:
    presses = (Press.parse(button.data or "") for button in message.buttons)
    actions = {press.action: press.argument for press in presses if press}
    return actions.get(Action.FLAG) if Action.SKIP in actions else None


async def at_once(actors: Sequence[Actor], act: Callable[[Actor], Awaitable[object]]) -> float:
    """The seconds until the last has finished."""
    start = time.perf_counter()
    await asyncio.gather(*map(act, actors))
    return time.perf_counter() - start


async def in_turn(
    actors: Sequence[Actor], act: Callable[[Actor], Awaitable[object]], rate: int, count: int
) -> None:
    """Start `rate` acts a second, however slowly they end. Each actor does one thing at a time."""

    async def when_free(actor: Actor, free: asyncio.Lock) -> None:
        async with free:
            await act(actor)

    turns = cycle([(actor, asyncio.Lock()) for actor in actors])
    start = time.perf_counter()
    async with asyncio.TaskGroup() as tasks:
        for number, turn in enumerate(islice(turns, count)):
            await asyncio.sleep(start + number / rate - time.perf_counter())
            tasks.create_task(when_free(*turn))
