"""Runs every quiz. All that it knows is in the database, so a restart only delays it."""

from dataclasses import replace

from telegram import Bot

from bot.chat.catalogue import Catalogue
from bot.chat.flags import flag_button
from bot.chat.replies import Outgoing, QuizPoll
from bot.groups import menus, screens, voting
from bot.groups.closing import close_poll
from bot.groups.questions import choices_for, default_seconds, most_varied
from bot.groups.scores import results_of
from bot.handlers.turn import School
from bot.inbox.events import lane_of_poll
from bot.outbox.calls import Receipt
from bot.store.groups import Group
from bot.store.quizzes import Posted, Question, Quiz
from bot.store.transaction import Transaction

POOL_PATIENCE_SECONDS = 120
ABANDONED_SECONDS = 60 * 60
"""After so long an absence, a quiz is ended and not carried on: its class has gone home."""


class Quizmaster:
    def __init__(self, school: School, bot: Bot) -> None:
        self._school = school
        self._bot = bot

    async def start(
        self, tx: Transaction, group: Group, thread_id: int | None, length: int, seconds: int | None
    ) -> list[Outgoing]:
        quiz = await tx.quizzes.start(group, thread_id, length, seconds)
        return [screens.opening(self._words(quiz), quiz), *await self._ask(tx, quiz, [])]

    async def stop(self, tx: Transaction, quiz: Quiz) -> list[Outgoing]:
        """Close the open question. The results follow once its last votes are in."""
        await tx.quizzes.save(replace(quiz, stopping=True))
        questions = await tx.quizzes.questions(quiz)
        return await close_poll(tx, questions[-1]) if questions else []

    async def move_on(self, tx: Transaction, quiz: Quiz, *, caught_up: bool) -> list[Outgoing]:
        """For a quiz with no open question. The results wait for votes that are on their way."""
        questions = await tx.quizzes.questions(quiz)
        if _goes_on(quiz, questions, tx.now):
            return await self._ask(tx, quiz, questions)
        lanes = [lane_of_poll(each.posted.poll_id) for each in questions if each.posted]
        if not caught_up or any([await tx.inbox.holds(lane) for lane in lanes]):
            return []
        return await self.finish(tx, quiz)

    async def finish(self, tx: Transaction, quiz: Quiz) -> list[Outgoing]:
        await end_quietly(tx, quiz)
        words, questions = self._words(quiz), await tx.quizzes.questions(quiz)
        replies: list[Outgoing] = []
        if quiz.waiting_since is not None and not quiz.stopping:
            replies.append(screens.in_quiz(quiz, words.say("quiz.ran-out")))
            if not questions:
                return replies
        results = results_of(questions, await tx.votes.in_quiz(quiz.id))
        buttons = menus.after_quiz(words, self._bot.link)
        replies.append(screens.standings(words, quiz, results, buttons))
        if hardest := results.hardest:
            code = hardest.question.problem.id
            guide, flag = await tx.problems.guide(code), flag_button(words, code)
            replies.append(screens.worked_through(words, quiz, hardest, guide, flag))
        return replies

    async def poll_sent(
        self, tx: Transaction, poll: QuizPoll, receipt: Receipt | None
    ) -> list[Outgoing]:
        """A question's time starts now, however long its poll waited to be sent."""
        question = await tx.quizzes.question(poll.question_id)
        quiz = await tx.quizzes.get(question.quiz_id)
        if not receipt:
            await end_quietly(tx, quiz)
            notice = screens.in_quiz(quiz, self._words(quiz).say("quiz.refused"))
            return [notice] if quiz.ended_at is None else []
        if receipt.chat_id != poll.chat_id:
            await tx.groups.move(poll.chat_id, receipt.chat_id)
        deadline = tx.now + poll.seconds
        posted = Posted(receipt.poll_id, receipt.chat_id, receipt.message_id, deadline)
        question = replace(question, posted=posted)
        await tx.quizzes.save_question(question)
        await voting.count_held(tx, question, receipt.poll_id)
        overtaken = question.cut_short or quiz.stopping or quiz.ended_at is not None
        return await close_poll(tx, question) if overtaken else []

    async def _ask(self, tx: Transaction, quiz: Quiz, asked: list[Question]) -> list[Outgoing]:
        """Each problem is chosen only when it is due, so none that was withdrawn is asked."""
        words, random = self._words(quiz), self._school.random
        candidates = await tx.quizzes.candidates(quiz.group)
        for problem in most_varied(candidates, [each.problem for each in asked], random):
            guide = await tx.problems.guide(problem.id)
            choices = choices_for(problem, guide.mistakes if guide else (), words, random)
            if not choices:
                continue
            await tx.problems.mark_used(problem.id)
            await tx.quizzes.save(replace(quiz, waiting_since=None))
            return screens.asking(
                words,
                quiz,
                await tx.quizzes.add_question(quiz, problem, choices.options, choices.right_option),
                number=_counted(asked) + 1,
                seconds=quiz.seconds or default_seconds(problem),
                guide=guide,
                flag=flag_button(words, problem.id),
            )
        if quiz.waiting_since is not None:
            return []
        await tx.quizzes.save(replace(quiz, waiting_since=tx.now))
        return [screens.in_quiz(quiz, words.say("quiz.waiting"))]

    def _words(self, quiz: Quiz) -> Catalogue:
        return self._school.catalogues[quiz.group.lang]


async def end_quietly(tx: Transaction, quiz: Quiz) -> None:
    if quiz.ended_at is None:
        await tx.quizzes.save(replace(quiz, ended_at=tx.now))


def _goes_on(quiz: Quiz, questions: list[Question], now: float) -> bool:
    if quiz.stopping or _counted(questions) >= quiz.length:
        return False
    if quiz.waiting_since is not None:
        return now < quiz.waiting_since + POOL_PATIENCE_SECONDS
    last = questions[-1].posted if questions else None
    return last is None or now < last.deadline + ABANDONED_SECONDS


def _counted(questions: list[Question]) -> int:
    return sum(not question.cut_short for question in questions)
