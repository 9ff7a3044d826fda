CREATE TABLE next_outbox (
    subject       TEXT    NOT NULL,
    subject_id    TEXT    NOT NULL,
    reader        TEXT    NOT NULL,
    kind          TEXT    NOT NULL,
    serial        BIGINT  NOT NULL,
    address       TEXT    NOT NULL,
    inbox         BYTEA   NOT NULL,
    id            TEXT    NOT NULL,
    position      BIGINT  NOT NULL,
    detail        TEXT,
    was_confirmed BOOLEAN NOT NULL,
    created_at    BIGINT  NOT NULL,
    state         TEXT    NOT NULL,
    due_at        BIGINT  NOT NULL,
    attempts      BIGINT  NOT NULL,
    last_reply    TEXT,
    held_by       BYTEA,
    delayed_at    BIGINT,
    PRIMARY KEY (subject, subject_id, reader, kind, serial, address)
);

INSERT INTO next_outbox
SELECT
    CASE WHEN game <> 0 THEN 'game' WHEN side NOT LIKE '%/%' THEN 'address'
        WHEN kind LIKE 'club-%' THEN 'club' ELSE 'tournament' END,
    CASE WHEN game <> 0 THEN CAST(game AS TEXT) WHEN side LIKE '%/%' THEN substr(side, 1, 36) ELSE '' END,
    CASE WHEN side NOT LIKE '%/%' THEN side ELSE
        split_part(side, '/', 2) END,
    kind,
    CASE WHEN side LIKE '%/%/%' THEN CAST(split_part(side, '/', 3) AS BIGINT) ELSE 0 END,
    address, inbox, id, position, detail, was_confirmed, created_at,
    CASE due_at WHEN 200000000000000 THEN 'shelved' WHEN 200000000000001 THEN 'refused' ELSE 'queued' END,
    CASE WHEN due_at IN (200000000000000, 200000000000001) THEN created_at ELSE due_at END,
    attempts, last_reply, held_by, delayed_at
FROM outbox;
DROP TABLE outbox;
ALTER TABLE next_outbox RENAME TO outbox;
CREATE INDEX outbox_by_time ON outbox (due_at, created_at) WHERE state = 'queued';
CREATE INDEX outbox_refused ON outbox (created_at) WHERE state = 'refused';
CREATE INDEX outbox_by_inbox ON outbox (inbox);
CREATE INDEX outbox_by_hold ON outbox (held_by) WHERE held_by IS NOT NULL;
CREATE INDEX outbox_held_by_inbox ON outbox (inbox, created_at) WHERE held_by IS NOT NULL;
CREATE INDEX outbox_invitations ON outbox (inbox) WHERE kind = 'invitation';

DROP INDEX calls_by_time;
CREATE INDEX calls_in_order ON calls (channel, due_at, created_at, id);
