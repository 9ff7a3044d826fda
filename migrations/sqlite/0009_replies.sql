-- Whether the move on a reply's first line is played whatever follows. A place's null follows its person.
ALTER TABLE players ADD COLUMN reply_first_line INTEGER NOT NULL DEFAULT FALSE;
ALTER TABLE places ADD COLUMN reply_first_line INTEGER;

-- Whether a receiver has ended the person's last webhook or push subscription, and they have added none since.
ALTER TABLE players ADD COLUMN have_alerts_ended INTEGER NOT NULL DEFAULT FALSE;

-- How the latest reply from an address ended: eight bytes of a hash for each line, the last line first.
CREATE TABLE reply_endings (
    identity BLOB    PRIMARY KEY,
    lines    BLOB    NOT NULL,
    seen_at  INTEGER NOT NULL
) STRICT;

-- The rows of `outbox` that went out in a message with no reply token, for as long as it may come back for a sending limit.
CREATE TABLE sent_mail (
    -- What stands before the @ of the Message-ID.
    message    TEXT    NOT NULL,
    sent_at    INTEGER NOT NULL,
    subject    TEXT    NOT NULL,
    subject_id TEXT    NOT NULL,
    reader     TEXT    NOT NULL,
    kind       TEXT    NOT NULL,
    serial     INTEGER NOT NULL,
    address    TEXT    NOT NULL,
    inbox      BLOB    NOT NULL,
    position   INTEGER NOT NULL,
    detail     TEXT,
    created_at INTEGER NOT NULL,
    PRIMARY KEY (message, subject, subject_id, reader, kind, serial)
) STRICT;
CREATE INDEX sent_mail_by_inbox ON sent_mail (inbox);

-- Since when a mail has waited through no fault of its reader.
ALTER TABLE outbox ADD COLUMN delayed_at INTEGER;
