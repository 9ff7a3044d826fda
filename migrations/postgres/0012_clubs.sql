-- Whether the seat's player has blocked the opponent.
ALTER TABLE seats ADD COLUMN has_blocked BOOLEAN NOT NULL DEFAULT FALSE;

-- The generation of the own link that a club's organiser has printed on a card.
ALTER TABLE places ADD COLUMN card BYTEA;

-- When the club is to be deleted.
ALTER TABLE clubs ADD COLUMN due_at BIGINT;
CREATE INDEX clubs_by_due_time ON clubs (due_at) WHERE due_at IS NOT NULL;

-- Each tournament tells its games of the results that its organiser has corrected.
UPDATE tournaments SET due_at = 0;

-- For a webhook of a tournament. Its calls have a key from the tournament's id as `game`, and a game's index as `side`.
ALTER TABLE channels ADD COLUMN tournament TEXT;
CREATE INDEX channels_by_tournament ON channels (tournament) WHERE tournament IS NOT NULL;
ALTER TABLE calls DROP CONSTRAINT calls_game_fkey;

-- A club's member needs no player to make a challenge.
ALTER TABLE challenges ALTER COLUMN player DROP NOT NULL;
ALTER TABLE challenges ADD COLUMN listed_until BIGINT;
-- src/domain/challenge.rs describes these.
ALTER TABLE challenges ADD COLUMN club TEXT;
ALTER TABLE challenges ADD COLUMN member BIGINT;
ALTER TABLE challenges ADD COLUMN opponent BIGINT;
ALTER TABLE challenges ADD COLUMN is_rated BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX challenges_listed ON challenges (listed_until, id) WHERE listed_until IS NOT NULL AND club IS NULL;
CREATE INDEX challenges_by_club ON challenges (club) WHERE club IS NOT NULL;

-- Whom a player has blocked. It holds no name: that is read from the place.
CREATE TABLE blocks (
    id         TEXT PRIMARY KEY,
    player     BYTEA NOT NULL REFERENCES players ON DELETE CASCADE,
    -- The place in which they met the other, and who held that and its address's hash then.
    place      BIGINT NOT NULL,
    person     BYTEA,
    identity   BYTEA,
    -- The game whose chat it has closed, and the player's side there.
    game       TEXT,
    side       TEXT,
    created_at BIGINT NOT NULL
);
CREATE INDEX blocks_by_player ON blocks (player);
CREATE INDEX blocks_by_person ON blocks (person) WHERE person IS NOT NULL;
