"""An invented past, so that the bench can time a large database."""

import math
import sqlite3
from contextlib import closing
from pathlib import Path

ANSWERS_A_DAY = 10
"""From each learner."""
ANSWERS_FOR_EACH_PROBLEM = 10
_DAY_SECONDS = 24 * 60 * 60
_LOCK_PATIENCE_SECONDS = 60

_NUMBERS = "WITH RECURSIVE numbers (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers LIMIT {})"
_STATEMENTS = (
    "UPDATE members SET joined_at = 0",
    """UPDATE servings SET outcome = coalesce(outcome, 'skipped'), served_at = served_at - :span,
           closed_at = coalesce(closed_at, served_at) - :span""",
    """CREATE TEMP TABLE originals AS
       SELECT * FROM problems WHERE id IN (SELECT problem_id FROM pool)""",
    f"""{_NUMBERS.format(":problems")}
        INSERT INTO problems (id, lang, level, topic, difficulty, text, wording, equations, answer)
        SELECT :total || '-' || n, lang, level, topic, difficulty, text, wording, equations, answer
        FROM numbers CROSS JOIN originals
        WHERE originals.rowid = n % (SELECT count(*) FROM originals) + 1""",
    f"""{_NUMBERS.format(":answers")}
        INSERT INTO servings (learner_id, problem_id, purpose, tries, outcome, served_at, closed_at)
        SELECT n % :learners + 1, :total || '-' || (n * :problems / :answers), 'practice', 1,
               iif(n % 7, 'solved', 'answer-shown'), moment, moment
        FROM (SELECT n, :now - :span + :span * n / :answers AS moment FROM numbers)""",
    """INSERT INTO attempts (serving_id, number, reply, verdict, marked_at)
       SELECT id, 1, '12', iif(outcome = 'solved', 'correct', 'wrong'), closed_at
       FROM servings ORDER BY id DESC LIMIT :answers""",
)


def invent_history(database: Path, total: int, now: float) -> None:
    """Let days pass, in which every learner practises, until `total` answers are stored."""
    with closing(sqlite3.connect(database, _LOCK_PATIENCE_SECONDS)) as connection:
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            [(learners, stored)] = connection.execute(
                "SELECT (SELECT count(*) FROM learners), (SELECT count(*) FROM attempts)"
            )
            answers = max(0, total - stored)
            values = {
                "now": now,
                "total": total,
                "learners": learners,
                "answers": answers,
                "problems": math.ceil(answers / ANSWERS_FOR_EACH_PROBLEM),
                "span": _DAY_SECONDS * answers / learners / ANSWERS_A_DAY,
            }
            for statement in _STATEMENTS:
                connection.execute(statement, values)
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
