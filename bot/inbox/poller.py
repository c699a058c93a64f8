"""Long polling. The library's own loop confirms updates before they are safe, so this is ours."""

from functools import partial
from typing import Any

from telegram import Bot
from telegram.error import Conflict, TelegramError

from bot.connection import keep_trying
from bot.inbox.dispatcher import Dispatcher
from bot.inbox.events import ALLOWED_UPDATES, is_update

POLL_SECONDS = 30
BATCH = 100
_READ_SECONDS = POLL_SECONDS + 10


async def poll(bot: Bot, dispatcher: Dispatcher) -> None:
    await keep_trying(bot.delete_webhook)
    offset = None
    while True:
        updates = await keep_trying(partial(_fetch, bot, dispatcher, offset))
        await dispatcher.accept(updates)
        dispatcher.caught_up = len(updates) < BATCH
        # No lasting high mark: after a quiet week, Telegram starts again from a random id.
        offset = updates[-1]["update_id"] + 1 if updates else None


async def _fetch(bot: Bot, dispatcher: Dispatcher, offset: int | None) -> list[dict[str, Any]]:
    """Confirm what came before `offset`. Updates stay raw, so a bad one cannot spoil its batch."""
    # Until we have caught up, an empty answer is news, and so is not waited for.
    seconds = POLL_SECONDS if dispatcher.caught_up else 0
    arguments = {
        "offset": offset,
        "limit": BATCH,
        "timeout": seconds,
        "allowed_updates": ALLOWED_UPDATES,
    }
    try:
        updates = await bot.do_api_request("getUpdates", arguments, read_timeout=_READ_SECONDS)
    except TelegramError as error:
        dispatcher.caught_up = False
        if isinstance(error, Conflict):
            # Either a webhook is set, or there is a second poller and this does no harm.
            await bot.delete_webhook()
        raise
    return list(filter(is_update, updates))
