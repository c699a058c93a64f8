CREATE TABLE classes (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    tutor_id INTEGER NOT NULL,
    name     TEXT NOT NULL,
    level    TEXT NOT NULL,
    token    TEXT NOT NULL UNIQUE
) STRICT;
CREATE INDEX classes_by_tutor ON classes (tutor_id);

CREATE TABLE members (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id   INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    learner_id INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    name       TEXT NOT NULL,
    approved   INTEGER NOT NULL DEFAULT 0,
    joined_at  REAL NOT NULL,
    UNIQUE (class_id, learner_id)
) STRICT;
CREATE INDEX members_by_learner ON members (learner_id);

CREATE TABLE homework (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id   INTEGER NOT NULL REFERENCES classes,
    level      TEXT NOT NULL,
    topic      TEXT,
    difficulty TEXT NOT NULL,
    count      INTEGER NOT NULL,
    due_on     TEXT NOT NULL,
    due_at     REAL NOT NULL,
    -- Erased once the reminder has gone.
    remind_at  REAL
) STRICT;
CREATE INDEX homework_by_class ON homework (class_id, due_at);
CREATE INDEX homework_to_remind ON homework (remind_at) WHERE remind_at IS NOT NULL;
