## My games

games-title = 対局履歴 · Outflank
games-description = 途中のリバーシの対局を再開したり、これまでの対局を振り返ったりできます。
games-preview-title = Outflankの対局履歴
games-unfinished = 進行中
games-history = これまでの対局
games-older = さらに表示
games-guest = ゲストとしてプレイ中です。対局はこのブラウザーにひも付けられ、最後の着手から{ $time }保存されます。<a href="/account">ダウンロード</a>もできます。
games-invitation = <strong>対局をずっと残しましょう。</strong>ログインすると、どの端末でも続きを打てて、ランキングにも載ります。

## Leaderboards

boards-title = ランキング · Outflank
boards-description = リバーシのレーティング上位と、コンピューターの各レベルに対するベストスコアです。
boards-preview-title = Outflankのランキング
boards-which = 対人戦、またはボット戦
rating = レート
boards-about-ratings = レーティングはGlicko-2方式で、クイック対局（「今すぐ対局」）を含む、アカウントを持つ人どうしのレート戦から計算します。「?」は暫定値の印で、5人以上の相手と対局して安定するまでは、確定した人の後ろに並びます。長く対局しないと、再び暫定値になります。
boards-about-scores = スコアは、初期配置から終局まで、コーチ、ヒント、待ったを使わずに打った対局での自分の石数です。空きマスは勝者に加えるので、最高は<span id="most">64</span>です。スコアを押すとその対局を見られます。ランキングに載るのはアカウントを持つ人だけです。
boards-invitation = <strong>ランキングに参加しましょう。</strong>ログインすると、ゲストのときのベストスコアも載ります。
boards-ratings = レーティング（{ $size }×{ $size }）

## A saved game in a few words

entry-stand-in = ボット代行
entry-rated = レート戦
entry-challenge = 対局の申し込み
entry-invite = 招待
entry-cancelled = 不成立
entry-left = 退出済み
entry-paused = 中断中
entry-away = 席に戻る
entry-their-move = 相手の番
entry-drawn = 引き分け
entry-won = 勝ち
entry-lost = 負け
just-now = たった今
games-loading = 対局を読み込んでいます
games-none = まだ対局がありません
games-none-how = オンラインで打った対局はここに保存され、再開したり振り返ったりできます。
games-failed = 対局を読み込めませんでした

## A leaderboard's table

provisional = 暫定
column-rank = 順位
column-player = プレイヤー
column-won = 勝
column-drawn = 分
column-lost = 敗
own-rank = あなたの順位
own-unranked = 順位なし
own-record = 成績
boards-no-accounts = ランキングはありません
boards-no-accounts-why = ランキングに載るにはアカウントが必要ですが、このサイトでは作れません。
boards-empty = 1位が空いています
score = スコア
boards-loading = ランキングを読み込んでいます
boards-failed = ランキングを読み込めませんでした
score-link = { $score }：対局を見る
own-results = { $wins }勝{ $losses }敗{ $draws }分
boards-scores = { $name }戦のベストスコア（{ $size }×{ $size }）
boards-play-bot = { $name }と対局
boards-no-score = この大きさの盤では、{ $name }戦のスコアはまだありません。
boards-no-rating = この大きさの盤では、終局したレート戦はまだありません。

## The line under a saved game. $colour is the reader's, and $count gives their discs first.

entry-you-play = あなたは{ colour }、{ $number }手目
entry-bot-plays = ボットが{ colour }を代行中、{ $number }手目
entry-count = { colour }番、{ $count }
entry-abandoned = { colour }番、{ $count }で終了
entry-resigned =
    { colour }番、{ $count }で{ $won ->
        [true] 相手が
       *[false] { "" }
    }投了
entry-forfeit =
    { colour }番、{ $won ->
        [true] 相手が
       *[false] { "" }
    }棄権（ボットに交代）
entry-review = { $name }との対局を検討

## Clocks

entry-time =
    { colour }番、{ $won ->
        [true] 相手が
       *[false] { "" }
    }時間切れ
