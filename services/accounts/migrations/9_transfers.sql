-- Codes with which a guest moves to another device.
CREATE TABLE transfers (
    player TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    -- Of the code.
    digest TEXT NOT NULL UNIQUE,
    -- A digest of the key of the request that used it.
    claimed_by TEXT,
    expires_at BIGINT NOT NULL
);
