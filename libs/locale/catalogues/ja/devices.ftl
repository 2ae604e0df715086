
## Playing with no connection

device-title = オフライン対局 · Outflank
device-description = 接続がなくても、この端末で5段階のボットやコーチと対局できます。
device-aside = オフライン対局のため、ランキングの対象外です。
device-replaces = 対局中のゲームは投了になります。
device-coach = コーチをつける
device-go-on = オフラインで続ける
device-no-engine = { $size }×{ $size }のエンジンがこの端末にまだありません。一度接続して取得してください。
entry-offline = オフライン
puzzle-offline = オフラインのため、接続後にレーティングへ反映されます
puzzle-none-saved = この端末に保存された問題はもうありません。オンラインで解くたびに数問ずつ保存されます。
error-device-game-end = 登録できるのは、最後まで打ったか投了した対局だけです。
error-device-key = `key` は16〜64文字にしてください。

## Moving a guest

move-title = 別の端末に引き継ぐ
move-lead = アカウントがなくても、対局、ルーム、パズルのレーティングを別の端末やブラウザーに引き継げます。
move-from = この端末から
move-from-how = コードを使った人があなたになるので、ほかの人には見せないでください。このブラウザーも引き続き使えます。
move-make = コードを作る
move-made = 引き継ぎ先で読み取るか、リンクを開くか、{ $address } でコードを入力してください。{ $minutes }分間、一度だけ使えます。
move-expired = コードの有効期限が切れました。もう一度作ってください。
move-qr = リンクのQRコード
move-link = 引き継ぎ先で開くリンク
move-to = この端末へ
move-code = 引き継ぎ元で作ったコード
move-take = 引き継ぐ
move-cost = 自分で作ったコードだけを使ってください。
move-question = このブラウザーのプレイヤーを置き換えますか？
move-leaves-games = このブラウザーには別のゲストとしての対局があり、ここからは開けなくなります。
move-signs-out = 現在ログイン中のため、ログアウトします。アカウントの対局は残ります。
error-no-transfer = コードが違うか、使用済みか、期限切れです。引き継ぎ元で作り直してください。
error-transfer-account = アカウントにコードは不要です。別の端末でログインしてください。

## Slow games

term-slow = 長期対局
days-label = 1手ごとの日数
days-left =
    { $days ->
        [0] { $hours }時間
       *[other] { $days }日{ $hours }時間
    }
read-days = この手の残り時間は{ $time }です。
card-slow-how = 席は2週間確保されます。このページで待つ必要はありません。
turns-label = 長期対局
turns-waiting = 長期対局{ $count }局であなたの番です
turns-next = 次の対局（{ $count }）
profile-slow = { $size }×{ $size }（長期）
boards-slow = 長期
boards-slow-ratings = 長期対局のレーティング（{ $size }×{ $size }）
error-days-alone = 長期対局では`days`だけを指定してください。`clock`、`turn_seconds`、コーチとは併用できません。
error-seek-pace = 募集には`clock`か`days`が必要です。

## Notifications

push-title = 通知
push-help = 長期対局の手番や挑戦、まもなく始まる大会を、このブラウザーに通知できます。
push-offer = 通知を受け取りますか？
push-offer-turn = あなたの番になったらお知らせします。
push-offer-tournament = 大会が始まる前にお知らせします。
push-yes = 通知を受け取る
push-not-now = あとで
push-stop = 通知をやめる
push-on = このブラウザーの通知はオンです。
push-refused = ブラウザーが通知を許可しませんでした。サイトの設定から許可できます。
push-unable = このブラウザーでは通知を使えません。iPhoneでは、先にホーム画面に追加してください。
push-turn = { $name }さんとの対局で、あなたの番です。
push-begun = { $name }さんとの対局が始まりました。あなたの番です。
push-accepted = { $name }さんが対局を受けました。相手の先手です。
push-challenge = { $name }さんから長期対局の申し込みがあります。
push-reminder = 持ち時間が残りわずかです。
push-tournament = まもなく大会が始まります。{ $name }
error-push-service = このサイトは、そのプッシュサービスには通知を送りません。
error-push-keys = 通知の登録の鍵が正しくありません。
