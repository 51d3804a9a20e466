-- The defaults are what every game of version 1 was.
DROP INDEX scores;
ALTER TABLE records RENAME COLUMN size TO column_count;
ALTER TABLE records ADD COLUMN row_count INTEGER NOT NULL DEFAULT 0;
ALTER TABLE records ADD COLUMN shuffle TEXT NOT NULL DEFAULT 'full';
ALTER TABLE records ADD COLUMN mode TEXT NOT NULL DEFAULT 'classic';
ALTER TABLE records ADD COLUMN day TEXT;
ALTER TABLE records ADD COLUMN punctual INTEGER NOT NULL DEFAULT 0;
ALTER TABLE records ADD COLUMN provenance TEXT NOT NULL DEFAULT 'dealt';
ALTER TABLE records ADD COLUMN help TEXT NOT NULL DEFAULT 'none';
ALTER TABLE records ADD COLUMN frame TEXT NOT NULL DEFAULT '[0.5,0.5,1.0]';
ALTER TABLE records ADD COLUMN move_times TEXT;
UPDATE records SET row_count = column_count, provenance = iif(ranked, 'dealt', 'given');

-- Ranks, lists and charts are read from this alone, without the long solutions.
CREATE INDEX scores ON records (
    column_count, row_count, shuffle, mode, id,
    pack, finished, milliseconds, move_count, ranked, undo_used
);

CREATE TABLE saved_games (
    slot TEXT PRIMARY KEY,
    pack TEXT NOT NULL,
    pack_name TEXT NOT NULL,
    frame TEXT NOT NULL,
    deal TEXT NOT NULL,
    shuffle TEXT NOT NULL,
    mode TEXT NOT NULL,
    day TEXT,
    punctual INTEGER NOT NULL,
    provenance TEXT NOT NULL,
    help TEXT NOT NULL,
    moves TEXT NOT NULL,
    move_times TEXT,
    milliseconds INTEGER NOT NULL,
    undo_used INTEGER NOT NULL,
    undone TEXT NOT NULL
) STRICT;

INSERT INTO saved_games
SELECT 'main', pack, pack_name, '[0.5,0.5,1.0]', deal, 'full', 'classic', NULL, 0,
    iif(ranked, 'dealt', 'given'), 'none', moves, NULL, milliseconds, undo_used, undone
FROM saved_game;
DROP TABLE saved_game;

-- Apart from the records, so that deleting one breaks no streak.
CREATE TABLE dailies (
    day TEXT PRIMARY KEY,
    milliseconds INTEGER NOT NULL,
    move_count INTEGER NOT NULL,
    helped INTEGER NOT NULL,
    punctual INTEGER NOT NULL
) STRICT;

-- The current speed session of each category. A solve with no time is a DNF.
CREATE TABLE solves (
    id INTEGER PRIMARY KEY,
    column_count INTEGER NOT NULL,
    row_count INTEGER NOT NULL,
    shuffle TEXT NOT NULL,
    mode TEXT NOT NULL,
    milliseconds INTEGER
) STRICT;

CREATE TABLE packs (
    pack TEXT PRIMARY KEY,
    name TEXT,
    frame TEXT,
    hidden INTEGER NOT NULL
) STRICT;

CREATE TABLE lessons (
    lesson TEXT PRIMARY KEY,
    rounds INTEGER NOT NULL
) STRICT;

-- The spooled files that were taken last, so that none is taken twice.
CREATE TABLE receipts (
    id INTEGER PRIMARY KEY,
    file TEXT NOT NULL UNIQUE
) STRICT;
