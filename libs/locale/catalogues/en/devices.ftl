
## Playing with no connection

device-title = Play offline · Outflank
device-description = Play Reversi against any of five bots, or with a coach, on your own device and with no connection.
device-aside = Played offline, so it counts for no leaderboard.
device-replaces = The game under way counts as resigned.
device-coach = With the coach
device-go-on = Go on offline
device-no-engine = The engine for { $size }×{ $size } is not on this device yet. Connect once to fetch it.
entry-offline = Offline
puzzle-offline = You are offline, so this is rated on your return
puzzle-none-saved = No more puzzles are saved on this device. Some are saved each time that you solve online.
error-device-game-end = A game that is handed in must be either played to its end or resigned.
error-device-key = `key` must have 16 to 64 characters.

## Moving a guest

move-title = Move to another device
move-lead = Take your games, rooms and puzzle rating to another device or browser, with no account.
move-from = From here
move-from-how = Whoever uses the code becomes you, so show it to nobody else. This browser stays you as well.
move-make = Make a code
move-made = On the other device, scan this, open the link, or type the code at { $address }. It works once, for { $minutes } minutes.
move-expired = That code has expired. Make another.
move-qr = The link, as a QR code
move-link = Link for the other device
move-to = To here
move-code = Code from your other device
move-take = Move here
move-cost = Use only a code that you made yourself.
move-question = Replace the player in this browser?
move-leaves-games = It has games of its own as another guest, and you will no longer reach those from here.
move-signs-out = You are signed in here, and will be signed out. Your account keeps its games.
error-no-transfer = That code is wrong, has been used, or has expired. Make a new one on your other device.
error-transfer-account = An account needs no code. Sign in on the other device.

## Slow games

term-slow = Slow game
days-label = Days for each move
days-left =
    { $days ->
        [0] { $hours }h
       *[other] { $days }d { $hours }h
    }
read-days = { $time } left for this move.
card-slow-how = Their seat is kept for two weeks, and you need not wait here.
turns-label = Slow games
turns-waiting =
    { $count ->
        [one] Your turn in 1 slow game
       *[other] Your turn in { $count } slow games
    }
turns-next = Next game ({ $count })
profile-slow = { $size }×{ $size }, slow
boards-slow = Slow
boards-slow-ratings = Ratings in slow games, { $size }×{ $size }
error-days-alone = A slow game has `days`, and no `clock`, `turn_seconds` or coach.
error-seek-pace = A seek needs a `clock` or `days`.

## Notifications

push-title = Notifications
push-help = This browser can tell you of your turn in a slow game, a challenge to one, and a tournament that is about to begin.
push-offer = Shall we call you back?
push-offer-turn = Get a notification when it is your turn.
push-offer-tournament = Get a notification when it is about to begin.
push-yes = Notify me
push-not-now = Not now
push-stop = Stop notifying me
push-on = Notifications are on in this browser.
push-refused = The browser did not allow notifications. Its settings for this site can.
push-unable = This browser does not allow them here. On an iPhone, first add the site to your home screen.
push-turn = Your turn against { $name }.
push-begun = Your game with { $name } has begun, and it is your turn.
push-accepted = { $name } has accepted, and moves first.
push-challenge = { $name } is waiting to play a slow game with you.
push-reminder = Your time for a move is nearly up.
push-tournament = Your tournament is about to begin. { $name }
error-push-service = This site does not send notifications through that push service.
error-push-keys = The subscription’s keys are not valid.
