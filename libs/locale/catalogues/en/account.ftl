## The account page

account-title = Your account · Outflank
account-description = Choose your name, sign out, download your data or delete your account.
account-preview-title = Your account on Outflank
account-signed-in = You are signed in as { $name }
account-guest = You are playing as a guest, under the name { $name }
account-gives = What an account gives you
account-gives-games = Your games on every device, kept for good. Those that you have played here come with you.
account-gives-name = A profile of your own, at a short address.
account-gives-rating = A rating, and a place on the <a href="/leaderboards">leaderboards</a>.
account-free = It is free. We keep only the id by which Google knows you, never your Google name or email address. See <a href="/privacy">privacy</a>.
account-name = Name
account-name-label = Your public name
account-save = Save
account-name-help = Up to 30 characters, in any script. Everyone can see it.
account-devices = Devices
account-devices-help = Signing out leaves this browser a new guest, and your games and rooms stay in your account. If you have lost a device, sign out everywhere.
sign-out = Sign out
sign-out-everywhere = Sign out everywhere
account-data = Your data
account-data-help = Everything that Outflank holds about you, with all <a href="/games">your games</a> and messages, in one JSON file.
account-download = Download my data
account-leaving = Leaving
account-leaving-help = Deleting your account removes your name, your history and your places on the leaderboards. Your opponents keep their games, with “Former player” in your seat.
account-delete = Delete my account
account-delete-question = Delete your account?
account-delete-cost = Your unfinished games are resigned, and your name, history and ratings are removed. This cannot be undone.
account-keep = Keep it
account-delete-yes = Yes, delete it

## Signing in

sign-in = Sign in with Google
sign-in-done = You are signed in, and your games have come with you.
sign-in-new = Your account is ready, with your games and your guest name.
sign-in-cancelled = Signing in was cancelled, and nothing has changed.
sign-in-failed = Signing in did not work, and nothing has changed. Please try again.
sign-in-unavailable = Signing in is not available just now. You can still play, and try again later.
choose-a-name = Choose a name

## What the account page says

account-not-deleted = Your account was not deleted. You can try again.
account-deleted = Your account has been deleted.
account-loading = Finding your account
account-failed = Your account could not be fetched
account-already-out = This browser had already been signed out, so that was not done.
signed-out-everywhere = You are signed out here, and every other device follows within a minute.
signed-out-unsure = You are signed out here. The answer was lost on its way, so to be sure of your other devices, sign in and do it again.
account-delete-unsure = No answer came, so your account may or may not be deleted. This page will say when the server is back.
account-downloaded = Your data is in outflank-data.json, among your downloads.
account-name-saved = Your name is saved.
signed-out-here = You are signed out. Your games and rooms are safe in your account.

## Profiles

account-nickname-label = Your nickname, shown with the word “guest”
account-profile = Profile
account-see-profile = See your profile
account-handle-label = Your handle
account-handle-save = Change
account-handle-help = It is your profile’s address, and nobody else can have one that looks like it. Use 3 to 18 plain letters, digits or hyphens.
account-handle-saved = Your profile is at { $address }
profile-title = A player on Outflank
profile-description = Ratings, record and recent games of Reversi.
profile-open = See their profile
profile-edit = Change name or handle
profile-loading = Fetching the profile…
profile-failed = The profile could not be fetched
profile-missing = There is no such player
profile-missing-why = Check the spelling. Guests and deleted accounts have no profile.
profile-unrated = No rated games yet
profile-unrated-how = Ratings and results show here after the first.
profile-played =
    { $games ->
        [one] 1 game
       *[other] { $games } games
    }
profile-trend =
    From { $from } to { $to } in { $games ->
        [one] 1 game
       *[other] { $games } games
    }
profile-record = Record
profile-as = As { colour }
profile-head-to-head = You against them
profile-games = Recent games
profile-games-note = Only rated games show on a profile.
profile-followers =
    { $followers ->
        [one] 1 follower
       *[other] { $followers } followers
    }
presence =
    { $presence ->
        [online] Online
        [playing] Playing
       *[away] Away
    }
follow = Follow
unfollow = Unfollow
following = Players you follow
