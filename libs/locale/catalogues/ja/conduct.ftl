## Reporting

report = 通報
report-player = { $name }さんを通報
report-what = どんな問題ですか？
report-reason =
    { $reason ->
        [cheating] 不正行為
        [abuse] 暴言や嫌がらせ
        [name] 不快な名前
        [spam] スパム
       *[other] その他
    }
report-note = 補足（任意）
report-copies =
    { $subject ->
        [message] このメッセージと直前のやり取りの写しがモデレーターに届きます。通報した人は相手に知らされません。
        [game] この対局の写しがモデレーターに届きます。通報した人は相手に知らされません。
       *[name] 通報した人は相手に知らされません。
    }
report-send = 通報する
report-sent = 通報しました
report-thanks = ありがとうございます。モデレーターが確認します。この相手と関わりたくない場合は、ブロックもできます。
report-done = 閉じる

## What a player is told

sanction =
    { $kind ->
        [rename] モデレーターが名前を変更しました
        [mute] モデレーターが発言を禁止しました
        [unlist] モデレーターがランキングから除外しました
       *[ban] モデレーターが利用を停止しました
    }
sanction-effect =
    { $kind ->
        [rename] しばらくの間、名前は変更できません。
        [mute] 対局はできますが、チャットはできません。
        [unlist] 対局はできますが、相手のレーティングには反映されません。
       *[ban] オンライン対局とチャットはできません。
    }
sanction-until = 期限は{ $time }です。
sanction-reason = 理由：{ $reason }
sanction-seen = わかりました
sanction-appeal = 詳細
outage-banned = モデレーターが利用を停止しました。
refund = レーティングが戻りました
refund-detail = 対戦相手に不正があったため、{ $size }×{ $size }のレーティングを{ $points }戻しました。
rating-waived = この対局はレーティングに反映されません
rating-waived-why =
    { $why ->
        [repeat] 同じ相手との対局が続いています。1日1局は反映されます。
       *[opponent] 現在、この相手との対局は対象外です。
    }
account-standing = 措置
account-appeal = 誤りだと思う場合は、<a href="/privacy">サイトの運営者にご連絡ください</a>。

## Programs

player-is-program = ボット
account-program = ボット
account-program-help = プログラムによる対局は、申告すれば歓迎します。このアカウントの手をプログラムが選ぶ場合は、申告してください。
account-is-program = このアカウントはボットです。ボットと表示され、人とは対局の申し込みか招待でのみ対局します。
account-declare = ボットとして申告
account-declare-question = このアカウントをボットにしますか？
account-declare-cost = どこでもボットと表示され、ランキング、人の対局募集、クイック対局の対象外になります。取り消せるのはモデレーターだけです。
account-declared = 申告しました。
