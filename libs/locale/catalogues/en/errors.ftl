## At a table

error-no-table = There is no table with that id.
error-busy = The server is busy. Try again in a moment.
error-not-seated = You have no seat at this table.
error-seat-given-up = You left this game, and a bot has your seat.
error-table-full = Both seats at this table are taken.
error-seat-reserved = The free seat is for another player.
error-not-yours-to-give = Only the opener of a private table can give its free seat to a bot.
error-not-started = The game has not started.
error-already-started = The game has already started.
error-cancelled = This table was closed before its game began.
error-over = The game is over.
error-not-finished = Only a finished game can have a rematch.
error-stale-ply = The game has moved on since that move was chosen.
error-future-ply =
    Only { moves } { $moves ->
        [one] is
       *[other] are
    } known so far. Send it again.
error-stale-undo = A move has been taken back since that was asked.
error-nothing-to-undo = You have no move to take back.
error-no-aid = Hints and undos are only for games against the computer.
error-not-your-turn = It is not your turn.
error-illegal-move = That move is not legal: { $why }.
error-untimed = An untimed game waits for its players. Resign to end it.
illegal-off-board = { $square } is off the board
illegal-occupied = { $square } already has a disc
illegal-flips-nothing = { $square } flips no discs
illegal-game-over = { $square } cannot be played because the game is over
illegal-unreadable = it is not a square from a1 to j10
error-challenge-self = You cannot challenge yourself.
error-player-deleted = That player has deleted their account.
error-not-taking-challenges = That player is not taking your challenges.
error-busy-for-game = The server is too busy for a new game. Try again in a moment.
error-short-of-storage = The server is short of storage, so it starts no new games for now.
error-no-hint = There is no move to suggest.
error-no-legal-move = The side to move has no legal move.

## Rooms and people

error-no-room = There is no room with that code.
error-chat-empty = A message cannot be empty.
error-chat-long = A message is at most { $most } characters.
error-chat-control = A message cannot hold control characters.
error-many-removed = { $most } people have been removed. Change the code first.
error-removed = You were removed from that room.
error-remove-self = You cannot remove yourself. Leave the room instead.
error-not-maker = Only the room's maker can do that.
error-many-blocks = You can block { $most } players. Unblock one first.
error-many-rooms = You can be in { $most } rooms. Leave one first.
error-room-closed = You are no longer in that room.
error-not-in-room = Join that room first.
error-search-long = A search is at most { $most } characters.

## Accounts

error-name-long = A name has at most { $most } characters.
error-name-hidden = A name cannot hold invisible, control or direction characters.
error-name-empty = A name needs at least one letter or digit.
error-name-accents = That name has too many accents on one letter.
error-name-bot = That name could be taken for a bot's.
error-name-kept = That name is kept for deleted accounts.
error-signed-out = That token has been signed out.
error-token-invalid = That token is not valid.
error-token-expired = That token has expired.
error-sign-in-used = That sign-in has been used already.
error-account-gone = That account no longer exists.
error-sign-in-failed = Signing in failed.
error-no-sign-in = Signing in is not set up on this site.
error-needs-account = That needs an account. Sign in first.

## Limits

error-full = The server is full. Try again in a moment.
error-many-watched = A socket can watch { $most } tables. Unwatch one first.
limited-things =
    { $limit ->
       *[requests] requests
        [new_guests] new guests
        [new_tables] new tables
        [daily_tables] new tables today
        [edits] undos, hints and blocks
        [new_sockets] new sockets
        [frames] socket messages
        [chat] messages
        [phrases] phrases
        [challenges] challenges
        [seeks] seeks
        [reports] reports
        [new_tournaments] new tournaments
        [tournaments] requests about tournaments
        [tournament_files] downloads
        [profiles] profiles
        [new_rooms] new rooms
        [room_codes] room codes
        [room_lists] lists of rooms
        [searches] searches
        [analysis] positions to analyse
        [deep_analysis] deep searches
        [training] requests for puzzles
        [attempts] attempts
        [turns] requests for my turns
        [advice] games to sum up
        [records] records
        [player_sockets] sockets for one player
        [address_sockets] sockets from one address
        [address_connections] connections from one address
    }
error-too-often = Too many { limited-things }. Wait a moment.
error-too-often-nearby = Too many { limited-things } from your network. Wait a moment.
error-too-many-open = There can be { $most } { limited-things }. Close one first.

## For those who write programs. Words in `backticks` are names in the API, and a $cause is a parser's own English.

error-newer-format = That has format { $format }, from a newer release of Outflank than this one.
error-key = A `key` is 1 to { $most } letters and digits.
error-start-size = The `start` is a position for another `size`.
error-moves = The field `moves` is wrong at move { $number }: { $why }.
error-after = `after` must come from a page's `next`.
error-field = The field `{ $field }` is wrong: { $cause }.
error-request = The request is wrong: { $cause }.
error-type = A message needs a `type`, as a string.
error-body-large = A body is at most { $most } bytes.
error-body-json = The body is not a JSON object: { $cause }.
error-body-slow = The body took too long to arrive.
error-at = `at` is milliseconds since 1970, up to the year 9999.
error-date = A date is written 2019-03-21, 2019-03 or 2019.
error-result = A result is `dark_resigned`, `light_resigned`, `dark_timed_out`, `light_timed_out`, `draw`, or a score such as 38-26.
error-query = The query is wrong: { $cause }.
error-nonce = A nonce is 1 to 64 letters and digits.
error-paging = `limit` is 1 to { $most }, and each parameter is given once.
error-leaderboard = A leaderboard is named by a size (6, 8 or 10), and `rating` or a level (1 to 5).
error-method = That route takes another method.
error-route = There is no such route.
error-player-id = That is not a player's id.
error-said = The field `said` has at most { $most } topics.
error-challenge-opponent = To challenge a `player`, the `opponent` is `friend`.
error-only-computer = A `{ $field }` can be chosen only against the computer.
error-start-over = Neither side can move in that `start`.
error-qr = The site's address is too long for a QR code.
error-origin = That request came from another site. Behind a proxy, set --public-url.
error-no-token = Send `Authorization: Bearer TOKEN`; POST /api/v1/guests gives a token.
error-upgrade = This route takes a WebSocket upgrade.
error-frame-json = That is not a JSON object: { $cause }.
error-ref = A `ref` is a string.
error-binary = Send text frames, with one JSON object in each.
error-language = There is no such language here. These are: { $codes }.

## The terms of a game

error-clocked = Nobody moves for you in a game with a clock. Resign to end it.
error-rated-guest = A rated game needs an account. Sign in first.
error-rated-other-guest = That player is a guest, so a game with them cannot be rated.
error-rated-computer = A game against the computer cannot be rated.
error-rated-untimed = A rated game cannot be untimed.
error-opening-size = Balanced openings are for the 8×8 board, from the usual start.
error-coach-clock = A coached game is untimed, so it cannot have a `clock`.
error-two-timers = Give a `clock` or `turn_seconds`, not both.
error-quick-match-terms = A quick match has fixed terms. For a `clock`, an `opening` or `rated`, send `seek` on the WebSocket.
error-seek-gone = That seek is no longer open.
error-move-times = `move_ms` has a whole number for each move, with commas between them.

## Profiles

error-no-profile = Nobody has that handle.
error-handle = A handle has { $least } to { $most } letters from a to z, digits, or hyphens between them.
error-handle-taken = That handle is taken, or looks like one that is.
error-follow-self = You cannot follow yourself.
error-follow-most = You can follow up to { $most } players.
error-nickname-account = An account has a name, not a nickname. Change it on your account page.

## Fair play and moderation

error-own-game = The engine does not help with a game that you are still playing.
error-name-offensive = That name could give offence. Choose another.
error-sanctioned =
    { $kind ->
        [mute] A moderator has muted you. Reason: { $reason }
        [rename] A moderator has taken your name away, and you cannot choose another yet. Reason: { $reason }
       *[ban] A moderator has banned you. Reason: { $reason }
    }
error-reason-text = Write at most { $most } characters of plain text.
error-no-reason = Give a reason.
error-report-self = You cannot report yourself.
error-report-message = To report a message, send both `room` and `message`.
error-report-not-theirs = That game or message is not this player’s.
error-report-guest = That guest has left. Report them from a game or a message of theirs.
error-message-gone = That message is no longer there.
error-many-reports = Many reports are waiting for the moderators. Try again later.
error-not-moderator = Only moderators can do that.
error-only-owner = Only the site’s owner can appoint a moderator, or act on one.
error-no-player = No player has that id.
error-no-report = There is no report with that number.
error-no-action = There is no action with that number.
error-action-field = `{ $field }` does not go with `{ $kind }`.
error-action-player = An action is on one player. Name them, a report on them, or the action to undo.
error-not-undoable = That action cannot be undone, or has been undone already.
error-program-guest = Only an account can be a bot.
error-already-so = That is so already.
error-many-sanctions = This player has too many sanctions in force. Undo one first.

## Tournaments

error-no-tournament = There is no such tournament. Check the link or the code.
error-tournament-field = `{ $field }` does not go with this kind of tournament.
error-tournament-range = `{ $field }` must be from { $least } to { $most }.
error-tournament-start = Choose a start that has not passed, and is within { $days } days.
error-tournament-guest = Sign in to hold a listed or rated tournament. A guest can hold one by link.
error-tournament-many = You can hold { $most } tournaments at a time. End one first.
error-tournament-site-full = The site has as many tournaments as it can take. Try again later.
error-tournament-late = Half of the rounds have begun, so it is too late to join.
error-tournament-full = This tournament has taken its { $most } players.
error-tournament-removed = You have been removed from this tournament.
error-tournament-over = This tournament has finished.
error-tournament-few = A tournament needs at least two players.
error-tournament-rounds =
    { $most ->
        [one] { $players } players can play only one round without meeting twice.
       *[other] { $players } players can play at most { $most } rounds without meeting twice.
    }
error-tournament-pause = Only a Swiss that has begun can be paused.
error-tournament-score = The two scores must add up to { $squares }.
error-tournament-organiser = Only the organiser can do that.
error-tournament-rated = This tournament is rated. Sign in to join it.
error-tournament-program = Bots can join only tournaments that are held by link.
error-not-entered = That player is not in this tournament.
error-no-pairing = There is no game with that number.
error-pairing-running = That game is still being played.

## Training

error-no-puzzle = There is no such puzzle.
error-puzzle-theme = The theme must be parity, sacrifice, pass or wedge.
error-opening-moves = Give the moves once, as in moves=f5d6.
