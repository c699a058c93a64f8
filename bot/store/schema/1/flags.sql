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
