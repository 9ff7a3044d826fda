-- The SQLite migration of this name says what each column means.

ALTER TABLE seats ADD COLUMN time_zone TEXT;
ALTER TABLE seats ADD COLUMN named_by BYTEA;
ALTER TABLE seats ADD COLUMN proposal TEXT;

ALTER TABLE outbox ADD COLUMN held_by BYTEA;
CREATE INDEX outbox_by_hold ON outbox (held_by) WHERE held_by IS NOT NULL;
CREATE INDEX outbox_held_by_inbox ON outbox (inbox, created_at) WHERE held_by IS NOT NULL;
CREATE INDEX outbox_invitations ON outbox (inbox) WHERE kind = 'invitation';

ALTER TABLE capped_mail RENAME COLUMN inbox TO account;
INSERT INTO capped_mail (account, sent_at) SELECT '\x01'::bytea, sent_at FROM capped_mail;

CREATE TABLE proven_inboxes (
    inbox BYTEA PRIMARY KEY
);
INSERT INTO proven_inboxes (inbox) SELECT DISTINCT identity FROM seats WHERE confirmed AND identity IS NOT NULL;
