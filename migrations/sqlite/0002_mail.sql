-- Proof by inbox, allowances by account, held mail, proposed replies and time zones.

-- An IANA name, for the times in mail.
ALTER TABLE seats ADD COLUMN time_zone TEXT;
-- A keyed hash of the client that typed the address, until the address is confirmed.
ALTER TABLE seats ADD COLUMN named_by BLOB;
-- What a reply probably meant, as JSON, until its writer answers.
ALTER TABLE seats ADD COLUMN proposal TEXT;

-- The account whose allowance the mail waits for.
ALTER TABLE outbox ADD COLUMN held_by BLOB;
CREATE INDEX outbox_by_hold ON outbox (held_by) WHERE held_by IS NOT NULL;
CREATE INDEX outbox_held_by_inbox ON outbox (inbox, created_at) WHERE held_by IS NOT NULL;
CREATE INDEX outbox_invitations ON outbox (inbox) WHERE kind = 'invitation';

-- A mail now has a row for each account that it counts against. The server's own account is the byte 1.
ALTER TABLE capped_mail RENAME COLUMN inbox TO account;
INSERT INTO capped_mail (account, sent_at) SELECT x'01', sent_at FROM capped_mail;

-- The inboxes in which somebody has confirmed an address. SQL cannot hash, so earlier seats give their identity, which
-- is their inbox unless the address has a plus-tag. Both are looked for.
CREATE TABLE proven_inboxes (
    inbox BLOB PRIMARY KEY
) STRICT, WITHOUT ROWID;
INSERT INTO proven_inboxes (inbox) SELECT DISTINCT identity FROM seats WHERE confirmed AND identity IS NOT NULL;
