## The standings as a spreadsheet

csv-column =
    { $column ->
        [rank] Rank
        [name] Name
        [points] Points
        [brightwell] Brightwell
        [discs] Discs
       *[status] Status
    }
csv-round = Round { $round }
csv-status =
    { $status ->
        [paused] paused
        [withdrawn] withdrawn
        [removed] removed
       *[active] active
    }

## Lists

tournaments = Tournaments
tournaments-description = Hold a Reversi tournament for a club or a class in two minutes. Nobody needs to sign up.
tournaments-lead = A club night or a class in two minutes. Nobody needs to sign up.
tournaments-mine = Yours
tournaments-listed = Open to all
tournaments-none = None is listed just now. Hold your own, and send its link.
tournament-next = Coming up
tournament-by-code = Join with a code
tournament-open = Go
tournament-code-wrong = A code has ten letters and digits.
tournament-unnamed =
    { $kind ->
        [swiss] Swiss tournament
       *[arena] Arena
    }
tournament-swiss =
    { $rounds ->
        [one] Swiss, 1 round
       *[other] Swiss, { $rounds } rounds
    }
tournament-arena =
    { $minutes ->
        [one] Arena, 1 minute
       *[other] Arena, { $minutes } minutes
    }
tournament-players =
    { $players ->
        [one] 1 player
       *[other] { $players } players
    }
tournament-place-of = Place { $rank } of { $players }
tournament-on-now = On now
tournament-not-begun = Not begun

## Holding one

tournament-hold = Hold a tournament
tournament-name = Name (optional)
tournament-kind = Kind
tournament-kind-swiss = Swiss
tournament-kind-arena = Arena
tournament-swiss-how = Everyone plays each round, against someone with a like score.
tournament-arena-how = Play as many games as you can until time is up, with no waiting for others.
tournament-rounds = Rounds
tournament-break = Break between rounds
tournament-length = Length
tournament-when = Start time (leave it empty to start when you say)
tournament-list-it = List it for everyone
tournament-create = Create the tournament

## Its page

tournament-description = Join this Reversi tournament in your browser. You need no account.
tournament-share-title = Join my Reversi tournament
tournament-loading = Loading the tournament…
tournament-failed = The tournament could not be loaded
tournament-missing = There is no such tournament
tournament-missing-why = Check the link or the code.
tournament-by-link = by link
tournament-held-by = held by { $name }
tournament-awaits-organiser = Waiting for the organiser to start
tournament-starts-at = Starts { $time }
tournament-starts-in = Starts in { $time }
tournament-time-left = { $time } left
tournament-round-of = Round { $round } of { $rounds }
tournament-running =
    { $running ->
        [one] 1 game on
       *[other] { $running } games on
    }
tournament-will-pause = then a pause
tournament-paused = Paused after round { $round }
tournament-short = Waiting for more players
tournament-next-round = Round { $round } starts in { $time }
tournament-finished = Finished
tournament-invite = Invite players
tournament-qr = The link to this tournament, as a QR code
tournament-code = Code
tournament-copied = Copied.
tournament-standings = Standings
tournament-nobody = Nobody has joined yet.
tournament-podium = Podium
tournament-points =
    { $count ->
        [1] 1 point
       *[other] { $points } points
    }
tournament-streak = ×2
tournament-games = Games
tournament-round = Round
tournament-cross = Cross-table
tournament-cross-how = Each round shows the colour, the opponent’s rank and the discs. A star marks a correction.
tournament-swiss-rules = A win is 1 point, a draw ½, and a bye 1. The tie-break is Brightwell’s: your discs, plus a share for your opponents’ points.
tournament-arena-rules = A win is 2 points and a draw 1. After two wins running, games count double. A game that is unfinished at the end does not count.
tournament-wall = Show on a projector
tournament-csv = Standings as CSV
tournament-pgn = Games as PGN
tournament-about-player = Block or report
standings-rank = Rank
standings-player = Player
standings-results = Results
standings-points = Points
standings-tie-break = Tie-break
standings-discs = Discs
standings-earlier = Higher places
standings-later = Lower places
pairing-state =
    { $state ->
        [bye] bye
        [void] not counted
       *[playing] playing
    }
pairing-forfeit = no-show
pairing-corrected = corrected from { $result }
cross-cell =
    { $grade ->
        [win] Won with { $score } against number { $opponent }
        [loss] Lost with { $score } against number { $opponent }
        [draw] Drew against number { $opponent }
       *[none] Against number { $opponent }
    }
wall-join = Scan this, or go to { $address } and type

## A player’s own part

entry-title = Your entry
entry-nickname = Your name
entry-join = Join
entry-rename = Change my name
entry-back = I’m back
entry-pause = Take a break
entry-closed = It is too late to join, but you can watch.
entry-joined = You are in. Keep this site open, and you will be taken to your game.
entry-playing = Your game is on.
entry-waiting = You are in place { $rank }. You will be taken to your next game.
entry-out =
    { $status ->
        [paused] You are sitting out, and will not be paired until you come back.
        [withdrawn] You have withdrawn.
       *[removed] You have been removed from this tournament.
    }
entry-placed = You finished in place { $rank } of { $players }.
entry-status =
    { $status ->
        [paused] paused
        [withdrawn] left
       *[removed] removed
    }
entry-withdraw-question = Withdraw from the tournament?
entry-withdraw-cost = Your results stay, and a game that has been paired must still be played. You can come back until the end.
tournament-called = Your tournament game is ready
tournament-called-how = Your seat is kept for 45 seconds
card-called-how = If they do not come within 45 seconds, you win.
card-forfeit-why = Whoever did not reach the table has lost this game, and sits out until they come back.

## The organiser

tournament-controls = The organiser’s controls
tournament-start = Start the tournament
tournament-start-round = Start round { $round } now
tournament-pause = Hold the next round
tournament-unpause = Do not hold it
tournament-end = End it
tournament-end-question = End the tournament now?
tournament-end-cost = The standings become final. Games that are still being played will not count.
tournament-go-on = Go on
tournament-fewer-question =
    { $rounds ->
        [one] Start with 1 round?
       *[other] Start with { $rounds } rounds?
    }
tournament-fewer-why = With { $players } players, everyone will have met by then.
tournament-wait = Wait for more
tournament-remove = Remove
tournament-remove-question = Remove { $name }?
tournament-remove-cost = They cannot come back, and are ranked last. Their opponents keep their points.
pairing-correct = Correct
pairing-correct-title = Correct the result
pairing-correct-how = Give each player’s discs. Everyone sees that it was corrected. Ratings do not change.
