## The page of a table

table-title = A table · Outflank
table-description = Take a seat at this Reversi table, or watch the game. Free, with no sign-up.
table-preview-title = A game of Reversi awaits you
table-preview = Take a seat at this table, or watch the game. Free, with no sign-up.
leave-game = Leave
resign = Resign
play-on = Play on
resign-question = Resign this game?
resign-cost = Your opponent wins, whatever the count.
resign-yes = Yes, resign
leave-question = Leave this game?
leave-yes = Yes, leave
hint-question = Get a hint?
aid-cost = After a hint or an undo, this game will not count for the leaderboards.
hint-yes = Get a hint

## The cards that lie over the board until a game starts

invite-title = Invite a friend
invite-status = The game starts when they sit down.
invite-link = Invite link
invite-qr = QR code
invite-bot = Play a bot
qr-title = Scan to join
qr-image = The invite link as a QR code
qr-how = Point a phone’s camera at it.
bot-question = Give the seat to a bot?
bot-cost = The game starts at once. Anyone with the link can still watch.
bot-levels = Level, from gentle to merciless
bot-keep-waiting = Keep waiting
card-invites = { $name } invites you to play
card-take-seat = Take the seat
card-waiting-for = Waiting for { $name }
challenges-you = { $name } challenges you
card-kept = This seat is kept
card-kept-why = { $name } has challenged another player, so you can only watch. The game starts if they accept.
card-to-lobby = Back to the lobby
card-seeking = Looking for an opponent
card-seeking-how = If nobody comes in a few seconds, a bot takes the seat.
card-stopped = You stopped looking
card-stopped-why = No game was started.
card-rematch-how = The rematch starts when they arrive. They have two minutes.
card-no-rematch = The rematch did not start
card-no-rematch-how = Another can be offered at the last game’s table.
card-to-last-game = Back to the last game
card-closed = This table has closed
card-closed-why = Its game never started.
card-missing = There is no such table
card-missing-how = The link may have lost a letter on its way. Ask for it again, or start a game of your own.

## The draw for colours

proof-title = A fair draw
fingerprint = Fingerprint
seed = Seed
proof-verify = Verify this game
verify = Verify
card-terms = Reversi, { $terms }.
card-challenging = { $terms }. { $time }
card-challenging-live = They have two minutes to accept.
card-challenging-slow = They have two weeks to accept.
card-waiting = Waiting for an answer

## Before and after a game

new-invite = New invite
new-opponent = New opponent
table-missing-title = No such table · Outflank
coach-reload = Reload the page to get the coach.
challenge-expired = The challenge expired
challenge-expired-why = It was not accepted in time.
challenge-declined = Challenge declined
challenge-declined-by-you = You said no to this game.
challenge-declined-by-them = They cannot play just now.
challenge-withdrawn = Challenge withdrawn
challenge-withdrawn-by-you = You withdrew it.
challenge-withdrawn-by-them = The challenger withdrew it.
invite-copied = Copied. Now send it to your friend.
copy-link-by-hand = Copy the selected link by hand.
invite-share-title = Play Reversi with me
proof-drawn = The colours come from a secret seed, mixed with a random number from each person.
proof-swapped = This is a rematch, so the colours are those of the last game, swapped.
proof-not-drawn = The colours were not drawn in this game.
proof-seed-later = Shown when the game ends
another-game-rated = If you miss two turns, this rated game is your loss.
another-game-unrated = If you miss two turns, a bot plays for you.
another-game-stay = Stay in that game
another-game-start = Start another

## Rematches

rematch-offered-gone = Offered, but they have gone.
rematch-asked-gone = They offered, and have gone.
rematch-watch = Watch rematch
rematch-offered = Rematch offered.
rematch-asked = They offer a rematch.
rematch-agreed = The rematch is on.
rematch-failed = The rematch did not start.
rematch-withdrawn = Offer withdrawn.
rematch-refused = No rematch this time.
rematch-declined = Rematch declined.
rematch-ended = The offer has ended.

## Talk

phrase-hello = Hello!
phrase-good-luck = Good luck!
phrase-nice-move = Nice move!
phrase-oops = Oops!
phrase-thanks = Thanks!
phrase-good-game = Good game!
phrase-goodbye = Goodbye!
unblock = Unblock
phrases-mute = Mute their phrases
talk-room = Room chat
talk-phrases = Phrases
talk-title = Say something
talk-room-note = Everyone in your room can read this.

## The line under the state of play

aside-uncounted = Not for the leaderboards
aside-waits-for-you = It waits a day for you.
aside-waits = It waits a day for its players.
aside-full = Both seats are taken, so you are watching.
aside-you-left = You left, so you are watching.
aside-forfeit-lost = Rated as your loss, by forfeit
aside-forfeit-won = Rated as your win, by forfeit
aside-stand-in = A bot is playing for you.
aside-rated = Rated game

## Leaving, and coming back

leave-after-forfeit = The game ends here. The forfeit stands, and so does its result.
leave-while-away = A bot takes your seat, and you cannot take it back. The game waits a day for your opponent.
you-are-back = You have your seat back.
you-paused = You missed two turns, so the game is paused. Press “I’m back” to play on.
you-are-away = You missed two turns, so a bot is playing for you. Press “I’m back” to play on.
miss-ends = Miss again, and the game ends.
miss-pauses = Miss again, and the game pauses.
miss-forfeits = Miss again, and you forfeit.
miss-stand-in = Miss again, and a bot plays for you.
back-to-your-table = Back to your table
back-to-your-challenge = Back to your challenge
back-to-your-invite = Back to your invite
way-back-stand-in = A bot is playing for you until you return
way-back-seat = Your seat is waiting
leave-ends =
    No person would be left, so the game ends with no winner{ $rated ->
        [true] , and is not rated
       *[false] { "" }
    }.
leave-stand-in = A bot takes your seat so that your opponent can finish, and you cannot take it back.
leave-forfeits = Once it moves, this rated game counts as your loss.
player-disconnected = { $name } is disconnected.
player-connected = { $name } is connected again.
player-back = { $name } is back.
player-left =
    { $you ->
        [true] You
       *[false] { $name }
    } left, and a bot has the seat.
player-paused = { $name } is away, so the game is paused.
player-away = { $name } is away, and a bot is standing in.
move-refused = { $square } was not placed.
move-late = { $square } did not arrive in time, and was not placed.
move-overtaken = { $square } did not arrive in time: the timer placed { $placed }.
move-timed-out = You ran out of time: the timer placed { $placed }.
way-back-waiting = { $size }×{ $size }, waiting to start
way-back-paused = Paused at move { $number }, against { $name }
way-back-turn =
    { $you ->
        [true] Your
       *[false] Their
    } move, against { $name }
another-game-question = You are still playing { $name }

## The score of a run of rematches, and who else is there

score-draws =
    { $draws ->
        [0] { "" }
       *[other] , { $draws } drawn
    }
score-level = Level at { $most }–{ $most }{ score-draws }
score-leads = { colour-name } leads { $most }–{ $fewest }{ score-draws }
score-ahead = You lead { $most }–{ $fewest }{ score-draws }
score-behind = You trail { $fewest }–{ $most }{ score-draws }
aside-watching = You are watching.
watchers = { $count } watching
about-player = About { $name }
proof-fingerprint = The fingerprint, shown from the start, proves that the seed never changed.
rematch-withdraw = Withdraw rematch
rematch-accept = Accept rematch
talk-unread = Talk, { $unread } unread
you-say = You say: { $words }
player-says = { $name } says: { $words }
player-writes = { $name } writes: { $words }
not-sent = Not sent.

## Clocks, seeks and ratings

aside-first-move =
    { $you ->
        [true] You have
       *[false] They have
    } { seconds } to begin.
another-game-clock = If your clock runs out there, you lose.
card-paired-how = The game starts when they arrive. They have 30 seconds.
card-no-show = The game did not start
card-no-show-why = One of you did not reach the table in time.
seek-again = Look again
rating-now = Your rating is now { $rating }.
