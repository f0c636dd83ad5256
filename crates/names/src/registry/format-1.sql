-- Format 1. Times are seconds since 1970, in UTC.

-- Exactly one row.
CREATE TABLE registry (
    pattern TEXT NOT NULL,
    policy TEXT NOT NULL CHECK (policy IN ('retire', 'reuse')),
    check_char INTEGER NOT NULL,
    taken INTEGER NOT NULL DEFAULT 0,   -- names in use or retired
    retired INTEGER NOT NULL DEFAULT 0,
    minted INTEGER NOT NULL DEFAULT 0   -- the serial number in the last minted ID
) STRICT;

-- The words that no name holds. With the pattern, they fix which name each number stands for.
CREATE TABLE avoided (
    word TEXT PRIMARY KEY
) STRICT, WITHOUT ROWID;

CREATE TABLE robots (
    position INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    name TEXT,
    named_at INTEGER,
    wiped TEXT                          -- the last name wiped, which the next draw avoids
) STRICT;
-- Also a second guard behind the pool.
CREATE UNIQUE INDEX robots_by_name ON robots (name);

-- Every name that a robot had and no longer has.
CREATE TABLE history (
    position INTEGER PRIMARY KEY,
    id TEXT NOT NULL,                   -- empty if not known
    name TEXT NOT NULL,
    named_at INTEGER,
    wiped_at INTEGER,
    retired INTEGER NOT NULL            -- 0 if it went back to the pool
) STRICT;
CREATE INDEX history_by_name ON history (name);

-- The sparse pool of free names: see pool.rs.
CREATE TABLE pool (
    number INTEGER PRIMARY KEY,
    partner INTEGER NOT NULL
) STRICT;

-- What each keyed batch printed, which later resets must not change.
CREATE TABLE batches (
    key TEXT NOT NULL,
    position INTEGER NOT NULL,
    id TEXT NOT NULL,
    name TEXT NOT NULL,
    named_at INTEGER NOT NULL,
    PRIMARY KEY (key, position)
) STRICT, WITHOUT ROWID;
