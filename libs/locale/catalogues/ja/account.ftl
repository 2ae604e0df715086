## The account page

account-title = アカウント · Outflank
account-description = 名前の変更、ログアウト、データのダウンロード、アカウントの削除ができます。
account-preview-title = Outflankのアカウント
account-signed-in = { $name }としてログインしています
account-guest = ゲスト「{ $name }」としてプレイ中です
account-gives = アカウントでできること
account-gives-games = 対局がずっと保存され、どの端末でも見られます。これまでの対局も引き継がれます。
account-gives-name = 好きな名前を付けられます。
account-gives-rating = レーティングが付き、<a href="/leaderboards">ランキング</a>に載ります。
account-free = 無料です。保存するのはGoogleが発行するIDだけで、Googleでの名前やメールアドレスは保存しません。詳しくは<a href="/privacy">プライバシー</a>をご覧ください。
account-name = 名前
account-name-label = 公開される名前
account-save = 保存
account-name-help = 30文字まで、日本語も使えます。対局室やランキングで、すべての人に表示されます。
account-devices = 端末
account-devices-help = ログアウトすると、このブラウザーは新しいゲストになります。対局とルームはアカウントに残ります。端末をなくしたときは、すべての端末からログアウトしてください。
sign-out = ログアウト
sign-out-everywhere = すべての端末からログアウト
account-data = あなたのデータ
account-data-help = <a href="/games">対局</a>やメッセージを含め、Outflankが保存しているあなたのデータすべてを、1つのJSONファイルにまとめます。
account-download = データをダウンロード
account-leaving = 退会
account-leaving-help = アカウントを削除すると、名前、対局履歴、ランキングの記録が消えます。対戦相手の対局は残り、あなたの席には「退会したプレイヤー」と表示されます。
account-delete = アカウントを削除
account-delete-question = アカウントを削除しますか？
account-delete-cost = 進行中の対局は投了となり、名前、対局履歴、レーティングが削除されます。元には戻せません。
account-keep = 削除しない
account-delete-yes = 削除する

## Signing in

sign-in = Google でログイン
sign-in-done = ログインしました。これまでの対局も引き継がれています。
sign-in-new = アカウントができました。対局とゲスト名を引き継いでいます。
sign-in-cancelled = ログインをキャンセルしました。何も変更されていません。
sign-in-failed = ログインできませんでした。何も変更されていません。もう一度お試しください。
sign-in-unavailable = 現在ログインできません。対局はできますので、後でもう一度お試しください。
choose-a-name = 名前を付ける

## What the account page says

account-not-deleted = アカウントは削除されませんでした。もう一度お試しください。
account-deleted = アカウントを削除しました。
account-loading = アカウントを確認しています
account-failed = アカウントを読み込めませんでした
account-already-out = このブラウザーはすでにログアウトしていたため、実行されませんでした。
signed-out-everywhere = この端末でログアウトしました。ほかの端末も1分以内にログアウトされます。
signed-out-unsure = この端末ではログアウトしましたが、サーバーの応答が届きませんでした。ほかの端末も確実にログアウトするには、ログインしてもう一度実行してください。
account-delete-unsure = 応答がないため、アカウントが削除されたかどうかわかりません。サーバーが復旧したら、このページでお知らせします。
account-downloaded = データを outflank-data.json としてダウンロードしました。
account-name-saved = 名前を保存しました。
signed-out-here = ログアウトしました。対局とルームはアカウントに保存されています。
