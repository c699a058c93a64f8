"""What the bot does by the clock, and not because of an update."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Sequence

from bot.chat.replies import Outgoing
from bot.logs import without_message
from bot.outbox.sender import Sender
from bot.retries import growing_pauses
from bot.store.database import Store
from bot.store.transaction import Transaction

log = logging.getLogger(__name__)

Chore = Callable[[Transaction], Awaitable[Sequence[Outgoing]]]

SCRUB_CHECK_SECONDS = 0.5
SCRUB_REST = 20
"""A scrub holds up every reply, so the next waits this many times as long as the last one took."""


async def repeat(chore: Chore, seconds: float, store: Store, sender: Sender) -> None:
    """What is due must be in the database, so that a restart only delays it."""

    async def once(tx: Transaction) -> None:
        await sender.post(tx, await chore(tx))

    pauses = growing_pauses()
    while True:
        try:
            await store.transact(once)
            pauses = growing_pauses()
        except Exception as error:
            log.error("Timed work failed: %s", without_message(error))
            await asyncio.sleep(next(pauses))
        await asyncio.sleep(seconds)


async def keep_scrubbed(store: Store) -> None:
    while True:
        started = time.monotonic()
        rest = SCRUB_REST * (time.monotonic() - started) if await scrub_if_asked(store) else 0
        await asyncio.sleep(SCRUB_CHECK_SECONDS + rest)


async def scrub_if_asked(store: Store) -> bool:
    latest = await store.transact(lambda tx: tx.scrubs.due())
    if latest is None:
        return False
    await store.scrub()
    await store.transact(lambda tx: tx.scrubs.finish(latest))
    return True
