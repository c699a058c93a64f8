"""What a reply or a hint does to the open problem."""

from dataclasses import dataclass, replace

from bot.store.servings import Outcome, Serving
from bot.store.transaction import Transaction
from model.marking import Need, Verdict, mark
from model.teaching.guide import Guide, Mistake

TRIES = 2


@dataclass(frozen=True)
class Marked:
    serving: Serving
    need: Need | None = None
    """What the reply lacked, if it could not be marked. That costs no try."""
    guide: Guide | None = None
    """Not fetched for a right reply."""
    mistake: Mistake | None = None


async def take_reply(tx: Transaction, serving: Serving, reply: str) -> Marked:
    problem, tries = serving.problem, serving.tries + 1
    marked = mark(reply, problem.answer, problem.kind.lang)
    if marked.verdict is Verdict.UNREADABLE:
        return Marked(serving, need=marked.need, guide=await tx.problems.guide(problem.id))
    guide = mistake = None
    outcome: Outcome | None = Outcome.SOLVED
    if marked.verdict is Verdict.WRONG:
        guide = await tx.problems.guide(problem.id)
        mistake = mistake_in(reply, guide, problem.kind.lang)
        outcome = Outcome.ANSWER_SHOWN if tries >= TRIES else None
    slip = mistake.kind if mistake else None
    await tx.attempts.add(serving.id, tries, reply, marked.verdict, slip)
    serving = await tx.servings.save(replace(serving, tries=tries, outcome=outcome))
    return Marked(serving, guide=guide, mistake=mistake)


def mistake_in(reply: str, guide: Guide | None, lang: str) -> Mistake | None:
    for mistake in guide.mistakes if guide else ():
        if mark(reply, mistake.answer, lang).verdict is Verdict.CORRECT:
            return mistake
    return None


async def take_hint(tx: Transaction, serving: Serving, guide: Guide) -> Serving:
    return await tx.servings.save(replace(serving, hints=min(serving.hints + 1, len(guide.hints))))
