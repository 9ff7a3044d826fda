-- People and their places. src/store/upgrade/ fills in what SQL cannot, and the next migration drops what it has read.

-- A seat, an entry, a membership or an organiser's office.
CREATE TABLE places (
    -- That of a seat outside tournaments is its game's key for White, and the key's complement for Black.
    id               INTEGER PRIMARY KEY,
    version          INTEGER NOT NULL,
    -- 'seat', 'creators-seat', 'entry' or 'office'. src/domain/people/place.rs describes the rest.
    kind             TEXT    NOT NULL,
    name             TEXT,
    is_named_exactly INTEGER NOT NULL,
    member           INTEGER,
    holder           BLOB,
    came_by_mail     INTEGER NOT NULL,
    is_taken         INTEGER NOT NULL,
    -- The address that it is offered to, and a hash of that without its case.
    address          TEXT,
    identity         BLOB,
    -- Whether its mail goes to the holder's address.
    follows_holder   INTEGER NOT NULL,
    address_hidden   INTEGER NOT NULL,
    named_by         BLOB,
    failure          TEXT,
    failure_blocks   INTEGER NOT NULL,
    language         TEXT,
    time_zone        TEXT,
    browser_zone     TEXT,
    generation       BLOB    NOT NULL,
    mail_generation  BLOB    NOT NULL,
    corrections      INTEGER NOT NULL,
    -- In a rematch: the earlier seat's place, and the generations here that its own and its mailed link lead to.
    source           INTEGER,
    source_links     BLOB
) STRICT;
CREATE INDEX places_by_holder ON places (holder) WHERE holder IS NOT NULL;
CREATE INDEX places_by_identity ON places (identity) WHERE identity IS NOT NULL;
CREATE INDEX places_by_member ON places (member) WHERE member IS NOT NULL;
CREATE INDEX places_by_source ON places (source) WHERE source IS NOT NULL;
CREATE INDEX places_of_events ON places (id) WHERE kind IN ('entry', 'office');

CREATE TABLE bookmarks (
    place  INTEGER NOT NULL REFERENCES places ON DELETE CASCADE,
    player BLOB    NOT NULL,
    -- The id of the link's game or tournament, or '' where the place serves for only one.
    scope  TEXT    NOT NULL,
    -- The link's kind in one byte, and its generation.
    link   BLOB    NOT NULL,
    tie    TEXT    NOT NULL,
    PRIMARY KEY (place, player, scope)
) STRICT;
CREATE INDEX bookmarks_by_player ON bookmarks (player);

-- The places of a tournament or a club. It follows from their JSON, and replaces memberships.
CREATE TABLE rosters (
    owner TEXT    NOT NULL,
    place INTEGER NOT NULL,
    PRIMARY KEY (owner, place)
) STRICT;
CREATE INDEX rosters_by_place ON rosters (place);

-- An id no longer says anything of an address. src/domain/people/person.rs describes these.
ALTER TABLE players ADD COLUMN identity BLOB;
ALTER TABLE players ADD COLUMN number INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN is_main INTEGER NOT NULL DEFAULT FALSE;
ALTER TABLE players ADD COLUMN wanted_address TEXT;
ALTER TABLE players ADD COLUMN wanted_identity BLOB;
ALTER TABLE players ADD COLUMN was_asked INTEGER NOT NULL DEFAULT FALSE;
ALTER TABLE players ADD COLUMN has_link INTEGER NOT NULL DEFAULT TRUE;
ALTER TABLE players ADD COLUMN notifications TEXT NOT NULL DEFAULT 'every-move';
ALTER TABLE players ADD COLUMN away_until INTEGER;
UPDATE players SET identity = id, is_main = TRUE, has_link = expires_at IS NULL WHERE address IS NOT NULL;
-- Two people who come to one address at once get the same number, so one of them has to look again.
CREATE UNIQUE INDEX players_by_identity ON players (identity, number) WHERE identity IS NOT NULL;
CREATE INDEX players_by_wanted_identity ON players (wanted_identity) WHERE wanted_identity IS NOT NULL;

ALTER TABLE seats ADD COLUMN place INTEGER NOT NULL DEFAULT 0;
-- Of the own and the mailed link, five bytes each. Null is all zeros.
ALTER TABLE seats ADD COLUMN masks BLOB;
UPDATE seats SET place = CASE side WHEN 'white' THEN game ELSE ~game END;
CREATE INDEX seats_by_place ON seats (place);

ALTER TABLE games ADD COLUMN tournament TEXT;
UPDATE games SET tournament = fixture ->> 'tournament' WHERE fixture IS NOT NULL;

-- Each seat starts with a place of its own, which is offered to its address.
INSERT INTO places (id, version, kind, name, is_named_exactly, came_by_mail, is_taken, address, identity, follows_holder,
    address_hidden, named_by, failure, failure_blocks, language, time_zone, generation, mail_generation, corrections)
SELECT place, 1, CASE
        WHEN fixture IS NULL AND (creator IS NULL OR creator = side OR challenge IS NOT NULL) THEN 'creators-seat'
        ELSE 'seat'
    END,
    name, FALSE, FALSE, joined, address, identity, FALSE, address_hidden, named_by, failure, failure_blocks, language,
    time_zone, generation, COALESCE(mail_generation, generation), 0
FROM seats JOIN games ON games.key = seats.game;

-- For a channel of a seat's link: its place, and the link as in bookmarks.
ALTER TABLE channels ADD COLUMN place INTEGER;
ALTER TABLE channels ADD COLUMN link BLOB;
CREATE INDEX channels_by_place ON channels (place) WHERE place IS NOT NULL;

CREATE INDEX outbox_by_inbox ON outbox (inbox);

INSERT INTO settings (name, value) VALUES ('people_to_convert', '');
