-- A tournament is its steps. The columns from `status` on are worked out from them, for lists and timers.
CREATE TABLE tournaments (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    -- NULL if the site holds it.
    organiser TEXT,
    -- A guest's.
    organiser_name TEXT,
    listed BIGINT NOT NULL,
    made_at BIGINT NOT NULL,
    -- An account has held or entered it, so it does not expire.
    kept BIGINT NOT NULL,
    -- It is to be ended.
    closing BIGINT NOT NULL,
    -- 0 waiting, 1 playing, 2 finished.
    status BIGINT NOT NULL,
    terms TEXT NOT NULL,
    players BIGINT NOT NULL,
    -- Its start; or when it was made, until that is known.
    dated BIGINT NOT NULL,
    due_at BIGINT,
    -- The last step's number and stamp.
    step BIGINT NOT NULL,
    stamp BIGINT NOT NULL
);
CREATE INDEX tournaments_listed ON tournaments (listed, status, dated);
CREATE INDEX tournaments_of_organiser ON tournaments (organiser, dated);
CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tournaments_closing ON tournaments (id) WHERE closing = 1;
CREATE INDEX tournaments_that_expire ON tournaments (dated) WHERE kept = 0;

-- Step 0 has the terms, and each later one some events. They hold no player's id or name.
CREATE TABLE tournament_steps (
    tournament TEXT NOT NULL,
    number BIGINT NOT NULL,
    -- Random. It tells a restored database from the one that a replica has in memory.
    stamp BIGINT NOT NULL,
    taken_at BIGINT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (tournament, number)
);

-- Who has each number in a tournament.
CREATE TABLE entrants (
    tournament TEXT NOT NULL,
    number BIGINT NOT NULL,
    player TEXT NOT NULL,
    -- A guest's.
    name TEXT,
    -- They had it as a guest, and their account has another.
    spare BIGINT NOT NULL,
    -- They are to be withdrawn (1) or removed (2).
    leaving BIGINT NOT NULL,
    -- Once it has finished.
    place BIGINT,
    PRIMARY KEY (tournament, number)
);
CREATE INDEX entrants_of_player ON entrants (player, tournament);
CREATE INDEX entrants_leaving ON entrants (tournament) WHERE leaving > 0;

CREATE TABLE tournament_games (
    game TEXT PRIMARY KEY,
    tournament TEXT NOT NULL,
    number BIGINT NOT NULL,
    paired_at BIGINT NOT NULL,
    -- Its result has yet to be counted.
    pending BIGINT NOT NULL
);
CREATE INDEX tournament_games_pending ON tournament_games (tournament) WHERE pending = 1;
CREATE INDEX tournament_games_in_order ON tournament_games (tournament, number);
