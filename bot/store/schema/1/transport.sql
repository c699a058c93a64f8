CREATE TABLE inbox (
    id          INTEGER PRIMARY KEY,
    update_id   INTEGER NOT NULL UNIQUE,
    received_at REAL NOT NULL,
    -- Both are erased when the update is done. The row stays a while, to recognise a repeat.
    lane        INTEGER,
    payload     TEXT
) STRICT;
CREATE INDEX inbox_by_lane ON inbox (lane) WHERE lane IS NOT NULL;

CREATE TABLE outbox (
    id        INTEGER PRIMARY KEY,
    chat_id   INTEGER NOT NULL,
    kind      TEXT NOT NULL,
    fields    TEXT NOT NULL,
    content   BLOB,
    posted_at REAL NOT NULL
) STRICT;
CREATE INDEX outbox_by_group ON outbox (chat_id) WHERE chat_id < 0;

CREATE TABLE scrubs (
    id           INTEGER PRIMARY KEY,
    requested_at REAL NOT NULL
) STRICT;
