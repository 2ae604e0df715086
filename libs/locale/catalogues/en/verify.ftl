## The page

verify-title = Verify a game · Outflank
verify-description = Check a finished game of Reversi in your own browser: its fingerprint, its colours, every move and the result.
verify-preview-title = Verify a game on Outflank
verify-preview = Check the colours, every move and the result in your own browser.
verify-lead = You need not take our word for a game. Your browser can redo the <a href="/fair">draw for colours</a>, replay every move and count the discs. Who played and who resigned can only be compared with the site’s own record.
verify-label = A finished game’s link, id or saved record
verify-open = Open a saved record
verify-checking = Checking
verify-save = Save this record
verify-review = Review this game
verify-again = A saved record can be checked again here, or away from this site with <code>outflank verify FILE</code>.

## Finding the record

verify-too-large = That file is over 1 MiB, far too large to be a game’s record.
verify-cancelled = That table closed before its game began, so there is nothing to verify.
verify-unfinished = That game has not ended. Its seed stays secret until it does.
verify-give = Give a table’s link, its id of 20 letters and digits, or a saved record.
verify-not-json = That record is not whole, or is not JSON. Save it again.

## The checks, and what each finds

check-notes = This browser’s notes
check-colours = Colours
check-players = Players
check-result = Result
check-after-failure = Not checked, since an earlier step failed.
check-seed-form = The seed is not 64 lower-case hex digits.
working-seed-hash = Its SHA-256
check-seed-changed = The seed’s SHA-256 is not the fingerprint, so one of them was changed.
check-seed-passed = The seed is the one that the fingerprint promised.
check-no-notes = This browser did not sit at this table, so it noted nothing to compare.
working-noted-fingerprint = Noted fingerprint
check-other-fingerprint = This browser was shown another fingerprint at the start.
working-noted-nonce = Noted nonce
check-other-device = The fingerprint is the one that this browser saw, but the nonce is not the one that it sent. If another of your devices had this table open, it sat first: verify the game there. If none did, the nonce was changed.
check-nonce-missing = The nonce that this browser sent is not in the record.
check-notes-passed = The record has the fingerprint that this browser saw at the start, and the nonce that it sent.
check-seat-empty = A seat is empty.
check-seat-colours = The seats are not one dark and one light.
check-bot-nonce = A bot’s nonce must be empty.
check-person-nonce = A person’s nonce must be 1 to 64 letters and digits.
check-swap-rule = Colours are swapped in a rematch, and only there.
check-swapped = They were swapped for a rematch, so the draw is in the first game’s record.
check-choice-rule = Colours can be chosen only against the computer.
check-chosen = The player chose a colour against the computer, so there was no draw.
working-draw-hash = Their SHA-256
working-draw = Seed and nonces
check-seat-kind = A seat is a person’s, a bot’s, or kept by a bot for someone who is absent.
check-two-bots = Two bots cannot play each other.
check-no-bot = A game against the computer needs a bot.
check-rated = Only a game between people is rated.
check-players-passed = The seats fit this kind of game.
check-start-rule = Only a game against the computer can start from a set position.
check-start-size = The start position is for another size.
check-movers = The moves and their movers differ in number.
check-already-over = The game was already over.
check-bot-seat = Only the bot can move from a bot’s seat.
check-untimed = Nothing moves for a person unless each turn is timed.
working-start = Set position
check-no-result = There is no result.
check-forfeit = A rated game is forfeited by the first side that a bot moves for, and no other game is.
check-not-over = The game was not played out: a side can still move.
check-abandoned-over = Nobody can abandon a game that is over.
check-abandoned-winner = An abandoned game has no winner.
check-abandoned-seated = The game was not abandoned: a person still has a seat.
check-resigned-over = Nobody can resign a game that is over.
check-resigned-winner = A resignation must have a winner.
check-bot-resigned = A bot never resigns.

## The comparison with the site

check-site = The site’s record
trust-players = who played
trust-level = the bot’s level
trust-colours = how the colours were settled
trust-resigned = who resigned, and when
trust-abandoned = that the game was abandoned
trust-settings = the date, the settings, and any help that was taken
trust-moves = that these moves were the ones made
site-same = The site has the same players, moves and result.
site-reversed = The site has the two players the other way round.
site-other-players = The site has the same moves and result, but other players. Someone may have signed in or taken another name since, or the record was edited.
site-missing = This site has no such game. It may have expired, or been played elsewhere.
site-unreached = The site could not be reached, so the record was compared with nothing.
site-differs =
    The site has another { $field ->
        [fingerprint] fingerprint
        [seed] seed
        [size] board
        [start] start
        [opponent] kind of game
        [rated] kind of game
        [coach] kind of game
        [turn_seconds] time for a turn
        [clock] clock
        [move_ms] time for a move
        [opening] kind of opening
        [colours] way of deciding the colours
        [hints] number of hints
        [undos] number of undos
        [moves] list of moves
        [moved_by] mover for some move
        [active_at] date
        [series] running score
        [bot] bot
        [absent] stand-in
        [colour] colour
        [nonce] nonce
       *[result] result
    } for this game.
site-seat = The site’s { colour }

## Findings with figures

check-colours-unknown = “{ $text }” is no way of deciding the colours.
check-draw =
    The last byte, { $byte }, is { $even ->
        [true] even, so the first
       *[false] odd, so the second
    } seat plays dark.
check-draw-differs = The record says otherwise.
check-bot-name = No bot of level { $level } has that name.
check-mover-unknown = “{ $text }” cannot make a move.
check-illegal = { $square } is not a legal move.
check-timer = The timer played { $square }, but its rule gives { $due }.
check-moves-passed =
    { $moves ->
        [0] No move was made
        [1] The one move is legal
       *[other] All { $moves } moves are legal
    }{ $timed ->
        [0] { "" }
       *[other] , and the timer kept to its rule ({ $timed } of them)
    }.
check-discs = dark { $dark }, light { $light }
check-count = The moves give { check-discs }, which is not the recorded count.
check-winner = The winner does not follow from { check-discs }.
check-played-out =
    Played out, with { check-discs }: { $winner ->
        [dark] dark wins
        [light] light wins
       *[none] a draw
    }.
check-abandoned = The count is right: { check-discs }. The moves cannot show that the game was abandoned.
check-resigned = The count is right: { check-discs }. The moves cannot show who resigned.
check-ending-unknown = “{ $text }” is no way for a game to end.
# A screen reader says it after a check's name.
check-outcome =
    : { $outcome ->
        [passed] passed
        [failed] failed
       *[skipped] skipped
    }

## The verdict

verify-passed = This game checks out
verify-partial = Only partly checked. Not checked: { $unchecked }
two-unchecked = { $first }; { $second }
verify-failed = This record fails at: { $check }
verify-players = { $first } and { $second }, on { $size }×{ $size }
verify-bad-field = That is not a game’s record: its “{ $field }” is missing or wrong.

## Clocks and openings

check-opening = Opening
working-openings = SHA-256 of the list of openings
check-opening-list = The site’s list of openings is not the published one.
check-opening-drawn = The seed and the nonces draw opening { $number } of { $count }: { $line }.
check-opening-marks = Only the eight moves of a balanced opening are drawn.
check-no-clock = No clock was running in this game.
check-aborted-rule = Only a game that a side never moved in is aborted, unrated and with no winner.
check-time-rule = Only a person who is to move loses on time, once each side has moved.
check-time = { colour-name } ran out of time, with { $dark } dark discs and { $light } light.
trust-time = that the time ran out
check-assigned = A tournament gave the players their colours, so there was no draw.
