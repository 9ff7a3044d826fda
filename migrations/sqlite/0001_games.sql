-- Times are milliseconds since 1970, UTC. Sides are 'white' and 'black'.

CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;

CREATE TABLE games (
    -- The last 63 bits of the id: short enough for an address, and for every other table.
    key                   INTEGER PRIMARY KEY,
    id                    TEXT    NOT NULL,
    created_at            INTEGER NOT NULL,
    -- Null where the creator holds both seats.
    creator               TEXT,
    variant               TEXT    NOT NULL,
    start_fen             TEXT    NOT NULL,
    move_limit            INTEGER,
    -- Rises with every write, and orders them. The revision rises only with what both players see.
    version               INTEGER NOT NULL,
    revision              INTEGER NOT NULL,
    position_revision     INTEGER NOT NULL,
    -- Moves in coordinates, and a stamp for each, separated by spaces. src/service/stored.rs describes a stamp.
    moves                 TEXT    NOT NULL,
    stamps                TEXT    NOT NULL,
    -- The revision that each side's last move cited.
    white_cited           INTEGER,
    black_cited           INTEGER,
    message_count         INTEGER NOT NULL,
    -- JSON, as src/game/clock.rs describes it.
    clock                 TEXT,
    remind_at             INTEGER,
    draw_offer            TEXT,
    takeback_offer        TEXT,
    rematch_offer         TEXT,
    -- The agreed rematch's id, and the generation that its links started with.
    rematch               BLOB,
    finished_at           INTEGER,
    winner                TEXT,
    reason                TEXT,
    -- The inboxes (see outbox) that have stopped this game's mail, 16 bytes each.
    unsubscribed          BLOB    NOT NULL,
    invitation_generation BLOB    NOT NULL,
    spectator_generation  BLOB    NOT NULL,
    -- The rest follows from the above, and is here for queries. The side to move and its deadline:
    turn                  TEXT,
    deadline              INTEGER,
    -- The next deadline, reminder or end of leave.
    due_at                INTEGER,
    -- How many seats the computer holds, and since when it owes a move or an answer.
    computers             INTEGER NOT NULL,
    computer_due_at       INTEGER
) STRICT;
CREATE INDEX games_by_computer ON games (computers, computer_due_at) WHERE computer_due_at IS NOT NULL;
CREATE INDEX games_by_due_time ON games (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE seats (
    game            INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    side            TEXT    NOT NULL,
    name            TEXT,
    language        TEXT,
    -- Null follows address_choices.
    notifications   TEXT,
    -- The level, if the computer holds it.
    computer        INTEGER,
    joined          INTEGER NOT NULL,
    generation      BLOB    NOT NULL,
    -- Lines of moves in coordinates, one to a line.
    conditionals    TEXT    NOT NULL,
    notes           TEXT,
    -- The rest describes the address, and is null or 0 without one.
    address         TEXT,
    -- A hash of the address without its case.
    identity        BLOB,
    mail_generation BLOB,
    confirmed       INTEGER NOT NULL,
    failure         TEXT,
    failure_blocks  INTEGER NOT NULL,
    thread_mail     TEXT,
    thread_opponent TEXT,
    -- The answers to replies that did nothing, on one day since 1970.
    answers_day     INTEGER NOT NULL,
    answers_count   INTEGER NOT NULL,
    PRIMARY KEY (game, side)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_identity ON seats (identity) WHERE identity IS NOT NULL;

-- What an address has chosen for all its games.
CREATE TABLE address_choices (
    identity      BLOB PRIMARY KEY,
    notifications TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE messages (
    game    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    -- Counts from 0 in each game.
    number  INTEGER NOT NULL,
    side    TEXT    NOT NULL,
    ply     INTEGER NOT NULL,
    text    TEXT    NOT NULL,
    sent_at INTEGER NOT NULL,
    PRIMARY KEY (game, number)
) STRICT;

-- An imported game's tags, comments, marks and variations, as src/records/notes.rs describes them.
CREATE TABLE notes (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    json TEXT NOT NULL
) STRICT;

-- Mail that is owed. It is worded when it is sent, and a newer mail of a kind replaces the older.
CREATE TABLE outbox (
    -- 0 and '' for mail about all of an address's games.
    game          INTEGER NOT NULL,
    side          TEXT    NOT NULL,
    kind          TEXT    NOT NULL,
    address       TEXT    NOT NULL,
    -- A hash of the address without its case and plus-tag, here and in the tables below.
    inbox         BLOB    NOT NULL,
    -- Becomes the Message-ID.
    id            TEXT    NOT NULL,
    -- The position_revision that it is about.
    position      INTEGER NOT NULL,
    -- What the game itself cannot tell, as JSON. See src/service/announce.rs.
    detail        TEXT,
    was_confirmed INTEGER NOT NULL,
    created_at    INTEGER NOT NULL,
    due_at        INTEGER NOT NULL,
    attempts      INTEGER NOT NULL,
    -- What the mail server said to the latest attempt.
    last_reply    TEXT,
    PRIMARY KEY (game, side, kind, address)
) STRICT, WITHOUT ROWID;
CREATE INDEX outbox_by_time ON outbox (due_at, created_at);

-- The last day's mail to unconfirmed addresses, which is capped.
CREATE TABLE capped_mail (
    inbox   BLOB    NOT NULL,
    sent_at INTEGER NOT NULL
) STRICT;
CREATE INDEX capped_mail_by_inbox ON capped_mail (inbox, sent_at);
CREATE INDEX capped_mail_by_time ON capped_mail (sent_at);

CREATE TABLE stopped_inboxes (
    inbox      BLOB PRIMARY KEY,
    stopped_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- What must take effect only once: requests with an Idempotency-Key, and replies by mail. Tokens in the answers are
-- not signed.
CREATE TABLE receipts (
    key        BLOB PRIMARY KEY,
    game       INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    request    BLOB    NOT NULL,
    answer     TEXT    NOT NULL,
    expires_at INTEGER NOT NULL
) STRICT;
CREATE INDEX receipts_by_time ON receipts (expires_at);
CREATE INDEX receipts_by_game ON receipts (game);
