privacy-title = Privacy · Outflank
privacy-description = What this site keeps about you, who can see it, for how long, and how to take it or delete it.
privacy-preview-title = Privacy on Outflank
privacy-lead = This site keeps what it needs for you to play, and uses it for nothing else. It has no adverts and no tracking, loads nothing from other sites, and sells or passes on nothing.
privacy-contact = Contact
privacy-everyone = Everyone
privacy-who = Who you are
privacy-who-how = You are given a random id and a made-up name. They are kept in a cookie, which lasts for 400 days from your last visit. You may change it for a nickname. Others see your name, and that you are online unless you choose “Hide me”.
privacy-games = Games
privacy-games-how = The server keeps each game’s players, moves and times. Anyone with a game’s link can see it, and running games from a quick match or a seek may be shown in the lobby and on the home page. Room-mates are offered your games only if you and your opponent both allow it. A game with no account in it is kept for { $time } after its last move.
privacy-rooms = Rooms and blocks
privacy-rooms-how = The server keeps which rooms you are in, which you have written in, and whom you have blocked. A room shows its last 50 messages of the past day to whoever is in it. Older ones are deleted when the room is next used, or with the room, after 30 days without use. When a room gets a new code, the messages under its old one are deleted 30 days later. Set phrases are not kept.
privacy-address = Your address
privacy-address-how = Your network address is held in memory for a while, to limit how much one place can ask of the server. Outflank does not store it with your games. The operator’s own web server may log it.
privacy-browser = In your browser
privacy-browser-how = It keeps your name and settings, your choice of language (in a cookie), notes of your last 100 tables, what the coach said in your last eight coached games, the names of those whom you have blocked and of guests whom you have challenged, and your two-player game. Clearing this site’s data removes them all.
privacy-google = With Google
privacy-taken = What is taken from Google
privacy-taken-how = Signing in is optional. When you do, Google sends your id and your basic profile. The site keeps only the id, and uses it only to recognise you next time. It does not keep your Google name or picture, never asks for your email address, and gets no access to anything in your Google account. A cookie holds the attempt for up to 30 minutes. Google learns that you signed in here.
privacy-account = What an account adds
privacy-account-how = Your name, handle, ratings, rated games, best scores and number of followers, which are public. Also whom you follow, your last three handles, when the account was made, the guests that became it, and the times of sign-ins that you have ended. An account’s games are kept until you delete it.
privacy-choices = Your choices
privacy-take = Taking your data
privacy-take-how = <a href="/account">Your account page</a> downloads it as one file, for guests too.
privacy-delete = Deleting it
privacy-delete-how = The same page deletes an account at once, with its name, handles, Google’s id, ratings, follows, rooms and blocks. Your opponents keep their games, and rooms show your messages until each is a day old, under “Former player”. Backups hold what they held until the operator replaces them.
privacy-contact-how = Outflank is free software that anyone may run. For any question or request about your data at { $origin }, contact its operator: <span id="contact">{ $contact }</span>.
privacy-no-contact = whoever gave you this site’s address
