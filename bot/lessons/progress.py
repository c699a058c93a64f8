"""How one learner is getting on."""

from dataclasses import dataclass

from bot.lessons.answering import mistake_in
from bot.lessons.calendar import Calendar
from bot.lessons.ratings import TARGET
from bot.lessons.standing import Standing, standing_of
from bot.store.results import Finish
from bot.store.transaction import Transaction
from model.marking import Verdict
from model.problem import Problem
from model.syllabus import TOPICS, Difficulty, Level

MISSES_SHOWN = 5


@dataclass(frozen=True)
class Mastery:
    topic: str
    share: float
    solved: int
    tried: int


@dataclass(frozen=True)
class Progress:
    topics: list[Mastery]
    """Those that have been tried, the best first."""
    untried: int
    next_topic: str
    tried_this_week: int
    solved_this_week: int
    days_this_week: int


@dataclass(frozen=True)
class Miss:
    problem: Problem
    wrong_replies: list[str]
    feedback: str | None


async def progress_of(tx: Transaction, learner_id: int, level: Level, days: Calendar) -> Progress:
    standing = await standing_of(tx, learner_id)
    ratings = standing.ratings
    topics = [
        Mastery(topic, ratings.mastery(level, topic), ratings[topic].solved, ratings[topic].results)
        for topic in TOPICS[level]
        if ratings[topic].results
    ]
    week = await tx.results.since(learner_id, days.week_start(tx.now))
    week = [each for each in week if each.finish is not Finish.SKIPPED or each.tries]
    return Progress(
        topics=sorted(topics, key=lambda each: -each.share),
        untried=len(TOPICS[level]) - len(topics),
        next_topic=_next_topic(standing, level),
        tried_this_week=len(week),
        solved_this_week=sum(e.finish in (Finish.FIRST_TIME, Finish.WITH_HELP) for e in week),
        days_this_week=len({days.day_of(each.closed_at) for each in week}),
    )


async def misses_of(tx: Transaction, learner_id: int) -> list[Miss]:
    misses = []
    for serving in await tx.servings.missed(learner_id, MISSES_SHOWN):
        problem, attempts = serving.problem, await tx.attempts.of(serving.id)
        replies = [each.reply for each in attempts if each.verdict is Verdict.WRONG]
        guide = await tx.problems.guide(problem.id)
        found = (mistake_in(reply, guide, problem.kind.lang) for reply in replies)
        misses.append(Miss(problem, replies, next((m.feedback for m in found if m), None)))
    return misses


def _next_topic(standing: Standing, level: Level) -> str:
    """The weakest of those that went wrong, or else a new one, or else the least mastered."""
    ratings = standing.ratings
    shaky = [
        topic
        for topic in TOPICS[level]
        if topic in standing.returns
        or (ratings[topic].results and ratings.chance(level, topic, Difficulty.EASY) < TARGET)
    ]
    if shaky:
        return min(shaky, key=lambda topic: ratings[topic].skill)
    return min(TOPICS[level], key=lambda topic: ratings.mastery(level, topic))
