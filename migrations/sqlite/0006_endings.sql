-- What is forgotten after a time, and games that a tablebase may end.

-- When an abandoned game is deleted, once its players have been given notice.
ALTER TABLE games ADD COLUMN forget_at INTEGER;

-- A row for each address that has been given notice.
CREATE TABLE idle_addresses (
    identity  BLOB PRIMARY KEY,
    -- Null once the notice is withdrawn.
    forget_at INTEGER,
    -- When its owner last asked to keep it, or 0.
    kept_at   INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

ALTER TABLE games ADD COLUMN tablebase_claims INTEGER NOT NULL DEFAULT 0;
ALTER TABLE challenges ADD COLUMN tablebase_claims INTEGER NOT NULL DEFAULT 0;
