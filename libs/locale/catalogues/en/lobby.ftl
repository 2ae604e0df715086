## The page

lobby-title = The lobby · Outflank
lobby-description = See who is online, challenge them to Reversi, watch a game, or chat with friends in a room.
lobby-preview-title = Meet me in the lobby on Outflank
lobby-preview = Chat, and challenge each other to Reversi. Free, with no sign-up.
lobby-connecting = Connecting…
lobby-hide = Hide me
players-online = Players online
players-search = Search by name
players-list = Players
players-found-list = Players found
players-loading = Seeing who is here…
lobby-offline = The lobby is out of reach
lobby-offline-how = It will be back as soon as the connection is.
lobby-two-players = Two players on this device
lobby-alone = Nobody else is here yet
lobby-alone-how = People appear as they arrive. Until then, invite a friend or take on a bot.
games-to-watch = Games to watch
games-to-watch-none = Quick matches and seeks between two people show here while they last. Private tables never do.
blocked-effect = They cannot challenge you or be paired with you, and you do not see what they say.
challenge-player = Challenge { $name }
challenge-send = Send the challenge

## Rooms

rooms-title = Chat rooms
rooms-another = Another room
rooms-yours = Your rooms
rooms-about = A room is a private place to chat, here and during your games. Only people with its code can come in.
room-make = Make a room
room-join-label = Or join with a code
room-join = Join
room-code = Room code
room-invite = Invite
room-leave = Leave
room-members = In this room
room-remove-label = Remove from the room
room-remove = Remove
room-invite-title = Invite people to this room
room-invite-how = Read out the code, or send the link. Whoever has either can join, and read the recent messages.
room-link = Link to the room
room-change-code = Change the code
room-leave-question = Leave this room?
room-leave-cost = You leave it on all your devices, and will need its code to come back.
room-stay = Stay
room-leave-yes = Yes, leave
blocked-players = Blocked players

## Chat

chat-message = Message
chat-write = Write a message
chat-send = Send
chat-offline = Not sent, as you are offline. Try again in a moment.
chat-sending = Still sending…
chat-messages = Messages
chat-not-in = You are not in this room.
chat-muted = You have muted this room.
chat-loading = Fetching the messages…
chat-empty = Nothing has been said yet. Say hello!
chat-unmute = Unmute
chat-mute = Mute
room-code-form = A room’s code has 12 letters and digits, in three groups of four.
room-code-unknown = No room has that code. Check it, or ask for it again.
room-alone = Only you are here. Invite someone.
room-link-copied = Copied. Whoever has the link can join, and read the recent messages.
room-share-title = Join my room on Outflank
room-new-code-effect = The other members stay in. The old code and its links stop working.
room-remove-yes = Yes, remove
room-new-code-question = Change the room’s code?
room-new-code-yes = Yes, change it
room-new-code-done = The room has a new code.

## Players, challenges and blocks

block-effect = If you block them, they cannot challenge you or be paired with you, and you do not see what they say. They are not told.
unblock-effect = They can then challenge you and be paired with you, and you see what they say.
a-guest = A guest
go-to-game = Go to the game
other-game = Your other game is running
other-game-rated = It is rated
other-game-timed = Its timer goes on
notices = Notices
challenge-playing = They are in a game, so they may not answer.
challenge-time = They have two minutes to answer, or two weeks for a slow game.
challenge = Challenge
player-is-blocked = Blocked
player-is-gone = Left
player-is-playing = Playing
player-is-free = Free
player-is-mate = room-mate
player-is-guest = guest
players-few = These are a few of them. Search to find anyone else.
players-first-few = These are the first few. Type more of the name.
players-searching-fast = Too many searches at once. Trying again in a moment…
players-found =
    { $count ->
        [0] Nobody else online has that in their name.
        [one] { $count } player found.
       *[other] { $count } players found.
    }
lobby-standing =
    { $hidden ->
        [true] Hidden as
       *[false] You are
    } { $name }
# $blocked says whether they are blocked now.
block-done =
    { $name } is { $blocked ->
        [true] blocked
       *[false] no longer blocked
    }.
block-done-undo = { $name } is blocked. You can undo that in the lobby.
unblock-player = Unblock { $name }
challenge-accepted = { $name } accepted your challenge
notices-more = { $count } more waiting
notice-spoken = { $title }: { $detail }. Answer at the top of the page.
# A screen reader says it between two names.
against = against
listed-rated = rated
listed-gone = may be over

## What a room says

room = Room
room-unread = { $unread } new
room-count = { $count } here
# A screen reader says it after a name.
member-state =
    , { $state ->
        [gone] left
        [playing] playing
       *[free] free
    }
room-remove-question = Remove { $name }?
room-remove-effect = The room gets a new code, which they will not see.
room-remove-done = { $name } is removed, and the room has a new code.
room-removed = You were removed from room { $code }.
room-expired = Room { $code } has closed, as nobody had used it for a month.
chat-too-long = A message can have { $most } characters. Shorten it by { $over }.

## The terms of a game, and seeks

term-clock = Game clock
term-balanced = Balanced opening
term-rated = Rated
clock-minutes = Minutes for each side
clock-increment = Seconds added a move
pairing-title = Play on the clock
# There is room for about seven letters.
pace =
    { $pace ->
        [bullet] Bullet
        [rapid] Rapid
       *[blitz] Blitz
    }
pace-tip = { minutes } each for the game, and { seconds } more for each move
pace-custom = Custom
seek-title = Choose your terms
seek-send = Find an opponent
seek-pill = Looking for an opponent
seek-looking = Looking for an opponent: { $terms }.
seek-stop = Stop looking for an opponent: { $terms }
seek-failed = Your seek has ended
seek-found = { $name } is ready to play
seeks-title = Looking for a game
seeks-none = Nobody else is waiting. Pick a clock, and browse or play a bot until someone comes.
seek-take = Play
seek-take-label = Play { $name }: { $terms }
room-watchable = Let room-mates watch my games
watch-their-game = Watch their game
