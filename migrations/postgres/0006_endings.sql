-- What is forgotten after a time, and games that a tablebase may end.

-- When an abandoned game is deleted, once its players have been given notice.
ALTER TABLE games ADD COLUMN forget_at BIGINT;

-- A row for each address that has been given notice.
CREATE TABLE idle_addresses (
    identity  BYTEA PRIMARY KEY,
    -- Null once the notice is withdrawn.
    forget_at BIGINT,
    -- When its owner last asked to keep it, or 0.
    kept_at   BIGINT NOT NULL
);

ALTER TABLE games ADD COLUMN tablebase_claims BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE challenges ADD COLUMN tablebase_claims BOOLEAN NOT NULL DEFAULT FALSE;
