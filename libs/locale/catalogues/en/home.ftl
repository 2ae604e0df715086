home-title = Outflank · Play Reversi online, free
home-description = Play Reversi against a friend, a stranger or the computer. Free, with no sign-up and no adverts.
home-preview-title = Outflank: play Reversi online, free
home-preview = Play a friend, a stranger or the computer. No sign-up and no adverts.
home-heading = Turn the <em>whole board</em> your way.
home-lead = Trap a line of discs between two of yours, and they all flip. That is Reversi. No sign-up: just take a seat, or <a href="/how-to-play">learn the rules</a> first.
home-anyone = Meet whoever is here, or a bot within five seconds.
home-learn = New to the game? A coach explains it as you go.
home-computer = The computer
home-bot-1 = Pebble has just learnt the rules. A gentle first opponent.
home-bot-2 = Sprout loves edges and corners, and grabs discs too soon.
home-bot-3 = Rook knows a good square from a bad one, and plays by feel.
home-bot-4 = Marlin looks a few moves ahead, and punishes a slip.
home-bot-5 = Sphinx sees far ahead, and works out the ending exactly.
home-either = Either
home-friend = A friend
home-friend-how = Open a private table and send them its link.
home-play-friend = Play a friend
lobby = The lobby
home-lobby-how = People show here as they arrive. In the lobby you can challenge them, or make a chat room for your friends.
home-go-to-lobby = Go to the lobby
home-beside = Someone beside you
home-beside-how = Take turns on this device, with undo. It works offline too.
home-newcomer = New to Reversi?
home-newcomer-how = Four rules, two minutes, and a little board to try each one on.
home-show-me = Show me how

## Who is here

home-here = Here now
home-live = Live
home-demo = New to this? See how the discs flip.
