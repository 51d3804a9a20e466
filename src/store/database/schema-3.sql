-- One row for each game. The salvage of a damaged file needs the dense rowid, so `id` is not that.
-- Version 2 kept only the result of some attempts, so most columns may be NULL.
CREATE TABLE games (
    id INTEGER NOT NULL UNIQUE,
    outcome TEXT NOT NULL,
    column_count INTEGER NOT NULL,
    row_count INTEGER NOT NULL,
    shuffle TEXT NOT NULL,
    mode TEXT NOT NULL,
    ranked INTEGER NOT NULL,
    series TEXT,
    resumable INTEGER NOT NULL DEFAULT 0,
    deleted INTEGER,
    played INTEGER,
    milliseconds INTEGER,
    move_count INTEGER,
    par INTEGER,
    pack TEXT,
    pack_name TEXT,
    frame TEXT,
    day TEXT,
    punctual INTEGER,
    provenance TEXT,
    help TEXT,
    undo_used INTEGER,
    deal TEXT,
    undone TEXT,
    moves TEXT,
    move_times TEXT
) STRICT;

-- The shift leaves room between two records for the attempts that had none.
INSERT INTO games
SELECT id << 24, 'won', column_count, row_count, shuffle, mode, ranked, NULL, 0, NULL, finished,
    milliseconds, move_count, NULL, pack, pack_name, frame, day, punctual, provenance, help,
    undo_used, deal, '', moves, move_times
FROM records ORDER BY id;

-- A deal's rows are parted by slashes, and its other tiles by spaces.
INSERT INTO games
SELECT ((SELECT coalesce(max(id), 0) + 1 FROM records) << 24) + number, 'unfinished',
    spaces / row_count + 1, row_count, shuffle, mode, provenance = 'dealt' AND help = 'none', NULL,
    1, NULL, NULL, milliseconds, NULL, NULL, pack, pack_name, frame, day, punctual, provenance, help,
    undo_used, deal, undone, moves, move_times
FROM (
    SELECT *, row_number() OVER (ORDER BY slot) AS number,
        length(deal) - length(replace(deal, '/', '')) + 1 AS row_count,
        length(deal) - length(replace(deal, ' ', '')) AS spaces
    FROM saved_games
);

DROP TABLE records;
DROP TABLE saved_games;
DROP TABLE solves;
DROP TABLE receipts;

-- The history is read from this alone, without the long solutions.
CREATE INDEX scores ON games (
    id, outcome, played, column_count, row_count, shuffle, mode, series, pack, pack_name,
    milliseconds, move_count, par, help, ranked, undo_used, deleted
);
CREATE INDEX deleted_games ON games (deleted) WHERE deleted IS NOT NULL;

-- `start` is a point among the games' IDs.
CREATE TABLE sessions (
    start INTEGER NOT NULL UNIQUE,
    column_count INTEGER NOT NULL,
    row_count INTEGER NOT NULL,
    shuffle TEXT NOT NULL,
    series TEXT NOT NULL
) STRICT;

CREATE TABLE days (
    day TEXT NOT NULL,
    side INTEGER NOT NULL,
    milliseconds INTEGER NOT NULL,
    move_count INTEGER NOT NULL,
    helped INTEGER NOT NULL,
    punctual INTEGER NOT NULL,
    PRIMARY KEY (day, side)
) STRICT;
INSERT INTO days SELECT day, 4, milliseconds, move_count, helped, punctual FROM dailies;
DROP TABLE dailies;

-- What a sent puzzle says when it is won. `milliseconds` is the time to beat.
CREATE TABLE challenges (
    pack TEXT NOT NULL,
    deal TEXT NOT NULL,
    milliseconds INTEGER,
    message TEXT NOT NULL,
    PRIMARY KEY (pack, deal)
) STRICT;

-- The rounds of the drills, which are not games. `id` orders them as it does the games.
CREATE TABLE drills (
    id INTEGER NOT NULL UNIQUE,
    skill TEXT NOT NULL,
    side INTEGER NOT NULL,
    milliseconds INTEGER NOT NULL,
    move_count INTEGER NOT NULL
) STRICT;
