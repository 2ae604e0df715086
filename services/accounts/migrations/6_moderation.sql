-- It has declared itself a bot.
ALTER TABLE accounts ADD COLUMN program BIGINT NOT NULL DEFAULT 0;
-- Its owner has just deleted another. Until this time, its games move nobody else's rating.
ALTER TABLE accounts ADD COLUMN probation_until BIGINT NOT NULL DEFAULT 0;
-- Its name has been held to the list of offensive words.
ALTER TABLE accounts ADD COLUMN screened BIGINT NOT NULL DEFAULT 0;
CREATE INDEX accounts_to_screen ON accounts (id) WHERE screened = 0;

-- Each opponent whose games have moved a player's rating.
CREATE TABLE meetings (
    player TEXT NOT NULL,
    opponent TEXT NOT NULL,
    -- The player has won or drawn one.
    scored BIGINT NOT NULL,
    -- Each game puts this off by a day. Another counts only while it is near.
    spent_until BIGINT NOT NULL,
    PRIMARY KEY (player, opponent)
);
INSERT INTO meetings
    SELECT player, opponent, 1, 0 FROM (
        SELECT player0 AS player, player1 AS opponent FROM games JOIN results ON game = id
        UNION SELECT player1, player0 FROM games JOIN results ON game = id
    ) AS pairs
    WHERE player <> opponent AND player IN (SELECT id FROM accounts WHERE subject IS NOT NULL);

-- The player has met enough opponents for the rating to be established.
ALTER TABLE standings ADD COLUMN proven BIGINT NOT NULL DEFAULT 0;
UPDATE standings SET proven = 1 WHERE board = 0 AND player IN (
    SELECT player FROM meetings
    WHERE opponent IN (SELECT player FROM meetings GROUP BY player HAVING COUNT(*) >= 4)
    GROUP BY player HAVING COUNT(*) >= 5
);
-- When an established rating's `merit` must be worked out again, since time away makes it provisional.
ALTER TABLE standings ADD COLUMN fades_at BIGINT;
UPDATE standings SET fades_at = 0 WHERE board = 0 AND deviation <= 110;
CREATE INDEX standings_that_fade ON standings (fades_at) WHERE fades_at IS NOT NULL;

-- Why the game did not move the rating: 1 for a repeat, and 2 because of the opponent.
ALTER TABLE rating_changes ADD COLUMN waived BIGINT NOT NULL DEFAULT 0;
CREATE INDEX rating_changes_of_opponent ON rating_changes (opponent, played_at);

-- One player's side of a game that is to be, or has been, searched for engine use.
CREATE TABLE examinations (
    player TEXT NOT NULL,
    game TEXT NOT NULL,
    seat BIGINT NOT NULL,
    played_at BIGINT NOT NULL,
    -- As in `standings`.
    board BIGINT NOT NULL,
    -- If it was established.
    rating BIGINT,
    -- A replica is working on it until then.
    leased_until BIGINT NOT NULL,
    evidence TEXT,
    PRIMARY KEY (player, game)
);
CREATE INDEX examinations_to_do ON examinations (played_at) WHERE evidence IS NULL;
CREATE INDEX examinations_that_expire ON examinations (played_at) WHERE evidence IS NOT NULL;

CREATE TABLE reports (
    id BIGINT PRIMARY KEY,
    player TEXT NOT NULL,
    -- Empty if the site itself noticed it.
    reporter TEXT NOT NULL,
    reason TEXT NOT NULL,
    -- The message or the game, to recognise a repeat.
    subject TEXT NOT NULL,
    filed_at BIGINT NOT NULL,
    closed_by BIGINT,
    -- The names, the note and the evidence, as JSON.
    body TEXT NOT NULL
);
CREATE INDEX reports_open ON reports (id) WHERE closed_by IS NULL;
CREATE INDEX reports_of_player ON reports (player);
CREATE INDEX reports_of_reporter ON reports (reporter);

-- The audit log. A player's sanctions and roles are those of their actions that are in force.
CREATE TABLE actions (
    id BIGINT PRIMARY KEY,
    kind TEXT NOT NULL,
    player TEXT NOT NULL,
    -- Theirs before it.
    name TEXT NOT NULL,
    -- NULL for the site's owner.
    moderator TEXT,
    moderator_name TEXT,
    reason TEXT NOT NULL,
    taken_at BIGINT NOT NULL,
    ends_at BIGINT,
    report BIGINT,
    undoes BIGINT,
    cheating BIGINT NOT NULL,
    in_force BIGINT NOT NULL,
    undone BIGINT NOT NULL,
    -- Of a rename.
    new_name TEXT,
    old_handle TEXT
);
CREATE INDEX actions_of_player ON actions (player, in_force);
CREATE INDEX actions_that_end ON actions (ends_at) WHERE in_force = 1;

-- The rating that an action gave back to a cheat's opponent.
CREATE TABLE refunds (
    action BIGINT NOT NULL,
    player TEXT NOT NULL,
    size BIGINT NOT NULL,
    points BIGINT NOT NULL,
    slow BIGINT NOT NULL,
    PRIMARY KEY (action, player, size, slow)
);
CREATE INDEX refunds_of_player ON refunds (player);

-- What is kept of a deleted account so that coming back is no way out.
CREATE TABLE traces (
    -- A hash of the provider's id for the person.
    fingerprint TEXT PRIMARY KEY,
    probation_until BIGINT NOT NULL,
    -- The deleted account, only if it had a sanction in force or an open report.
    account TEXT
);

-- A guest's notice can now be revised, and so needs a time.
CREATE TABLE guests (id TEXT PRIMARY KEY, revised_at BIGINT NOT NULL);

-- The deleted accounts whose open case an account has taken over, so that their opponents can be refunded.
CREATE TABLE predecessors (earlier TEXT PRIMARY KEY, account TEXT NOT NULL, replaced_at BIGINT NOT NULL);
CREATE INDEX predecessors_of_account ON predecessors (account);
