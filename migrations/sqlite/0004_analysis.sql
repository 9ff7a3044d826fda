-- What is thought about games.

CREATE TABLE reviews (
    game     INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    -- A pseudonym of whoever asked, until the review is done. Clients take turns.
    client   BLOB,
    asked_at INTEGER NOT NULL,
    -- When its client last had a turn. Null once it is done.
    turn_at  INTEGER,
    -- A line for each position so far: the score, and the best moves in coordinates.
    opinions TEXT NOT NULL
) STRICT;
CREATE INDEX reviews_by_turn ON reviews (turn_at, asked_at) WHERE turn_at IS NOT NULL;
CREATE INDEX reviews_by_client ON reviews (client) WHERE client IS NOT NULL;

-- Apart from its game, so that an edit never races with a move.
CREATE TABLE notebooks (
    game    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    side    TEXT NOT NULL,
    version INTEGER NOT NULL,
    -- src/store/format/notebook.rs describes it.
    tree    TEXT NOT NULL,
    PRIMARY KEY (game, side)
) STRICT;
