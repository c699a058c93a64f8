"""Sends what the outbox holds. A doubled message is better than a missing one."""

import asyncio
import logging
from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup
from telegram.error import BadRequest, ChatMigrated, Forbidden, TelegramError

from bot.chat.replies import Keyboard, Message, Reply, Toast
from bot.connection import CONNECTIONS, pause_after
from bot.lanes import Lanes
from bot.logs import without_message
from bot.outbox.pacing import Pacer
from bot.retries import growing_pauses
from bot.store.database import Clock, Store
from bot.store.outbox import Letter
from bot.store.transaction import Transaction

log = logging.getLogger(__name__)

MAX_WAITING = 10_000
MAX_WAITING_FOR_ONE_USER = 10
"""Past either of these, updates wait in the inbox until their replies have room."""
MAX_WAITING_FOR_ONE_GROUP = 40
"""Past this, replies are dropped, so that a noisy group holds up none of its members."""
GIVE_UP_SECONDS = 24 * 60 * 60


class Sender:
    def __init__(
        self, *, store: Store, bot: Bot, pacer: Pacer, clock: Clock, tasks: asyncio.TaskGroup
    ) -> None:
        self._store = store
        self._bot = bot
        self._pacer = pacer
        self._clock = clock
        self._letters = Lanes(self._deliver, tasks)
        self._toasts = Lanes(self._show, tasks)
        # httpx takes quadratic time over its own queue, so calls queue here instead.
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
            elif reply.chat_id > 0 or self._letters.held(reply.chat_id) < MAX_WAITING_FOR_ONE_GROUP:
                letter = await tx.outbox.add(reply)
                tx.after_commit.append(partial(self._letters.put, reply.chat_id, letter))

    async def room_for(self, user_id: int) -> None:
        await self._letters.fewer_than(MAX_WAITING_FOR_ONE_USER, user_id)
        await self._letters.fewer_than(MAX_WAITING)
        await self._toasts.fewer_than(MAX_WAITING)

    async def drain(self) -> None:
        await self._letters.fewer_than(1)
        await self._toasts.fewer_than(1)

    async def _deliver(self, letter: Letter) -> None:
        message: Message | None = letter.message
        pauses = growing_pauses()
        while message and self._clock() < letter.posted_at + GIVE_UP_SECONDS:
            await self._pacer.turn(message.chat_id)
            try:
                await self._send(message)
                break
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
        await self._store.transact(lambda tx: tx.outbox.remove(letter))

    async def _send(self, message: Message) -> None:
        markup = _markup(message.keyboard) if message.keyboard else None
        async with self._connections:
            if message.replaces is None:
                await self._bot.send_message(
                    message.chat_id,
                    message.text,
                    reply_markup=markup,
                    message_thread_id=message.thread_id,
                )
            else:
                await self._bot.edit_message_text(
                    message.text, message.chat_id, message.replaces, reply_markup=markup
                )

    async def _show(self, toast: Toast) -> None:
        try:
            async with self._connections:
                await self._bot.answer_callback_query(toast.tap_id, toast.text)
        except TelegramError as error:
            log.info("A tap was not acknowledged (%s)", error)


def _second_choice(message: Message, refusal: TelegramError) -> Message | None:
    """What to send instead of a message that Telegram will never take."""
    if isinstance(refusal, ChatMigrated):
        return replace(message, chat_id=refusal.new_chat_id, replaces=None)
    if "not modified" in refusal.message:
        return None
    if isinstance(refusal, BadRequest) and message.replaces is not None:
        return replace(message, replaces=None)
    log.warning("Telegram refused a message (%s)", refusal)
    return None


def _markup(keyboard: Keyboard) -> InlineKeyboardMarkup:
    return InlineKeyboardMarkup(
        [
            [InlineKeyboardButton(each.label, each.url, callback_data=each.data) for each in row]
            for row in keyboard
        ]
    )
