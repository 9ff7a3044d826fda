-- Drops what places and players now hold, and lists each home's seats anew.

DROP INDEX seats_by_identity;
ALTER TABLE seats DROP COLUMN name;
ALTER TABLE seats DROP COLUMN language;
ALTER TABLE seats DROP COLUMN generation;
ALTER TABLE seats DROP COLUMN address;
ALTER TABLE seats DROP COLUMN identity;
ALTER TABLE seats DROP COLUMN mail_generation;
ALTER TABLE seats DROP COLUMN confirmed;
ALTER TABLE seats DROP COLUMN failure;
ALTER TABLE seats DROP COLUMN failure_blocks;
ALTER TABLE seats DROP COLUMN time_zone;
ALTER TABLE seats DROP COLUMN named_by;
ALTER TABLE seats DROP COLUMN holders;
ALTER TABLE seats DROP COLUMN address_hidden;
DROP INDEX players_by_expiry;
ALTER TABLE players DROP COLUMN expires_at;
DROP TABLE address_choices;
DROP TABLE memberships;

-- Its `player` is a person's id, or the identity of an address that the seat is offered to.
DELETE FROM home_seats;
INSERT INTO home_seats (game, side, player, urgency)
SELECT homes.game, homes.side, homes.player, 1000000000000000 * CASE
        WHEN finished_at IS NOT NULL THEN CASE WHEN rematch_offer <> homes.side THEN 6 ELSE 7 END
        WHEN turn = homes.side THEN CASE WHEN deadline IS NULL THEN 1 ELSE 0 END
        WHEN draw_offer <> homes.side OR takeback_offer <> homes.side THEN 2
        WHEN deadline IS NULL THEN 4
        ELSE 3
    END + COALESCE(-finished_at, deadline, remind_at, 0)
FROM (
    SELECT game, side, holder AS player FROM seats JOIN places ON places.id = place WHERE holder IS NOT NULL
    UNION SELECT game, side, identity FROM seats JOIN places ON places.id = place WHERE identity IS NOT NULL
    UNION SELECT game, side, player FROM seats JOIN bookmarks USING (place) JOIN games ON key = game
        WHERE scope IN ('', games.id, games.tournament)
) AS homes JOIN games ON games.key = homes.game;
