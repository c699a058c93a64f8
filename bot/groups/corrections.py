"""Putting quizzes right when a problem is withdrawn, restored or given a new key."""

from dataclasses import replace

from bot.chat.catalogue import Catalogue, Catalogues
from bot.chat.replies import Outgoing
from bot.groups import screens
from bot.groups.closing import close_poll, is_open
from bot.groups.questions import right_option_among
from bot.groups.scores import results_of
from bot.store.quizzes import Question, Quiz
from bot.store.transaction import Transaction

NEWS_SECONDS = 7 * 24 * 60 * 60
"""A group is not told that the places of an older quiz have changed."""


async def problem_changed(
    tx: Transaction, catalogues: Catalogues, problem_id: str
) -> list[Outgoing]:
    """Call this after the change. A question with no right option left is void."""
    replies: list[Outgoing] = []
    withdrawn = await tx.quizzes.is_withdrawn(problem_id)
    for question in await tx.quizzes.questions_on(problem_id):
        quiz = await tx.quizzes.get(question.quiz_id)
        words = catalogues[quiz.group.lang]
        right = None if withdrawn else right_option_among(question.options, question.problem)
        if right != question.right_option:
            replies += await _rekey(tx, words, quiz, replace(question, right_option=right))
    return replies


async def _rekey(
    tx: Transaction, words: Catalogue, quiz: Quiz, question: Question
) -> list[Outgoing]:
    if quiz.ended_at is None and is_open(question, tx.now) and not question.cut_short:
        # A poll cannot be edited, and it would go on showing the old key to each voter.
        closing = await close_poll(tx, replace(question, cut_short=True))
        return [*closing, screens.voided(words, quiz, question)]
    ballots = await tx.votes.in_quiz(quiz.id)
    before = results_of(await tx.quizzes.questions(quiz), ballots)
    await tx.quizzes.save_question(question)
    after = results_of(await tx.quizzes.questions(quiz), ballots)
    if quiz.ended_at and tx.now < quiz.ended_at + NEWS_SECONDS and after.places != before.places:
        return [screens.corrected(words, quiz, question, after)]
    return []
