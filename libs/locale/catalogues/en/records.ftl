## Files of games that cannot be read

record-too-large = A file is at most { $most } MiB.
record-form-broken = The form of files is broken.
record-many-files = At most { $most } files are read at once.
record-in-file = { $file }: { $fault }
record-at-game-and-move = Game { $game }, move { $number }: { $why }
record-at-game = Game { $game }: { $why }
record-at-move = Move { $number }: { $why }
record-empty = The record is empty: it holds no game.
record-many-games = There are more than { $most } games.
record-unrecognised = The format is unrecognised: give a transcript, a position, PGN, GGF, SGF, WTHOR, CSV or Othello Quest's JSON.
record-not-utf8 = The format is unrecognised, and the text is not UTF-8: if it is a record, save it as UTF-8.
record-zipped = This is a ZIP file or a workbook: unpack it, or save the sheet as CSV.
record-only-names = This is WTHOR's list of players or tournaments: open it together with a .wtb file.
record-wrong-game =
    This is a record of another game ({ $kind ->
        [chess] chess
        [Go] Go
        [Anti] Anti-Reversi, in which the fewest discs win
       *[other] { $game }
    }), not Reversi.
# $cause is the reader's own English, here and in the next.
record-truncated = The record is truncated: { $cause }.
record-damaged = The record is damaged: { $cause }.
record-board-size = The board size must be 6, 8 or 10, not { $size }.
record-board-length = The board has the wrong length: { $squares } squares, not 36, 64 or 100.
record-missing-side = The side to move is missing: put X or O after the board.
record-ambiguous-colour = Digits are ambiguous as colours: write X for dark, O for light and - for empty.
record-not-a-square = { $text } is not a square on the board.
record-occupied = { $square } is already occupied.
record-flips-nothing = { $square } flips no discs.
record-game-over = { $square } comes after the end of the game.
record-illegal-pass = { colour-name } may not pass, since it has a legal move.
record-wrong-colour = It has the wrong colour, since { colour } is to move.
record-mirrored = { $square } flips no discs: the game is mirrored, as if the four starting discs were swapped.

## Games that may not be the ones meant

record-stops-early = Its result is { $result }, but its moves stop before the end, after move { $number }.
record-other-winner = Its result is { $result }, but its moves end { $board }.
record-passed-over = A comment or a name holds { $text }, which was not played.
record-either-size = Its one move fits both 6×6 and 10×10, and is taken as 6×6.
record-charset = The file was read as { $charset }: if its names look wrong, save it as UTF-8.
record-one-or-several = Its lines are taken as one game, though each is also an opening: to part them, name each.
