## How to play

rules-title = How to play Reversi · Outflank
rules-description = The rules of Reversi in two minutes, with small boards that you can play on as you read.
rules-heading = How to play Reversi
rules-lead = Two players, one dark and one light, take turns to place a disc. Whoever has more discs on the board at the end wins. There are four rules, and you can try each one here.
rule-1 = <small>Rule 1</small> Outflank to flip
rule-1-start = The game starts with four discs in the middle. Dark moves first.
rule-1-outflank = Place your disc on an empty square so that a straight, unbroken line of the other colour lies between it and another disc of yours. That line is <strong>outflanked</strong>, and its discs flip to your colour.
rule-1-dots = Every move must flip at least one disc. A dot marks each square where you can play. Click one, or tap it twice. With a keyboard, use the arrow keys and press Enter twice.
rule-1-try = Try outflanking
rule-2 = <small>Rule 2</small> Every line counts
rule-2-lines = Lines run across, up and down, and diagonally. If your disc outflanks several lines at once, they all flip. You cannot choose to leave one out.
rule-2-no-chain = Only lines that start at the disc you placed are flipped. There is no chain reaction, and a disc never moves from its square.
rule-2-try = Try flipping several lines
rule-3 = <small>Rule 3</small> No move? You pass
rule-3-pass = If you cannot flip anything, you pass, and the other player moves again. Outflank passes for you, and says so.
rule-3-must = If you can move, you must, even when you would rather not.
rule-3-try = Try a pass
rule-4 = <small>Rule 4</small> The most discs wins
rule-4-end = The game ends when neither player can move. Usually the board is full by then, but not always.
rule-4-count = Count the discs: the player with more wins, and equal counts are a draw.
rule-4-sizes = These boards are 6×6. The usual game is 8×8, and 10×10 is there for a longer one. The rules are the same on all three.
rule-4-try = Try the last move
rules-done = That is all of it
rules-next = Now play Pebble, the gentlest of our bots, with a coach to explain each move.
rules-to-tips = Read five tips
play-without-coach = Play without a coach
boards-need-script = The boards on this page need JavaScript.

## Tips

tips-title = Five tips for winning at Reversi · Outflank
tips-description = Corners, the squares beside them, edges, mobility and patience, each with a board to try it on.
tips-preview-title = Five tips for winning at Reversi
tips-heading = Five tips for winning
tips-lead = Reversi rewards patience more than greed. These are rules of thumb, not laws, and each comes with a board on which you play both colours. New to the game? Start with <a href="/how-to-play">the rules</a>.
tip-1 = <small>Tip 1</small> Take the corners
tip-1-why = A corner is at the end of every line that it belongs to, so a disc there can never be outflanked.
tip-1-how = It shelters its neighbours too. An unbroken run of your discs along the edge from your corner is just as safe, and you can build outwards from there.
tip-1-try = Try taking a corner
tip-2 = <small>Tip 2</small> Beware the squares beside them
tip-2-why = Your opponent can only reach a corner by flipping a disc of yours that touches it. So while a corner is empty, think twice about the three squares around it.
tip-2-how = The diagonal one is the most dangerous. Once the corner is taken, that danger has passed.
tip-2-try = Try a square beside a corner
tip-3 = <small>Tip 3</small> Mind the gaps on the edges
tip-3-why = A disc on an edge can only be flipped along that edge, which makes it sturdy, but not always safe.
tip-3-how = Avoid leaving a single empty square between two of your edge discs. Your opponent may wedge a disc into it, and use that disc to reach a corner. When they leave such a gap, look hard at it.
tip-3-try = Try a gap on an edge
tip-4 = <small>Tip 4</small> Leave them few moves
tip-4-why = The number of moves that you can choose from is your <strong>mobility</strong>. A player who can move has to, so one with few choices soon has only bad ones.
tip-4-how = Before you place a disc, ask what it opens up for the other side. Flipping discs in the middle of the pack usually gives away less than flipping those beside empty squares.
tip-4-try = Try limiting the other side’s moves
tip-5 = <small>Tip 5</small> Do not grab discs early
tip-5-why = Only the final count matters. Until then, each disc of yours is something for your opponent to outflank, so a big early lead often means few moves for you and many for them.
tip-5-how = Flip a few at a time, keep your choices open, and collect at the end. This position is made up, to show how little a lead can be worth.
tip-5-try = Try winning from one disc
tips-done = Try them out
tips-next = A coach points these out when they matter in your own game. It is untimed, so you can think for as long as you like.
tips-to-rules = Back to the rules

## What the small boards say as they are played

try-outflank = Dark to move. Each of the four dots outflanks one light disc. Try one.
try-lines = Dark to move. Place a disc on d4, and watch three lines turn.
try-lines-done = Four discs in three lines. The one on e4 stays light, since no dark disc closes its line.
try-pass = Dark has just one move, d2. Play it, and see whose turn comes next.
try-pass-done = Three squares are empty, but light cannot outflank from any. Light passes, and dark moves again.
try-end = Dark is behind, with 9 discs to 26, and one square is left. Play a6.
try-end-done = Ten discs flip, the board is full, and dark wins by 20 to 16.
try-corner = Dark to move. Take the corner, a1.
try-corner-done = The four discs from a1 to d1 are dark for good. Play on, and try to flip one.
try-beside = Dark to move. Playing b2 flips four discs, which is tempting. Try it.
try-beside-reply = Now light can take a1. No other move would have given up a corner. Play a1 for light.
try-beside-done = Light has the corner for good, and has turned b2 over as well.
try-wedge = Dark to move. Light has left a gap on the top edge. Slip into it at c1.
try-wedge-done = Light cannot flip c1 now, and whatever light plays, dark can take a1 next. Try it.
try-mobility = Dark to move. Play e3 and count light’s dots. Then start again and try e4.
try-mobility-many = Light has seven moves to choose from. Start again, and try e4.
try-mobility-one = Light has just one move, b3, and has to play it. Play it for light.
try-mobility-done = Light had no move that could guard f1 or a6, so dark can take either corner.
try-greed = Dark has 1 disc to light’s 31, and will win. Play dark’s moves, in any order you like.
try-again-lesson = Start again
try-flipped = { colour-name } flipped { discs }.
try-passes = { colour-name } has no move and passes.
try-turn = Now it is { colour }’s turn: play on, or start again.
try-drawn = The game is over, and drawn.
try-won = The game is over: { colour } wins by { $most } to { $fewest }.
try-count = { colour-name } has { discs }
try-press-again = Press it again to place your disc.
