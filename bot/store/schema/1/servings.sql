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
