CREATE TABLE saved_game (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    pack TEXT NOT NULL,
    pack_name TEXT NOT NULL,
    deal TEXT NOT NULL,
    moves TEXT NOT NULL,
    milliseconds INTEGER NOT NULL,
    ranked INTEGER NOT NULL,
    undo_used INTEGER NOT NULL,
    undone TEXT NOT NULL
) STRICT;

-- An id is never used twice, so a deleted record can be put back in its place.
CREATE TABLE records (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    pack TEXT NOT NULL,
    pack_name TEXT NOT NULL,
    deal TEXT NOT NULL,
    moves TEXT NOT NULL,
    milliseconds INTEGER NOT NULL,
    ranked INTEGER NOT NULL,
    undo_used INTEGER NOT NULL,
    finished INTEGER NOT NULL,
    size INTEGER NOT NULL,
    move_count INTEGER NOT NULL
) STRICT;

-- Ranks, lists and charts are read from this alone, without the long solutions.
CREATE INDEX scores ON records (size, id, pack, finished, milliseconds, move_count, ranked, undo_used);
