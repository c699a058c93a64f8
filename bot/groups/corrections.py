"""Putting quizzes right when a problem is withdrawn, restored or given a new key."""

from dataclasses import replace

from bot.chat.catalogue import Catalogue, Catalogues
from bot.chat.replies import Outgoing
from bot.groups import screens
from bot.groups.closing import close_poll, is_open
from bot.groups.questions import right_option_among
from bot.groups.scores import results_of
from bot.lessons.votes import void_wrong_votes
from bot.store.quizzes import Question, Quiz
from bot.store.transaction import Transaction

NEWS_SECONDS = 7 * 24 * 60 * 60
"""A group is not told that the places of an older quiz have changed."""


async def problem_changed(
    tx: Transaction, catalogues: Catalogues, problem_id: str
) -> list[Outgoing]:
    """Call this after the change. A question with no right option left is void."""
    replies: list[Outgoing] = []
    withdrawn = await tx.withdrawals.of(problem_id)
    for question in await tx.quizzes.questions_on(problem_id):
        quiz = await tx.quizzes.get(question.quiz_id)
        words = catalogues[quiz.group.lang]
        right = None if withdrawn else right_option_among(question.options, question.problem)
        changed = replace(question, right_option=None if question.cut_short else right)
        is_live = quiz.ended_at is None and is_open(question, tx.now)
        if changed != question:
            replies += await (_cut_short if is_live else _rescore)(tx, words, quiz, changed)
        if not withdrawn and (await tx.quizzes.question(question.id)).right_option is None:
            await _excuse_voters(tx, question)
    return replies


async def _cut_short(
    tx: Transaction, words: Catalogue, quiz: Quiz, question: Question
) -> list[Outgoing]:
    """A poll cannot be edited, and it would go on showing the old key to each voter.

    Some have not had their time, so it stays out of the scores whatever its key becomes.
    """
    closing = await close_poll(tx, replace(question, right_option=None, cut_short=True))
    return [*closing, screens.voided(words, quiz, question)]


async def _excuse_voters(tx: Transaction, question: Question) -> None:
    """A void question counts against nobody's progress either."""
    poll_id = question.posted.poll_id if question.posted else None
    ballots = await tx.votes.in_quiz(question.quiz_id)
    await void_wrong_votes(
        tx, question.problem, {b.user_id for b in ballots if b.poll_id == poll_id}
    )


async def _rescore(
    tx: Transaction, words: Catalogue, quiz: Quiz, question: Question
) -> list[Outgoing]:
    ballots = await tx.votes.in_quiz(quiz.id)
    before = results_of(await tx.quizzes.questions(quiz), ballots)
    await tx.quizzes.save_question(question)
    after = results_of(await tx.quizzes.questions(quiz), ballots)
    if quiz.ended_at and tx.now < quiz.ended_at + NEWS_SECONDS and after.places != before.places:
        return [screens.corrected(words, quiz, question, after)]
    return []
