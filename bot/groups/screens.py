"""What a quiz says."""

import re
from collections.abc import Sequence

from telegram.constants import MessageLimit, PollLimit

from bot.chat.catalogue import Catalogue
from bot.chat.layout import lines, paragraphs
from bot.chat.replies import Button, Keyboard, Message, Outgoing, QuizPoll
from bot.chat.voice import MIXED_TOPICS
from bot.groups.scores import Place, Results, Tally
from bot.store.groups import Group
from bot.store.quizzes import Question, Quiz
from model.amounts import write_answer
from model.teaching.guide import Guide

NAMES_IN_A_PLACE = 10
CHECKED = "✓"
_BETWEEN_PARTS = re.compile(r"(?<![.:?])\n\n")
_BETWEEN_STEPS = re.compile(r"(?<![.:?])\n(?![=•])")


def in_quiz(quiz: Quiz, text: str, keyboard: Keyboard = ()) -> Message:
    return Message(quiz.group.chat_id, text, keyboard, quiz.thread_id)


def choices_of(words: Catalogue, group: Group) -> str:
    return words.say(
        "group.choices",
        level=words.say(f"level.{group.level}"),
        difficulty=words.say(f"difficulty.{group.difficulty}"),
        topic=words.say(f"topic.{group.topic or MIXED_TOPICS}"),
    )


def opening(words: Catalogue, quiz: Quiz) -> Message:
    text = words.say("quiz.opening", count=quiz.length, choices=choices_of(words, quiz.group))
    return in_quiz(quiz, text)


def asking(
    words: Catalogue,
    quiz: Quiz,
    question: Question,
    *,
    number: int,
    seconds: int,
    guide: Guide | None,
    flag: Button,
) -> list[Outgoing]:
    """A problem that is too long for a poll goes just before it, as a message."""
    assert question.right_option is not None
    problem = question.problem
    heading = words.say("quiz.heading", number=number, length=quiz.length, code=problem.id)
    text = f"{heading}\n\n{problem.text}"
    fits = len(text) <= PollLimit.MAX_QUESTION_LENGTH
    poll = QuizPoll(
        chat_id=quiz.group.chat_id,
        question_id=question.id,
        question=text if fits else f"{heading}\n\n{words.say('quiz.see-above')}",
        options=tuple(option.text for option in question.options),
        right_option=question.right_option,
        seconds=seconds,
        explanation=explanation_in(guide) if guide else None,
        keyboard=((flag,),),
        thread_id=quiz.thread_id,
    )
    return [poll] if fits else [in_quiz(quiz, text), poll]


def voided(words: Catalogue, quiz: Quiz, question: Question) -> Message:
    return in_quiz(quiz, words.say("quiz.voided", code=question.problem.id))


def standings(words: Catalogue, quiz: Quiz, results: Results, keyboard: Keyboard) -> Message:
    players = words.say("quiz.players", count=results.players)
    thanks = players if results.players else words.say("quiz.no-players")
    text = paragraphs(f"{words.say('quiz.over')} {thanks}", _top(words, results))
    return in_quiz(quiz, text, keyboard)


def corrected(words: Catalogue, quiz: Quiz, question: Question, results: Results) -> Message:
    news = words.say("quiz.corrected", code=question.problem.id)
    return in_quiz(quiz, paragraphs(news, _top(words, results)))


def worked_through(
    words: Catalogue, quiz: Quiz, hardest: Tally, guide: Guide | None, flag: Button
) -> Message:
    problem = hardest.question.problem
    heading = words.say("quiz.hardest", code=problem.id)
    answer = words.say("quiz.answer", answer=write_answer(problem.answer, words))
    text = paragraphs(heading, problem.text, guide.solution if guide else answer)
    if len(text) > MessageLimit.MAX_TEXT_LENGTH:
        text = paragraphs(heading, problem.text, answer)
    return in_quiz(quiz, text, ((flag,),))


def explanation_in(guide: Guide) -> str | None:
    """The fullest help that fits. Telegram shows it to whoever votes wrongly."""
    solution = guide.solution.split("\n\n")
    unchecked = [each for each in solution if not each.endswith(CHECKED)]
    # The first hint only repeats the question, and the last follows on from the one before it.
    hints = guide.hints[1:] or guide.hints
    for parts in (solution, unchecked, hints, *([hint] for hint in hints)):
        text = _folded(parts)
        if 0 < len(text) <= PollLimit.MAX_EXPLANATION_LENGTH:
            return text
    return None


def _folded(parts: Sequence[str]) -> str:
    """A poll's explanation has only three lines, so steps are run together."""
    last = PollLimit.MAX_EXPLANATION_LINE_FEEDS
    rows = [*parts[:last], _BETWEEN_PARTS.sub(". ", "\n\n".join(parts[last:]))]
    return lines(
        *(_BETWEEN_STEPS.sub("; ", row.replace("\n\n", " ")).replace("\n", " ") for row in rows)
    )


def _top(words: Catalogue, results: Results) -> str:
    places = [_place(words, place) for place in results.places]
    return lines(words.say("quiz.top"), *places) if places else ""


def _place(words: Catalogue, place: Place) -> str:
    names = words.say("list.comma").join(
        name or words.say("quiz.unnamed") for name in place.names[:NAMES_IN_A_PLACE]
    )
    if (others := len(place.names) - NAMES_IN_A_PLACE) > 0:
        names = words.say("quiz.and-others", names=names, count=others)
    return words.say("quiz.place", names=names, count=place.score)
