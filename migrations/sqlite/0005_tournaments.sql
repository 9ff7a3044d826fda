-- Tournaments and clubs. src/store/format/tournament.rs and club.rs describe their JSON.

CREATE TABLE clubs (
    id      TEXT PRIMARY KEY,
    -- Rises with every write, and orders them, as in tournaments.
    version INTEGER NOT NULL,
    json    TEXT    NOT NULL
) STRICT;

CREATE TABLE tournaments (
    id         TEXT PRIMARY KEY,
    version    INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    club       TEXT,
    -- When it next has something to do by itself.
    due_at     INTEGER,
    json       TEXT    NOT NULL
) STRICT;
CREATE INDEX tournaments_by_due_time ON tournaments (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tournaments_by_club ON tournaments (club, created_at) WHERE club IS NOT NULL;

-- The players who are in a tournament or a club, or who organise it. It follows from their JSON.
CREATE TABLE memberships (
    -- A tournament's id, or a club's.
    owner   TEXT NOT NULL,
    player  BLOB NOT NULL,
    -- If the player is that of an address.
    address TEXT,
    PRIMARY KEY (owner, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX memberships_by_player ON memberships (player);

-- Games that have news for their tournament. A row is written with its game, and deleted with the tournament's
-- version that has taken it in.
CREATE TABLE tournament_reports (
    game       INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    version    INTEGER NOT NULL,
    tournament TEXT    NOT NULL
) STRICT;
CREATE INDEX tournament_reports_by_tournament ON tournament_reports (tournament);

-- What a game knows of its tournament, as JSON.
ALTER TABLE games ADD COLUMN fixture TEXT;

-- The receipt for a tournament or a club has no game.
CREATE TABLE new_receipts (
    key        BLOB PRIMARY KEY,
    game       INTEGER REFERENCES games ON DELETE CASCADE,
    request    BLOB    NOT NULL,
    answer     TEXT    NOT NULL,
    expires_at INTEGER NOT NULL
) STRICT;
INSERT INTO new_receipts SELECT key, game, request, answer, expires_at FROM receipts;
DROP TABLE receipts;
ALTER TABLE new_receipts RENAME TO receipts;
CREATE INDEX receipts_by_time ON receipts (expires_at);
CREATE INDEX receipts_by_game ON receipts (game);
