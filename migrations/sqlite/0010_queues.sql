-- Mail that is owed. It is worded when it is sent, and a newer mail with the same key replaces the older.
CREATE TABLE next_outbox (
    -- 'game', 'tournament', 'club' or 'address'.
    subject       TEXT    NOT NULL,
    -- A game's key, a tournament's or a club's id, or ''.
    subject_id    TEXT    NOT NULL,
    -- A side, 'organiser', an entrant's index, a person's id, or ''.
    reader        TEXT    NOT NULL,
    kind          TEXT    NOT NULL,
    -- Tells apart mails of one kind that must not replace each other, such as announcements. Otherwise it is 0.
    serial        INTEGER NOT NULL,
    address       TEXT    NOT NULL,
    -- A hash of the address without its case and plus-tag.
    inbox         BLOB    NOT NULL,
    -- Becomes the Message-ID.
    id            TEXT    NOT NULL,
    -- The position_revision that it is about.
    position      INTEGER NOT NULL,
    -- What its subject cannot tell, as JSON.
    detail        TEXT,
    was_confirmed INTEGER NOT NULL,
    created_at    INTEGER NOT NULL,
    -- 'queued', 'shelved' until a mail server is set, or 'refused' until it is known whose fault that was.
    state         TEXT    NOT NULL,
    -- Counts only while it is queued.
    due_at        INTEGER NOT NULL,
    attempts      INTEGER NOT NULL,
    -- What the mail server said to the latest attempt.
    last_reply    TEXT,
    -- The account of `capped_mail` whose allowance it waits for.
    held_by       BLOB,
    -- Since when it has waited through no fault of its reader.
    delayed_at    INTEGER,
    PRIMARY KEY (subject, subject_id, reader, kind, serial, address)
) STRICT, WITHOUT ROWID;

-- Mail with no game had 0 for one, and a tournament's or a club's had 'ID/READER' or 'ID/READER/SERIAL' for its side.
-- Two due times in the ninth millennium stood for the states.
INSERT INTO next_outbox
SELECT
    CASE WHEN game <> 0 THEN 'game' WHEN side NOT LIKE '%/%' THEN 'address'
        WHEN kind LIKE 'club-%' THEN 'club' ELSE 'tournament' END,
    CASE WHEN game <> 0 THEN CAST(game AS TEXT) WHEN side LIKE '%/%' THEN substr(side, 1, 36) ELSE '' END,
    CASE WHEN side NOT LIKE '%/%' THEN side ELSE
        CASE WHEN instr(substr(side, 38), '/') > 0 THEN substr(side, 38, instr(substr(side, 38), '/') - 1) ELSE substr(side, 38) END END,
    kind,
    CASE WHEN side LIKE '%/%/%' THEN CAST(substr(side, 38 + instr(substr(side, 38), '/')) AS INTEGER) ELSE 0 END,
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

-- Each channel's first call is found without passing the calls of any other.
DROP INDEX calls_by_time;
CREATE INDEX calls_in_order ON calls (channel, due_at, created_at, id);
