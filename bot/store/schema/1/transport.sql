CREATE TABLE inbox (
    id          INTEGER PRIMARY KEY,
    update_id   INTEGER NOT NULL UNIQUE,
    received_at REAL NOT NULL,
    -- Both are erased when the update is done. The row stays a while, to recognise a repeat.
    user_id     INTEGER,
    payload     TEXT
) STRICT;

CREATE TABLE outbox (
    id        INTEGER PRIMARY KEY,
    chat_id   INTEGER NOT NULL,
    message   TEXT NOT NULL,
    posted_at REAL NOT NULL
) STRICT;
