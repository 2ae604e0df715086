questions-title = Questions and answers · Outflank
questions-description = Playing a friend, the timer, lost connections, saved games, and what Outflank remembers about you.
questions-heading = Questions and answers
questions-lead = For the rules of the game, see <a href="/how-to-play">how to play</a>.
questions-starting = Starting
questions-table = At the table
questions-device = Your device
questions-games = Your games
about-bot-1 = <b>Pebble</b> has just learnt the rules. It likes a big flip, and never thinks about your reply.
about-bot-2 = <b>Sprout</b> loves edges and corners, and looks at your reply, but still grabs discs too soon.
about-bot-3 = <b>Rook</b> knows a good square from a bad one, and plays by feel.
about-bot-4 = <b>Marlin</b> looks a few moves ahead, and makes no mistake in the last ten.
about-bot-5 = <b>Sphinx</b> is built to test a club player. It sees far ahead, and works out the last moves exactly.
question-free = Is it really free?
answer-free = Yes. There are no adverts, nothing to buy and no need to sign up. You are given a guest name when you arrive.
question-beginner = I have never played. Where do I start?
answer-beginner = Choose “Learn by playing” on <a href="/#learn">the home page</a>. You play a gentle bot, untimed, while a coach explains each rule when it first matters, says what was good or costly, and lets you take a bad move back.
question-anyone = Who will I meet with “Play now”?
answer-anyone = That starts a quick match, with anyone else who is looking for one at that moment. If nobody is, a bot takes the seat within five seconds. A bot is always labelled as one.
question-friend = How do I play a friend?
answer-friend = Choose “Play a friend” on <a href="/#friend">the home page</a> and send them the link. The first person to take the free seat plays, and anyone else with the link can watch. If your friend is beside you, <a href="/two-players">share one device</a>.
question-strength = How strong is the computer?
answer-strength = There are five bots, and each wins most of its games against the one before. Each varies its play from game to game.
question-name = Is Reversi the same as Othello?
answer-name = The modern rules are the same: four discs start crossed in the middle, and dark moves first. Othello is a trademark of its owner, with whom we are not affiliated.
question-challenge = How do I challenge someone?
answer-challenge = Find them in <a href="/lobby">the lobby</a>, and choose the board and the time. They can answer from any page of the site, and have two minutes to do so, or two weeks for a slow game.
question-seen = Who can see that I am online?
answer-seen = Anyone, by your public name, while you have a page open. “Hide me” in the lobby takes you off the list whenever that browser is on the site. People in your chat rooms still see you there.
question-chat = Can I chat?
answer-chat = Yes, with people you know. Make a room in the lobby and give them its code or link. Room-mates can write to each other there and during their games. With strangers there are only a few set phrases.
question-pest = What if someone bothers me?
answer-pest = Choose “Block” on their challenge, or press their name at a table, in a room or on a leaderboard. They can then no longer challenge you or be paired with you, and you do not see what they say, even if they sign in or change their name. You can also mute a room. If you made it, you can remove them and change its code.
question-taps = Why does a move take two taps?
answer-taps = So that a slip of the finger does not cost you a game. The first tap shows what would flip, and the second places the disc. With a mouse, pointing shows it and one click places it. If you are sure of your aim, turn on “One tap places a disc” in “Settings”.
question-skipped = Why was my turn skipped?
answer-skipped = You had no move that would flip a disc, so you passed. The list of moves shows each pass.
question-time = What if I run out of time?
answer-time = With a clock for the whole game, you lose. Where each turn is timed, the timer plays for you, choosing the move that flips the fewest discs. If that happens twice running, a bot plays for you until you come back. In a rated game, the bot’s first move makes it your loss.
question-undo = Can I take a move back?
answer-undo = Yes, against a bot and when two players share one device. “Undo” goes back as far as you like, until a game against a bot has ended. In an online game between people, a move stands.
question-hint = Can I get a hint?
answer-hint = Against a bot, yes. “Hint” gives the idea first, and the square if you ask again. A game between people has no hints, but you can review it once it has ended.
question-colour = Who gets to play dark?
answer-colour = The colours are drawn in a way that <a href="/fair">you can check afterwards</a>. Against the computer, you may choose instead, and a rematch swaps them.
question-themes = Can I change the board, or silence it?
answer-themes = Yes. “Settings” at any table has four boards: felt, pencil on paper, neon and high contrast. The speaker button, or M, turns the sounds off. Both choices are remembered.
question-dots = Can I turn off the dots?
answer-dots = Yes. In “Settings”, the dots on legal moves, the preview of what flips, and the coordinates can each be turned off.
question-keyboard = Can I use a keyboard or a screen reader?
answer-keyboard = Yes. The arrow keys move over the squares, Enter shows a move, Enter again places it, and Escape cancels. Press ? at a table for the other keys. Each square and each move is announced.
question-connection = What if I lose my connection or close the tab?
answer-connection = The page reconnects by itself, and every page in the same browser offers the way back to your game, as does <a href="/games">My games</a>. An untimed game simply waits, and a game’s clock runs on. Where each turn is timed, the timer keeps running, and after two missed turns a bot plays for you if your opponent is there, so the game may end without you. With nobody present, an unrated game is paused, and waits a day. A rated one ends at once, and counts only if someone had already forfeited it.
question-offline = Can I play offline?
answer-offline = After one visit, <a href="/two-players">two players on one device</a> and these help pages work without a connection, provided that the site’s address starts with https. Games against the computer or over the internet need the server.
question-language = Can I change the language?
answer-language = The site follows your browser’s language. Choose another at the foot of a page, or in “Settings” at a table, and this browser remembers it. Set phrases and made-up names reach each player in their own language. Translations from English are made by machine.
question-install = Can I install it?
answer-install = If the site’s address starts with https, choose “Install” or “Add to Home Screen” in your browser’s menu; on an iPhone, look under Share. It keeps itself up to date.
question-kept = How long are my games kept?
answer-kept = A guest’s games belong to the browser, from which they can be moved to another, and are kept for { $time } after the last move. An account’s games are kept until it is deleted, and can be picked up on any device.
question-account = Do I need an account?
answer-account = No. Guests can play every kind of game, though only accounts’ games are rated. On a site that offers accounts, one adds a profile, a rating and a place on the leaderboards. Your games, rooms and blocks come with you, even a game that is under way.
question-boards = What counts for the leaderboards?
answer-boards = Each size of board has <a href="/leaderboards">its own</a>. Ratings come from rated games, and a quick match between two accounts is one. A game counts once each side has moved twice, and many games against the same opponent soon stop counting. Best scores come from games against the computer that were played to the end from the usual start, with no coach, hint or undo.
question-remembered = What does Outflank remember?
answer-remembered = Your games, your rooms and whom you have blocked, and for an account its name, ratings and Google’s id for you. There is no tracking. <a href="/privacy">The privacy page</a> has the whole list.
question-data = Can I take my data, or delete it?
answer-data = Yes. <a href="/account">Your account page</a> downloads everything as one file, for guests too. An account can be deleted there: your opponents keep their games, with “Former player” in your seat.
