"""A vote in a group's quiz, as one more piece of a learner's work."""

from bot.store.servings import Outcome, Purpose
from bot.store.transaction import Transaction
from model.marking import Verdict
from model.problem import Answer, Problem


async def record_vote(
    tx: Transaction, user_id: int, problem: Problem, chosen: Answer, reply: str
) -> None:
    """It counts for whoever is practising on that account. Call it once for each vote."""
    learner = (await tx.accounts.find_or_open(user_id, problem.kind.lang)).learner
    if chosen == problem.answer:
        outcome, verdict, slip = Outcome.SOLVED, Verdict.CORRECT, None
    else:
        guide = await tx.problems.guide(problem.id)
        slips = (each.kind for each in (guide.mistakes if guide else ()) if each.answer == chosen)
        outcome, verdict, slip = Outcome.ANSWER_SHOWN, Verdict.WRONG, next(slips, None)
    serving = await tx.servings.add_vote(learner.id, problem, outcome)
    await tx.attempts.add(serving.id, serving.tries, reply, verdict, slip)


async def void_wrong_votes(tx: Transaction, problem: Problem, user_ids: set[int]) -> None:
    for serving in await tx.servings.tried(problem.id):
        is_miss = serving.purpose is Purpose.QUIZ and serving.outcome is Outcome.ANSWER_SHOWN
        if is_miss and (await tx.accounts.learner(serving.learner_id)).user_id in user_ids:
            await tx.servings.close(serving, Outcome.WITHDRAWN)
            await tx.results.drop_standing(serving.learner_id)
