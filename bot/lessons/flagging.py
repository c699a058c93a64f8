"""What a flag does."""

from dataclasses import dataclass, replace
from enum import StrEnum

from bot.store.accounts import Learner
from bot.store.database import Transaction
from bot.store.flags import Flag
from bot.store.servings import Outcome

MAX_REASON = 500
"""Characters, over all that one person says about one problem."""


class Effect(StrEnum):
    NOTED = "noted"
    NOTED_WITHOUT_REASON = "noted-without-reason"
    REASON_ADDED = "reason-added"
    REPEATED = "repeated"
    WITHDRAWN = "withdrawn"


@dataclass(frozen=True)
class Flagged:
    effect: Effect
    reason_cut: bool
    interrupted: tuple[Learner, ...] = ()
    """Those who were working on the problem when it was withdrawn."""


async def raise_flag(tx: Transaction, flag: Flag) -> Flagged:
    """Count a flag once for each person, keeping all their reasons. A tutor's withdraws."""
    before = await tx.flags.reason(flag.problem_id, flag.user_id)
    reasons = "\n".join(dict.fromkeys(f"{before or ''}\n{flag.reason}".strip().splitlines()))
    await tx.flags.save(replace(flag, reason=reasons[:MAX_REASON]))
    cut = len(reasons) > MAX_REASON
    if flag.by_tutor:
        return Flagged(Effect.WITHDRAWN, cut, await _withdraw(tx, flag))
    if before is None:
        return Flagged(Effect.NOTED if reasons else Effect.NOTED_WITHOUT_REASON, cut)
    return Flagged(Effect.REPEATED if reasons == before else Effect.REASON_ADDED, cut)


async def _withdraw(tx: Transaction, flag: Flag) -> tuple[Learner, ...]:
    interrupted = await tx.accounts.working_on(flag.problem_id)
    await tx.problems.withdraw(flag.problem_id, flag.user_id)
    await tx.servings.close_for_everyone(flag.problem_id, Outcome.WITHDRAWN)
    return tuple(interrupted)
