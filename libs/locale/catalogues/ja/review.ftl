## Opening a game

review-title = 棋譜の検討 · Outflank
review-description = リバーシの棋譜を、すべての手の評価値つきで並べて、勝負の分かれ目を確かめられます。棋譜テキスト、PGN、GGF、SGF、WTHORに対応しています。
review-preview-title = リバーシの棋譜を検討
review-preview = すべての手の評価値つきで棋譜を並べて、勝負の分かれ目を確かめられます。
review-lead = 一手ごとの評価値と、勝負の分かれ目がわかります。<a href="/games">自分の対局</a>も、ほかの棋譜も開けます。
intake-label = 棋譜かリンクを貼り付けるか、ファイルをドロップしてください
intake-formats = 棋譜テキスト、定石の一覧、盤面、PGN、GGF、SGF、WTHOR、CSV、オセロクエストのJSONに対応しています。複数のファイルも、合計8 MiBまで一度に開けます。
intake-choose = ファイルを選ぶ
intake-size = 盤の大きさ（棋譜に記載がない場合）
intake-detect = 自動
intake-drop = ファイルをドロップして検討
intake-opening = 初期配置から並べる
intake-opening-how = 各マスの評価値を見ながら、黒と白の両方を打てます。
list-title = 対局
list-search-label = 名前、番号、序盤の手順で対局を探す
list-search = 名前、番号、手順
list-left-out = 読み込めなかったもの
list-unkept = ブラウザーに一覧を保存する空きがないため、再読み込みすると一覧は閉じます。
list-previous = 前へ
list-next = 次へ

## The controls

review-open-label = 別の棋譜を開く
review-open = 開く
review-copy-label = 棋譜をコピー
review-copy = <span>棋譜を</span>コピー
review-spare = コピーする棋譜
review-board = 局面
review-now = この局面
review-start = 開始局面
review-back = 本譜に戻る
review-try-best = 最善手を試す
review-graph = 一手ごとの形勢
turning-points = 勝負どころ
review-steps = 棋譜を並べる
review-values-tip = 各手の評価値を表示（V）
review-values = 評価値
step-first = 最初へ
step-first-tip = 最初へ（Home）
step-previous = 1手戻る
step-previous-tip = 1手戻る（←）
step-next = 1手進む
step-next-tip = 1手進む（→）
step-last = 最後へ
step-last-tip = 最後へ（End）
play-on-label = この局面からコンピューターと対局
play-on-button = 対局
play-on-title = この局面から対局
play-on-terms = 時間は無制限です。ランキングの対象になるのは、初期配置から始めた対局だけです。
share-link = この局面のリンク
share-link-label = この局面のリンクをコピー
share-transcript = 棋譜
share-transcript-label = 棋譜をコピー
share-copy = コピー
share-pgn = PGNを保存
share-ggf = GGFを保存
share-send = リンクを送る
key-does-step = 1手戻る、進む
key-does-ends = 最初へ、最後へ
key-does-reach = 盤へ移動（矢印キーでマスを選べます）
key-does-try = 手を表示（もう一度で着手）
key-does-leave = 取り消す、盤から出る
key-does-step-always = 1手戻る、進む（盤の上でも有効）
key-does-turning = 次の勝負どころへ
key-does-game = 本譜に戻る
key-does-values = 評価値の表示を切り替える
review-about-values = 評価値は、その手を打った側が最終的に何石勝つかを表します（空きマスは勝者のものです）。下線つきは読み切った値で、それ以外は推定値です。金色は最善手、点は実戦の手です。
intake-start-on = { $size }×{ $size }で始める

## A link or a record that cannot be opened

review-another = 別の棋譜を検討する
link-bad-table = 対局室のIDが壊れています。
review-loading = 対局を読み込んでいます
review-missing = 対局が見つかりません
review-missing-why = リンクが間違っているか、保存期間を過ぎた対局のようです。
review-unfinished = この対局はまだ終わっていません
review-unfinished-why = 検討できるのは終局してからです。
review-to-table = 対局室へ
review-cancelled = この対局は始まりませんでした
review-cancelled-why = 初手の前に対局室が閉じられたため、検討する棋譜がありません。
link-broken = リンクが壊れています
review-failed = 対局を読み込めませんでした
link-bad-size = 盤の大きさが6×6、8×8、10×10のどれでもありません。
link-start-size = 開始局面が盤の大きさと合っていません。
link-bad-ply = 棋譜にない手数が指定されています。
link-bad-start = 開始局面が壊れています。
link-bad-moves = 棋譜が壊れています。
intake-empty = 棋譜かリンクを貼り付けるか、ファイルを選んでください。
intake-reading = 読み込み中…
intake-too-large = 一度に開けるのは8 MiBまでです。
intake-unreadable = ファイルとして読み込めませんでした。

## The list of a file's games

list-no-match = 該当する対局はありません。
list-set-position = 指定局面から
list-unfinished = 途中まで

## Sharing, and playing on

share-holds-line = 本譜の続きの代わりに、あなたが並べた変化が入っています。
share-no-moves = コピーする手がまだありません。
share-line-copied = 変化をコピーしました。
share-moves-copied = 棋譜をコピーしました。
copy-transcript-by-hand = 選択されている棋譜をコピーしてください。
share-title = リバーシの局面
play-on-you-first = あなたから打ちます。
play-on-computer-first = コンピューターから打ちます。
play-on-over = この局面は終局しています。手を戻してから対局してください。

## The analysis

values-shown = 評価値を表示しました。
values-hidden = 評価値を隠しました。
turning-none = 大きな石損の手はありません。
turning-no-moves = まだありません。石を打って始めましょう。
turning-unknown = 解析が止まったため、わかりません。
turning-looking = 探しています…
in-your-line = 変化手順です。
lead-level = 互角
lead-final = 終局
lead-exact = 読み切り
lead-estimate = 推定
sheet-your-line = 変化
value-best = 最善
value-played = 実戦の手
remark-start = 開始局面です。
remark-exact-draw = 双方最善なら引き分けです。
remark-level = ほぼ互角です。
remark-agreed-draw = ここで合意により引き分けになりました。
remark-abandoned = ここで対局者がいなくなり、終了しました。
value =
    { $exact ->
        [true] 読み切り
       *[false] 推定
    }{ $value }
lead = { colour } +{ $discs }
graph-ahead = { colour }優勢
discs-lost = 石損 { $discs }
player-discs = { colour }、盤上に{ discs }
sheet-move = { $number }手目 { colour } { $square }
try-move = { $square }を試す
try-move-label = { $number }手目に{ $square }を試す
press-again-to-try = もう一度押すと、この手を試せます。
analysis-progress =
    { $stopped ->
        [true] 解析済み
       *[false] 解析中
    } { $done }/{ $total }
analysis-complete = 解析が終わりました。勝負どころは{ $count }か所です。
analysis-stopped = 解析が止まりました。
analysis-has-gaps = 解析していない局面があります。

## What is said beside the board

cost =
    { $stake ->
        [win] 勝ちを逃す
        [draw] 引き分けを逃す
        [lead] 逆転を許す
       *[none] { "" }
    }{ $discs }石損
remark-worse = { $square }は{ cost }でした。最善は{ $better }です。
remark-next =
    実戦は{ $mover ->
        [you] あなたが
        [timer] 時間切れで
        [bot] 代行のボットが
       *[other] { colour }が
    }{ $square }に打ち、{ cost }。最善は{ $better }です。
remark-best = { $square }は最善手です。
remark-only-move = 打てるのは{ $square }だけでした。
remark-move = { $number }手目、{ colour }が{ $square }に打ち、{ discs }返しました。
remark-pass = { colour }はパスです。
remark-turn = { colour }の番です。
remark-turn-best = { colour }番の最善手は{ $square }です。
remark-lead = { colour }が約{ discs }優勢です。
remark-exact-lead = 双方最善なら{ colour }の{ discs }勝ちです。
remark-won =
    { $discs }対{ $fewest }で{ $you ->
        [true] あなた
       *[false] { colour }
    }の勝ちです。
remark-margin = 空きの{ $empty }マスは勝者のものになり、{ $margin }石差です。
remark-drawn = { $discs }対{ $discs }で引き分けです。
remark-resigned =
    ここで{ $you ->
        [true] あなた
       *[false] { colour }
    }が投了しました。
remark-timed-out = ここで{ colour }が時間切れになりました。
remark-forfeit =
    レート戦としては{ $you ->
        [true] あなた
       *[false] { colour }
    }の棄権負けです。
remark-other-result = ただし、棋譜に書かれた結果は{ $score }です。
remark-stops-early = 棋譜に書かれた結果は{ $score }ですが、手順はここまでです。

## Titles, lists and links

review-of = 検討：{ $subject }
two-players-named = { $first } 対 { $second }
list-count = { $count }局
list-range = { $total }局中 { $first }〜{ $last }
list-game = { $number }局目
list-more-faults = ほか{ $count }件。
list-resigned = { colour }が投了
list-timed-out = { colour }が時間切れ
list-draw = 合意による引き分け
intake-failed = 棋譜として開けませんでした。
link-illegal-move = { $number }手目の{ $square }は打てない手です。
link-cut-short = コピーするときに途中で切れたのかもしれません。
share-link-copied = リンクをコピーしました。
share-transcript-copied = 棋譜をコピーしました。
