-- Tournaments and clubs. src/store/format/tournament.rs and club.rs describe their JSON.

CREATE TABLE clubs (
    id      TEXT PRIMARY KEY,
    -- Rises with every write, and orders them, as in tournaments.
    version BIGINT  NOT NULL,
    json    TEXT    NOT NULL
);

CREATE TABLE tournaments (
    id         TEXT PRIMARY KEY,
    version    BIGINT  NOT NULL,
    created_at BIGINT  NOT NULL,
    club       TEXT,
    -- When it next has something to do by itself.
    due_at     BIGINT,
    json       TEXT    NOT NULL
);
CREATE INDEX tournaments_by_due_time ON tournaments (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tournaments_by_club ON tournaments (club, created_at) WHERE club IS NOT NULL;

-- The players who are in a tournament or a club, or who organise it. It follows from their JSON.
CREATE TABLE memberships (
    -- A tournament's id, or a club's.
    owner   TEXT NOT NULL,
    player  BYTEA NOT NULL,
    -- If the player is that of an address.
    address TEXT,
    PRIMARY KEY (owner, player)
);
CREATE INDEX memberships_by_player ON memberships (player);

-- Games that have news for their tournament. A row is written with its game, and deleted with the tournament's
-- version that has taken it in.
CREATE TABLE tournament_reports (
    game       BIGINT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    version    BIGINT  NOT NULL,
    tournament TEXT    NOT NULL
);
CREATE INDEX tournament_reports_by_tournament ON tournament_reports (tournament);

-- What a game knows of its tournament, as JSON.
ALTER TABLE games ADD COLUMN fixture TEXT;

-- The receipt for a tournament or a club has no game.
ALTER TABLE receipts ALTER COLUMN game DROP NOT NULL;
