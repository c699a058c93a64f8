CREATE TABLE flags (
    id         INTEGER PRIMARY KEY,
    problem_id TEXT NOT NULL REFERENCES problems,
    user_id    INTEGER NOT NULL,
    learner_id INTEGER REFERENCES learners ON DELETE CASCADE,
    by_tutor   INTEGER NOT NULL,
    cause      TEXT,
    note       TEXT NOT NULL,
    flagged_at REAL NOT NULL,
    decision   TEXT,
    UNIQUE (problem_id, user_id)
) STRICT;
CREATE INDEX flags_by_user ON flags (user_id);
CREATE INDEX flags_by_learner ON flags (learner_id);
CREATE INDEX flags_undecided ON flags (problem_id) WHERE decision IS NULL;
