-- The game on each pack's Workbench. A database may lack this table and still be of version 1.
CREATE TABLE IF NOT EXISTS benches (
    -- A hash of the pack's path.
    id TEXT PRIMARY KEY,
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    -- The game was begun there, and has been played nowhere else.
    owns_game INTEGER NOT NULL
) STRICT;
