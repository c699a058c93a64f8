"""What a flag does."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from bot.lessons.corrections import Change, withdraw
from bot.store.flags import Cause, Decision, Flag
from bot.store.transaction import Transaction
from model.problem import Problem

MAX_REASON = 500
"""Characters, over all that one person says about one problem."""


class Effect(StrEnum):
    NOTED = "noted"
    REASON_ADDED = "reason-added"
    REPEATED = "repeated"
    ALREADY_WITHDRAWN = "already-withdrawn"
    WITHDRAWN = "withdrawn"
    WORDING_WITHDRAWN = "wording-withdrawn"


@dataclass(frozen=True)
class Flagged:
    flag: Flag
    effect: Effect
    reason_cut: bool
    is_news: bool = False
    """It has just joined the tutors' queue."""
    change: Change = field(default_factory=Change)


async def raise_flag(tx: Transaction, problem: Problem, new: Flag) -> Flagged:
    """Count a flag once for each person, keeping all their notes. A tutor's withdraws."""
    before = await tx.flags.find(problem.id, new.user_id)
    old = before or replace(new, cause=None, note="")
    notes = "\n".join(dict.fromkeys(f"{old.note}\n{new.note}".strip().splitlines()))
    cut = len(notes) > MAX_REASON
    flag = replace(
        old, by_tutor=new.by_tutor, cause=new.cause or old.cause, note=notes[:MAX_REASON]
    )
    if flag.by_tutor:
        await tx.flags.save(replace(flag, decision=Decision.WITHDRAWN))
        whole = flag.cause is Cause.WORDING
        change = await withdraw(tx, problem, whole_wording=whole)
        effect = Effect.WORDING_WITHDRAWN if whole else Effect.WITHDRAWN
        return Flagged(flag, effect, cut, change=change)
    if await tx.withdrawals.of(problem.id):
        await tx.flags.save(replace(flag, decision=Decision.WITHDRAWN))
        return Flagged(flag, Effect.ALREADY_WITHDRAWN, cut)
    if flag == before:
        return Flagged(flag, Effect.REPEATED, cut)
    # Only something that the tutor has not yet read brings a settled flag back.
    reopens = old.decision is not None and (flag.note != old.note or not old.cause)
    await tx.flags.save(replace(flag, decision=None) if reopens else flag)
    effect = Effect.REASON_ADDED if before else Effect.NOTED
    return Flagged(flag, effect, cut, is_news=reopens or not before)
