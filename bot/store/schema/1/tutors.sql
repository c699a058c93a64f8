-- Those who came by an invitation. The host names the others.
CREATE TABLE tutors (
    user_id    INTEGER PRIMARY KEY,
    name       TEXT NOT NULL,
    invited_by INTEGER
) STRICT;

CREATE TABLE invitations (
    token      TEXT PRIMARY KEY,
    tutor_id   INTEGER NOT NULL,
    expires_at REAL NOT NULL
) STRICT;

-- When each tutor was last told of flags, and whether more have come since.
CREATE TABLE flag_news (
    tutor_id INTEGER PRIMARY KEY,
    told_at  REAL NOT NULL DEFAULT 0,
    has_news INTEGER NOT NULL
) STRICT;
CREATE INDEX flag_news_untold ON flag_news (told_at) WHERE has_news;

-- A tutor's problems, from when they are typed until they are confirmed.
CREATE TABLE proposals (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    tutor_id INTEGER NOT NULL,
    batch    INTEGER,
    proposal TEXT NOT NULL,
    made_at  REAL NOT NULL
) STRICT;
CREATE INDEX proposals_by_tutor ON proposals (tutor_id, batch);

-- Worksheets for which the pool did not yet hold enough.
CREATE TABLE sheet_orders (
    tutor_id   INTEGER PRIMARY KEY,
    lang       TEXT NOT NULL,
    level      TEXT NOT NULL,
    topic      TEXT,
    difficulty TEXT NOT NULL,
    count      INTEGER NOT NULL,
    versions   INTEGER NOT NULL,
    made_at    REAL NOT NULL
) STRICT;
