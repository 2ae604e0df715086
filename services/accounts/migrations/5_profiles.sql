-- What each rated game did to each of its players. Games from before profiles have no rows.
CREATE TABLE rating_changes (
    player TEXT NOT NULL,
    game TEXT NOT NULL,
    opponent TEXT NOT NULL,
    size BIGINT NOT NULL,
    played_at BIGINT NOT NULL,
    dark BIGINT NOT NULL,
    -- 2 is a win, 1 a draw, and 0 a loss.
    points BIGINT NOT NULL,
    -- In whole points, before the game.
    value BIGINT NOT NULL,
    provisional BIGINT NOT NULL,
    change BIGINT NOT NULL,
    PRIMARY KEY (player, game)
);
CREATE INDEX rating_changes_in_order ON rating_changes (player, size, played_at);
CREATE INDEX rating_changes_by_result ON rating_changes (player, dark, points, opponent);

-- An account's latest is its handle. Its earlier ones still lead to it.
CREATE TABLE handles (
    -- Equal for handles that look alike.
    outline TEXT PRIMARY KEY,
    handle TEXT NOT NULL,
    account TEXT NOT NULL,
    turn BIGINT NOT NULL,
    UNIQUE (account, turn)
);

CREATE TABLE follows (follower TEXT NOT NULL, followed TEXT NOT NULL, PRIMARY KEY (follower, followed));
CREATE INDEX follows_of_followed ON follows (followed);
