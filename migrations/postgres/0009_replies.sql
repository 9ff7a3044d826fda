-- The SQLite migration of this name says what each column means.

ALTER TABLE players ADD COLUMN reply_first_line BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE places ADD COLUMN reply_first_line BOOLEAN;

ALTER TABLE players ADD COLUMN have_alerts_ended BOOLEAN NOT NULL DEFAULT FALSE;

CREATE TABLE reply_endings (
    identity BYTEA   PRIMARY KEY,
    lines    BYTEA   NOT NULL,
    seen_at  BIGINT  NOT NULL
);

CREATE TABLE sent_mail (
    message    TEXT    NOT NULL,
    sent_at    BIGINT  NOT NULL,
    subject    TEXT    NOT NULL,
    subject_id TEXT    NOT NULL,
    reader     TEXT    NOT NULL,
    kind       TEXT    NOT NULL,
    serial     BIGINT  NOT NULL,
    address    TEXT    NOT NULL,
    inbox      BYTEA   NOT NULL,
    position   BIGINT  NOT NULL,
    detail     TEXT,
    created_at BIGINT  NOT NULL,
    PRIMARY KEY (message, subject, subject_id, reader, kind, serial)
);
CREATE INDEX sent_mail_by_inbox ON sent_mail (inbox);

ALTER TABLE outbox ADD COLUMN delayed_at BIGINT;
