## The page of a table

table-title = 対局室 · Outflank
table-description = このリバーシの対局室で、対局や観戦ができます。無料、登録不要。
table-preview-title = リバーシの対局のお誘いです
table-preview = 席について対局することも、観戦することもできます。無料、登録不要。
leave-game = 退出
resign = 投了
play-on = 続ける
resign-question = 投了しますか？
resign-cost = 石数にかかわらず、相手の勝ちになります。
resign-yes = 投了する
leave-question = この対局から退出しますか？
leave-yes = 退出する
hint-question = ヒントを見ますか？
aid-cost = ヒントや待ったを使うと、この対局はランキングの対象外になります。
hint-yes = ヒントを見る

## The cards that lie over the board until a game starts

invite-title = 友だちを招待
invite-status = 相手が席につくと対局が始まります。
invite-link = 招待リンク
invite-qr = QRコード
invite-bot = ボットと対局
qr-title = 読み取って参加
qr-image = 招待リンクのQRコード
qr-how = スマートフォンのカメラを向けてください。
bot-question = 空席をボットに任せますか？
bot-cost = すぐに対局が始まります。リンクを知っている人は、そのまま観戦できます。
bot-levels = レベル（右ほど強い）
bot-keep-waiting = もう少し待つ
card-invites = { $name }さんからのお誘いです
card-take-seat = 席につく
card-waiting-for = { $name }さんを待っています
challenges-you = { $name }さんから対局の申し込み
card-kept = この席は予約済みです
card-kept-why = { $name }さんはほかのプレイヤーに対局を申し込んでいるため、観戦のみできます。相手が受けると対局が始まります。
card-to-lobby = ロビーに戻る
card-seeking = 対戦相手を探しています
card-seeking-how = 数秒たってもだれも来なければ、ボットがお相手します。
card-stopped = 相手探しをやめました
card-stopped-why = 対局は始まっていません。
card-rematch-how = 相手が来ると再戦が始まります。待ち時間は2分です。
card-no-rematch = 再戦は始まりませんでした
card-no-rematch-how = 前の対局室から、もう一度申し込めます。
card-to-last-game = 前の対局に戻る
card-closed = この対局室は閉じられました
card-closed-why = 対局は始まりませんでした。
card-missing = 対局室が見つかりません
card-missing-how = リンクが途中で切れているかもしれません。もう一度送ってもらうか、自分で対局を始めてください。

## The draw for colours

proof-title = 公平な抽選
fingerprint = ハッシュ
seed = シード
proof-verify = この対局を検証
verify = 検証
card-terms = リバーシ（{ $terms }）
card-challenging = { $terms }。{ $time }
card-challenging-live = 返事の期限は2分です。
card-challenging-slow = 返事の期限は2週間です。
card-waiting = 返事を待っています

## Before and after a game

new-invite = 新しく招待
new-opponent = 次の相手
table-missing-title = 対局室が見つかりません · Outflank
coach-reload = コーチを呼ぶには、ページを再読み込みしてください。
challenge-expired = 申し込みは期限切れです
challenge-expired-why = 期限までに返事がありませんでした。
challenge-declined = 対局は不成立です
challenge-declined-by-you = この申し込みを断りました。
challenge-declined-by-them = 相手はいま対局できないようです。
challenge-withdrawn = 申し込みは取り下げられました
challenge-withdrawn-by-you = あなたが取り下げました。
challenge-withdrawn-by-them = 申し込んだ人が取り下げました。
invite-copied = コピーしました。友だちに送ってください。
copy-link-by-hand = 選択されているリンクをコピーしてください。
invite-share-title = リバーシで対局しましょう
proof-drawn = 色は、秘密のシードと、対局者それぞれの乱数を混ぜ合わせて決めます。
proof-swapped = 再戦なので、前の対局と色を入れ替えています。
proof-not-drawn = この対局では色の抽選はしていません。
proof-seed-later = 終局後に公開されます
another-game-rated = 2回続けて時間が切れると、このレート戦は負けになります。
another-game-unrated = 2回続けて時間が切れると、ボットが代わりに打ちます。
another-game-stay = その対局を続ける
another-game-start = 別の対局を始める

## Rematches

rematch-offered-gone = 申し込み中ですが、相手は退出しました。
rematch-asked-gone = 相手は申し込み後に退出しました。
rematch-watch = 再戦を観戦
rematch-offered = 再戦を申し込みました。
rematch-asked = 再戦を申し込まれました。
rematch-agreed = 再戦が決まりました。
rematch-failed = 再戦は始まりませんでした。
rematch-withdrawn = 申し込みを取り下げました。
rematch-refused = 再戦は成立しませんでした。
rematch-declined = 再戦を断りました。
rematch-ended = 申し込みは終了しました。

## Talk

phrase-hello = こんにちは！
phrase-good-luck = お願いします！
phrase-nice-move = いい手ですね！
phrase-oops = しまった！
phrase-thanks = ありがとう！
phrase-good-game = ありがとうございました！
phrase-goodbye = ではまた！
unblock = ブロック解除
phrases-mute = 相手の定型文を非表示
talk-room = チャット
talk-phrases = 定型文
talk-title = ひとこと
talk-room-note = ルームの全員が読めます。

## The line under the state of play

aside-uncounted = ランキング対象外
aside-waits-for-you = 1日以内なら再開できます。
aside-waits = 1日の間、対局者を待ちます。
aside-full = 満席のため、観戦しています。
aside-you-left = 退出したため、観戦しています。
aside-forfeit-lost = レート戦はあなたの棄権負けです
aside-forfeit-won = 相手の棄権で、レート戦はあなたの勝ちです
aside-stand-in = ボットが代わりに打っています。
aside-rated = レート戦

## Leaving, and coming back

leave-after-forfeit = 対局はここで終わります。棄権による勝敗は変わりません。
leave-while-away = ボットが席を引き継ぎ、あなたは戻れなくなります。対局は1日の間、相手を待ちます。
you-are-back = 席に戻りました。
you-paused = 2回続けて時間が切れたため、対局を中断しています。続けるには「席に戻る」を押してください。
you-are-away = 2回続けて時間が切れたため、ボットが代わりに打っています。続けるには「席に戻る」を押してください。
miss-ends = 次も切れると対局終了です。
miss-pauses = 次も切れると中断します。
miss-forfeits = 次も切れると棄権負けです。
miss-stand-in = 次も切れるとボットに交代します。
back-to-your-table = 対局室に戻る
back-to-your-challenge = 申し込み中の対局に戻る
back-to-your-invite = 招待中の対局に戻る
way-back-stand-in = 戻るまでボットが代わりに打っています
way-back-seat = 席に戻れます
leave-ends =
    対局者がいなくなるため、勝敗なしで終了します。{ $rated ->
        [true] レーティングは変わりません。
       *[false] { "" }
    }
leave-stand-in = 相手が最後まで打てるようにボットが席を引き継ぎ、あなたは戻れなくなります。
leave-forfeits = ボットが1手打った時点で、このレート戦はあなたの負けになります。
player-disconnected = { $name }さんの接続が切れました。
player-connected = { $name }さんが再接続しました。
player-back = { $name }さんが戻りました。
player-left =
    { $you ->
        [true] あなた
       *[false] { $name }さん
    }が退出し、ボットが席を引き継ぎました。
player-paused = { $name }さんが離席中のため、対局を中断しています。
player-away = { $name }さんが離席中のため、ボットが代わりに打っています。
move-refused = { $square }には打てませんでした。
move-late = { $square }は時間内に届かず、打てませんでした。
move-overtaken = { $square }は間に合わず、自動で{ $placed }に打たれました。
move-timed-out = 時間切れのため、自動で{ $placed }に打たれました。
way-back-waiting = { $size }×{ $size }、開始待ち
way-back-paused = { $number }手目で中断中（対 { $name }）
way-back-turn =
    { $you ->
        [true] あなた
       *[false] 相手
    }の番です（対 { $name }）
another-game-question = { $name }さんとの対局が続いています

## The score of a run of rematches, and who else is there

score-draws =
    { $draws ->
        [0] { "" }
       *[other] { $draws }分
    }
score-level = { $most }勝{ $most }敗{ score-draws }で互角
score-leads = { colour }の{ $most }勝{ $fewest }敗{ score-draws }
score-ahead = あなたの{ $most }勝{ $fewest }敗{ score-draws }
score-behind = あなたの{ $fewest }勝{ $most }敗{ score-draws }
aside-watching = 観戦中です。
watchers = { $count }人が観戦中
about-player = { $name }さんについて
proof-fingerprint = 最初から公開しているハッシュで、シードが途中で変わっていないことを確かめられます。
rematch-withdraw = 再戦の申し込みを取り下げる
rematch-accept = 再戦を受ける
talk-unread = トーク、未読{ $unread }件
you-say = あなた：{ $words }
player-says = { $name }さん：{ $words }
player-writes = { $name }さんのメッセージ：{ $words }
not-sent = 送信できませんでした。

## Clocks, seeks and ratings

aside-first-move =
    { $you ->
        [true] あなた
       *[false] 相手
    }の初手まで残り{ seconds }
another-game-clock = その対局で持ち時間がなくなると、負けになります。
card-paired-how = 相手が来ると対局が始まります。30秒間待ちます。
card-no-show = 対局は始まりませんでした
card-no-show-why = どちらかが時間内に着席しませんでした。
seek-again = もう一度探す
rating-now = レーティングは{ $rating }になりました。
