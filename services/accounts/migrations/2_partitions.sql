-- The release before locks `projection` in every transaction, so it can write nothing after this.
DROP TABLE projection;

-- How far each partition's log has been saved. Whoever saves it locks its row.
CREATE TABLE cursors (
    partition_number BIGINT PRIMARY KEY,
    sequence BIGINT NOT NULL,
    -- The epoch of the batch at that sequence, to notice when the log is not the same one.
    epoch BIGINT NOT NULL,
    owner BIGINT NOT NULL
);

-- The stream of notices has reached at least this sequence.
CREATE TABLE notices_sent (sequence BIGINT NOT NULL);
INSERT INTO notices_sent VALUES (0);

-- Gateways look every account's name up in its notice, and follow a guest's notice to the account.
INSERT INTO notices (player, revised_at)
    SELECT guest, 9223372036854775807 FROM links
    UNION ALL SELECT id, revised_at FROM accounts WHERE 1 = 1
    ON CONFLICT DO NOTHING;

ALTER TABLE games RENAME COLUMN shelf TO stage;
ALTER TABLE games RENAME COLUMN headway TO steps;
ALTER TABLE games RENAME COLUMN sequence TO partition_number;
CREATE INDEX games_to_convert ON games (id) WHERE format < 2;
