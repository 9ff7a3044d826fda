-- Whether the seat's player has blocked the opponent.
ALTER TABLE seats ADD COLUMN has_blocked INTEGER NOT NULL DEFAULT FALSE;

-- The generation of the own link that a club's organiser has printed on a card.
ALTER TABLE places ADD COLUMN card BLOB;

-- When the club is to be deleted.
ALTER TABLE clubs ADD COLUMN due_at INTEGER;
CREATE INDEX clubs_by_due_time ON clubs (due_at) WHERE due_at IS NOT NULL;

-- Each tournament tells its games of the results that its organiser has corrected.
UPDATE tournaments SET due_at = 0;

-- For a webhook of a tournament. Its calls have a key from the tournament's id as `game`, and a game's index as `side`.
ALTER TABLE channels ADD COLUMN tournament TEXT;
CREATE INDEX channels_by_tournament ON channels (tournament) WHERE tournament IS NOT NULL;
CREATE TABLE next_calls (
    channel    TEXT    NOT NULL,
    game       INTEGER NOT NULL,
    side       TEXT    NOT NULL,
    kind       TEXT    NOT NULL,
    id         TEXT    NOT NULL,
    position   INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    due_at     INTEGER NOT NULL,
    attempts   INTEGER NOT NULL,
    PRIMARY KEY (channel, game, side, kind)
) STRICT, WITHOUT ROWID;
INSERT INTO next_calls SELECT channel, game, side, kind, id, position, created_at, due_at, attempts FROM calls;
DROP TABLE calls;
ALTER TABLE next_calls RENAME TO calls;
CREATE INDEX calls_by_game ON calls (game);
CREATE INDEX calls_in_order ON calls (channel, due_at, created_at, id);

-- A club's member needs no player to make a challenge.
CREATE TABLE next_challenges (
    id               TEXT PRIMARY KEY,
    player           BLOB REFERENCES players ON DELETE CASCADE,
    created_at       INTEGER NOT NULL,
    variant          TEXT    NOT NULL,
    fen              TEXT,
    start_number     INTEGER,
    move_limit       INTEGER,
    terms            TEXT,
    side             TEXT,
    max_games        INTEGER NOT NULL,
    tablebase_claims INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO next_challenges
SELECT id, player, created_at, variant, fen, start_number, move_limit, terms, side, max_games, tablebase_claims
FROM challenges;
DROP TABLE challenges;
ALTER TABLE next_challenges RENAME TO challenges;
CREATE INDEX challenges_by_player ON challenges (player);
ALTER TABLE challenges ADD COLUMN listed_until INTEGER;
-- src/domain/challenge.rs describes these.
ALTER TABLE challenges ADD COLUMN club TEXT;
ALTER TABLE challenges ADD COLUMN member INTEGER;
ALTER TABLE challenges ADD COLUMN opponent INTEGER;
ALTER TABLE challenges ADD COLUMN is_rated INTEGER NOT NULL DEFAULT FALSE;
CREATE INDEX challenges_listed ON challenges (listed_until, id) WHERE listed_until IS NOT NULL AND club IS NULL;
CREATE INDEX challenges_by_club ON challenges (club) WHERE club IS NOT NULL;

-- Whom a player has blocked. It holds no name: that is read from the place.
CREATE TABLE blocks (
    id         TEXT PRIMARY KEY,
    player     BLOB NOT NULL REFERENCES players ON DELETE CASCADE,
    -- The place in which they met the other, and who held that and its address's hash then.
    place      INTEGER NOT NULL,
    person     BLOB,
    identity   BLOB,
    -- The game whose chat it has closed, and the player's side there.
    game       TEXT,
    side       TEXT,
    created_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX blocks_by_player ON blocks (player);
CREATE INDEX blocks_by_person ON blocks (person) WHERE person IS NOT NULL;
