-- The edits that can be undone, as src/store/format/undo.rs describes them.
ALTER TABLE notebooks ADD COLUMN undo TEXT NOT NULL DEFAULT '';
-- While it is shared: the generation of the link that reads it, and then the seat's link by which it was shared.
ALTER TABLE notebooks ADD COLUMN sharing BYTEA;

-- A person's openings in one variant. `tree` and `undo` are as in notebooks.
CREATE TABLE repertoires (
    player  BYTEA   NOT NULL REFERENCES players ON DELETE CASCADE,
    variant TEXT    NOT NULL,
    version BIGINT  NOT NULL,
    tree    TEXT    NOT NULL,
    undo    TEXT    NOT NULL,
    PRIMARY KEY (player, variant)
);

-- It rises when one of the home's seats comes, goes, ends or is renamed, so that a server knows when its catalogue of
-- them is out of date. It has no meaning across restarts.
CREATE TABLE home_changes (
    player BYTEA   PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    count  BIGINT  NOT NULL
);

-- Earlier reviews have only their first pass. They queue as one client, to have their verdicts checked.
UPDATE reviews SET client = '\x00', turn_at = asked_at WHERE turn_at IS NULL;
