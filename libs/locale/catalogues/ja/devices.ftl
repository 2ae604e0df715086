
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
