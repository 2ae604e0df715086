## The frame of every page

skip-to-content = 本文へ移動
menu = メニュー
language = 言語
nav-site = サイト
nav-play = 対局
nav-review = 検討
nav-unfinished = 進行中の対局
nav-lobby = ロビー
my-games = 対局履歴
leaderboards = ランキング
nav-rules = 遊び方
nav-tips = 勝つコツ
nav-questions = よくある質問
nav-more = その他のページ
review-a-game = 棋譜の検討
why-fair = 公平さの仕組み
verify-a-game = 対局の検証
your-account = アカウント
privacy = プライバシー
footer-free = Outflankは無料のオープンソースです。広告もトラッキングもありません。
footer-trademark = 「オセロ」は権利者の登録商標です。当サイトは権利者とは関係ありません。
needs-script = このページを表示するにはJavaScriptが必要です。

## Buttons and choices that several pages have

close = 閉じる
cancel = キャンセル
try-again = もう一度試す
share = 共有
copy-link = リンクをコピー
keys = キー操作
letter-keys = 文字キーと「?」を使う
play-now = 今すぐ対局
start-a-game = 対局を始める
learn-by-playing = 打ちながら覚える
play-the-computer = コンピューターと対局
two-players = ふたりで対局
board = 盤
level = レベル
your-colour = あなたの色
dark = 黒
light = 白
you = あなた
time-for-each-turn = 1手の持ち時間
block = ブロック
accept = 受ける
decline = 断る
withdraw = 取り下げる
back-to-your-game = 対局に戻る
moves-title = 棋譜
review = 検討
bot-and-level = { $name }、レベル{ $level }
short-seconds = <b>{ $seconds }</b>秒
short-minutes = <b>{ $minutes }</b>分
untimed = 無制限
a-limited-time = 一定期間
app-description = 友だちとも、知らない人とも、コンピューターともリバーシで対局できます。

## Pages that could not be had

missing-title = ページが見つかりません · Outflank
missing-description = このアドレスにページはありません。
missing-preview-title = ページが見つかりません
missing-heading = ここは空きマスです
missing-advice = このアドレスにページはありません。友だちから対局室のリンクを受け取った場合は、途中で切れていないか確かめてください。進行中の対局にはホームから戻れます。
missing-rules = ルールを覚える
offline-title = 接続できません · Outflank
offline-description = このページには接続が必要ですが、この端末でふたりで対局することはできます。
offline-heading = 接続できません
offline-advice = このページにはサーバーが必要ですが、端末かサーバーのどちらかがオフラインです。つながりしだい自動で開きます。持ち時間のある対局中だった場合は、時間が進んでいるかもしれません。
offline-what-works = この端末でのふたり対局、ルール、勝つコツは、接続がなくても使えます。一度使ったことがあれば、ボットとの対局、検討、一部のパズルも使えます。
home = ホーム

## Reaching the server

server-unreached = サーバーに接続できません。接続を確認して、もう一度お試しください。
outage-offline = オフラインです。再接続しています…
outage-busy = サーバーが混み合っています。再試行中…
outage-limited = 接続が多すぎます。タブを閉じるか、お待ちください。
outage-crowded = このネットワークからの接続が多すぎます。再試行中…
outage-blocked = このネットワークでは対局できません。別の回線をお試しください。
signed-out = ログアウトされました。
outage-part = この機能は現在ご利用いただけません。データは失われておらず、対局はできます。
