"""Making a problem into a multiple-choice question."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from telegram.constants import PollLimit

from bot.chat.catalogue import Catalogue
from bot.store.quizzes import Choice
from model.amounts import write_answer
from model.marking import Verdict, mark
from model.problem import Problem
from model.syllabus import Difficulty, Level
from model.teaching.guide import Mistake
from model.teaching.options import wrong_options

LENGTHS = range(1, 31)
DEFAULT_LENGTH = 5
SECONDS = range(5, 601)

LEAST_DEFAULT_SECONDS = 60
_STEP_SECONDS = 15
_SHORT_TEXT = 120
_CHARACTERS_A_STEP = 60
_LEVEL_STEPS = {Level.ELEMENTARY: 0, Level.OL: 4}
_DIFFICULTY_STEPS = {Difficulty.EASY: 0, Difficulty.MEDIUM: 1, Difficulty.HARD: 3}


@dataclass(frozen=True)
class Choices:
    options: tuple[Choice, ...]
    right_option: int


def default_seconds(problem: Problem) -> int:
    reading = max(0, len(problem.text) - _SHORT_TEXT) // _CHARACTERS_A_STEP
    steps = reading + _LEVEL_STEPS[problem.kind.level] + _DIFFICULTY_STEPS[problem.kind.difficulty]
    return min(LEAST_DEFAULT_SECONDS + _STEP_SECONDS * steps, SECONDS[-1])


def most_varied(
    candidates: Sequence[Problem], asked: Sequence[Problem], random: Random
) -> Iterator[Problem]:
    """New wordings first, from the topics asked least. Otherwise the order is kept."""
    wordings = {problem.wording for problem in asked}
    times = Counter(problem.kind.topic for problem in asked)
    luck = {topic: random.random() for topic in sorted({p.kind.topic for p in candidates})}
    yield from sorted(
        candidates,
        key=lambda each: (each.wording in wordings, times[each.kind.topic], luck[each.kind.topic]),
    )


def choices_for(
    problem: Problem, mistakes: Sequence[Mistake], words: Catalogue, random: Random
) -> Choices | None:
    """None unless the options fit a poll, read differently, and hold just one right answer."""
    answers = (problem.answer, *wrong_options(problem.answer, mistakes, random))
    right, *wrong = options = [Choice(write_answer(each, words), each) for each in answers]
    texts = {option.text for option in options}
    if len(texts) < len(options) or max(map(len, texts)) > PollLimit.MAX_OPTION_LENGTH:
        return None
    if any(_is_right(option, problem) for option in wrong):
        return None
    random.shuffle(options)
    return Choices(tuple(options), options.index(right))


def right_option_among(options: Sequence[Choice], problem: Problem) -> int | None:
    """For a problem whose key may have changed since these options were written."""
    right = [at for at, option in enumerate(options) if _is_right(option, problem)]
    return right[0] if len(right) == 1 else None


def _is_right(option: Choice, problem: Problem) -> bool:
    if option.answer == problem.answer:
        return True
    return mark(option.text, problem.answer, problem.kind.lang).verdict is Verdict.CORRECT
