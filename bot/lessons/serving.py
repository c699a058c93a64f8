"""Which problem a learner gets next."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from bot.lessons.standing import Standing, updated_standing
from bot.store.accounts import Learner
from bot.store.problems import Candidate
from bot.store.servings import Outcome, Purpose, Seen, Serving
from bot.store.transaction import Transaction
from model.syllabus import Difficulty, Kind

LATELY = 50
"""How many of a learner's last problems count as seen lately."""
_NOT_LATELY = -1
_RANK = {difficulty: rank for rank, difficulty in enumerate(Difficulty)}


async def serve_next(tx: Transaction, learner: Learner, random: Random) -> Serving | None:
    """Skip any open problem and open a new one. If the pool has none, the learner waits."""
    await skip_open(tx, learner)
    chosen = await _choose(tx, learner, random)
    await tx.accounts.set_waiting(learner, chosen is None)
    if not chosen:
        return None
    await tx.problems.mark_used(chosen.problem_id)
    if homework_id := learner.homework_id:
        return await tx.servings.open(learner.id, chosen.problem_id, Purpose.HOMEWORK, homework_id)
    await tx.accounts.set_task(learner, None)
    purpose = Purpose.REVISION if learner.task else Purpose.PRACTICE
    return await tx.servings.open(learner.id, chosen.problem_id, purpose)


async def skip_open(tx: Transaction, learner: Learner) -> None:
    current = await tx.servings.current(learner.id)
    if not current:
        return
    is_put_aside = (
        current.homework_id != learner.homework_id or current.problem.kind not in learner.kinds
    )
    if current.homework_id and is_put_aside and not current.tries + current.hints:
        # Leaving homework for another day, or another language, must not cost one of its problems.
        current = replace(current, purpose=Purpose.PRACTICE, homework_id=None)
    await tx.servings.close(current, Outcome.SKIPPED)


async def awaited_kinds(tx: Transaction) -> list[Kind]:
    """What people are waiting for. A student at the screen comes before a worksheet."""
    learners, orders = await tx.accounts.waiting(), await tx.sheets.waiting()
    return [
        *(kind for learner in learners for kind in learner.kinds),
        *(kind for order in orders.values() for kind in order.kinds),
    ]


async def _choose(tx: Transaction, learner: Learner, random: Random) -> Candidate | None:
    """The first kind in turn that has a new wording, or else the wording seen longest ago."""
    recent = await tx.servings.recent(learner.id, LATELY)
    wording_seen = {seen.wording: when for when, seen in enumerate(recent)}
    sums_seen = {seen.equations for seen in recent}

    def last_seen(candidate: Candidate) -> int:
        return wording_seen.get(candidate.wording, _NOT_LATELY)

    def staleness(candidate: Candidate) -> tuple[int, bool, bool, int]:
        is_same_sum = candidate.equations in sums_seen
        return (
            last_seen(candidate),
            not candidate.from_own_tutor,
            is_same_sum,
            candidate.times_served,
        )

    standing = await updated_standing(tx, learner.id)
    for kinds in _in_turn(learner.kinds, standing, recent, random):
        familiar = []
        for kind in kinds:
            candidates = await tx.problems.unseen(kind, learner.id, learner.homework_id)
            if not candidates:
                continue
            random.shuffle(candidates)
            best = min(candidates, key=staleness)
            if last_seen(best) == _NOT_LATELY:
                return best
            familiar.append(best)
        if familiar:
            return min(familiar, key=last_seen)
    return None


def _in_turn(
    kinds: Sequence[Kind], standing: Standing, recent: Sequence[Seen], random: Random
) -> tuple[list[Kind], list[Kind]]:
    """The kinds at or beside the difficulty that suits, and then those that are a last resort."""
    topic_seen = {seen.topic: when for when, seen in enumerate(recent)}
    topics = list(dict.fromkeys(kind.topic for kind in kinds))
    random.shuffle(topics)
    topics.sort(key=lambda topic: topic_seen.get(topic, _NOT_LATELY))
    turn = list(dict.fromkeys([*(each for each in standing.due_topics if each in topics), *topics]))
    level, is_fixed = kinds[0].level, len(kinds) == len(topics)
    aims = {
        topic: kinds[0].difficulty if is_fixed else standing.ratings.aim(level, topic, random)
        for topic in topics
    }

    def miss(kind: Kind) -> int:
        return abs(_RANK[kind.difficulty] - _RANK[aims[kind.topic]])

    ordered = sorted(kinds, key=lambda kind: (miss(kind), turn.index(kind.topic)))
    return [k for k in ordered if miss(k) <= 1], [k for k in ordered if miss(k) > 1]
