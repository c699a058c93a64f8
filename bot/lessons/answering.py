"""What a reply does to the open problem."""

from dataclasses import dataclass

from bot.store.database import Transaction
from bot.store.servings import Outcome, Serving
from model.marking import Need, Verdict, mark

TRIES = 2


@dataclass(frozen=True)
class Result:
    outcome: Outcome | None = None
    """With none, the problem is still open."""
    need: Need | None = None
    """What the reply lacked, if it could not be marked. That costs no try."""


async def take_reply(tx: Transaction, serving: Serving, reply: str) -> Result:
    marked = mark(reply, serving.problem.answer, serving.problem.kind.lang)
    if marked.verdict is Verdict.UNREADABLE:
        return Result(need=marked.need)
    await tx.servings.add_attempt(serving, reply, marked.verdict)
    if marked.verdict is Verdict.WRONG and serving.attempts + 1 < TRIES:
        return Result()
    outcome = Outcome.SOLVED if marked.verdict is Verdict.CORRECT else Outcome.ANSWER_SHOWN
    await tx.servings.close(serving, outcome)
    return Result(outcome)
