"""Moves quizzes on by their stored deadlines. Telegram says nothing when a poll closes."""

import asyncio
import logging
from functools import partial

from bot.groups.quizmaster import Quizmaster, end_quietly
from bot.inbox.dispatcher import Dispatcher
from bot.logs import without_message
from bot.outbox.sender import Sender
from bot.store.database import Store
from bot.store.quizzes import Quiz
from bot.store.transaction import Transaction

log = logging.getLogger(__name__)

CHECK_SECONDS = 0.25
GRACE_SECONDS = 2
"""After a deadline: for the last votes to reach us, and for players to see the right answer."""


async def keep_time(
    quizmaster: Quizmaster, store: Store, sender: Sender, dispatcher: Dispatcher
) -> None:
    async def move_on(quiz_id: int, tx: Transaction) -> None:
        for quiz in await _due(tx):
            if quiz.id == quiz_id:
                replies = await quizmaster.move_on(tx, quiz, caught_up=dispatcher.caught_up)
                await sender.post(tx, replies)

    while True:
        # A transaction each, so that one quiz's fault ends only that quiz.
        for quiz in await store.transact(_due):
            try:
                await store.transact(partial(move_on, quiz.id))
            except Exception as error:
                log.error("Quiz %d failed: %s", quiz.id, without_message(error))
                await store.transact(partial(end_quietly, quiz=quiz))
        await asyncio.sleep(CHECK_SECONDS)


async def _due(tx: Transaction) -> list[Quiz]:
    return await tx.quizzes.due(before=tx.now - GRACE_SECONDS)
