"""Counting votes. One counts whenever it arrives, since Telegram takes none after the deadline."""

import regex

from bot.inbox.events import SHARED_USERS, Origin, Vote
from bot.lessons.votes import record_vote
from bot.store.quizzes import Question
from bot.store.transaction import Transaction
from bot.store.votes import Ballot

MAX_NAME = 30

# Nothing in a name may become a command, a mention or a link, or turn the line around.
# Sinhala needs the zero-width joiner.
_NOT_OF_A_NAME = regex.compile(r"[^\p{L}\p{M}\p{N}\u200d'’-]+")


async def take_vote(tx: Transaction, origin: Origin, vote: Vote) -> None:
    if origin.user_id in SHARED_USERS:
        return
    ballot = Ballot(vote.poll_id, origin.user_id, shown_name(origin.name), vote.option)
    question = await tx.quizzes.question_of_poll(vote.poll_id)
    if await tx.votes.add(ballot, held=question is None) and question:
        await _count(tx, question, ballot)


async def count_held(tx: Transaction, question: Question, poll_id: str) -> None:
    for ballot in await tx.votes.release(poll_id):
        await _count(tx, question, ballot)


def shown_name(name: str) -> str:
    return _NOT_OF_A_NAME.sub(" ", name).strip()[:MAX_NAME].rstrip()


async def _count(tx: Transaction, question: Question, ballot: Ballot) -> None:
    if question.right_option is not None and ballot.option in range(len(question.options)):
        option, problem = question.options[ballot.option], question.problem
        chosen = problem.answer if ballot.option == question.right_option else option.answer
        await record_vote(tx, ballot.user_id, problem, chosen, option.text)
