-- The SQLite migration of this name says what each column means.

CREATE TABLE sender_inboxes (
    client     BYTEA   NOT NULL,
    person     BYTEA   NOT NULL,
    inbox      BYTEA   NOT NULL,
    topic      TEXT    NOT NULL,
    reached_at BIGINT,
    allowance  TEXT    NOT NULL,
    last_at    BIGINT  NOT NULL,
    PRIMARY KEY (client, person, inbox)
);
CREATE INDEX sender_inboxes_by_person ON sender_inboxes (person, reached_at);
CREATE INDEX sender_inboxes_by_inbox ON sender_inboxes (inbox);

INSERT INTO sender_inboxes (client, person, inbox, topic, reached_at, allowance, last_at)
SELECT DISTINCT named_by, ''::BYTEA, identity, '', 0, 'none', (extract(epoch FROM now()) * 1000)::BIGINT
FROM places WHERE named_by IS NOT NULL AND identity IS NOT NULL;

CREATE TABLE marks (
    id         BYTEA   PRIMARY KEY,
    sender     BYTEA,
    is_blocked BOOLEAN NOT NULL,
    marked_at  BIGINT  NOT NULL
);

CREATE TABLE mail_reports (
    inbox       BYTEA   NOT NULL,
    topic       TEXT    NOT NULL,
    client      BYTEA   NOT NULL,
    person      BYTEA   NOT NULL,
    reported_at BIGINT  NOT NULL,
    is_settled  BOOLEAN NOT NULL,
    PRIMARY KEY (inbox, topic, client)
);

CREATE TABLE erasures (
    target    TEXT    NOT NULL,
    erased_at BIGINT  NOT NULL,
    is_done   BOOLEAN NOT NULL,
    PRIMARY KEY (target, erased_at)
);

CREATE TABLE operator_log (
    done_at BIGINT  NOT NULL,
    via     TEXT    NOT NULL,
    act     TEXT    NOT NULL
);
CREATE INDEX operator_log_by_time ON operator_log (done_at);

CREATE INDEX games_by_tournament ON games (tournament) WHERE tournament IS NOT NULL;
