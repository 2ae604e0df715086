## The moderators’ page

moderation = モデレーション
moderation-description = このサイトのモデレーター向けの、通報、プレイヤーの履歴、措置の記録です。
moderation-queue = 未処理
moderation-log = 措置の記録
moderation-reports = 通報
moderation-examined = 調査した対局
moderation-search = 名前、ハンドル、ID
moderation-find = 検索
moderation-more = 次のページ
moderation-none = ありません。
moderation-nobody = 見つかりません。ゲストは、オンラインの間か、通報された後にだけ検索できます。
moderation-empty = 未処理の通報はありません
moderation-empty-why = 新しい通報は自動でここに表示されます。
moderation-loading = 読み込み中…
moderation-failed = 読み込めませんでした
moderation-closed-door = モデレーター専用のページです
moderation-closed-door-how = モデレーターは、サイトの運営者がコマンドラインから任命します。その際に、次のIDが必要です。
moderation-reported-by = 通報者：{ $name }
moderation-flagged = エンジン使用の自動調査による通報
moderation-closed = 措置 #{ $action } で処理済み
moderation-game = 対局を検討
moderation-game-between = { $dark } 対 { $light }
moderation-game-moves = { $moves }手

## What the search for engine use found

examined-game = 対局
examined-lost = 1手あたりの損
examined-best = 最善手
examined-time = 考慮時間
examined-weight = 疑わしさ
examined-expected = 予測 { $value }
examined-seconds = { $seconds }秒
examined-spread = ばらつき { $percent }%
examined-rating = { $rating }として判定
examined-expert = 上級者として判定
examined-help = 選択の余地がある手だけを数えます。疑わしさは、正ならエンジン、負なら人らしいことを示します。強い人も完璧な対局をすることがあるので、措置の前に対局を確認してください。

## Actions

action =
    { $kind ->
        [rename] 名前を変更
        [mute] 発言禁止
        [unlist] ランキング除外
        [ban] 利用停止
        [program] ボットに指定
        [appoint] 任命
        [close] 主催する大会を閉鎖
        [dismiss] 却下
       *[undo] 取り消し
    }
action-undone = 取り消し済み
action-in-force = 有効
action-until = { $time }まで有効
action-undoes = #{ $action } の取り消し
action-refunds = レーティングの返還 { $refunds }件
action-by-owner = サイトの運営者
decision-title = { $action }：{ $name }
decision-effect =
    { $kind ->
        [rename] 自動生成の名前とハンドルになり、期間中は変更できません。
        [mute] 対局はできますが、チャットと定型文は送れません。
        [unlist] ランキングから外れ、対局は相手のレーティングに反映されません。
        [ban] すぐに切断され、対局もチャットもできなくなります。
        [program] ボットと表示され、人の対局募集とランキングから外れます。
        [close] 開催中の大会を終了し、この人の大会すべての名前と公開を取り消します。元には戻せません。
        [dismiss] 通報を閉じます。本人には通知されません。
       *[undo] 措置はすぐに終了します。記録には両方が残ります。
    }
decision-reason = 理由（記録用）
decision-reason-shown = 理由（本人に表示されます）
decision-length = 期間
decision-hours =
    { $hours ->
        [1] 1時間
        [24] 1日
        [168] 1週間
       *[720] 30日
    }
decision-lasting = 取り消すまで
decision-cheating = 不正行為のため、対戦相手にレーティングを返す
decision-taken = 実行しました。{ $action }：{ $name }
moderation-tournament = 大会を開く
