CREATE TABLE servings (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    learner_id  INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    problem_id  TEXT NOT NULL REFERENCES problems,
    purpose     TEXT NOT NULL,
    homework_id INTEGER REFERENCES homework,
    served_at   REAL NOT NULL,
    hints       INTEGER NOT NULL DEFAULT 0,
    -- Up to the first right one, which a corrected mark may make an earlier one.
    tries       INTEGER NOT NULL DEFAULT 0,
    outcome     TEXT,
    closed_at   REAL
) STRICT;
CREATE INDEX servings_by_problem ON servings (problem_id, learner_id);
CREATE INDEX servings_by_learner ON servings (learner_id, id);
CREATE INDEX servings_by_closing ON servings (learner_id, closed_at) WHERE closed_at IS NOT NULL;
CREATE INDEX servings_by_homework ON servings (homework_id, problem_id, learner_id, outcome)
    WHERE homework_id IS NOT NULL;
CREATE UNIQUE INDEX one_open_problem ON servings (learner_id) WHERE outcome IS NULL;

CREATE TABLE attempts (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    serving_id INTEGER NOT NULL REFERENCES servings ON DELETE CASCADE,
    number     INTEGER NOT NULL,
    reply      TEXT NOT NULL,
    verdict    TEXT NOT NULL,
    slip       TEXT,
    overruled  INTEGER NOT NULL DEFAULT 0,
    marked_at  REAL NOT NULL,
    UNIQUE (serving_id, number)
) STRICT;

-- The servings that count: finished, and on a problem that stands.
CREATE VIEW results AS
SELECT servings.*, lang, level, topic, difficulty,
       CASE WHEN outcome != 'solved' THEN outcome
            WHEN tries = 1 AND hints = 0 THEN 'first-time'
            ELSE 'with-help' END AS finish
FROM servings JOIN problems ON problems.id = problem_id
WHERE outcome != 'withdrawn' AND withdrawn_at IS NULL;
