"""Who did best, and what was hardest. Nothing here is stored, so a corrected key corrects it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from bot.store.quizzes import Question
from bot.store.votes import Ballot

TOP_FEW = 3


@dataclass(frozen=True)
class Place:
    score: int
    names: tuple[str, ...]


@dataclass(frozen=True)
class Tally:
    question: Question
    right: int
    votes: int


@dataclass(frozen=True)
class Results:
    players: int
    places: tuple[Place, ...]
    hardest: Tally | None


def results_of(questions: Sequence[Question], ballots: Sequence[Ballot]) -> Results:
    """Only right answers count, so neither a missed vote nor a void question costs anyone."""
    scores: Counter[int] = Counter()
    tallies = []
    for question in questions:
        if question.posted and question.right_option is not None:
            cast = [each for each in ballots if each.poll_id == question.posted.poll_id]
            right = [each.user_id for each in cast if each.option == question.right_option]
            scores.update(right)
            tallies.append(Tally(question, len(right), len(cast)))
    names = {each.user_id: each.name for each in ballots}
    return Results(len(names), _places(names, scores), min(tallies, key=_ease, default=None))


def _places(names: dict[int, str], scores: Counter[int]) -> tuple[Place, ...]:
    """Those with the lowest score are never named, unless it is everyone's score."""
    levels = sorted({scores[user_id] for user_id in names}, reverse=True)
    places: list[Place] = []
    for score in levels[:-1] or levels:
        if score and sum(len(place.names) for place in places) < TOP_FEW:
            places.append(Place(score, tuple(n for i, n in names.items() if scores[i] == score)))
    return tuple(places)


def _ease(tally: Tally) -> tuple[bool, Fraction, int]:
    """By the share of right votes, and then by length. Those that nobody tried come last."""
    share = Fraction(tally.right, tally.votes or 1)
    return not tally.votes, share, -len(tally.question.problem.text)
