## Opening a game

review-title = Review a game · Outflank
review-description = Step through any game of Reversi with a value on every move, and see where it was won and lost. Opens transcripts, PGN, GGF, SGF and WTHOR files.
review-preview-title = Review a game of Reversi
review-preview = Step through the game with a value on every move, and see where it was won and lost.
review-lead = See what every move was worth, and where the game was won and lost. Open one of <a href="/games">your games</a>, or any record.
intake-label = Paste a record or a link, or drop a file anywhere
intake-formats = A transcript, a list of openings, a board, PGN, GGF, SGF, WTHOR, CSV or Othello Quest’s JSON. Several files may come at once, up to 8 MiB in all.
intake-choose = Choose a file
intake-size = Board, for a record that does not say
intake-detect = Detect
intake-drop = Drop the file to review it
intake-opening = Or start from the opening
intake-opening-how = Place discs for both sides, with a value on every square.
list-title = Games
list-search-label = Find a game by name, number or opening moves
list-search = Name, number or opening
list-left-out = Left out
list-unkept = This browser has no room to keep the list, so a reload will close it.
list-previous = Previous
list-next = Next

## The controls

review-open-label = Open another game
review-open = Open
review-copy-label = Copy moves
review-copy = Copy<span>{ "\u00A0" }moves</span>
review-spare = Transcript to copy
review-board = The position
review-now = This position
review-start = Start
review-back = Back to the game
review-try-best = Try the best move
review-graph = Who was ahead, move by move
turning-points = Turning points
review-steps = Step through the game
review-values-tip = Show each move’s value (V)
review-values = Values
step-first = Go to the start
step-first-tip = Go to the start (Home)
step-previous = Previous move
step-previous-tip = Previous move (←)
step-next = Next move
step-next-tip = Next move (→)
step-last = Go to the end
step-last-tip = Go to the end (End)
play-on-label = Play on against the computer
play-on-button = Play on
play-on-title = Play on from here
play-on-terms = The game is untimed. Only games from the usual start count for the leaderboards.
share-link = Link to this position
share-link-label = Copy link to this position
share-transcript = Transcript
share-transcript-label = Copy transcript
share-copy = Copy
share-pgn = Download PGN
share-ggf = Download GGF
share-send = Send the link
key-does-step = Step back, forward
key-does-ends = Go to the start, the end
key-does-reach = Reach the squares, where the arrows move over them
key-does-try = Show a move; again to try it
key-does-leave = Cancel, or leave the squares
key-does-step-always = Step, even from the squares
key-does-turning = Go to the next turning point
key-does-game = Go back to the game
key-does-values = Hide or show the values
review-about-values = A value is how many discs the side to move ends up ahead after that move, with any empty squares going to the winner. Underlined ones are exact, and the rest are estimates. Gold is best, and a dot marks the move that was played.
intake-start-on = Start on { $size }×{ $size }

## A link or a record that cannot be opened

review-another = Review another game
link-bad-table = Its table’s id is damaged.
review-loading = Fetching the game
review-missing = There is no such game
review-missing-why = The link may be mistyped, or the game may be too old to have been kept.
review-unfinished = This game has not ended
review-unfinished-why = A game can be reviewed once it is over, and not before.
review-to-table = Go to the table
review-cancelled = This game never started
review-cancelled-why = Its table closed before the first move, so there is nothing to review.
link-broken = This link is broken
review-failed = The game could not be fetched
link-bad-size = Its board is not 6×6, 8×8 or 10×10.
link-start-size = Its starting position does not fit its board.
link-bad-ply = It points at a move that its game does not have.
link-bad-start = Its starting position is damaged.
link-bad-moves = Its moves are damaged.
intake-empty = Paste a game or a link first, or choose a file.
intake-reading = Reading…
intake-too-large = That is over 8 MiB, the most that can be opened at once.
intake-unreadable = That could not be read as a file.

## The list of a file's games

list-no-match = No game matches.
list-set-position = From a set position
list-unfinished = unfinished

## Sharing, and playing on

share-holds-line = These hold your line, in place of the game’s later moves.
share-no-moves = There are no moves to copy yet.
share-line-copied = Your line is copied.
share-moves-copied = The moves are copied.
copy-transcript-by-hand = Copy the selected transcript by hand.
share-title = A Reversi position
play-on-you-first = You move first.
play-on-computer-first = The computer moves first.
play-on-over = The game is over here. Step back to play on.

## The analysis

values-shown = Values shown.
values-hidden = Values hidden.
turning-none = None: no move lost much.
turning-no-moves = None yet. Place a disc to begin.
turning-unknown = Not known, as the analysis stopped.
turning-looking = Looking for them…
in-your-line = Your line.
lead-level = Level
lead-final = final
lead-exact = exact
lead-estimate = estimate
sheet-your-line = your line
value-best = best
value-played = played in the game
remark-start = The start.
remark-exact-draw = A draw with best play.
remark-level = About level.
remark-agreed-draw = A draw was agreed here.
remark-abandoned = The game was abandoned here.
value =
    { $exact ->
        [true] exactly
       *[false] about
    } { $value }
lead = { colour-name } +{ $discs }
graph-ahead = { colour-name } ahead
discs-lost = { discs } lost
player-discs = { colour-name }, { discs } on the board
sheet-move = { $number }. { colour } { $square }
try-move = Try { $square }
try-move-label = Try { $square } as move { $number }
press-again-to-try = Press it again to try it.
analysis-progress =
    { $stopped ->
        [true] Analysed
       *[false] Analysing
    } { $done } of { $total }
analysis-complete = The analysis is complete. Turning points: { $count }.
analysis-stopped = The analysis stopped.
analysis-has-gaps = Not every position was analysed.

## What is said beside the board

cost =
    lost { discs }{ $stake ->
        [win] { " " }and the win
        [draw] { " " }and the draw
        [lead] { " " }and the lead
       *[none] { "" }
    }
remark-worse = { $square } { cost }: { $better } was better.
remark-next =
    Here { $mover ->
        [you] you
        [timer] the timer
        [bot] a stand-in bot
       *[other] { colour }
    } played { $square }, which { cost }. { $better } was better.
remark-best = { $square } was best.
remark-only-move = { $square } was the only move.
remark-move = Move { $number }: { colour } { $square }, flipping { $discs }.
remark-pass = { colour-name } passes.
remark-turn = { colour-name } to move.
remark-turn-best = { colour-name } to move; best is { $square }.
remark-lead = { colour-name } is ahead by about { discs }.
remark-exact-lead = { colour-name } wins by { discs } with best play.
remark-won =
    { $you ->
        [true] You
       *[false] { colour-name }
    } won by { discs } to { $fewest }.
remark-margin =
    The winner gets the { $empty ->
        [1] empty square
       *[other] { $empty } empty squares
    }: +{ $margin }.
remark-drawn = A draw, with { discs } each.
remark-resigned =
    { $you ->
        [true] You
       *[false] { colour-name }
    } resigned here.
remark-timed-out = { colour-name } ran out of time here.
remark-forfeit =
    { $you ->
        [true] You
       *[false] { colour-name }
    } forfeited the rated game.
remark-other-result = But the record gives the result as { $score }.
remark-stops-early = The record gives the result as { $score }, but its moves stop here.

## Titles, lists and links

review-of = Review: { $subject }
two-players-named = { $first } and { $second }
list-count =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
list-range = { $first } to { $last } of { $total }
list-game = Game { $number }
list-more-faults = And { $count } more.
list-resigned = { colour } resigned
list-timed-out = { colour } ran out of time
list-draw = draw agreed
intake-failed = That could not be opened as a game.
link-illegal-move = Move { $number }, { $square }, is not legal.
link-cut-short = It may have been cut short when it was copied.
share-link-copied = The link is copied.
share-transcript-copied = The transcript is copied.
