"""Reaching Telegram, and waiting for it when it is away."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from datetime import timedelta
from itertools import islice
from typing import TypeVar

from telegram import Bot
from telegram.error import (
    BadRequest,
    EndPointNotFound,
    InvalidToken,
    NetworkError,
    RetryAfter,
    TelegramError,
)

from bot.retries import growing_pauses
from bot.settings import Settings
from bot.transport import Transport
from model.errors import GanithaError

log = logging.getLogger(__name__)

Result = TypeVar("Result")

TELEGRAM_URL = "https://api.telegram.org"
FEW_RETRIES = 4


def make_bot(settings: Settings) -> Bot:
    server = settings.api_url or TELEGRAM_URL
    transport = Transport(server)
    return Bot(
        settings.token,
        base_url=f"{server}/bot",
        base_file_url=f"{server}/file/bot",
        request=transport,
        get_updates_request=transport,
    )


async def keep_trying(call: Callable[[], Awaitable[Result]]) -> Result:
    """Repeat a call that the bot cannot run without. Only a rejected token ends the attempt."""
    pauses = growing_pauses()
    while True:
        try:
            return await call()
        except (InvalidToken, EndPointNotFound):
            # `from None`, because the library's message quotes the token.
            raise GanithaError(
                "Telegram rejected GANITHA_TOKEN: check it with @BotFather"
            ) from None
        except TelegramError as error:
            pause = pause_after(error, next(pauses))
            log.warning("A call to Telegram failed (%s); trying again in %g s", error, pause)
            await asyncio.sleep(pause)


async def try_a_few_times(call: Callable[[], Awaitable[Result]]) -> Result:
    """For a call that someone is waiting on. A refusal, or the last fault, is raised."""
    for pause in islice(growing_pauses(), FEW_RETRIES):
        try:
            return await call()
        except BadRequest:
            raise
        except (NetworkError, RetryAfter) as error:
            await asyncio.sleep(pause_after(error, pause))
    return await call()


def pause_after(error: TelegramError, usual: float) -> float:
    if not isinstance(error, RetryAfter):
        return usual
    asked = error.retry_after
    return asked.total_seconds() if isinstance(asked, timedelta) else asked
