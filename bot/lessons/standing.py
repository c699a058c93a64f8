"""What a learner's results add up to: their ratings, and the topics that should come back.

A standing is only ever worked out from results. So a corrected mark needs no arithmetic to undo
it: the stored standing is dropped, and the next one is right.
"""

import json
from collections.abc import Mapping
from dataclasses import astuple, dataclass, field, replace
from functools import reduce

from bot.lessons.ratings import Rating, Ratings, score_of
from bot.store.results import Finish, Result
from bot.store.transaction import Transaction

GAPS = (3, 6, 12)
"""A missed topic returns after this many problems, and then less often while it goes well."""
RETURNS_AT_MOST_EVERY = 3
"""Or a struggling learner would meet nothing but their own mistakes."""
MOST_REPLAYED = 2_000


@dataclass(frozen=True)
class Return:
    stage: int
    due: int
    """As a count of results."""


@dataclass(frozen=True)
class Standing:
    ratings: Ratings = field(default_factory=lambda: Ratings({}))
    returns: Mapping[str, Return] = field(default_factory=dict)
    results: int = 0
    last_return: int = -RETURNS_AT_MOST_EVERY
    last_serving: int = 0

    @property
    def due_topics(self) -> list[str]:
        """The longest overdue first."""
        coming = self.results + 1
        if coming - self.last_return < RETURNS_AT_MOST_EVERY:
            return []
        due = [topic for topic, each in self.returns.items() if each.due <= coming]
        return sorted(due, key=lambda topic: self.returns[topic].due)

    def after(self, result: Result) -> "Standing":
        topic, count = result.kind.topic, self.results + 1
        solved = result.finish in (Finish.FIRST_TIME, Finish.WITH_HELP)
        missed = result.finish is Finish.SHOWN or result.tries > solved
        returns = dict(self.returns)
        returned = topic in returns and returns[topic].due <= count
        if missed or returned:
            before = returns.pop(topic, Return(0, count))
            stage = 0 if missed else before.stage + (result.finish is Finish.FIRST_TIME)
            if stage < len(GAPS):
                returns[topic] = Return(stage, count + GAPS[stage])
        score = score_of(hints=result.hints, tries=result.tries) if solved else 0
        return Standing(
            # A problem skipped untried says nothing of the learner's skill.
            ratings=self.ratings.after(result.kind, score) if solved or missed else self.ratings,
            returns=returns,
            results=count,
            last_return=count if returned else self.last_return,
            last_serving=result.serving_id,
        )


async def standing_of(tx: Transaction, learner_id: int) -> Standing:
    stored = await tx.results.standing(learner_id)
    standing = _decoded(stored) if stored else Standing()
    newer = await tx.results.after(learner_id, standing.last_serving, MOST_REPLAYED)
    return reduce(Standing.after, newer, standing)


async def updated_standing(tx: Transaction, learner_id: int) -> Standing:
    """Only while no problem is open, or its result would come too late to be counted."""
    standing = await standing_of(tx, learner_id)
    await tx.results.keep_standing(learner_id, _encoded(standing))
    return standing


def _encoded(standing: Standing) -> str:
    ratings = {name: astuple(each) for name, each in standing.ratings.by_name.items()}
    returns = {topic: astuple(each) for topic, each in standing.returns.items()}
    return json.dumps({**vars(standing), "ratings": ratings, "returns": returns})


def _decoded(text: str) -> Standing:
    fields = json.loads(text)
    return replace(
        Standing(**fields),
        ratings=Ratings({name: Rating(*each) for name, each in fields["ratings"].items()}),
        returns={topic: Return(*each) for topic, each in fields["returns"].items()},
    )
