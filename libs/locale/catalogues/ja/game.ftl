## The screen of a game, on a server or on this device

skip-to-board = 盤へ移動
seat-far = 向かいの席
seat-near = 手前の席
state-of-play = 対局の状況
finding-table = 対局室を読み込み中
place = 打つ
im-back = 席に戻る
rematch-go = 再戦へ
rematch = 再戦
rematch-decline = 再戦を断る
play-again = もう一局
hint-tip = ヒント（H）
hint = ヒント
undo-tip = 待った（U）
undo = 待った
all-moves = 打てる場所
talk = トーク
sounds = 効果音
settings = 設定
theme-felt = フェルト
theme-paper = 紙と鉛筆
theme-neon = ネオン
theme-contrast = くっきり
setting-one-tap = 1回のタップで打つ
setting-dots = 打てる場所に点を表示
setting-previews = 返る石を事前に表示
setting-coordinates = 座標を表示
new-game = 新しい対局
start = 始める
key-arrows = 矢印
key-does-squares = マスを移動
key-does-row = 行の端へ移動
key-does-column = 列の端へ移動
key-does-place = 手を表示（もう一度で着手）
key-does-cancel = 取り消す、閉じる
key-does-list = 打てる場所の一覧
key-does-hint = ヒント（もう一度でマスを表示）
key-does-undo = 待った
key-does-play-on = コーチの解説の後、対局を続ける
key-does-read-line = 行、列を読み上げる
key-does-read-state = 残り時間、石数を読み上げる
key-does-read-last = 直前の手を読み上げる
key-does-sounds = 効果音の切り替え
key-does-keys = キー操作の一覧

## Two players on one device

two-players-title = 1台でふたり対局 · Outflank
two-players-description = スマートフォン、タブレット、パソコン1台で、となりの人とリバーシを遊べます。待ったもでき、オフラインでも使えます。
two-players-preview-title = 1台でふたり対局できるリバーシ
two-players-preview = となりの人とリバーシを遊べます。待ったもでき、オフラインでも使えます。
new-game-question = 新しい対局を始めますか？
new-game-cost = いまの対局は失われます。
new-game-keep = この対局を続ける

## What the controls say

sounds-on = 効果音をオンにしました。
sounds-off = 効果音をオフにしました。
all-moves-wait = あなたの番ではありません。
all-moves-no-game = 対局中ではありません。
all-moves-choose = 打つ場所を選んでください。
corner-tip = 隅の石ははさめないので、決して返されません。
seat-away = 離席中
seat-left = 退出済み
seat-no-discs = まだ石はありません
seat-challenged = 申し込まれた人
seat-free = 空席
seat-stand-in = ボット代行
seat-undrawn = 色は抽選待ち
seat-unanswered = 返事待ち
seat-nobody = まだだれもいません
seat-disconnected = 切断中
page-title = { $title } · Outflank
all-moves-flips = { discs }返す
choice-flips = { $square }に打つと{ discs }返ります。
choice = { $square }を選びました。
press-again = もう一度押すと着手します。
place-square = { $square }に打つ
bot-level = ボット Lv.{ $level }
seat-discs = 盤上に{ discs }、手元に{ $left }石
seat-to-place = 残り{ $left }
seat-tip = 盤上の{ colour }は{ discs }です。並んでいるのは、まだ打っていない{ $left }石です。
pass = パス
moved-by =
    { $by ->
        [timer] 時間切れ
        [opening] 抽選
       *[bot] ボット
    }
terms =
    { $rated ->
        [true] レート戦、
       *[false] { "" }
    }{ $size }×{ $size }、1手{ $time }
terms-untimed =
    { $rated ->
        [true] レート戦、
       *[false] { "" }
    }{ $size }×{ $size }、時間無制限

## What has just happened. $you is true if it is about the reader, and otherwise $name or $colour says whom.

you-play = あなたは{ colour }です。
step-opening = { colour }が先手です。
step-set-position = この対局は指定の局面から始まります。
step-move =
    { $you ->
        [true] あなた
       *[false] { $name }
    }が{ $square }に打ち、{ discs }返しました。
step-pass =
    { $you ->
        [true] あなた
       *[false] { $name }
    }は打てる場所がなく、パスです。
step-timer =
    { $you ->
        [true] あなた
       *[false] { $name }
    }の時間が切れ、自動で{ $square }に打たれました。
step-stand-in =
    { $you ->
        [true] あなた
       *[false] { $name }
    }の代わりにボットが{ $square }に打ちました。
move-sending = { $square }を送信中…
move-unsent = { $square }がサーバーに届いていません。再試行中…
taken-back =
    { $moves ->
        [1] { $square }の手を戻しました。
       *[other] { $moves }手戻しました。
    }
time-low = 残り{ seconds }です。

## The headline. It has room for about 20 letters.

your-move = あなたの番
turn-colour = { colour }の番
turn-thinking = { $name }が考え中
turn-stand-in = ボットが考え中
turn-waiting = 開始待ち
turn-no-game = 対局はありません
turn-unsent = 未送信
turn-paused = 中断しています
turn-counting = 石を数えています
turn-away = 離席中です
result-win =
    { $you ->
        [true] あなた
       *[false] { $name }
    }の勝ち
result-draw = 引き分け
result-abandoned = 無勝負

## The line under a result. In the last two, $you and $colour are the loser.

result-count = { $discs }対{ $fewer }でした。
result-each = { $discs }対{ $discs }でした。
result-abandoned-why = 対局者がいなくなったため、勝敗はつきません。
result-resigned =
    { $own }対{ $other }で{ $you ->
        [true] あなた
       *[false] { colour }
    }が投了しました。
result-forfeit =
    ボットに交代したため、{ $you ->
        [true] あなた
       *[false] { colour }
    }の棄権負けです。

## For screen readers

board-label = { $size }かける{ $size }の盤
square-holds =
    { $disc ->
        [dark] 黒
        [light] 白
       *[none] 空き
    }
square-last = 直前の手
square-flips = { $discs }石返せる
square-marked = 印あり
read-square = { $square }は{ square-holds }
read-run = { $from }から{ $to }は{ square-holds }
read-row = { $row }行目：{ $squares }。
read-column = { $column }列：{ $squares }。
read-count = { colour }{ $own }石、{ other-colour }{ $other }石、空き{ $empty }マス。
read-untimed = この対局は時間無制限です。
read-timer-stopped = 時計は止まっています。
read-time =
    { $you ->
        [true] あなた
       *[false] { colour }
    }の残り時間は{ seconds }です。

## Clocks and openings

terms-clock =
    { $rated ->
        [true] レート戦、
       *[false] { "" }
    }{ $size }×{ $size }、{ $clock }
terms-balanced = 互角の序盤
clock-seconds = { $seconds }秒
step-drawn = 最初の8手は抽選です。
result-aborted = 対局中止
result-aborted-why = 最初の一手が時間内に打たれませんでした。
result-time =
    { $you ->
        [true] あなた
       *[false] { colour }
    }の時間切れで、{ $squares }対0です。
