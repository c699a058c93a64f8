CREATE TABLE accounts (
    user_id    INTEGER PRIMARY KEY,
    learner_id INTEGER NOT NULL REFERENCES learners,
    expecting  TEXT,
    about      TEXT,
    last_tap   TEXT,
    tapped_at  REAL
) STRICT;
CREATE INDEX accounts_by_learner ON accounts (learner_id);

CREATE TABLE learners (
    id              INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id         INTEGER NOT NULL REFERENCES accounts DEFERRABLE INITIALLY DEFERRED,
    name            TEXT,
    lang            TEXT NOT NULL,
    level           TEXT NOT NULL,
    difficulty      TEXT,
    topic           TEXT,
    task_level      TEXT,
    task_difficulty TEXT,
    task_topic      TEXT,
    task_homework   INTEGER REFERENCES homework,
    waiting_since   REAL
) STRICT;
CREATE INDEX learners_by_account ON learners (user_id);
CREATE INDEX learners_waiting ON learners (waiting_since) WHERE waiting_since IS NOT NULL;
CREATE INDEX learners_at_homework ON learners (task_homework) WHERE task_homework IS NOT NULL;

-- What follows from a learner's servings. Deleting a row has it worked out afresh.
CREATE TABLE standings (
    learner_id INTEGER PRIMARY KEY REFERENCES learners ON DELETE CASCADE,
    standing   TEXT NOT NULL
) STRICT;
