"""What a tutor's decision on a problem does to everybody's marks."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache

from bot.store.attempts import Attempt
from bot.store.flags import Decision, Flag
from bot.store.problems import Authorship
from bot.store.servings import Outcome, Serving
from bot.store.transaction import Transaction
from model.marking import Verdict, mark
from model.problem import Problem
from model.teaching.guide import Guide


@dataclass
class Change:
    """What people must be told."""

    problem_ids: list[str] = field(default_factory=list)
    """Those that were withdrawn, restored or given another key."""
    decided: list[Flag] = field(default_factory=list)
    interrupted: list[Serving] = field(default_factory=list)
    remarked: list[Serving] = field(default_factory=list)

    def __add__(self, other: "Change") -> "Change":
        return Change(
            self.problem_ids + other.problem_ids,
            self.decided + other.decided,
            self.interrupted + other.interrupted,
            self.remarked + other.remarked,
        )


async def keep(tx: Transaction, problem: Problem) -> Change:
    return Change(decided=await tx.flags.decide(problem.id, Decision.KEPT))


async def withdraw(
    tx: Transaction,
    problem: Problem,
    *,
    whole_wording: bool = False,
    decision: Decision = Decision.WITHDRAWN,
) -> Change:
    """Marks on a withdrawn problem stay stored, but count for nothing."""
    change = Change(await tx.withdrawals.withdraw(problem))
    if whole_wording:
        change.problem_ids += await tx.withdrawals.withdraw_wording(problem)
    for problem_id in change.problem_ids:
        await tx.results.drop_standings(problem_id)
        change.decided += await tx.flags.decide(problem_id, decision)
        for serving in await tx.servings.open_on(problem_id):
            change.interrupted.append(await tx.servings.close(serving, Outcome.WITHDRAWN))
    return change


async def restore(tx: Transaction, problem: Problem) -> Change:
    change = Change(await tx.withdrawals.restore(problem))
    for problem_id in change.problem_ids:
        await tx.results.drop_standings(problem_id)
        await tx.flags.reopen(problem_id)
        await tx.problems.pool(problem_id, times_served=1)
    return change


async def publish(
    tx: Transaction, problem: Problem, guide: Guide | None, authorship: Authorship
) -> Change:
    """Put a tutor's problem into use. If its text was in use already, the marks follow its key."""
    before = await tx.problems.find(problem.id)
    await tx.problems.put(problem, guide, authorship)
    if not before:
        return Change()
    await tx.results.drop_standings(problem.id)
    if before.answer == problem.answer:
        return Change([problem.id], await tx.flags.decide(problem.id, Decision.KEPT))
    change = Change([problem.id], await tx.flags.decide(problem.id, Decision.REKEYED))
    change.remarked = await _remark_all(tx, problem)
    for serving in await tx.servings.open_on(problem.id) if authorship.tutor_keyed else ():
        if authorship.tutor_id not in await tx.classes.tutors_of(serving.learner_id):
            change.interrupted.append(await tx.servings.close(serving, Outcome.WITHDRAWN))
    return change


async def overrule(tx: Transaction, serving: Serving, attempt: Attempt, verdict: Verdict) -> Change:
    """A tutor's word on one reply. A later change of key leaves it alone."""
    await tx.attempts.remark(replace(attempt, verdict=verdict, overruled=True))
    await tx.results.drop_standing(serving.learner_id)
    verdicts = [each.verdict for each in await tx.attempts.of(serving.id)]
    settled = await tx.servings.save(_settled(serving, verdicts))
    user_id = (await tx.accounts.learner(serving.learner_id)).user_id
    flag = await tx.flags.find(serving.problem.id, user_id)
    if flag and not flag.decision:
        await tx.flags.save(replace(flag, decision=Decision.REMARKED))
    return Change(remarked=[] if settled == serving else [settled])


async def _remark_all(tx: Transaction, problem: Problem) -> list[Serving]:
    @cache
    def verdict_on(reply: str) -> Verdict:
        return mark(reply, problem.answer, problem.kind.lang).verdict

    changed = []
    for serving in await tx.servings.tried(problem.id):
        verdicts = []
        for attempt in await tx.attempts.of(serving.id):
            verdicts.append(attempt.verdict if attempt.overruled else verdict_on(attempt.reply))
            await tx.attempts.remark(replace(attempt, verdict=verdicts[-1]))
        settled = _settled(serving, verdicts)
        if settled != serving:
            changed.append(await tx.servings.save(settled))
    return changed


def _settled(serving: Serving, verdicts: Sequence[Verdict]) -> Serving:
    if Verdict.CORRECT in verdicts:
        return replace(serving, outcome=Outcome.SOLVED, tries=verdicts.index(Verdict.CORRECT) + 1)
    if Verdict.UNREADABLE in verdicts:
        # The new key asks for something that the learner was never asked for.
        return replace(serving, outcome=Outcome.WITHDRAWN)
    outcome = Outcome.ANSWER_SHOWN if serving.outcome is Outcome.SOLVED else serving.outcome
    return replace(serving, outcome=outcome, tries=len(verdicts))
