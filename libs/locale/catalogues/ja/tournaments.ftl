## The standings as a spreadsheet

csv-column =
    { $column ->
        [rank] 順位
        [name] 名前
        [points] 勝ち点
        [brightwell] ブライトウェル
        [discs] 石数
       *[status] 状態
    }
csv-round = { $round }回戦
csv-status =
    { $status ->
        [paused] 休憩中
        [withdrawn] 棄権
        [removed] 除外
       *[active] 参加
    }

## Lists

tournaments = 大会
tournaments-description = クラブや教室のリバーシ大会を2分で開けます。登録は不要です。
tournaments-lead = クラブの例会も教室の大会も、2分で始められます。登録は不要です。
tournaments-mine = あなたの大会
tournaments-listed = 公開大会
tournaments-none = 現在、公開中の大会はありません。自分で開いて、リンクを送りましょう。
tournament-next = 次の大会
tournament-by-code = コードで参加
tournament-open = 開く
tournament-code-wrong = コードは英数字10文字です。
tournament-unnamed =
    { $kind ->
        [swiss] スイス式大会
       *[arena] アリーナ
    }
tournament-swiss = スイス式 { $rounds }回戦
tournament-arena = アリーナ { $minutes }分
tournament-players = { $players }人
tournament-place-of = { $players }人中{ $rank }位
tournament-on-now = 開催中
tournament-not-begun = 開始前

## Holding one

tournament-hold = 大会を開く
tournament-name = 大会名（任意）
tournament-kind = 形式
tournament-kind-swiss = スイス式
tournament-kind-arena = アリーナ
tournament-swiss-how = 全員が毎回、勝ち点の近い相手と対局します。
tournament-arena-how = 制限時間まで、ほかの対局を待たずに何局でも打ちます。
tournament-rounds = 回戦数
tournament-break = 回戦の間の休憩
tournament-length = 開催時間
tournament-when = 開始日時（空欄なら主催者の合図で開始）
tournament-list-it = 一覧に公開する
tournament-create = 大会を作成

## Its page

tournament-description = ブラウザーでリバーシ大会に参加しましょう。アカウントは不要です。
tournament-share-title = リバーシ大会に参加しませんか
tournament-loading = 大会を読み込み中…
tournament-failed = 大会を読み込めませんでした
tournament-missing = 大会が見つかりません
tournament-missing-why = リンクかコードを確認してください。
tournament-by-link = リンクで招待
tournament-held-by = 主催：{ $name }
tournament-awaits-organiser = 主催者の開始を待っています
tournament-starts-at = { $time } 開始
tournament-starts-in = 開始まで { $time }
tournament-time-left = 残り { $time }
tournament-round-of = { $round }回戦（全{ $rounds }回戦）
tournament-running = { $running }局が対局中
tournament-will-pause = この後一時停止
tournament-paused = { $round }回戦の後で一時停止中
tournament-short = 参加者を待っています
tournament-next-round = { $round }回戦まで { $time }
tournament-finished = 終了
tournament-invite = 参加者を招待
tournament-qr = この大会へのリンクのQRコード
tournament-code = コード
tournament-copied = コピーしました。
tournament-standings = 順位表
tournament-nobody = まだ参加者はいません。
tournament-podium = 表彰台
tournament-points = 勝ち点 { $points }
tournament-streak = ×2
tournament-games = 対局
tournament-round = 回戦
tournament-cross = 対戦表
tournament-cross-how = 各回戦の色、相手の順位、石数を示します。＊は訂正された結果です。
tournament-swiss-rules = 勝ちは1点、引き分けは½点、不戦勝は1点です。同点の場合は、自分の石数に相手の勝ち点を加味したブライトウェル方式で順位を決めます。
tournament-arena-rules = 勝ちは2点、引き分けは1点です。2連勝すると、次の対局から得点が2倍になります。終了時に続いている対局は数えません。
tournament-wall = プロジェクター表示
tournament-csv = 順位表（CSV）
tournament-pgn = 棋譜（PGN）
tournament-about-player = ブロック・通報
standings-rank = 順位
standings-player = プレイヤー
standings-results = 成績
standings-points = 勝ち点
standings-tie-break = 同点時
standings-discs = 石数
standings-earlier = 上位へ
standings-later = 下位へ
pairing-state =
    { $state ->
        [bye] 不戦勝
        [void] 対象外
       *[playing] 対局中
    }
pairing-forfeit = 不在
pairing-corrected = { $result } から訂正
cross-cell =
    { $grade ->
        [win] { $opponent }位に勝ち（{ $score }）
        [loss] { $opponent }位に負け（{ $score }）
        [draw] { $opponent }位と引き分け
       *[none] { $opponent }位と対局
    }
wall-join = 読み取るか、{ $address } でコードを入力

## A player’s own part

entry-title = あなたの参加状況
entry-nickname = 名前
entry-join = 参加する
entry-rename = 名前を変える
entry-back = 復帰する
entry-pause = 休憩する
entry-closed = 参加の受付は終了しました。観戦はできます。
entry-joined = 参加しました。このサイトを開いたままにすると、対局へ自動で移動します。
entry-playing = 対局が始まっています。
entry-waiting = 現在{ $rank }位です。次の対局へは自動で移動します。
entry-out =
    { $status ->
        [paused] 休憩中です。復帰するまで対局は組まれません。
        [withdrawn] 棄権しました。
       *[removed] この大会への参加は取り消されました。
    }
entry-placed = { $players }人中{ $rank }位でした。
entry-status =
    { $status ->
        [paused] 休憩中
        [withdrawn] 棄権
       *[removed] 除外
    }
entry-withdraw-question = 大会を棄権しますか？
entry-withdraw-cost = 成績は残ります。すでに組まれた対局は打つ必要があります。終了までは復帰できます。
tournament-called = 大会の対局が組まれました
tournament-called-how = 45秒以内に着席してください
card-called-how = 相手が45秒以内に来なければ不戦勝です。
card-forfeit-why = 着席しなかった人の負けになり、復帰するまで休憩扱いになります。

## The organiser

tournament-controls = 主催者の操作
tournament-start = 大会を開始
tournament-start-round = { $round }回戦を今すぐ開始
tournament-pause = 次の回戦を保留
tournament-unpause = 保留を解除
tournament-end = 終了する
tournament-end-question = 今すぐ大会を終了しますか？
tournament-end-cost = 順位が確定します。対局中のゲームは数えません。
tournament-go-on = 続ける
tournament-fewer-question = { $rounds }回戦で開始しますか？
tournament-fewer-why = { $players }人では、それで総当たりになります。
tournament-wait = 参加者を待つ
tournament-remove = 除外する
tournament-remove-question = { $name }さんを除外しますか？
tournament-remove-cost = 復帰できなくなり、順位は最下位になります。対戦相手の勝ち点はそのままです。
pairing-correct = 訂正
pairing-correct-title = 結果を訂正
pairing-correct-how = 双方の石数を入力してください。訂正したことは全員に表示されます。レーティングは変わりません。
