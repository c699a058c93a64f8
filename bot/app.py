"""Puts the bot together, runs it and stops it.

Telegram -> poller -> inbox -> dispatcher -> handlers -> outbox -> sender -> Telegram
                                                ^
                        workshop -> stocker -> pool
"""

import asyncio
import logging
import signal
import time
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from functools import partial
from random import Random

from telegram import Bot

from bot.chat.catalogue import Catalogues, load_catalogues
from bot.connection import keep_trying, make_bot
from bot.handlers.command_menus import publish_menus
from bot.handlers.practice import serve_waiting
from bot.handlers.routes import Router
from bot.handlers.turn import School
from bot.inbox.dispatcher import Dispatcher
from bot.inbox.poller import poll
from bot.logs import silence_libraries
from bot.outbox.pacing import Pacer
from bot.outbox.sender import Sender
from bot.settings import Settings
from bot.stock.stocker import Stocker
from bot.stock.workshop import ModelWorkshop, Workshop
from bot.store.database import Clock, Store, open_store

log = logging.getLogger(__name__)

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
    make_workshop: Callable[[], Workshop] | None = ModelWorkshop,
    catalogues: Catalogues | None = None,
    clock: Clock = time.time,
    random: Random | None = None,
) -> None:
    """Run until `stop` is set. With no workshop, serve only what the pool already holds."""
    silence_libraries()
    school = School(catalogues or load_catalogues(), settings.tutors, random or Random())
    async with AsyncExitStack() as stack:
        store = await stack.enter_async_context(open_store(settings.database, clock))
        bot = make_bot(settings)
        stack.push_async_callback(bot.shutdown)
        workshop = make_workshop() if make_workshop else None
        if workshop:
            stack.push_async_callback(workshop.close)
        try:
            await _run(settings, stop, school, store, bot, workshop, clock)
        except ExceptionGroup as ended:
            for error in ended.exceptions:
                if not isinstance(error, _Stopped):
                    raise error from None


async def _run(
    settings: Settings,
    stop: asyncio.Event,
    school: School,
    store: Store,
    bot: Bot,
    workshop: Workshop | None,
    clock: Clock,
) -> None:
    async with asyncio.TaskGroup() as tasks:
        pacer = Pacer(settings.rate_limit, settings.allowance, time.monotonic)
        sender = Sender(store=store, bot=bot, pacer=pacer, clock=clock, tasks=tasks)
        await sender.resume()
        router = Router(school, bot)
        dispatcher = Dispatcher(
            store=store,
            sender=sender,
            bot=bot,
            handle=router.handle,
            apologise=router.apologise,
            allowance=settings.allowance,
            tasks=tasks,
        )
        intake = [tasks.create_task(_listen(bot, dispatcher, school.catalogues, tasks))]
        if workshop:
            stocker = Stocker(
                store=store,
                sender=sender,
                workshop=workshop,
                serve_waiting=partial(serve_waiting, school),
                clock=clock,
                random=school.random,
            )
            intake.append(tasks.create_task(stocker.run()))

        await stop.wait()
        for task in intake:
            task.cancel()
        with suppress(TimeoutError):
            async with asyncio.timeout(FINISHING_SECONDS):
                await dispatcher.drain()
                await sender.drain()
        raise _Stopped


async def _listen(
    bot: Bot, dispatcher: Dispatcher, catalogues: Catalogues, tasks: asyncio.TaskGroup
) -> None:
    await keep_trying(bot.initialize)
    await keep_trying(bot.delete_webhook)
    log.info("Listening as @%s", bot.username)
    tasks.create_task(publish_menus(bot, catalogues))
    await dispatcher.resume()
    await poll(bot, dispatcher)
