-- The SQLite migration of this name says what each column means.

CREATE TABLE places (
    id               BIGINT PRIMARY KEY,
    version          BIGINT  NOT NULL,
    kind             TEXT    NOT NULL,
    name             TEXT,
    is_named_exactly BOOLEAN NOT NULL,
    member           BIGINT,
    holder           BYTEA,
    came_by_mail     BOOLEAN NOT NULL,
    is_taken         BOOLEAN NOT NULL,
    address          TEXT,
    identity         BYTEA,
    follows_holder   BOOLEAN NOT NULL,
    address_hidden   BOOLEAN NOT NULL,
    named_by         BYTEA,
    failure          TEXT,
    failure_blocks   BOOLEAN NOT NULL,
    language         TEXT,
    time_zone        TEXT,
    browser_zone     TEXT,
    generation       BYTEA   NOT NULL,
    mail_generation  BYTEA   NOT NULL,
    corrections      BIGINT  NOT NULL,
    source           BIGINT,
    source_links     BYTEA
);
CREATE INDEX places_by_holder ON places (holder) WHERE holder IS NOT NULL;
CREATE INDEX places_by_identity ON places (identity) WHERE identity IS NOT NULL;
CREATE INDEX places_by_member ON places (member) WHERE member IS NOT NULL;
CREATE INDEX places_by_source ON places (source) WHERE source IS NOT NULL;
CREATE INDEX places_of_events ON places (id) WHERE kind IN ('entry', 'office');

CREATE TABLE bookmarks (
    place  BIGINT  NOT NULL REFERENCES places ON DELETE CASCADE,
    player BYTEA   NOT NULL,
    scope  TEXT    NOT NULL,
    link   BYTEA   NOT NULL,
    tie    TEXT    NOT NULL,
    PRIMARY KEY (place, player, scope)
);
CREATE INDEX bookmarks_by_player ON bookmarks (player);

CREATE TABLE rosters (
    owner TEXT    NOT NULL,
    place BIGINT  NOT NULL,
    PRIMARY KEY (owner, place)
);
CREATE INDEX rosters_by_place ON rosters (place);

ALTER TABLE players ADD COLUMN identity BYTEA;
ALTER TABLE players ADD COLUMN number BIGINT  NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN is_main BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE players ADD COLUMN wanted_address TEXT;
ALTER TABLE players ADD COLUMN wanted_identity BYTEA;
ALTER TABLE players ADD COLUMN was_asked BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE players ADD COLUMN has_link BOOLEAN NOT NULL DEFAULT TRUE;
ALTER TABLE players ADD COLUMN notifications TEXT NOT NULL DEFAULT 'every-move';
ALTER TABLE players ADD COLUMN away_until BIGINT;
UPDATE players SET identity = id, is_main = TRUE, has_link = expires_at IS NULL WHERE address IS NOT NULL;
CREATE UNIQUE INDEX players_by_identity ON players (identity, number) WHERE identity IS NOT NULL;
CREATE INDEX players_by_wanted_identity ON players (wanted_identity) WHERE wanted_identity IS NOT NULL;

ALTER TABLE seats ADD COLUMN place BIGINT  NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN masks BYTEA;
UPDATE seats SET place = CASE side WHEN 'white' THEN game ELSE ~game END;
CREATE INDEX seats_by_place ON seats (place);

ALTER TABLE games ADD COLUMN tournament TEXT;
UPDATE games SET tournament = fixture::json ->> 'tournament' WHERE fixture IS NOT NULL;

INSERT INTO places (id, version, kind, name, is_named_exactly, came_by_mail, is_taken, address, identity, follows_holder,
    address_hidden, named_by, failure, failure_blocks, language, time_zone, generation, mail_generation, corrections)
SELECT place, 1, CASE
        WHEN fixture IS NULL AND (creator IS NULL OR creator = side OR challenge IS NOT NULL) THEN 'creators-seat'
        ELSE 'seat'
    END,
    name, FALSE, FALSE, joined, address, identity, FALSE, address_hidden, named_by, failure, failure_blocks, language,
    time_zone, generation, COALESCE(mail_generation, generation), 0
FROM seats JOIN games ON games.key = seats.game;

ALTER TABLE channels ADD COLUMN place BIGINT;
ALTER TABLE channels ADD COLUMN link BYTEA;
CREATE INDEX channels_by_place ON channels (place) WHERE place IS NOT NULL;

CREATE INDEX outbox_by_inbox ON outbox (inbox);

INSERT INTO settings (name, value) VALUES ('people_to_convert', '');
