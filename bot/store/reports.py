"""Whole tables for people to read, over a connection that cannot write or hold up the bot."""

import sqlite3
from collections.abc import AsyncGenerator, Sequence
from pathlib import Path

import aiosqlite

from bot.store.migrations import MIGRATIONS, version_of
from bot.store.tables import Value
from model.errors import GanithaError

_WANTED = """
    problems.lang = coalesce(?, problems.lang) AND problems.level = coalesce(?, problems.level)"""
REPORTS = {
    "answers": f"""
        SELECT strftime('%Y-%m-%dT%H:%M:%SZ', marked_at, 'unixepoch') AS time,
               user_id, learner_id, name AS learner, problem_id,
               problems.lang, problems.level, problems.topic, problems.difficulty,
               purpose, number AS attempt, hints, reply, verdict, slip AS mistake, overruled,
               withdrawn_at IS NOT NULL AS withdrawn, text
        FROM attempts
        JOIN servings ON servings.id = serving_id
        JOIN learners ON learners.id = learner_id
        JOIN problems ON problems.id = problem_id
        WHERE {_WANTED} ORDER BY attempts.id""",
    "flags": f"""
        SELECT strftime('%Y-%m-%dT%H:%M:%SZ', flagged_at, 'unixepoch') AS time,
               flags.user_id, learner_id, name AS learner, problem_id,
               problems.lang, problems.level, problems.topic, problems.difficulty,
               by_tutor, cause, note AS reason, decision, withdrawn_at IS NOT NULL AS withdrawn,
               text, answer,
               (SELECT group_concat(reply, char(10))
                FROM servings JOIN attempts ON serving_id = servings.id
                WHERE (servings.problem_id, servings.learner_id)
                    = (flags.problem_id, flags.learner_id)) AS replies
        FROM flags
        LEFT JOIN learners ON learners.id = learner_id
        JOIN problems ON problems.id = problem_id
        WHERE {_WANTED} ORDER BY flags.id""",
    "corpus": f"""
        SELECT topic, difficulty, text,
               (SELECT group_concat(value, '; ') FROM json_each(equations)) AS equations
        FROM problems WHERE author IS NOT NULL AND withdrawn_at IS NULL AND {_WANTED}
        ORDER BY rowid""",
}


async def read_report(
    path: Path, name: str, lang: str | None = None, level: str | None = None
) -> AsyncGenerator[Sequence[Value]]:
    """Yield the column names, and then each row, oldest first."""
    try:
        async with aiosqlite.connect(_read_only(path), uri=True) as connection:
            if await version_of(connection) < len(MIGRATIONS):
                raise GanithaError(f"{path} is not up to date: run the bot once to upgrade it")
            async with connection.execute(REPORTS[name], (lang, level)) as cursor:
                yield [column[0] for column in cursor.description]
                async for row in cursor:
                    yield tuple(row)
    except (OSError, sqlite3.Error) as error:
        raise GanithaError(f"cannot read the database {path}: {error}") from None


def _read_only(path: Path) -> str:
    if not path.is_file():
        raise GanithaError(f"there is no database at {path}: set GANITHA_DB to the bot's file")
    return f"{path.absolute().as_uri()}?mode=ro"
