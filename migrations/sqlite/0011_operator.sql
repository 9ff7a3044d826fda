-- Each inbox with no proof that a sender has written to, or wants to.
CREATE TABLE sender_inboxes (
    -- Stands for the client that typed the address. To the operator, this is the sender's id.
    client     BLOB    NOT NULL,
    -- Stands for the person or the organiser's office that typed it, or is empty.
    person     BLOB    NOT NULL,
    inbox      BLOB    NOT NULL,
    -- What the first mail, or the one that waits, was about: 'game/ID', 'tournament/ID', 'club/ID' or ''.
    topic      TEXT    NOT NULL,
    -- When it was first written to. Null while it waits for the operator's word.
    reached_at INTEGER,
    -- 'others' or 'own': which of the sender's two allowances that used. Otherwise 'released' or 'none'.
    allowance  TEXT    NOT NULL,
    -- When a mail was last meant for it, to within a day.
    last_at    INTEGER NOT NULL,
    PRIMARY KEY (client, person, inbox)
) STRICT, WITHOUT ROWID;
CREATE INDEX sender_inboxes_by_person ON sender_inboxes (person, reached_at);
CREATE INDEX sender_inboxes_by_inbox ON sender_inboxes (inbox);

-- The addresses that were typed before there was a limit count as reached long ago.
INSERT INTO sender_inboxes (client, person, inbox, topic, reached_at, allowance, last_at)
SELECT DISTINCT named_by, x'', identity, '', 0, 'none', unixepoch() * 1000
FROM places WHERE named_by IS NOT NULL AND identity IS NOT NULL;

-- Whom the operator has blocked or trusts.
CREATE TABLE marks (
    -- A client or a person, as in `sender_inboxes`, or an inbox.
    id         BLOB    PRIMARY KEY,
    -- The client through which it was marked. Null for an inbox.
    sender     BLOB,
    is_blocked INTEGER NOT NULL,
    marked_at  INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- Mail of which its reader has said that it is not for them. The columns are as in `sender_inboxes`.
CREATE TABLE mail_reports (
    inbox       BLOB    NOT NULL,
    topic       TEXT    NOT NULL,
    client      BLOB    NOT NULL,
    person      BLOB    NOT NULL,
    reported_at INTEGER NOT NULL,
    -- Whether the operator has dealt with it. It goes on stopping the mail.
    is_settled  INTEGER NOT NULL,
    PRIMARY KEY (inbox, topic, client)
) STRICT, WITHOUT ROWID;

-- What has been erased or deleted, so that it can be done again to an older backup.
CREATE TABLE erasures (
    -- 'person/ID', 'place/ID', 'offer/PLACE', 'address/HASH', or a topic. 'joined/ID/ID' is no erasure,
    -- but says that the first person has taken over the second, whom a backup may still have.
    target    TEXT    NOT NULL,
    erased_at INTEGER NOT NULL,
    -- False from a restore until it has been done again.
    is_done   INTEGER NOT NULL,
    PRIMARY KEY (target, erased_at)
) STRICT, WITHOUT ROWID;

-- What the operator has done. It holds no name and no address.
CREATE TABLE operator_log (
    done_at INTEGER NOT NULL,
    -- 'page' or 'command'.
    via     TEXT    NOT NULL,
    act     TEXT    NOT NULL
) STRICT;
CREATE INDEX operator_log_by_time ON operator_log (done_at);

CREATE INDEX games_by_tournament ON games (tournament) WHERE tournament IS NOT NULL;
