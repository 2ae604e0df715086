## The screen of a game, on a server or on this device

skip-to-board = Skip to the board
seat-far = Far seat
seat-near = Near seat
state-of-play = The state of play
finding-table = Finding the table
place = Place
im-back = I’m back
rematch-go = Go to rematch
rematch = Rematch
rematch-decline = Decline rematch
play-again = Play again
hint-tip = Hint (H)
hint = Hint
undo-tip = Undo (U)
undo = Undo
all-moves = All my moves
talk = Talk
sounds = Sounds
settings = Settings
theme-felt = Felt
theme-paper = Pencil on paper
theme-neon = Neon
theme-contrast = High contrast
setting-one-tap = One tap places a disc
setting-dots = Dots on legal moves
setting-previews = Preview what flips
setting-coordinates = Coordinates
new-game = New game
start = Start
key-arrows = Arrows
key-does-squares = Move over the squares
key-does-row = Go to the row’s ends
key-does-column = Go to the column’s ends
key-does-place = Show a move; again to place it
key-does-cancel = Cancel, or close
key-does-list = List all my moves
key-does-hint = Get a hint; again for its square
key-does-undo = Undo my last move
key-does-play-on = Play on after the coach’s note
key-does-read-line = Read out the row, the column
key-does-read-state = Read out the time, the count
key-does-read-last = Read out the last move
key-does-sounds = Turn sounds off or on
key-does-keys = List these keys

## Two players on one device

two-players-title = Two players on one device · Outflank
two-players-description = Play Reversi with someone beside you, on one phone, tablet or computer. It has undo, and works offline.
two-players-preview-title = Reversi for two, on one device
two-players-preview = Play Reversi with someone beside you. It has undo, and works offline.
new-game-question = Start a new game?
new-game-cost = The game on the board will be lost.
new-game-keep = Keep this one

## What the controls say

sounds-on = Sounds on.
sounds-off = Sounds off.
all-moves-wait = It is not your turn.
all-moves-no-game = No game is being played.
all-moves-choose = Choose where to place your disc.
corner-tip = A disc in a corner is never flipped: nothing can outflank it.
seat-away = Away
seat-left = Left the game
seat-no-discs = No discs yet
seat-challenged = Challenged player
seat-free = Free seat
seat-stand-in = Bot for
seat-undrawn = Colour to be drawn
seat-unanswered = Yet to answer
seat-nobody = Nobody here yet
seat-disconnected = Disconnected
page-title = { $title } · Outflank
all-moves-flips = flips { discs }
choice-flips = { $square } flips { discs }.
choice = { $square } is chosen.
press-again = Press again to place it.
place-square = Place { $square }
bot-level = Bot, level { $level }
seat-discs = { discs } on the board, { $left } to place
seat-to-place = { $left } to place
seat-tip = { colour-name } has { discs } on the board. The row holds the { $left } still to place.
pass = pass
moved-by =
    { $by ->
        [timer] timer
        [opening] drawn
       *[bot] bot
    }
terms =
    { $rated ->
        [true] Rated,{ " " }
       *[false] { "" }
    }{ $size }×{ $size }, { $time } a turn
terms-untimed =
    { $rated ->
        [true] Rated,{ " " }
       *[false] { "" }
    }{ $size }×{ $size }, untimed

## What has just happened. $you is true if it is about the reader, and otherwise $name or $colour says whom.

you-play = You play { colour }.
step-opening = { colour-name } moves first.
step-set-position = This game starts from a set position.
step-move =
    { $you ->
        [true] You
       *[false] { $name }
    } placed { $square } and flipped { discs }.
step-pass =
    { $you ->
        [true] You have no move and pass.
       *[false] { $name } has no move and passes.
    }
step-timer =
    { $you ->
        [true] You
       *[false] { $name }
    } ran out of time, so the timer placed { $square }.
step-stand-in =
    A bot placed { $square } for { $you ->
        [true] you
       *[false] { $name }
    }.
move-sending = Placing { $square }…
move-unsent = { $square } has not reached the server. Still trying…
taken-back =
    { $moves ->
        [1] { $square } was taken back.
       *[other] { $moves } moves were taken back.
    }
time-low = { seconds } left.

## The headline. It has room for about 20 letters.

your-move = Your move
turn-colour = { colour-name } to move
turn-thinking = { $name } is thinking
turn-stand-in = A bot is thinking
turn-waiting = Waiting to start
turn-no-game = No game here
turn-unsent = Not sent yet
turn-paused = The game is paused
turn-counting = Counting the discs
turn-away = You are away
result-win =
    { $you ->
        [true] You win
       *[false] { $name } wins
    }
result-draw = A draw
result-abandoned = Abandoned

## The line under a result. In the last two, $you and $colour are the loser.

result-count = { discs } to { $fewer }.
result-each = { discs } each.
result-abandoned-why = No person was left, so nobody wins.
result-resigned =
    { $you ->
        [true] You
       *[false] { colour-name }
    } resigned at { $own }–{ $other }.
result-forfeit =
    By forfeit: a bot moved for { $you ->
        [true] you
       *[false] { colour }
    }.

## For screen readers

board-label = Board, { $size } by { $size }
square-holds =
    { $disc ->
        [dark] dark
        [light] light
       *[none] empty
    }
square-last = last move
square-flips = flips { $discs }
square-marked = marked
read-square = { $square } { square-holds }
read-run = { $from } to { $to } { square-holds }
read-row = Row { $row }: { $squares }.
read-column = Column { $column }: { $squares }.
read-count = { colour-name } { $own }, { other-colour } { $other }, { $empty } empty.
read-untimed = This game is untimed.
read-timer-stopped = The timer is not running.
read-time =
    { $you ->
        [true] You have
       *[false] { colour-name } has
    } { seconds } left.

## Clocks and openings

# $clock is minutes and increment, as in 3+2.
terms-clock =
    { $rated ->
        [true] Rated,{ " " }
       *[false] { "" }
    }{ $size }×{ $size }, { $clock }
terms-balanced = balanced opening
clock-seconds = { $seconds }s
step-drawn = Eight moves were drawn.
result-aborted = Aborted
result-aborted-why = No first move came in time.
result-time =
    { $you ->
        [true] You
       *[false] { colour-name }
    } ran out of time: { $squares }–0.
