-- The source of a pack and all that it extends, kept once however many games use it.
CREATE TABLE packs (
    hash TEXT PRIMARY KEY,
    source TEXT NOT NULL
) STRICT;

CREATE TABLE games (
    id TEXT PRIMARY KEY,
    pack TEXT NOT NULL REFERENCES packs,
    -- Names in each language, so that listing games loads no pack.
    labels TEXT NOT NULL,
    -- It rises with every change, an undo included.
    revision INTEGER NOT NULL,
    steps INTEGER NOT NULL,
    outcome TEXT,
    updated REAL NOT NULL,
    -- The save, less its pack and its steps.
    checkpoint TEXT NOT NULL
) STRICT;

CREATE TABLE steps (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    step TEXT NOT NULL,
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;
