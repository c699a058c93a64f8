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
