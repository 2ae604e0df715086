## The frame of every page

skip-to-content = Skip to the content
menu = Menu
language = Language
nav-site = Site
nav-play = Play
nav-review = Review
nav-unfinished = Unfinished games
nav-lobby = Lobby
my-games = My games
leaderboards = Leaderboards
nav-rules = How to play
nav-tips = Tips
nav-questions = Questions
nav-more = More pages
review-a-game = Review a game
why-fair = Why it is fair
verify-a-game = Verify a game
your-account = Your account
privacy = Privacy
footer-free = Outflank is free and open source, with no adverts and no tracking.
footer-trademark = Othello is a trademark of its owner, with whom we are not affiliated.
needs-script = Outflank needs JavaScript to show this page.

## Buttons and choices that several pages have

close = Close
cancel = Cancel
try-again = Try again
share = Share
copy-link = Copy link
keys = Keys
letter-keys = Use the letter keys and ?
play-now = Play now
start-a-game = Start a game
learn-by-playing = Learn by playing
play-the-computer = Play the computer
two-players = Two players
board = Board
level = Level
your-colour = Your colour
dark = Dark
light = Light
you = You
time-for-each-turn = Time for each turn
block = Block
accept = Accept
decline = Decline
withdraw = Withdraw
back-to-your-game = Back to your game
moves-title = Moves
review = Review
bot-and-level = { $name }, level { $level }
short-seconds = <b>{ $seconds }</b> sec
short-minutes = <b>{ $minutes }</b> min
untimed = untimed
a-limited-time = a limited time
app-description = Play Reversi against a friend, a stranger or the computer.

## Pages that could not be had

missing-title = Page not found · Outflank
missing-description = There is no page at this address.
missing-preview-title = Page not found
missing-heading = An empty square
missing-advice = There is no page at this address. If a friend sent you a link to a table, check that all of it arrived. The home page has the way back to any game that you left.
missing-rules = Learn the rules
offline-title = Out of reach · Outflank
offline-description = This page needs a connection, but two players can still share this device.
offline-heading = Out of reach
offline-advice = This page needs the server, and either you are offline or it is. It will open by itself once it can. If you were in a timed game, its timer may be running.
offline-what-works = Two players on this device, the rules and the tips all work without a connection. So do the bots, reviews and some puzzles, once you have used them here.
home = Home

## Reaching the server

server-unreached = The server cannot be reached. Check your connection and try again.
outage-offline = Offline. Reconnecting…
outage-busy = The server is busy. Still trying…
outage-limited = Too many connections. Close some tabs, or wait.
outage-crowded = Too many visitors from this network. Still trying…
outage-blocked = This network blocks live play. Try another.
signed-out = You have been signed out.
outage-part = This part of the site is not available just now. Nothing is lost, and you can still play.
