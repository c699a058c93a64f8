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
