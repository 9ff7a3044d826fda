-- The SQLite migration of this name says what each column means.

CREATE TABLE players (
    id         BYTEA PRIMARY KEY,
    version    BIGINT  NOT NULL,
    generation BYTEA   NOT NULL,
    created_at BIGINT  NOT NULL,
    name       TEXT,
    address    TEXT,
    language   TEXT,
    time_zone  TEXT,
    rotated_at BIGINT,
    expires_at BIGINT
);
CREATE INDEX players_by_expiry ON players (expires_at) WHERE expires_at IS NOT NULL;

ALTER TABLE seats ADD COLUMN holders BYTEA;
-- Whether the address was taken from an earlier game, and so is not shown to the inviter.
ALTER TABLE seats ADD COLUMN address_hidden BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE seats ADD COLUMN messages_read BIGINT NOT NULL DEFAULT 0;
UPDATE seats SET messages_read = (SELECT message_count FROM games WHERE games.key = seats.game)
WHERE game IN (SELECT key FROM games WHERE message_count > 0);

ALTER TABLE games ADD COLUMN reissues TEXT;
ALTER TABLE games ADD COLUMN challenge TEXT;
ALTER TABLE games ADD COLUMN challenge_place BIGINT;
CREATE UNIQUE INDEX games_by_challenge ON games (challenge, challenge_place)
WHERE challenge IS NOT NULL AND finished_at IS NULL;

CREATE TABLE home_seats (
    game    BIGINT NOT NULL REFERENCES games ON DELETE CASCADE,
    side    TEXT    NOT NULL,
    player  BYTEA   NOT NULL,
    urgency BIGINT  NOT NULL,
    PRIMARY KEY (game, side, player)
);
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
    player       BYTEA   NOT NULL REFERENCES players ON DELETE CASCADE,
    created_at   BIGINT  NOT NULL,
    variant      TEXT    NOT NULL,
    fen          TEXT,
    start_number BIGINT,
    move_limit   BIGINT,
    terms        TEXT,
    side         TEXT,
    max_games    BIGINT NOT NULL
);
CREATE INDEX challenges_by_player ON challenges (player);

CREATE TABLE channels (
    id           TEXT PRIMARY KEY,
    owner        BYTEA   NOT NULL,
    game         BIGINT REFERENCES games ON DELETE CASCADE,
    created_at   BIGINT  NOT NULL,
    format       TEXT    NOT NULL,
    url          TEXT    NOT NULL,
    origin       TEXT    NOT NULL,
    include_link BOOLEAN NOT NULL,
    push_keys    BYTEA,
    paused_until BIGINT  NOT NULL,
    failure      TEXT
);
CREATE INDEX channels_by_owner ON channels (owner);
CREATE INDEX channels_by_game ON channels (game) WHERE game IS NOT NULL;

CREATE TABLE calls (
    channel    TEXT    NOT NULL,
    game       BIGINT NOT NULL REFERENCES games ON DELETE CASCADE,
    side       TEXT    NOT NULL,
    kind       TEXT    NOT NULL,
    id         TEXT    NOT NULL,
    position   BIGINT  NOT NULL,
    created_at BIGINT  NOT NULL,
    due_at     BIGINT  NOT NULL,
    attempts   BIGINT  NOT NULL,
    PRIMARY KEY (channel, game, side, kind)
);
CREATE INDEX calls_by_time ON calls (due_at, created_at);
CREATE INDEX calls_by_game ON calls (game);
