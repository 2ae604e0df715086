## The page

lobby-title = ロビー · Outflank
lobby-description = オンラインの人にリバーシの対局を申し込んだり、観戦したり、ルームで友だちとチャットしたりできます。
lobby-preview-title = Outflankのロビーで会いましょう
lobby-preview = チャットをしながらリバーシで対局できます。無料、登録不要。
lobby-connecting = 接続中…
lobby-hide = 自分を非表示
players-online = オンラインの人
players-search = 名前で検索
players-list = プレイヤー
players-found-list = 見つかったプレイヤー
players-loading = だれがいるか確認しています…
lobby-offline = ロビーに接続できません
lobby-offline-how = 接続が戻りしだい表示されます。
lobby-two-players = この端末でふたり対局
lobby-alone = まだだれもいません
lobby-alone-how = だれかが来るとここに表示されます。それまでは、友だちを招待するか、ボットと対局してみましょう。
games-to-watch = 観戦できる対局
games-to-watch-none = 人どうしのクイック対局と募集による対局が、進行中の間だけここに表示されます。非公開の対局室は表示されません。
blocked-effect = ブロックした相手からは対局を申し込まれず、マッチングもされません。相手の発言も表示されません。
challenge-player = { $name }さんに申し込む
challenge-send = 対局を申し込む

## Rooms

rooms-title = チャットルーム
rooms-another = ほかのルーム
rooms-yours = 参加中のルーム
rooms-about = ルームは、ロビーでも対局中でも使える非公開のチャットです。コードを知っている人だけが入れます。
room-make = ルームを作る
room-join-label = またはコードで参加
room-join = 参加
room-code = ルームコード
room-invite = 招待
room-leave = 退室
room-members = このルームにいる人
room-remove-label = ルームから退室させる
room-remove = 退室させる
room-invite-title = このルームに招待
room-invite-how = コードを伝えるか、リンクを送ってください。どちらかを知っている人はだれでも参加でき、最近のメッセージを読めます。
room-link = ルームのリンク
room-change-code = コードを変更
room-leave-question = このルームから退室しますか？
room-leave-cost = すべての端末で退室します。戻るにはコードが必要です。
room-stay = 残る
room-leave-yes = 退室する
blocked-players = ブロック中の人

## Chat

chat-message = メッセージ
chat-write = メッセージを入力
chat-send = 送信
chat-offline = オフラインのため送信できませんでした。少し待ってからもう一度お試しください。
chat-sending = 送信中…
chat-messages = メッセージ一覧
chat-not-in = このルームには参加していません。
chat-muted = このルームはミュート中です。
chat-loading = メッセージを読み込んでいます…
chat-empty = まだメッセージはありません。あいさつしてみましょう！
chat-unmute = ミュート解除
chat-mute = ミュート
room-code-form = ルームコードは英数字12文字（4文字×3組）です。
room-code-unknown = そのコードのルームはありません。コードを確かめるか、もう一度教えてもらってください。
room-alone = まだあなただけです。だれかを招待しましょう。
room-link-copied = コピーしました。リンクを知っている人はだれでも参加でき、最近のメッセージを読めます。
room-share-title = Outflankのルームに参加しませんか
room-new-code-effect = ほかの参加者はそのまま残ります。古いコードとリンクは使えなくなります。
room-remove-yes = 退室させる
room-new-code-question = ルームのコードを変更しますか？
room-new-code-yes = 変更する
room-new-code-done = ルームのコードを変更しました。

## Players, challenges and blocks

block-effect = ブロックすると、この人からは対局を申し込まれず、マッチングもされず、発言も表示されなくなります。相手には通知されません。
unblock-effect = この人から対局を申し込まれたり、マッチングされたりするようになり、発言も表示されます。
a-guest = ゲスト
go-to-game = 対局へ
other-game = 別の対局が進行中です
other-game-rated = レート戦です
other-game-timed = 時計が動いています
notices = お知らせ
challenge-playing = 対局中のため、返事がないかもしれません。
challenge-time = 返事の期限は2分、長期対局では2週間です。
challenge = 申し込む
player-is-blocked = ブロック中
player-is-gone = 退出
player-is-playing = 対局中
player-is-free = 待機中
player-is-mate = 同じルーム
player-is-guest = ゲスト
players-few = 一部の人だけを表示しています。ほかの人は検索で探せます。
players-first-few = 先頭の一部だけを表示しています。名前をもう少し入力してください。
players-searching-fast = 検索が多すぎます。少し待って再試行します…
players-found =
    { $count ->
        [0] 該当する人はオンラインにいません。
       *[other] { $count }人見つかりました。
    }
lobby-standing =
    { $hidden ->
        [true] 非表示中
       *[false] あなた
    }：{ $name }
block-done =
    { $name }さん{ $blocked ->
        [true] をブロック
       *[false] のブロックを解除
    }しました。
block-done-undo = { $name }さんをブロックしました。ロビーで解除できます。
unblock-player = { $name }さんのブロック解除
challenge-accepted = { $name }さんが対局を承諾しました
notices-more = ほか{ $count }件
notice-spoken = { $title }。{ $detail }。ページの先頭で返事ができます。
against = 対
listed-rated = レート戦
listed-gone = 終局の可能性あり

## What a room says

room = ルーム
room-unread = 新着{ $unread }
room-count = { $count }人
member-state =
    、{ $state ->
        [gone] 退室
        [playing] 対局中
       *[free] 待機中
    }
room-remove-question = { $name }さんを退室させますか？
room-remove-effect = ルームのコードが変わります。新しいコードは、その人には表示されません。
room-remove-done = { $name }さんを退室させ、ルームのコードを変更しました。
room-removed = ルーム{ $code }から退室させられました。
room-expired = ルーム{ $code }は、1か月間使われなかったため閉じられました。
chat-too-long = メッセージは{ $most }文字までです。あと{ $over }文字減らしてください。

## The terms of a game, and seeks

term-clock = 持ち時間制
term-balanced = 互角の序盤
term-rated = レート戦
clock-minutes = 持ち時間（分）
clock-increment = 1手ごとの加算（秒）
pairing-title = 持ち時間制で対局
pace =
    { $pace ->
        [bullet] 超速
        [rapid] 標準
       *[blitz] 早指し
    }
pace-tip = 持ち時間は各{ minutes }、1手ごとに{ seconds }加算
pace-custom = その他
seek-title = 対局の条件
seek-send = 相手を探す
seek-pill = 相手を探しています
seek-looking = 相手を探しています（{ $terms }）。
seek-stop = 相手を探すのをやめる（{ $terms }）
seek-failed = 募集を続けられませんでした
seek-found = { $name }さんが対局を待っています
seeks-title = 対局を募集中
seeks-none = ほかに募集中の人はいません。持ち時間を選べば、ほかのページを見たりボットと対局したりしながら待てます。
seek-take = 対局
seek-take-label = { $name }さんと対局（{ $terms }）
room-watchable = ルームの仲間に観戦を許可する
watch-their-game = 対局を観戦する
