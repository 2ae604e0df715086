
## All exercises

training = Get better
training-lead = Retry the moves that cost you a game, or drill an opening until you know it.
exercise-loading = Setting the board…
exercise-held-up = That did not go through
exercise-move = { colour-name } plays { $square }, flipping { $discs }.
exercise-line = The moves: { $moves }.
exercise-again = Start again

## Puzzles

puzzles = Puzzles
puzzles-title = Reversi puzzles · Outflank
puzzles-description = Thousands of Reversi endgames with exactly one winning move, from a first puzzle to an expert’s. Free, with no sign-up.
puzzle-task = { colour-name } to play and win
puzzle-how = Only one move wins. Find it, and play on to the end.
puzzle-right = { $square } is right.
puzzle-reply = { colour-name } answers { $square }.
puzzle-go-on = Keep the win.
puzzle-wrong =
    { $draws ->
        [true] { $square } only draws
       *[false] { $square } loses
    }
puzzle-watch = Watch how it goes with the best moves of both sides.
puzzle-at-best = That was the best that could follow.
puzzle-end = { colour-name } ends with { $own } discs to { $other }.
puzzle-not = It is not { $square }. Look again.
puzzle-retry = Try another move
puzzle-show = Show the solution
puzzle-solution = The solution
puzzle-solved = Solved
puzzle-next = Next puzzle
puzzle-rated = This puzzle is rated { $rating }.
puzzle-tried =
    { $result ->
        [failed] You have tried this one, so it is not rated again
       *[solved] You have solved this one, so it is not rated again
    }
puzzle-your-rating = Your rating
puzzle-run = In a row
puzzle-days = Days running
puzzle-link = Link to this puzzle
puzzle-theme = Theme
puzzle-any-theme = Any
puzzle-theme-name =
    { $theme ->
       *[parity] Parity
        [sacrifice] Giving up a corner
        [pass] Forcing a pass
        [wedge] A wedge
    }
puzzle-theme-lesson =
    { $theme ->
       *[parity] Parity: the first move goes into an odd group of empty squares, to have the last word there.
        [sacrifice] The first move gives up a corner, and gains more elsewhere.
        [pass] Leaving the other side with no move wins two turns running.
        [wedge] The first move wedges between two edge discs, where they cannot flip it.
    }
puzzle-daily = Today’s puzzle
puzzle-daily-lead = One endgame a day, the same for everybody.
puzzle-daily-solved = You have solved it.
puzzle-streak = Days running: { $days }.
puzzle-solve = Solve it

## Mistakes

mistakes = My mistakes
mistakes-title = My mistakes · Outflank
mistakes-description = Retry the turning points of your own Reversi games. Those that you miss come back on later days.
mistakes-looking = Looking for mistakes…
mistakes-none = Nothing to retry
mistakes-none-here = That side made no costly move in this game.
mistakes-how = Review one of your games, and under “Study” choose “Learn from my mistakes”. Those that you miss come back here.
mistakes-later =
    { $count ->
        [one] One position comes back, on { $day }.
       *[other] { $count } positions come back, the first on { $day }.
    }
mistakes-due =
    { $count ->
        [one] One from an earlier day is due again.
       *[other] { $count } from earlier days are due again.
    }
mistakes-done = You found { $found } of { $total } at the first try
mistake-count = Position { $number } of { $total }
mistake-task = Find a better move for { colour }
mistake-played = In the game it was { $square }, which is marked.
mistake-again = { $square } loses { discs } against the best move. Look again.
mistake-found =
    { $best ->
        [true] { $square } is best
       *[false] { $square } is good
    }
mistake-best = The best move was { $square }
mistake-gain = It is { discs } better than { $square }.
mistake-returns = This position comes back within a day.
mistake-show = Show the answer
mistake-next = Next position
mistake-finish = Finish

## The opening drill

openings = Openings
openings-title = Reversi openings · Outflank
openings-description = Drill the best known Reversi openings with either colour, against a bot that varies within the book.
opening-is = Opening: { $name }.
drill-opening = Opening
drill-follow = Play the next move of the line: { $name }.
drill-not-the-line = { $square } does not follow the line: { $name }. Try another move.
drill-in-book = Any sound move keeps you in the book.
drill-best = { $square } is best.
drill-sound = { $square } is sound, though { $best } is best.
drill-show = Show the move
drill-shown = Play { $square }, which is marked.
drill-left = You left the book
drill-left-why = { $square } loses about { discs }. The book’s move is { $best }.
drill-take-back = Take it back
drill-done = The end of the book
drill-done-why = The book goes no further than these { $moves } moves, and yours were sound.

## The review's further tools

review-tools = Study
review-turn = Turn the board
review-turned =
    { $turned ->
        [true] The board is turned round, with a1 at the bottom right.
       *[false] The board is the usual way up.
    }
learn-from-mine = Learn from my mistakes
learn-from = Learn from { colour }’s mistakes
explorer = Opening explorer
explorer-usual-only = It knows only games on 8×8 from the usual start.
explorer-out-of-book = Beyond the book, the values are from a quick search.
explorer-games =
    { $games ->
        [one] 1 game
       *[other] { $games } games
    }
explorer-results = dark won { $dark }, light won { $light }, { $draws } drawn
deep-search = Search deeper
deep-searching = Searching deeper…
deep-line =
    { $exact ->
        [true] Perfect play: { $moves }
       *[false] Best line: { $moves }
    }
deep-try = Try it
set-up = Set up a position
set-up-brush = Add or take off
set-up-turn = To move
set-up-clear = Clear
set-up-start = Usual start
set-up-done = Done
set-up-no-move = Neither side has a move in this position.
