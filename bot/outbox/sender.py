"""Sends what the outbox holds. A doubled message is better than a missing one."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from telegram import Bot
from telegram.error import BadRequest, ChatMigrated, Forbidden, TelegramError

from bot.chat.replies import (
    ClosePoll,
    CommandMenu,
    Message,
    Outgoing,
    QuizPoll,
    Reply,
    Toast,
)
from bot.connection import pause_after
from bot.lanes import Lanes
from bot.logs import without_message
from bot.outbox.calls import Receipt, send
from bot.outbox.pacing import Pacer
from bot.retries import growing_pauses
from bot.store.database import Clock, Store
from bot.store.outbox import Letter
from bot.store.transaction import Transaction

log = logging.getLogger(__name__)

PollSent = Callable[[Transaction, QuizPoll, Receipt | None], Awaitable[Sequence[Outgoing]]]
"""Told of each poll as it leaves the outbox. There is no receipt if Telegram would not take it."""

MAX_WAITING = 10_000
MAX_WAITING_FOR_ONE_USER = 10
"""Past either of these, updates wait in the inbox until their replies have room."""
MAX_WAITING_FOR_ONE_GROUP = 40
"""Past this, replies are dropped, so that a noisy group holds up none of its members."""
CONNECTIONS = 64
GIVE_UP_SECONDS = 24 * 60 * 60


class Sender:
    def __init__(
        self,
        *,
        store: Store,
        bot: Bot,
        pacer: Pacer,
        poll_sent: PollSent,
        clock: Clock,
        tasks: asyncio.TaskGroup,
    ) -> None:
        self._store = store
        self._bot = bot
        self._pacer = pacer
        self._poll_sent = poll_sent
        self._clock = clock
        self._letters = Lanes(self._deliver, tasks)
        self._toasts = Lanes(self._show, tasks)
        self._connections = asyncio.Semaphore(CONNECTIONS)

    async def resume(self) -> None:
        """Send what was due when the bot last stopped."""
        for letter in await self._store.transact(lambda tx: tx.outbox.unsent()):
            self._letters.put(letter.message.chat_id, letter)

    async def post(self, tx: Transaction, replies: Iterable[Reply]) -> None:
        """Send these if, and only if, the transaction commits."""
        for reply in replies:
            if isinstance(reply, Toast):
                # Not stored: Telegram takes one for only a few seconds. Nor does it count them.
                tx.after_commit.append(partial(self._toasts.put, hash(reply.tap_id), reply))
            elif await self._has_room(tx, reply):
                letter = await tx.outbox.add(reply)
                tx.after_commit.append(partial(self._letters.put, reply.chat_id, letter))

    async def room_for(self, user_id: int) -> None:
        await self._letters.fewer_than(MAX_WAITING_FOR_ONE_USER, user_id)
        await self._letters.fewer_than(MAX_WAITING)
        await self._toasts.fewer_than(MAX_WAITING)

    async def drain(self) -> None:
        await self._letters.fewer_than(1)
        await self._toasts.fewer_than(1)

    async def _has_room(self, tx: Transaction, reply: Outgoing) -> bool:
        if reply.chat_id > 0 or not isinstance(reply, Message):
            return True
        limit = self._pacer.burst + (0 if reply.minor else MAX_WAITING_FOR_ONE_GROUP)
        return await tx.outbox.held_for_group(reply.chat_id) < limit

    async def _deliver(self, letter: Letter) -> None:
        receipt = await self._send(letter)
        # If a power cut undoes this, the message is only sent twice. But votes need a poll's id.
        synced = isinstance(letter.message, QuizPoll)
        try:
            await self._store.transact(partial(self._settle, letter, receipt), synced=synced)
        except Exception as error:
            log.error("A sent poll was not recorded: %s", without_message(error))
            await self._store.transact(lambda tx: tx.outbox.remove(letter))

    async def _settle(self, letter: Letter, receipt: Receipt | None, tx: Transaction) -> None:
        """If a crash loses a poll's id, its letter is still here, and the poll is sent again."""
        await tx.outbox.remove(letter)
        if isinstance(letter.message, QuizPoll):
            await self.post(tx, await self._poll_sent(tx, letter.message, receipt))

    async def _send(self, letter: Letter) -> Receipt | None:
        message: Outgoing | None = letter.message
        pauses = growing_pauses()
        while message and self._clock() < letter.posted_at + GIVE_UP_SECONDS:
            if not isinstance(message, CommandMenu):
                await self._pacer.turn(message.chat_id)
            try:
                async with self._connections:
                    return await send(self._bot, message)
            except (BadRequest, ChatMigrated, Forbidden) as refusal:
                message = _second_choice(message, refusal)
            except TelegramError as error:
                pause = pause_after(error, next(pauses))
                log.warning("A message was not sent (%s); trying again in %g s", error, pause)
                await asyncio.sleep(pause)
            except Exception as error:
                # Were it kept, it would stop the bot again at every start.
                log.error("A message could not be sent: %s", without_message(error))
                break
        return None

    async def _show(self, toast: Toast) -> None:
        try:
            async with self._connections:
                await self._bot.answer_callback_query(toast.tap_id, toast.text)
        except TelegramError as error:
            log.info("A tap was not acknowledged (%s)", error)


def _second_choice(message: Outgoing, refusal: TelegramError) -> Outgoing | None:
    """What to send instead of a message that Telegram will never take."""
    if isinstance(message, ClosePoll) or "not modified" in refusal.message:
        return None
    if isinstance(message, Message) and message.replaces is not None:
        return None if isinstance(refusal, Forbidden) else replace(message, replaces=None)
    if isinstance(refusal, ChatMigrated):
        return replace(message, chat_id=refusal.new_chat_id)
    log.warning("Telegram refused a message (%s)", refusal)
    return None
