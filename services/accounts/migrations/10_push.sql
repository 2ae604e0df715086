ALTER TABLE rating_changes ADD COLUMN slow BIGINT NOT NULL DEFAULT 0;

-- Whom each slow game waits for: to move, to answer a challenge, or to take a kept seat. An open invitation has no player.
CREATE TABLE turns (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    player TEXT NOT NULL,
    other TEXT NOT NULL,
    -- Grows with each new turn.
    step BIGINT NOT NULL,
    ends_at BIGINT NOT NULL
);
CREATE INDEX turns_of_player ON turns (player, ends_at);
CREATE INDEX turns_of_other ON turns (other);

-- The site's one key for Web Push, as PKCS #8 in hex.
CREATE TABLE push_keys (id BIGINT PRIMARY KEY, pair TEXT NOT NULL);

CREATE TABLE subscriptions (
    endpoint TEXT PRIMARY KEY,
    player TEXT NOT NULL,
    -- Of an account's token, so that signing that out ends this.
    signed_in_at BIGINT NOT NULL,
    p256dh TEXT NOT NULL,
    auth TEXT NOT NULL,
    -- The site's address, which push services ask for.
    origin TEXT NOT NULL,
    renewed_at BIGINT NOT NULL,
    -- One of the player's pages is in sight.
    looking_until BIGINT NOT NULL
);
CREATE INDEX subscriptions_of_player ON subscriptions (player);
CREATE INDEX subscriptions_by_age ON subscriptions (renewed_at);

-- Those that a push service has yet to take.
CREATE TABLE notifications (
    endpoint TEXT NOT NULL REFERENCES subscriptions (endpoint) ON DELETE CASCADE,
    -- A table or a tournament.
    topic TEXT NOT NULL,
    kind TEXT NOT NULL,
    payload TEXT NOT NULL,
    due_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    tries BIGINT NOT NULL,
    PRIMARY KEY (endpoint, topic, kind)
);
CREATE INDEX notifications_due ON notifications (due_at);
CREATE INDEX notifications_of_topic ON notifications (topic);

-- The last call to a live game: 1 for its challenge, 2 for its acceptance.
ALTER TABLE games ADD COLUMN called BIGINT NOT NULL DEFAULT 0;

-- Its players have been told: 1 that it is about to begin, 2 as it does.
ALTER TABLE tournaments ADD COLUMN announced BIGINT NOT NULL DEFAULT 0;
CREATE INDEX tournaments_to_announce ON tournaments (due_at) WHERE announced < 2 AND status < 2;
