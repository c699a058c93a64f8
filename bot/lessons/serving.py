"""Which problem a learner gets next."""

from random import Random

from bot.store.accounts import Learner
from bot.store.database import Transaction
from bot.store.problems import Candidate
from bot.store.servings import Outcome, Serving

LATELY = 50
"""How many of a learner's last problems count as seen lately."""
_NOT_LATELY = -1


async def serve_next(tx: Transaction, learner: Learner, random: Random) -> Serving | None:
    """Skip any open problem and open a new one. If the pool has none, the learner waits."""
    if current := await tx.servings.current(learner.id):
        await tx.servings.close(current, Outcome.SKIPPED)
    chosen = await _choose(tx, learner, random)
    await tx.accounts.set_waiting(learner, chosen is None)
    return await tx.servings.open(learner.id, chosen.problem_id) if chosen else None


async def _choose(tx: Transaction, learner: Learner, random: Random) -> Candidate | None:
    """The wording seen longest ago, from the topic seen longest ago. Never a repeat."""
    recent = await tx.servings.recent(learner.id, LATELY)
    topic_seen = {seen.topic: when for when, seen in enumerate(recent)}
    wording_seen = {seen.wording: when for when, seen in enumerate(recent)}

    def last_seen(candidate: Candidate) -> int:
        return wording_seen.get(candidate.wording, _NOT_LATELY)

    kinds = learner.preferences.kinds
    random.shuffle(kinds)
    familiar = []
    for kind in sorted(kinds, key=lambda kind: topic_seen.get(kind.topic, _NOT_LATELY)):
        candidates = await tx.problems.unseen(kind, learner.id)
        if not candidates:
            continue
        random.shuffle(candidates)
        best = min(candidates, key=lambda each: (last_seen(each), each.times_served))
        if last_seen(best) == _NOT_LATELY:
            return best
        familiar.append(best)
    return min(familiar, key=last_seen, default=None)
