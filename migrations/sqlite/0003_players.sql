-- Players, their lists of games, their challenges, and the channels besides mail.

CREATE TABLE players (
    -- With an address, this is its identity (see seats). Without, it is random.
    id         BLOB PRIMARY KEY,
    -- Rises with every write to the player, its challenges or its channels.
    version    INTEGER NOT NULL,
    generation BLOB    NOT NULL,
    created_at INTEGER NOT NULL,
    name       TEXT,
    address    TEXT,
    language   TEXT,
    time_zone  TEXT,
    rotated_at INTEGER,
    -- Until the link that was mailed to the address has been used.
    expires_at INTEGER
) STRICT, WITHOUT ROWID;
CREATE INDEX players_by_expiry ON players (expires_at) WHERE expires_at IS NOT NULL;

-- The players who have shown one of the seat's links. src/store/format/game.rs describes the bytes.
ALTER TABLE seats ADD COLUMN holders BLOB;
-- Whether the address was taken from an earlier game, and so is not shown to the inviter.
ALTER TABLE seats ADD COLUMN address_hidden INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN messages_read INTEGER NOT NULL DEFAULT 0;
UPDATE seats SET messages_read = (SELECT message_count FROM games WHERE games.key = seats.game)
WHERE game IN (SELECT key FROM games WHERE message_count > 0);

-- A standing notice and the past reissues of seats, as JSON.
ALTER TABLE games ADD COLUMN reissues TEXT;
-- The challenge that the game came from. No two of its running games have the same place.
ALTER TABLE games ADD COLUMN challenge TEXT;
ALTER TABLE games ADD COLUMN challenge_place INTEGER;
CREATE UNIQUE INDEX games_by_challenge ON games (challenge, challenge_place)
WHERE challenge IS NOT NULL AND finished_at IS NULL;

-- Each player's seats in the order of their home, so that a page of it costs the same however many there are. It
-- follows from games and seats. An address has its rows whether or not it has a player. It keeps its rowid, so that
-- the rows of recent games, which every move rewrites, share their pages.
CREATE TABLE home_seats (
    game    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    side    TEXT    NOT NULL,
    player  BLOB    NOT NULL,
    -- src/store/format/home.rs describes it.
    urgency INTEGER NOT NULL,
    PRIMARY KEY (game, side, player)
) STRICT;
CREATE INDEX home_seats_by_urgency ON home_seats (player, urgency, game, side);
INSERT INTO home_seats (game, side, player, urgency)
SELECT seats.game, seats.side, seats.identity, 1000000000000000 * CASE
        WHEN finished_at IS NOT NULL THEN CASE WHEN rematch_offer <> seats.side THEN 6 ELSE 7 END
        WHEN turn = seats.side THEN CASE WHEN deadline IS NULL THEN 1 ELSE 0 END
        WHEN draw_offer <> seats.side OR takeback_offer <> seats.side THEN 2
        WHEN deadline IS NULL THEN 4
        ELSE 3
    END + COALESCE(-finished_at, deadline, remind_at, 0)
FROM seats JOIN games ON games.key = seats.game WHERE seats.identity IS NOT NULL;

CREATE TABLE challenges (
    id           TEXT PRIMARY KEY,
    player       BLOB    NOT NULL REFERENCES players ON DELETE CASCADE,
    created_at   INTEGER NOT NULL,
    variant      TEXT    NOT NULL,
    fen          TEXT,
    start_number INTEGER,
    move_limit   INTEGER,
    -- JSON, like the terms in games.clock.
    terms        TEXT,
    -- The owner's. Null draws lots.
    side         TEXT,
    max_games    INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX challenges_by_player ON challenges (player);

-- Webhooks, and browsers that take Web Push.
CREATE TABLE channels (
    id           TEXT PRIMARY KEY,
    -- A player's id, or else a link of this game without its signature.
    owner        BLOB    NOT NULL,
    game         INTEGER REFERENCES games ON DELETE CASCADE,
    created_at   INTEGER NOT NULL,
    format       TEXT    NOT NULL,
    url          TEXT    NOT NULL,
    -- The URL's scheme, host and port.
    origin       TEXT    NOT NULL,
    include_link INTEGER NOT NULL,
    -- For push: the browser's public key, and then its secret.
    push_keys    BLOB,
    -- Nothing is sent before this.
    paused_until INTEGER NOT NULL,
    -- How the latest call failed, in our own words.
    failure      TEXT
) STRICT, WITHOUT ROWID;
CREATE INDEX channels_by_owner ON channels (owner);
CREATE INDEX channels_by_game ON channels (game) WHERE game IS NOT NULL;

-- What channels are owed. As in outbox, it is worded when it is sent, and a newer notice of a kind replaces the older.
CREATE TABLE calls (
    channel    TEXT    NOT NULL,
    game       INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    -- '' for a spectator.
    side       TEXT    NOT NULL,
    kind       TEXT    NOT NULL,
    id         TEXT    NOT NULL,
    position   INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    due_at     INTEGER NOT NULL,
    attempts   INTEGER NOT NULL,
    PRIMARY KEY (channel, game, side, kind)
) STRICT, WITHOUT ROWID;
CREATE INDEX calls_by_time ON calls (due_at, created_at);
CREATE INDEX calls_by_game ON calls (game);
