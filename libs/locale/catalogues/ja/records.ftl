## Files of games that cannot be read

record-too-large = ファイルは{ $most } MiBまでです。
record-form-broken = ファイルの送信データが壊れています。
record-many-files = 一度に読み込めるファイルは{ $most }個までです。
record-in-file = { $file }：{ $fault }
record-at-game-and-move = { $game }局目の{ $number }手目：{ $why }
record-at-game = { $game }局目：{ $why }
record-at-move = { $number }手目：{ $why }
record-empty = 棋譜が空です。対局が含まれていません。
record-many-games = 対局が{ $most }局を超えています。
record-unrecognised = 形式を判別できません。棋譜、局面、PGN、GGF、SGF、WTHOR、CSV、オセロクエストのJSONのいずれかを指定してください。
record-not-utf8 = 形式を判別できず、文字コードもUTF-8ではありません。棋譜であれば、UTF-8で保存し直してください。
record-zipped = これはZIPファイルか表計算のブックです。展開するか、シートをCSVで保存してください。
record-only-names = これはWTHORの選手または大会の一覧です。.wtbファイルと一緒に開いてください。
record-wrong-game =
    これはリバーシではなく、別のゲーム（{ $kind ->
        [chess] チェス
        [Go] 囲碁
        [Anti] 石の少ないほうが勝つ逆リバーシ
       *[other] { $game }
    }）の棋譜です。
record-truncated = 棋譜が途中で切れています（{ $cause }）。
record-damaged = 棋譜が壊れています（{ $cause }）。
record-board-size = 盤の大きさは6、8、10のいずれかです。{ $size }には対応していません。
record-board-length = 盤面のマスが{ $squares }個あります。36、64、100のいずれかにしてください。
record-missing-side = 手番がありません。盤面の後にXかOを付けてください。
record-ambiguous-colour = 数字では石の色を決められません。黒はX、白はO、空きマスは-で書いてください。
record-not-a-square = { $text }は盤上のマスではありません。
record-occupied = { $square }にはすでに石があります。
record-flips-nothing = { $square }では石を返せません。
record-game-over = { $square }は終局後の手です。
record-illegal-pass = { colour }には打てる場所があるので、パスはできません。
record-wrong-colour = 石の色が違います。ここは{ colour }番です。
record-mirrored = { $square }では石を返せません。棋譜が反転していて、初期配置の黒と白を入れ替えた形になっています。

## Games that may not be the ones meant

record-stops-early = 結果は{ $result }とありますが、棋譜は終局前の{ $number }手目で終わっています。
record-other-winner = 結果は{ $result }とありますが、棋譜どおりに並べると{ $board }になります。
record-passed-over = コメントか名前の中に{ $text }がありますが、着手としては扱っていません。
record-either-size = この1手は6×6にも10×10にも当てはまるため、6×6として読みました。
record-charset = ファイルを{ $charset }として読みました。名前が文字化けしている場合は、UTF-8で保存し直してください。
record-one-or-several = 各行は別々の序盤としても読めますが、続けて1局として読みました。分けるには、各行に名前を付けてください。
