## Lessons: what holds in every game. Each follows a fact, the first time that its topic arises.

lesson-welcome = Each move must trap at least one disc like that, and the dots show where you can.
lesson-outflanking = That is outflanking, and it works across, up and down, or diagonally.
lesson-their-move = Discs change sides often, and whoever has more at the end wins.
lesson-several-lines = Every line that the new disc closes must flip, but one flip never sets off another.
lesson-pass = A pass is never a choice: it happens only when nothing can be outflanked.
lesson-corner-open = Nothing can outflank a corner, so it would be yours for good.
lesson-corner-lost = Nothing can outflank a corner, so they are worth guarding.
lesson-risky-square = A disc there can be the stepping stone that gives your opponent the corner.
lesson-edge = An edge disc can be flipped only along its edge, so it is safer than most, but not safe.
lesson-few-moves = Try to keep moves in hand, or you will be forced onto squares that you would rather avoid.
lesson-last-squares = Now is the time to count discs: for each move, see what you flip and what the reply takes back.
lesson-corner-given = Corners are never flipped, so check what a move opens up before you play it.
lesson-corner-left-open = When your opponent can reach a corner, look for a move that takes that chance away.
lesson-edge-gap = A disc wedged into a gap on an edge cannot be flipped while both its neighbours stay.
lesson-gap-left = A disc wedged into a gap on an edge is often a way to a corner.
lesson-wedge = A wedge is hard to flip, and is often a way to a corner.
lesson-corner-missed = Look at the corners first on every turn.
lesson-beside-corner = Once that disc is outflanked from the corner, the corner is gone.
lesson-greed = Discs won early are seldom kept, and each is one more for your opponent to outflank.
lesson-opened-up = The fewer moves your opponent has, the sooner they must play a bad one.
lesson-overlooked = Before you play, picture the strongest reply.
lesson-safe-edge = Discs that grow from a corner are how games are won.
lesson-squeeze = An opponent who is short of moves soon has to give something away.
lesson-quiet = Early on, having few discs gives your opponent few moves.

## Habits to work on, after the game

habit-corner-given = Before each move, check whether it opens a corner.
habit-opened-up = Look for moves that leave your opponent few replies.
habit-greed = Flip few discs until late in the game.
habit-beside-corner = Stay off the squares beside an empty corner.
habit-corner-missed = Look for a corner to take on every turn.
habit-corner-left-open = When a corner is open to your opponent, try to shut it.
habit-gap-left = Avoid leaving one empty square between your discs on an edge.
habit-miscounted = Count out the last few moves.
habit-overlooked = Picture the strongest reply before you play.

## The rules, as they first matter. $trapped and $flipped are lists of squares.

coach-welcome = You are { colour }: a disc on { $square } would trap { other-colour }’s { $trapped } against your { $against }.
coach-outflanking =
    { $square } traps { $trapped } against { $against }, so { $trapped } { $discs ->
        [one] turns
       *[other] turn
    } { colour }.
coach-their-move = The same rule holds for { colour }: { $square } traps { $trapped } against { $against }.
coach-lines = { $square } closes { $lines } lines at once, and flips { $flipped }.
coach-they-pass = Now { colour } has no legal move and must pass, so you move again.
coach-you-pass = Now you have no legal move and must pass, so { colour } moves again.
coach-end =
    { $full ->
        [true] The board is full
       *[false] Neither side can move
    }, so the game is over
coach-end-win = { coach-end }: you win, by { discs } to { $fewer }.
coach-end-loss = { coach-end }: { colour } wins, by { discs } to { $fewer }.
coach-end-draw = { coach-end }: it is a draw, with { discs } each.

## After the opponent's move. From here on, $colour is the opponent's.

coach-corner-lost = Now { colour } has the corner { $corner }.
coach-they-wedged = Now { colour } has wedged { $square } between your { $one } and { $other }.
coach-corner-open = You can take the corner { $corner }.
coach-risky-square = Take care with { $square }, which is beside the empty corner { $corner }.
coach-gap-open = You can play { $square }, in the gap between { colour }’s { $one } and { $other }.
coach-few-moves = You have only { moves }.
coach-last-squares = Only { $empty } squares are left.

## A costly move. $square was played, and $better was best.

coach-corner-given = { $square } lets { colour } take the corner { $corner }.
coach-corner-not-taken = { $square } leaves the corner { $corner } open to { colour }, when you could take it first.
coach-corner-not-shut = { $square } leaves the corner { $corner } open to { colour }, where { $better } shuts it.
coach-gap-left = { $square } makes a gap at { $gap } between two of your discs, and { colour } can wedge into it.
coach-corner-missed = { $square } passes up the corner { $corner }.
coach-beside-corner = { $square } is risky, because it is beside the empty corner { $corner }.
coach-greed = { $square } is greedy: it flips { discs }, where { $better } flips only { $fewer }.
coach-opened-up = { $square } leaves { colour } { moves }, where { $better } leaves { $fewer }.
coach-miscounted = With best play on both sides, { $square } leads to { $outcome }, and { $better } to { $best }.
coach-overlooked = I would play { $better } rather than { $square }.
outcome-win = a win by { $margin }
outcome-loss = a loss by { $margin }
outcome-draw = a draw

## A sound move. The first five are also the reasons for hints.

coach-corner-taken = { $square } is a corner, so it can never be flipped.
coach-safe-edge = { $square } is joined to your corner { $corner }, so it can never be flipped.
coach-wedge = { $square } wedges in between { colour }’s { $one } and { $other }.
coach-squeeze = { $square } leaves { colour } only { moves }.
coach-quiet = { $square } flips only { discs }, where { $greedy } flips { $more }.
coach-good = Good: { $fact }
coach-well-counted = Well counted: with best play on both sides, { $square } leads to { $outcome }.
coach-none-better = No move is better than { $square }.
coach-agree = I would play { $square } too.
coach-like = I like { $square }.
coach-my-choice = { $square } is my choice as well.
coach-edge = { $square } is on the edge.
coach-only-move = { $square } was your only move.
coach-replies = { $square } leaves { colour } { moves }.
coach-flips = { $square } flips { discs }.

## Hints: first an idea, which names no square, and then the reason for the move

hint-no-choice = There is no choice this turn.
hint-corner = There is a corner to take.
hint-safe-edge = Build along an edge from a corner that you hold.
hint-wedge = There is a gap on an edge to wedge into.
hint-squeeze = Leave { colour } as few moves as you can.
hint-quiet = Flip as few discs as you can.
hint-pass = You can make { colour } pass.
hint-count = Count what each move wins, and what the reply takes back.
hint-guard = Keep { colour } out of the corners.
hint-region =
    Look at the { $quarter ->
        [top-left] top left
        [top-right] top right
        [bottom-left] bottom left
       *[bottom-right] bottom right
    } of the board.
hint-only-move = { $square } is your only move.
hint-no-reply = { $square } leaves { colour } no move.
hint-outcome = With best play on both sides, { $square } leads to { $outcome }.
hint-shuts = { $square } shuts { colour } out of the corner { $corner }.
hint-gives-nothing = { $square } gives up no corner, where { $careless } lets { colour } take { $corner }.
hint-my-choice = I would play { $square }.

## After the game, the moment that shows a habit

slip-corner-given = At move { $number }, { $square } opened the corner { $corner } to { colour }.
slip-corner-not-taken = At move { $number }, { $square } left the corner { $corner } open to { colour }, when you could have taken it first.
slip-corner-not-shut = At move { $number }, { $square } left the corner { $corner } open to { colour }, where { $better } would have shut it.
slip-corner-missed = At move { $number }, { $square } passed up the corner { $corner }.
slip-gap-left = At move { $number }, { $square } made a gap at { $gap } for { colour } to wedge into.
slip-beside-corner = At move { $number }, { $square } was beside the empty corner { $corner }.
slip-greed = At move { $number }, { $square } flipped { discs }, where { $better } would have flipped { $fewer }.
slip-opened-up = At move { $number }, { $square } left { colour } { moves }, where { $better } would have left { $fewer }.
slip-miscounted = At move { $number }, { $square } was { discs } worse than { $better }.
slip-overlooked = At move { $number }, { $square } was played where I preferred { $better }.

## The coach's panel, and hints

hint-more = Show me
hint-not-your-turn = A hint is for your own turn.
undo-question = Undo your move?
undo-yes = Yes, undo
undo-nothing = You have no move to undo.
hint-ask-again = Ask again for the square.
coach-reading = Coach’s note
coach-deciding = Take it back?
coach-taken-back = Taken back. Try another move.
coach-unreached = The coach cannot be reached just now. You can play on.
coach-decide = Take it back, or play on?
coach-no-advice = The coach cannot be reached for its advice just now.
coach-notes = The coach’s notes
coach = Coach
coach-take-back = Take it back
coach-to-work-on = To work on
coach-to-review = Go through this game, move by move
coach-see-move = See move { $number }
coach-watching = The coach is watching. Ask for a hint whenever you like.
coach-waiting = Waiting for the coach. If it does not come, reload the page.
hint-spoken = Hint: { $text }
coach-spoken = Coach: { $text }
coach-advice-spoken = Coach: To work on. { $text }
