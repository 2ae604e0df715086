-- Of the id and the state, since SQLite notices no change within a row. Older rows have none.
ALTER TABLE games ADD COLUMN checksum BIGINT;
-- By the calendar below, so that a game that was played under a slow clock is still kept.
ALTER TABLE games ADD COLUMN saved_at BIGINT NOT NULL DEFAULT 0;

-- The date by which old things are deleted. It follows a clock that has jumped only after a day.
CREATE TABLE calendar (
    believed BIGINT NOT NULL,
    -- While the clock disagrees: what it read at first, and for how long it has run since.
    doubted BIGINT NOT NULL,
    served BIGINT NOT NULL
);
INSERT INTO calendar SELECT COALESCE(MAX(active_at), 0), 0, 0 FROM games;
