## The moderators’ page

moderation = Moderation
moderation-description = Reports, players’ histories and the log, for this site’s moderators.
moderation-queue = Queue
moderation-log = Log
moderation-reports = Reports
moderation-examined = Examined games
moderation-search = Name, handle or id
moderation-find = Find
moderation-more = Next page
moderation-none = None.
moderation-nobody = Nobody was found. A guest is found only while online, or once reported.
moderation-empty = Nothing is waiting
moderation-empty-why = New reports appear here by themselves.
moderation-loading = Loading…
moderation-failed = That could not be loaded
moderation-closed-door = This page is for moderators
moderation-closed-door-how = The site’s owner appoints them from the command line, and needs your id for that.
moderation-reported-by = Reported by { $name }
moderation-flagged = Flagged by the search for engine use
moderation-closed = Closed by action #{ $action }
moderation-game = Review the game
moderation-game-between = { $dark } against { $light }
moderation-game-moves =
    { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }

## What the search for engine use found

examined-game = Game
examined-lost = Discs lost a move
examined-best = Best moves
examined-time = Usual time
examined-weight = Weight
examined-expected = expected { $value }
examined-seconds = { $seconds } s
examined-spread = varies by { $percent }%
examined-rating = judged as { $rating }
examined-expert = judged as an expert
examined-help = Only moves with a real choice are counted. A weight above zero points to an engine, and one below to a person. Strong players have perfect games too, so look at the games before you act.

## Actions

action =
    { $kind ->
        [rename] Rename
        [mute] Mute
        [unlist] Take off the boards
        [ban] Ban
        [program] Mark as a bot
        [appoint] Appoint
        [close] Close their tournaments
        [dismiss] Dismiss
       *[undo] Undo
    }
action-undone = undone
action-in-force = in force
action-until = in force until { $time }
action-undoes = undoes #{ $action }
action-refunds =
    { $refunds ->
        [one] 1 rating given back
       *[other] { $refunds } ratings given back
    }
action-by-owner = The site’s owner
decision-title = { $action }: { $name }
decision-effect =
    { $kind ->
        [rename] They get a made-up name and handle, and cannot change them while it lasts.
        [mute] They can play, but not chat or send phrases.
        [unlist] They leave the leaderboards, and their games move nobody else’s rating.
        [ban] They are cut off at once, and cannot play or chat.
        [program] The account is marked as a bot, and leaves people’s seeks and boards.
        [close] Those that they hold are ended, and all of theirs lose their names and listings. This cannot be undone.
        [dismiss] The report is closed, and the player hears nothing.
       *[undo] The action ends at once. The log keeps both.
    }
decision-reason = Reason, for the log
decision-reason-shown = Reason, which the player will see
decision-length = For how long
decision-hours =
    { $hours ->
        [1] An hour
        [24] A day
        [168] A week
       *[720] 30 days
    }
decision-lasting = Until it is undone
decision-cheating = They cheated: give their opponents’ rating back
decision-taken = Done. { $action }: { $name }
moderation-tournament = Open the tournament
