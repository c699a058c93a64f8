CREATE TABLE groups (
    chat_id    INTEGER PRIMARY KEY,
    lang       TEXT NOT NULL,
    level      TEXT NOT NULL,
    difficulty TEXT NOT NULL,
    topic      TEXT
) STRICT;

CREATE TABLE quizzes (
    id            INTEGER PRIMARY KEY,
    chat_id       INTEGER NOT NULL,
    thread_id     INTEGER,
    lang          TEXT NOT NULL,
    level         TEXT NOT NULL,
    difficulty    TEXT NOT NULL,
    topic         TEXT,
    length        INTEGER NOT NULL,
    seconds       INTEGER,
    stopping      INTEGER NOT NULL DEFAULT 0,
    waiting_since REAL,
    ended_at      REAL
) STRICT;
CREATE INDEX quizzes_by_group ON quizzes (chat_id);
CREATE INDEX quizzes_running ON quizzes (id) WHERE ended_at IS NULL;

CREATE TABLE quiz_questions (
    id           INTEGER PRIMARY KEY,
    quiz_id      INTEGER NOT NULL REFERENCES quizzes,
    problem_id   TEXT NOT NULL REFERENCES problems,
    options      TEXT NOT NULL,
    -- None while the question is void.
    right_option INTEGER,
    cut_short    INTEGER NOT NULL DEFAULT 0,
    -- These are known once Telegram has taken the poll.
    poll_id      TEXT UNIQUE,
    chat_id      INTEGER,
    message_id   INTEGER,
    deadline     REAL
) STRICT;
CREATE INDEX questions_by_quiz ON quiz_questions (quiz_id);
CREATE INDEX questions_by_problem ON quiz_questions (problem_id);

CREATE TABLE quiz_votes (
    id      INTEGER PRIMARY KEY,
    poll_id TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    name    TEXT NOT NULL,
    option  INTEGER NOT NULL,
    -- A vote can arrive before its poll's id is stored.
    held_at REAL,
    UNIQUE (poll_id, user_id)
) STRICT;
CREATE INDEX votes_by_user ON quiz_votes (user_id);
CREATE INDEX votes_held ON quiz_votes (held_at) WHERE held_at IS NOT NULL;
