## Reporting

report = Report
report-player = Report { $name }
report-what = What is wrong?
report-reason =
    { $reason ->
        [cheating] Cheating
        [abuse] Insults or harassment
        [name] An offensive name
        [spam] Spam
       *[other] Something else
    }
report-note = Anything to add? (optional)
report-copies =
    { $subject ->
        [message] Moderators get a copy of this message and those just before it. The player is not told who reported them.
        [game] Moderators get a copy of this game. The player is not told who reported them.
       *[name] The player is not told who reported them.
    }
report-send = Send report
report-sent = Report sent
report-thanks = Thank you. A moderator will look at it. To hear no more from this player, block them too.
report-done = Done

## What a player is told

sanction =
    { $kind ->
        [rename] A moderator has changed your name
        [mute] A moderator has muted you
        [unlist] A moderator has taken you off the leaderboards
       *[ban] A moderator has banned you
    }
sanction-effect =
    { $kind ->
        [rename] You cannot choose another for now.
        [mute] You can play, but not chat.
        [unlist] You can play, but your games move nobody else’s rating.
       *[ban] You cannot play online or chat.
    }
sanction-until = It ends on { $time }.
sanction-reason = Reason: { $reason }
sanction-seen = OK
sanction-appeal = Details
outage-banned = A moderator has banned you.
refund = You have rating back
refund-detail = An opponent of yours broke the rules of fair play. Your { $size }×{ $size } rating has gone up by { $points }.
rating-waived = This game did not move your rating
rating-waived-why =
    { $why ->
        [repeat] You two have played each other a lot lately. One game a day still counts.
       *[opponent] Games against this opponent do not count at present.
    }
account-standing = Sanctions
account-appeal = If you think that this is a mistake, <a href="/privacy">write to the site’s operator</a>.

## Programs

player-is-program = Bot
account-program = Bots
account-program-help = Programs are welcome if they say so. If a program chooses this account’s moves, declare it.
account-is-program = This account is a bot. It is marked as one, and plays people only by challenge or invite.
account-declare = Declare a bot
account-declare-question = Make this account a bot?
account-declare-cost = It will be marked everywhere, and left out of the leaderboards and of people’s seeks and quick matches. Only a moderator can undo this.
account-declared = Declared.
