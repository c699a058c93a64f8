"""Quizzes and their questions."""

import json
import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass

from bot.store.groups import Group, group_from
from bot.store.problems import problem_from
from bot.store.tables import Tables, Value
from model.problem import Answer, Part, Problem

LATELY = 200
"""How many of a group's last questions are kept from coming again."""
CANDIDATES_OF_A_TOPIC = 8


@dataclass(frozen=True)
class Quiz:
    id: int
    group: Group
    """With its choices as they were at the start."""
    thread_id: int | None
    length: int
    seconds: int | None
    """With none, each question gets the time that suits it."""
    stopping: bool
    waiting_since: float | None
    """When the pool was first found to have no next question."""
    ended_at: float | None


@dataclass(frozen=True)
class Posted:
    """A question's poll, once Telegram has taken it."""

    poll_id: str
    chat_id: int
    message_id: int
    deadline: float


@dataclass(frozen=True)
class Choice:
    text: str
    answer: Answer


@dataclass(frozen=True)
class Question:
    id: int
    quiz_id: int
    problem: Problem
    options: tuple[Choice, ...]
    right_option: int | None
    """None while the question is void."""
    cut_short: bool
    """It was voided while it was open, so another is asked in its place."""
    posted: Posted | None


class Quizzes(Tables):
    async def start(
        self, group: Group, thread_id: int | None, length: int, seconds: int | None
    ) -> Quiz:
        [row] = await self._run(
            """INSERT INTO quizzes
                   (chat_id, lang, level, difficulty, topic, thread_id, length, seconds)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING *""",
            group.chat_id,
            group.lang,
            group.level,
            group.difficulty,
            group.topic,
            thread_id,
            length,
            seconds,
        )
        return _quiz(row)

    async def get(self, quiz_id: int) -> Quiz:
        [row] = await self._run("SELECT * FROM quizzes WHERE id = ?", quiz_id)
        return _quiz(row)

    async def latest(self, chat_id: int) -> Quiz | None:
        rows = await self._run(
            "SELECT * FROM quizzes WHERE chat_id = ? ORDER BY id DESC LIMIT 1", chat_id
        )
        return _quiz(rows[0]) if rows else None

    async def due(self, before: float) -> list[Quiz]:
        """Running quizzes with no question that is on its way, or was still open at this time."""
        rows = await self._run(
            """SELECT * FROM quizzes WHERE ended_at IS NULL AND NOT EXISTS
                   (SELECT 1 FROM quiz_questions
                    WHERE quiz_id = quizzes.id AND (deadline IS NULL OR deadline > ?))""",
            before,
        )
        return [_quiz(row) for row in rows]

    async def waiting(self) -> list[Quiz]:
        rows = await self._run(
            "SELECT * FROM quizzes WHERE ended_at IS NULL AND waiting_since IS NOT NULL"
        )
        return [_quiz(row) for row in rows]

    async def save(self, quiz: Quiz) -> None:
        await self._run(
            "UPDATE quizzes SET stopping = ?, waiting_since = ?, ended_at = ? WHERE id = ?",
            quiz.stopping,
            quiz.waiting_since,
            quiz.ended_at,
            quiz.id,
        )

    async def candidates(self, group: Group) -> list[Problem]:
        """Pooled problems that the group has not had lately, the least served first."""
        rows = await self._run(
            """SELECT problems.* FROM problems JOIN (
                   SELECT problem_id, times_served,
                          row_number() OVER (PARTITION BY topic ORDER BY times_served, id) AS place
                   FROM pool
                   WHERE lang = ? AND level = ? AND difficulty = ? AND topic = coalesce(?, topic)
                   AND problem_id NOT IN
                       (SELECT problem_id FROM quiz_questions JOIN quizzes ON quizzes.id = quiz_id
                        WHERE quizzes.chat_id = ? ORDER BY quiz_questions.id DESC LIMIT ?)
               ) ON problems.id = problem_id WHERE place <= ? ORDER BY times_served, place""",
            group.lang,
            group.level,
            group.difficulty,
            group.topic,
            group.chat_id,
            LATELY,
            CANDIDATES_OF_A_TOPIC,
        )
        return [problem_from(row) for row in rows]

    async def add_question(
        self, quiz: Quiz, problem: Problem, options: Sequence[Choice], right_option: int
    ) -> Question:
        [(question_id,)] = await self._run(
            """INSERT INTO quiz_questions (quiz_id, problem_id, options, right_option)
               VALUES (?, ?, ?, ?) RETURNING id""",
            quiz.id,
            problem.id,
            json.dumps([(each.text, [part.record() for part in each.answer]) for each in options]),
            right_option,
        )
        return Question(question_id, quiz.id, problem, tuple(options), right_option, False, None)

    async def save_question(self, question: Question) -> None:
        posted = question.posted
        await self._run(
            """UPDATE quiz_questions SET right_option = ?, cut_short = ?,
                   poll_id = ?, chat_id = ?, message_id = ?, deadline = ? WHERE id = ?""",
            question.right_option,
            question.cut_short,
            posted.poll_id if posted else None,
            posted.chat_id if posted else None,
            posted.message_id if posted else None,
            posted.deadline if posted else None,
            question.id,
        )

    async def question(self, question_id: int) -> Question:
        [question] = await self._questions("quiz_questions.id = ?", question_id)
        return question

    async def question_of_poll(self, poll_id: str) -> Question | None:
        return next(iter(await self._questions("poll_id = ?", poll_id)), None)

    async def questions(self, quiz: Quiz) -> list[Question]:
        return await self._questions("quiz_id = ?", quiz.id)

    async def questions_on(self, problem_id: str) -> list[Question]:
        return await self._questions("problem_id = ?", problem_id)

    async def forget(self, user_id: int) -> None:
        await self._run("DELETE FROM quiz_votes WHERE user_id = ?", user_id)

    async def _questions(self, condition: str, value: Value) -> list[Question]:
        rows = await self._run(
            f"""SELECT problems.*, quiz_questions.id AS question, quiz_id, options, right_option,
                       cut_short, poll_id, chat_id, message_id, deadline
                FROM quiz_questions JOIN problems ON problems.id = problem_id
                WHERE {condition} ORDER BY quiz_questions.id""",
            value,
        )
        return [_question(row) for row in rows]


def _quiz(row: sqlite3.Row) -> Quiz:
    return Quiz(
        id=row["id"],
        group=group_from(row),
        thread_id=row["thread_id"],
        length=row["length"],
        seconds=row["seconds"],
        stopping=bool(row["stopping"]),
        waiting_since=row["waiting_since"],
        ended_at=row["ended_at"],
    )


def _question(row: sqlite3.Row) -> Question:
    posted = Posted(row["poll_id"], row["chat_id"], row["message_id"], row["deadline"])
    return Question(
        id=row["question"],
        quiz_id=row["quiz_id"],
        problem=problem_from(row),
        options=tuple(
            Choice(text, tuple(map(Part.from_record, parts)))
            for text, parts in json.loads(row["options"])
        ),
        right_option=row["right_option"],
        cut_short=bool(row["cut_short"]),
        posted=posted if row["poll_id"] else None,
    )
