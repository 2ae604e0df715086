## The account page

account-title = アカウント · Outflank
account-description = 名前の変更、ログアウト、データのダウンロード、アカウントの削除ができます。
account-preview-title = Outflankのアカウント
account-signed-in = { $name }としてログインしています
account-guest = ゲスト「{ $name }」としてプレイ中です
account-gives = アカウントでできること
account-gives-games = 対局がずっと保存され、どの端末でも見られます。これまでの対局も引き継がれます。
account-gives-name = 短いアドレスで見られる、自分のプロフィールができます。
account-gives-rating = レーティングが付き、<a href="/leaderboards">ランキング</a>に載ります。
account-free = 無料です。保存するのはGoogleが発行するIDだけで、Googleでの名前やメールアドレスは保存しません。詳しくは<a href="/privacy">プライバシー</a>をご覧ください。
account-name = 名前
account-name-label = 公開される名前
account-save = 保存
account-name-help = 30文字まで、日本語も使えます。すべての人に表示されます。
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

## Profiles

account-nickname-label = ニックネーム（「ゲスト」と並べて表示されます）
account-profile = プロフィール
account-see-profile = プロフィールを見る
account-handle-label = ハンドル
account-handle-save = 変更
account-handle-help = プロフィールのアドレスになります。紛らわしいハンドルをほかの人が使うことはできません。半角の英字、数字、ハイフンで3〜18文字です。
account-handle-saved = プロフィールのアドレス：{ $address }
profile-title = Outflankのプレイヤー
profile-description = リバーシのレーティング、戦績、最近の対局。
profile-open = プロフィールを見る
profile-edit = 名前とハンドルを変更
profile-loading = プロフィールを読み込んでいます…
profile-failed = プロフィールを読み込めませんでした
profile-missing = プレイヤーが見つかりません
profile-missing-why = つづりを確認してください。ゲストと退会したアカウントには、プロフィールがありません。
profile-unrated = レート戦はまだありません
profile-unrated-how = レート戦を1局打つと、レーティングと戦績がここに表示されます。
profile-played = { $games }局
profile-trend = { $games }局で{ $from }から{ $to }へ
profile-record = 戦績
profile-as = { colour }番
profile-head-to-head = あなたの対戦成績
profile-games = 最近の対局
profile-games-note = プロフィールに表示されるのは、レート戦だけです。
profile-followers = フォロワー{ $followers }人
presence =
    { $presence ->
        [online] オンライン
        [playing] 対局中
       *[away] オフライン
    }
follow = フォロー
unfollow = フォロー解除
following = フォロー中
