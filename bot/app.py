"""Puts the bot together, runs it and stops it.

Telegram -> poller -> inbox -> dispatcher -> handlers -> outbox -> sender -> Telegram
                                                ^
                        workshop -> stocker -> pool
"""

import asyncio
import logging
import signal
import time
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack, suppress
from random import Random

from telegram import Bot

from bot.chat.catalogue import Catalogues, load_catalogues
from bot.chat.replies import Reply
from bot.chores import keep_scrubbed, repeat, scrub_if_asked
from bot.connection import keep_trying, make_bot
from bot.groups.quizmaster import Quizmaster
from bot.groups.routes import GroupRouter
from bot.groups.timekeeper import keep_time
from bot.handlers.command_menus import publish_menus
from bot.handlers.router import TICK_SECONDS, Router
from bot.handlers.turn import School
from bot.inbox.dispatcher import Dispatcher
from bot.inbox.events import Event
from bot.inbox.poller import poll
from bot.inbox.webhook import receive
from bot.lessons.calendar import Calendar
from bot.logs import silence_libraries
from bot.outbox.pacing import Pacer
from bot.outbox.sender import Sender
from bot.settings import Settings
from bot.stock.stocker import Stocker
from bot.stock.worker import Worker
from bot.stock.workshop import ModelWorkshop, Workshop
from bot.store.database import Clock, Store, open_store
from bot.store.lock import sole_use
from bot.store.transaction import Transaction

log = logging.getLogger(__name__)

WORKER_PATIENCE_SECONDS = 120
FINISHING_SECONDS = 5
"""How long a stop waits for the work in hand. What is left is done at the next start."""


class _Stopped(Exception):
    """Raised inside a task group, to end the tasks that it still holds."""


def stop_on_signals() -> asyncio.Event:
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    return stop


async def serve(
    settings: Settings,
    stop: asyncio.Event,
    *,
    make_workshop: Callable[[Worker], Workshop] | None = ModelWorkshop,
    catalogues: Catalogues | None = None,
    clock: Clock = time.time,
    random: Random | None = None,
) -> None:
    """Run until `stop` is set. With no workshop, serve only what the pool already holds."""
    silence_libraries()
    calendar = Calendar(settings.time_zone)
    school = School(catalogues or load_catalogues(), settings.tutors, random or Random(), calendar)
    async with AsyncExitStack() as stack:
        stack.enter_context(sole_use(settings.database))
        store = await stack.enter_async_context(open_store(settings.database, clock))
        bot = make_bot(settings)
        stack.push_async_callback(bot.request.shutdown)
        worker = Worker(WORKER_PATIENCE_SECONDS)
        stack.push_async_callback(worker.stop)
        workshop = make_workshop(worker) if make_workshop else None
        if workshop:
            stack.push_async_callback(workshop.close)
        try:
            async with asyncio.TaskGroup() as tasks:
                await _Service(settings, school, store, bot, worker, clock, tasks).run(
                    workshop, stop
                )
                raise _Stopped
        except ExceptionGroup as ended:
            for error in ended.exceptions:
                if not isinstance(error, _Stopped):
                    raise error from None


class _Service:
    def __init__(
        self,
        settings: Settings,
        school: School,
        store: Store,
        bot: Bot,
        worker: Worker,
        clock: Clock,
        tasks: asyncio.TaskGroup,
    ) -> None:
        self._settings = settings
        self._school = school
        self._store = store
        self._bot = bot
        self._clock = clock
        self._tasks = tasks
        self._introduced = asyncio.Event()
        """Telegram has told the bot its own name, which links to it need."""
        self._private = Router(school, bot)
        self._quizmaster = Quizmaster(school, bot)
        self._groups = GroupRouter(school, bot, self._quizmaster)
        self._sender = Sender(
            store=store,
            bot=bot,
            pacer=Pacer(settings.rate_limit, settings.allowance, time.monotonic),
            poll_sent=self._quizmaster.poll_sent,
            clock=clock,
            tasks=tasks,
        )
        self._dispatcher = Dispatcher(
            store=store,
            sender=self._sender,
            bot=bot,
            worker=worker,
            handle=self._handle,
            apologise=self._apologise,
            allowance=settings.allowance,
            tasks=tasks,
        )

    async def run(self, workshop: Workshop | None, stop: asyncio.Event) -> None:
        await self._sender.resume()
        jobs = [self._listen(), self._keep_time(), self._tick(), keep_scrubbed(self._store)]
        if workshop:
            jobs.append(self._stock(workshop))
        intake = [self._tasks.create_task(job) for job in jobs]
        await stop.wait()
        for task in intake:
            task.cancel()
        with suppress(TimeoutError):
            async with asyncio.timeout(FINISHING_SECONDS):
                await self._dispatcher.drain()
                await self._sender.drain()
                await scrub_if_asked(self._store)

    def _router(self, event: Event) -> Router | GroupRouter:
        return self._private if event.origin.private else self._groups

    async def _handle(self, tx: Transaction, event: Event) -> Sequence[Reply]:
        return await self._router(event).handle(tx, event)

    async def _apologise(self, tx: Transaction, event: Event) -> Sequence[Reply]:
        return await self._router(event).apologise(tx, event)

    async def _keep_time(self) -> None:
        await self._introduced.wait()
        await keep_time(self._quizmaster, self._store, self._sender, self._dispatcher)

    async def _tick(self) -> None:
        await self._introduced.wait()
        await repeat(self._private.tick, TICK_SECONDS, self._store, self._sender)

    async def _listen(self) -> None:
        await keep_trying(self._bot.initialize)
        self._introduced.set()
        log.info("Listening as @%s", self._bot.username)
        self._tasks.create_task(publish_menus(self._bot, self._school.catalogues))
        await self._dispatcher.resume()
        if webhook := self._settings.webhook:
            await receive(self._bot, self._dispatcher, webhook)
        else:
            await poll(self._bot, self._dispatcher)

    async def _stock(self, workshop: Workshop) -> None:
        await Stocker(
            store=self._store,
            sender=self._sender,
            workshop=workshop,
            serve_waiting=self._private.serve_waiting,
            clock=self._clock,
            random=self._school.random,
        ).run()
