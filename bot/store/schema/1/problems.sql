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
    -- The tutor who added or fixed it, and whether the key is that tutor's alone.
    author       INTEGER,
    tutor_keyed  INTEGER NOT NULL DEFAULT 0,
    withdrawn_at REAL,
    -- It was withdrawn only because its wording was.
    with_wording INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX problems_by_wording ON problems (wording, lang);
CREATE INDEX problems_by_author ON problems (author, lang, topic, difficulty)
    WHERE author IS NOT NULL;

-- Apart from the problems, because a guide is several times their size and is seldom read.
CREATE TABLE guides (
    problem_id TEXT PRIMARY KEY REFERENCES problems ON DELETE CASCADE,
    guide      TEXT NOT NULL
) STRICT;

CREATE TABLE withdrawn_wordings (
    lang       TEXT NOT NULL,
    wording    TEXT NOT NULL,
    problem_id TEXT NOT NULL UNIQUE REFERENCES problems,
    PRIMARY KEY (lang, wording)
) STRICT;

-- What anyone may be given: nothing withdrawn, and nothing keyed only by a tutor.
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
