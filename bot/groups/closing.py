"""Ending a question before its time."""

from dataclasses import replace

from bot.chat.replies import ClosePoll, Outgoing
from bot.store.quizzes import Question
from bot.store.transaction import Transaction


def is_open(question: Question, now: float) -> bool:
    """One that is still on its way counts as open."""
    return question.posted is None or now < question.posted.deadline


async def close_poll(tx: Transaction, question: Question) -> list[Outgoing]:
    """Save the question as closed. A poll that is on its way is closed when it has arrived."""
    posted = question.posted
    if not posted or not is_open(question, tx.now):
        await tx.quizzes.save_question(question)
        return []
    await tx.quizzes.save_question(replace(question, posted=replace(posted, deadline=tx.now)))
    return [ClosePoll(posted.chat_id, posted.message_id)]
