"""The schema, as the steps that built it. Add a step at the end; never edit a released one."""

from collections.abc import Sequence

import aiosqlite

from model.errors import GanithaError

# Times are seconds since 1970. Ids that travel in buttons are never reused, hence AUTOINCREMENT.
_FIRST_SCHEMA = """
CREATE TABLE inbox (
    id          INTEGER PRIMARY KEY,
    update_id   INTEGER NOT NULL UNIQUE,
    received_at REAL NOT NULL,
    -- Both are erased when the update is done. The row stays a while, to recognise a repeat.
    user_id     INTEGER,
    payload     TEXT
) STRICT;

CREATE TABLE outbox (
    id        INTEGER PRIMARY KEY,
    chat_id   INTEGER NOT NULL,
    message   TEXT NOT NULL,
    posted_at REAL NOT NULL
) STRICT;

CREATE TABLE accounts (
    user_id    INTEGER PRIMARY KEY,
    learner_id INTEGER NOT NULL REFERENCES learners,
    expecting  TEXT,
    last_tap   TEXT
) STRICT;

CREATE TABLE learners (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id       INTEGER NOT NULL REFERENCES accounts DEFERRABLE INITIALLY DEFERRED,
    name          TEXT,
    lang          TEXT NOT NULL,
    level         TEXT NOT NULL,
    difficulty    TEXT NOT NULL,
    topic         TEXT,
    waiting_since REAL
) STRICT;
CREATE INDEX learners_by_account ON learners (user_id);
CREATE INDEX learners_waiting ON learners (waiting_since) WHERE waiting_since IS NOT NULL;

CREATE TABLE problems (
    id           TEXT PRIMARY KEY,
    lang         TEXT NOT NULL,
    level        TEXT NOT NULL,
    topic        TEXT NOT NULL,
    difficulty   TEXT NOT NULL,
    text         TEXT NOT NULL,
    wording      TEXT NOT NULL,
    equations    TEXT NOT NULL,
    answer       TEXT NOT NULL,
    withdrawn_at REAL,
    withdrawn_by INTEGER
) STRICT;

CREATE TABLE pool (
    id           INTEGER PRIMARY KEY,
    problem_id   TEXT NOT NULL UNIQUE REFERENCES problems,
    lang         TEXT NOT NULL,
    level        TEXT NOT NULL,
    topic        TEXT NOT NULL,
    difficulty   TEXT NOT NULL,
    times_served INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX pool_by_kind ON pool (lang, level, topic, difficulty, times_served);

CREATE TABLE servings (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    learner_id INTEGER NOT NULL REFERENCES learners,
    problem_id TEXT NOT NULL REFERENCES problems,
    served_at  REAL NOT NULL,
    outcome    TEXT,
    UNIQUE (problem_id, learner_id)
) STRICT;
CREATE INDEX servings_by_learner ON servings (learner_id, id);
CREATE UNIQUE INDEX one_open_problem ON servings (learner_id) WHERE outcome IS NULL;

CREATE TABLE attempts (
    id         INTEGER PRIMARY KEY,
    serving_id INTEGER NOT NULL REFERENCES servings,
    number     INTEGER NOT NULL,
    reply      TEXT NOT NULL,
    verdict    TEXT NOT NULL,
    marked_at  REAL NOT NULL,
    UNIQUE (serving_id, number)
) STRICT;

CREATE TABLE flags (
    id         INTEGER PRIMARY KEY,
    problem_id TEXT NOT NULL REFERENCES problems,
    user_id    INTEGER NOT NULL,
    learner_id INTEGER REFERENCES learners,
    by_tutor   INTEGER NOT NULL,
    reason     TEXT NOT NULL,
    flagged_at REAL NOT NULL,
    UNIQUE (problem_id, user_id)
) STRICT;
"""

MIGRATIONS = (_FIRST_SCHEMA,)


async def version_of(connection: aiosqlite.Connection, newest: int = len(MIGRATIONS)) -> int:
    [(version,)] = await connection.execute_fetchall("PRAGMA user_version")
    if version > newest:
        raise GanithaError(
            f"the database is from a newer Ganitha (schema {version}, and this one knows "
            f"{newest}): upgrade Ganitha"
        )
    return int(version)


async def migrate(connection: aiosqlite.Connection, steps: Sequence[str] = MIGRATIONS) -> None:
    """Apply every missing step, or none. It always writes, which proves that we can."""
    missing = "".join(steps[await version_of(connection, len(steps)) :])
    try:
        await connection.executescript(
            f"BEGIN IMMEDIATE; {missing}; PRAGMA user_version = {len(steps)}; COMMIT;"
        )
    finally:
        await connection.rollback()
