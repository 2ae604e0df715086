-- Those that were mined here, and those of the shipped ones that somebody has tried.
CREATE TABLE puzzles (
    id TEXT PRIMARY KEY,
    position TEXT NOT NULL,
    -- A bit for each.
    themes BIGINT NOT NULL,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL
);
CREATE INDEX puzzles_by_rating ON puzzles (rating);

CREATE TABLE solvers (
    player TEXT PRIMARY KEY,
    guest BIGINT NOT NULL,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    solved BIGINT NOT NULL,
    run BIGINT NOT NULL,
    best_run BIGINT NOT NULL,
    -- So many days running had a puzzle solved, up to this one since 1970.
    days BIGINT NOT NULL,
    last_day BIGINT NOT NULL,
    played_at BIGINT NOT NULL
);
CREATE INDEX solvers_that_expire ON solvers (played_at) WHERE guest = 1;

CREATE TABLE puzzle_attempts (
    player TEXT NOT NULL,
    puzzle TEXT NOT NULL,
    -- 0 is failed, 1 solved after failing, and 2 solved at once.
    result BIGINT NOT NULL,
    change BIGINT NOT NULL,
    PRIMARY KEY (player, puzzle)
);

CREATE TABLE mistakes (
    player TEXT NOT NULL,
    position TEXT NOT NULL,
    played TEXT NOT NULL,
    guest BIGINT NOT NULL,
    -- How many times running it has been solved when due.
    solved BIGINT NOT NULL,
    due_at BIGINT NOT NULL,
    PRIMARY KEY (player, position)
);
CREATE INDEX mistakes_that_expire ON mistakes (due_at) WHERE guest = 1;

-- How the games went in which a move led from one position to another, by the positions' keys.
CREATE TABLE opening_moves (
    position BIGINT NOT NULL,
    next BIGINT NOT NULL,
    dark BIGINT NOT NULL,
    draws BIGINT NOT NULL,
    light BIGINT NOT NULL,
    PRIMARY KEY (position, next)
);

CREATE TABLE imported_games (digest BIGINT PRIMARY KEY);

-- The explorer has had the game.
ALTER TABLE games ADD COLUMN studied BIGINT NOT NULL DEFAULT 0;
CREATE INDEX games_to_study ON games (id)
    WHERE studied = 0 AND decided = 1 AND player0 IS NOT NULL AND player1 IS NOT NULL;
