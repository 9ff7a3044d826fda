-- The same tables as in migrations/sqlite, which says what each column means.

CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

CREATE TABLE games (
    key                   BIGINT PRIMARY KEY,
    id                    TEXT    NOT NULL,
    created_at            BIGINT  NOT NULL,
    creator               TEXT,
    variant               TEXT    NOT NULL,
    start_fen             TEXT    NOT NULL,
    move_limit            BIGINT,
    version               BIGINT  NOT NULL,
    revision              BIGINT  NOT NULL,
    position_revision     BIGINT  NOT NULL,
    moves                 TEXT    NOT NULL,
    stamps                TEXT    NOT NULL,
    white_cited           BIGINT,
    black_cited           BIGINT,
    message_count         BIGINT  NOT NULL,
    clock                 TEXT,
    remind_at             BIGINT,
    draw_offer            TEXT,
    takeback_offer        TEXT,
    rematch_offer         TEXT,
    rematch               BYTEA,
    finished_at           BIGINT,
    winner                TEXT,
    reason                TEXT,
    unsubscribed          BYTEA   NOT NULL,
    invitation_generation BYTEA   NOT NULL,
    spectator_generation  BYTEA   NOT NULL,
    turn                  TEXT,
    deadline              BIGINT,
    due_at                BIGINT,
    computers             BIGINT  NOT NULL,
    computer_due_at       BIGINT
);
CREATE INDEX games_by_computer ON games (computers, computer_due_at) WHERE computer_due_at IS NOT NULL;
CREATE INDEX games_by_due_time ON games (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE seats (
    game            BIGINT  NOT NULL REFERENCES games ON DELETE CASCADE,
    side            TEXT    NOT NULL,
    name            TEXT,
    language        TEXT,
    notifications   TEXT,
    computer        BIGINT,
    joined          BOOLEAN NOT NULL,
    generation      BYTEA   NOT NULL,
    conditionals    TEXT    NOT NULL,
    notes           TEXT,
    address         TEXT,
    identity        BYTEA,
    mail_generation BYTEA,
    confirmed       BOOLEAN NOT NULL,
    failure         TEXT,
    failure_blocks  BOOLEAN NOT NULL,
    thread_mail     TEXT,
    thread_opponent TEXT,
    answers_day     BIGINT  NOT NULL,
    answers_count   BIGINT  NOT NULL,
    PRIMARY KEY (game, side)
);
CREATE INDEX seats_by_identity ON seats (identity) WHERE identity IS NOT NULL;

CREATE TABLE address_choices (
    identity      BYTEA PRIMARY KEY,
    notifications TEXT NOT NULL
);

CREATE TABLE messages (
    game    BIGINT  NOT NULL REFERENCES games ON DELETE CASCADE,
    number  BIGINT  NOT NULL,
    side    TEXT    NOT NULL,
    ply     BIGINT  NOT NULL,
    text    TEXT    NOT NULL,
    sent_at BIGINT  NOT NULL,
    PRIMARY KEY (game, number)
);

CREATE TABLE notes (
    game BIGINT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    json TEXT NOT NULL
);

CREATE TABLE outbox (
    game          BIGINT  NOT NULL,
    side          TEXT    NOT NULL,
    kind          TEXT    NOT NULL,
    address       TEXT    NOT NULL,
    inbox         BYTEA   NOT NULL,
    id            TEXT    NOT NULL,
    position      BIGINT  NOT NULL,
    detail        TEXT,
    was_confirmed BOOLEAN NOT NULL,
    created_at    BIGINT  NOT NULL,
    due_at        BIGINT  NOT NULL,
    attempts      BIGINT  NOT NULL,
    last_reply    TEXT,
    PRIMARY KEY (game, side, kind, address)
);
CREATE INDEX outbox_by_time ON outbox (due_at, created_at);

CREATE TABLE capped_mail (
    inbox   BYTEA   NOT NULL,
    sent_at BIGINT  NOT NULL
);
CREATE INDEX capped_mail_by_inbox ON capped_mail (inbox, sent_at);
CREATE INDEX capped_mail_by_time ON capped_mail (sent_at);

CREATE TABLE stopped_inboxes (
    inbox      BYTEA PRIMARY KEY,
    stopped_at BIGINT  NOT NULL
);

CREATE TABLE receipts (
    key        BYTEA PRIMARY KEY,
    game       BIGINT  NOT NULL REFERENCES games ON DELETE CASCADE,
    request    BYTEA   NOT NULL,
    answer     TEXT    NOT NULL,
    expires_at BIGINT  NOT NULL
);
CREATE INDEX receipts_by_time ON receipts (expires_at);
CREATE INDEX receipts_by_game ON receipts (game);
