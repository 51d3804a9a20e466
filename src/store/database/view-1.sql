-- Version 1 as the current version, for one connection and with nothing written to the file.

CREATE TEMP VIEW records AS
SELECT id, pack, pack_name, deal, moves, milliseconds, ranked, undo_used, finished, move_count,
    size AS column_count, size AS row_count, 'full' AS shuffle, 'classic' AS mode, NULL AS day,
    0 AS punctual, iif(ranked, 'dealt', 'given') AS provenance, 'none' AS help,
    '[0.5,0.5,1.0]' AS frame, NULL AS move_times
FROM main.records;

CREATE TEMP VIEW saved_games AS
SELECT 'main' AS slot, pack, pack_name, deal, moves, milliseconds, undo_used, undone,
    'full' AS shuffle, 'classic' AS mode, NULL AS day,
    0 AS punctual, iif(ranked, 'dealt', 'given') AS provenance, 'none' AS help,
    '[0.5,0.5,1.0]' AS frame, NULL AS move_times
FROM main.saved_game;

CREATE TEMP TABLE dailies (day, milliseconds, move_count, helped, punctual);
CREATE TEMP TABLE solves (id, column_count, row_count, shuffle, mode, milliseconds);
CREATE TEMP TABLE packs (pack, name, frame, hidden);
CREATE TEMP TABLE lessons (lesson, rounds);
CREATE TEMP TABLE receipts (id, file);
