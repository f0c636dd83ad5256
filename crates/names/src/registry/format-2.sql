-- From format 1 to format 2. A new registry is made by both files in turn.

-- Each draws from the last of its patterns. The check character and the avoided words are the registry's.
CREATE TABLE pools (
    number INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    taken INTEGER NOT NULL              -- of that pattern's names, whichever pool gave them
) STRICT;
INSERT INTO pools SELECT 0, 'default', taken FROM registry;

CREATE TABLE patterns (
    position INTEGER PRIMARY KEY,
    pool INTEGER NOT NULL,
    source TEXT NOT NULL
) STRICT;
INSERT INTO patterns (pool, source) SELECT 0, pattern FROM registry;

-- Each pool's free names: see pool.rs.
CREATE TABLE pairs (
    pool INTEGER NOT NULL,
    number INTEGER NOT NULL,
    partner INTEGER NOT NULL,
    PRIMARY KEY (pool, number)
) STRICT, WITHOUT ROWID;
INSERT INTO pairs SELECT 0, number, partner FROM pool;
DROP TABLE pool;

ALTER TABLE robots ADD COLUMN pool INTEGER;     -- the one last asked for, if any
ALTER TABLE robots ADD COLUMN named_by TEXT;
ALTER TABLE batches ADD COLUMN named_by TEXT;
ALTER TABLE history ADD COLUMN named_by TEXT;
ALTER TABLE history ADD COLUMN wiped_by TEXT;
ALTER TABLE history ADD COLUMN reason TEXT;
CREATE INDEX history_by_id ON history (id);

CREATE TABLE reserved (
    position INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    is_merged INTEGER NOT NULL          -- another registry reserved it, and may give it
) STRICT;

-- They outlast their robot.
CREATE TABLE notes (
    id TEXT NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (id, key)
) STRICT, WITHOUT ROWID;

-- Who did what, apart from adding and naming.
CREATE TABLE events (
    position INTEGER PRIMARY KEY,
    at INTEGER NOT NULL,
    author TEXT,
    action TEXT NOT NULL,
    id TEXT,
    detail TEXT NOT NULL,
    reason TEXT
) STRICT;
CREATE INDEX events_by_id ON events (id);

CREATE TABLE stations (
    name TEXT PRIMARY KEY,
    token_hash BLOB NOT NULL UNIQUE     -- BLAKE3
) STRICT;

PRAGMA user_version = 2;
