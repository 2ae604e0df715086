## My games

games-title = My games · Outflank
games-description = Pick up an unfinished game of Reversi, or look back at those that you have played.
games-preview-title = My games on Outflank
games-unfinished = Unfinished
games-history = History
games-older = Show older games
games-guest = You are playing as a guest. Your games belong to this browser, and are kept for { $time } after the last move. You can <a href="/account">download them</a>.
games-invitation = <strong>Keep your games for good.</strong> Sign in to pick them up on any device, and to take your place on the leaderboards.

## Leaderboards

boards-title = Leaderboards · Outflank
boards-description = The highest Reversi ratings, and the best scores against each level of the computer.
boards-preview-title = Leaderboards on Outflank
boards-which = Against people, or a bot
rating = Rating
boards-about-ratings = Ratings are Glicko-2, from rated games between two accounts, which include quick matches (“Play now”). A “?” marks a provisional rating, which ranks after the established ones until games against at least five different opponents settle it. A rating turns provisional again with time away.
boards-about-scores = A score is your discs at the end of a game that was played out from the usual start, with no coach, hint or undo. The winner gets the empty squares too, so the most is <span id="most">64</span>. Each score leads to its game. Only players with accounts are ranked.
boards-invitation = <strong>Take your place.</strong> Sign in, and the best scores that you made as a guest are listed too.
boards-ratings = Ratings, { $size }×{ $size }

## A saved game in a few words

entry-stand-in = Stand-in bot
entry-rated = Rated
entry-challenge = Your challenge
entry-invite = Your invite
entry-cancelled = Never started
entry-left = You left
entry-paused = Paused for you
entry-away = Take your seat back
entry-their-move = Their move
entry-drawn = Drawn
entry-won = Won
entry-lost = Lost
just-now = just now
games-loading = Fetching your games
games-none = No games yet
games-none-how = Each game that you play online is saved here, to pick up again or look back on.
games-failed = Your games could not be fetched

## A leaderboard's table

provisional = Provisional
column-rank = Rank
column-player = Player
column-won = Won
column-drawn = Drawn
column-lost = Lost
own-rank = Your rank
own-unranked = Unranked
own-record = Record
boards-no-accounts = Nobody is ranked here
boards-no-accounts-why = Only accounts are ranked, and this site does not offer them.
boards-empty = The top place is free
score = Score
boards-loading = Fetching the leaderboard
boards-failed = The leaderboard could not be fetched
score-link = { $score }: see the game
own-results =
    { $wins } { $wins ->
        [one] win
       *[other] wins
    }, { $draws } { $draws ->
        [one] draw
       *[other] draws
    }, { $losses } { $losses ->
        [one] loss
       *[other] losses
    }
boards-scores = Best scores against { $name }, { $size }×{ $size }
boards-play-bot = Play { $name }
boards-no-score = No score against { $name } has been entered on this size of board.
boards-no-rating = No rated game has been finished on this size of board.

## The line under a saved game. $colour is the reader's, and $count gives their discs first.

entry-you-play = You play { colour }, move { $number }
entry-bot-plays = A bot plays { colour }, move { $number }
entry-count = As { colour }, { $count }
entry-abandoned = As { colour }, at { $count }
entry-resigned =
    As { colour }, { $won ->
        [true] they
       *[false] you
    } resigned at { $count }
entry-forfeit =
    As { colour }, by forfeit: a bot moved for { $won ->
        [true] them
       *[false] you
    }
entry-review = Review the game with { $name }

## Clocks

entry-time =
    As { colour }, { $won ->
        [true] they
       *[false] you
    } ran out of time
