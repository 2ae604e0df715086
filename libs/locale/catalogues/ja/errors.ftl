## At a table

error-no-table = そのIDの対局室はありません。
error-busy = サーバーが混み合っています。少し待ってからもう一度お試しください。
error-not-seated = この対局室にあなたの席はありません。
error-seat-given-up = この対局からは退出済みで、ボットが席を引き継いでいます。
error-table-full = この対局室は満席です。
error-seat-reserved = 空いている席は、ほかのプレイヤー用に予約されています。
error-not-yours-to-give = 空席をボットに任せられるのは、非公開の対局室を作った人だけです。
error-not-started = 対局はまだ始まっていません。
error-already-started = 対局はすでに始まっています。
error-cancelled = この対局室は対局が始まる前に閉じられました。
error-over = 対局は終了しました。
error-not-finished = 再戦は対局が終わってから申し込めます。
error-stale-ply = その手を選んだ後に局面が進みました。
error-future-ply = まだ{ moves }しか届いていません。もう一度送ってください。
error-stale-undo = その操作の後に待ったがありました。
error-nothing-to-undo = 戻せる手がありません。
error-no-aid = ヒントと待ったはコンピューターとの対局でのみ使えます。
error-not-your-turn = あなたの番ではありません。
error-illegal-move = その手は打てません。{ $why }。
error-untimed = 時間無制限の対局は、対局者が戻るまで待ちます。終わらせるには投了してください。
illegal-off-board = { $square }は盤の外です
illegal-occupied = { $square }にはすでに石があります
illegal-flips-nothing = { $square }では石を返せません
illegal-game-over = 終局しているため{ $square }には打てません
illegal-unreadable = a1からj10までのマスではありません
error-challenge-self = 自分自身には対局を申し込めません。
error-player-deleted = そのプレイヤーは退会しています。
error-not-taking-challenges = そのプレイヤーはあなたからの申し込みを受け付けていません。
error-busy-for-game = サーバーが混み合っていて、新しい対局を始められません。少し待ってからもう一度お試しください。
error-short-of-storage = サーバーの保存容量が不足しているため、現在は新しい対局を始められません。
error-no-hint = おすすめできる手がありません。
error-no-legal-move = 手番の側に打てる場所がありません。

## Rooms and people

error-no-room = そのコードのルームはありません。
error-chat-empty = メッセージを入力してください。
error-chat-long = メッセージは{ $most }文字までです。
error-chat-control = メッセージに制御文字は使えません。
error-many-removed = 退室させた人が{ $most }人に達しました。先にコードを変更してください。
error-removed = そのルームからは退室させられています。
error-remove-self = 自分を退室させることはできません。「退室」を使ってください。
error-not-maker = この操作ができるのはルームの作成者だけです。
error-many-blocks = ブロックできるのは{ $most }人までです。先にだれかのブロックを解除してください。
error-many-rooms = 参加できるルームは{ $most }個までです。先にどれかのルームから退室してください。
error-room-closed = そのルームにはもう参加していません。
error-not-in-room = 先にそのルームに参加してください。
error-search-long = 検索は{ $most }文字までです。

## Accounts

error-name-long = 名前は{ $most }文字までです。
error-name-hidden = 名前には、見えない文字、制御文字、書字方向を変える文字は使えません。
error-name-empty = 名前には文字か数字が1つ以上必要です。
error-name-accents = 1つの文字に付いている記号が多すぎます。
error-name-bot = ボットとまぎらわしい名前は使えません。
error-name-kept = その名前は退会したアカウント用のため使えません。
error-signed-out = このトークンはログアウト済みです。
error-token-invalid = このトークンは無効です。
error-token-expired = このトークンは有効期限が切れています。
error-sign-in-used = このログインはすでに使用されています。
error-account-gone = そのアカウントはすでに存在しません。
error-sign-in-failed = ログインできませんでした。
error-no-sign-in = このサイトではログインが設定されていません。
error-needs-account = この操作にはアカウントが必要です。先にログインしてください。

## Limits

error-full = サーバーが満員です。少し待ってからもう一度お試しください。
error-many-watched = 1つの接続で見られる対局室は{ $most }個までです。先にどれかを閉じてください。
limited-things =
    { $limit ->
       *[requests] リクエスト
        [new_guests] 新しいゲスト
        [new_tables] 新しい対局室
        [daily_tables] 今日作った対局室
        [edits] 待った・ヒント・ブロック
        [new_sockets] 新しい接続
        [frames] 通信
        [chat] メッセージ
        [phrases] 定型文
        [challenges] 対局の申し込み
        [seeks] 対局の募集
        [reports] 通報
        [new_tournaments] 大会の作成
        [tournaments] 大会へのリクエスト
        [tournament_files] ダウンロード
        [profiles] プロフィールの表示
        [new_rooms] 新しいルーム
        [room_codes] ルームコードの入力
        [room_lists] ルーム一覧の取得
        [searches] 検索
        [analysis] 解析する局面
        [deep_analysis] 深読み
        [training] パズルの取得
        [attempts] 解答
        [turns] 手番の確認
        [advice] 対局の振り返り
        [records] 棋譜の読み込み
        [player_sockets] 1人あたりの接続
        [address_sockets] 同じアドレスからのソケット接続
        [address_connections] 同じアドレスからの接続
    }
error-too-often = { limited-things }が多すぎます。しばらくお待ちください。
error-too-often-nearby = お使いのネットワークでは、{ limited-things }が多すぎます。しばらくお待ちください。
error-too-many-open = { limited-things }は{ $most }個までです。先にどれかを閉じてください。

## For those who write programs. Words in `backticks` are names in the API, and a $cause is a parser's own English.

error-newer-format = これは形式{ $format }のデータで、このサーバーより新しいOutflankで保存されたものです。
error-key = `key`は1〜{ $most }文字の英数字です。
error-start-size = `start`の局面が`size`と合っていません。
error-moves = `moves`の{ $number }手目が正しくありません。{ $why }。
error-after = `after`には、前のページの`next`の値を指定してください。
error-field = フィールド`{ $field }`が正しくありません（{ $cause }）。
error-request = リクエストが正しくありません（{ $cause }）。
error-type = メッセージには文字列の`type`が必要です。
error-body-large = 本文は{ $most }バイトまでです。
error-body-json = 本文がJSONオブジェクトではありません（{ $cause }）。
error-body-slow = データの送信に時間がかかりすぎました。
error-at = `at`は1970年からのミリ秒で、9999年までです。
error-date = 日付は2019-03-21、2019-03、2019のいずれかの形で指定してください。
error-result = 結果は`dark_resigned`、`light_resigned`、`dark_timed_out`、`light_timed_out`、`draw`、または38-26のようなスコアで指定してください。
error-query = クエリが正しくありません（{ $cause }）。
error-nonce = ナンスは1〜64文字の英数字です。
error-paging = `limit`は1〜{ $most }で、各パラメーターは1回だけ指定してください。
error-leaderboard = ランキングは、盤の大きさ（6、8、10）と、`rating`またはレベル（1〜5）で指定します。
error-method = このルートではそのメソッドは使えません。
error-route = そのルートはありません。
error-player-id = プレイヤーのIDではありません。
error-said = フィールド`said`のトピックは{ $most }個までです。
error-challenge-opponent = `player`に申し込むときは、`opponent`を`friend`にしてください。
error-only-computer = `{ $field }`を指定できるのはコンピューターとの対局だけです。
error-start-over = その`start`の局面では、どちらも打てません。
error-qr = サイトのアドレスが長すぎて、QRコードにできません。
error-origin = 別のサイトからのリクエストです。プロキシの背後で動かす場合は --public-url を設定してください。
error-no-token = `Authorization: Bearer TOKEN`を送ってください。トークンは POST /api/v1/guests で取得できます。
error-upgrade = このルートはWebSocket専用です。
error-frame-json = JSONオブジェクトではありません（{ $cause }）。
error-ref = `ref`は文字列です。
error-binary = テキストフレームで、JSONオブジェクトを1つずつ送ってください。
error-language = その言語には対応していません。使えるのは{ $codes }です。

## The terms of a game

error-clocked = 持ち時間制の対局では、代わりに打つボットはいません。終わらせるには投了してください。
error-rated-guest = レート戦にはアカウントが必要です。先にログインしてください。
error-rated-other-guest = 相手がゲストのため、レート戦にはできません。
error-rated-computer = コンピューターとの対局はレート戦にできません。
error-rated-untimed = レート戦は時間無制限にできません。
error-opening-size = 互角の序盤は、8×8の初期配置からの対局でのみ使えます。
error-coach-clock = コーチつきの対局は時間無制限なので、`clock`は指定できません。
error-two-timers = `clock`と`turn_seconds`は、どちらか一方だけを指定してください。
error-quick-match-terms = クイック対局の条件は変えられません。`clock`、`opening`、`rated`を指定するには、WebSocketで`seek`を送ってください。
error-seek-gone = その募集はすでに終了しています。
error-move-times = `move_ms`には、各手の整数をカンマで区切って指定してください。

## Profiles

error-no-profile = そのハンドルのプレイヤーはいません。
error-handle = ハンドルは{ $least }〜{ $most }文字で、aからzの英字と数字、その間のハイフンが使えます。
error-handle-taken = そのハンドルは使用中か、使用中のものと紛らわしいため使えません。
error-follow-self = 自分自身はフォローできません。
error-follow-most = フォローできるのは{ $most }人までです。
error-nickname-account = アカウントにはニックネームではなく名前があります。アカウントのページで変更してください。

## Fair play and moderation

error-own-game = 対局中の局面は、エンジンで解析できません。
error-name-offensive = その名前は不快に思われるおそれがあります。別の名前にしてください。
error-sanctioned =
    { $kind ->
        [mute] モデレーターにより発言が停止されています。理由：{ $reason }
        [rename] モデレーターが名前を変更したため、まだ名前は変えられません。理由：{ $reason }
       *[ban] モデレーターにより利用が停止されています。理由：{ $reason }
    }
error-reason-text = { $most }文字以内の通常のテキストで書いてください。
error-no-reason = 理由を書いてください。
error-report-self = 自分を通報することはできません。
error-report-message = メッセージを通報するには、`room` と `message` の両方を送ってください。
error-report-not-theirs = その対局またはメッセージは、このプレイヤーのものではありません。
error-report-guest = そのゲストは退出しました。対局またはメッセージから通報してください。
error-message-gone = そのメッセージはもうありません。
error-many-reports = 未対応の通報が多くたまっています。時間をおいてお試しください。
error-not-moderator = この操作ができるのはモデレーターだけです。
error-only-owner = モデレーターの任命とモデレーターへの措置は、サイトの運営者だけが行えます。
error-no-player = その ID のプレイヤーはいません。
error-no-report = その番号の通報はありません。
error-no-action = その番号の措置はありません。
error-action-field = `{ $field }` は `{ $kind }` と一緒には使えません。
error-action-player = 措置の対象は1人です。プレイヤー、その人への通報、取り消す措置のいずれかを指定してください。
error-not-undoable = その措置は取り消せないか、すでに取り消されています。
error-program-guest = ボットにできるのはアカウントだけです。
error-already-so = すでにそうなっています。
error-many-sanctions = このプレイヤーには有効な措置が多すぎます。先にどれかを取り消してください。

## Tournaments

error-no-tournament = この大会は見つかりません。リンクかコードを確認してください。
error-tournament-field = `{ $field }` は、この形式の大会には使えません。
error-tournament-range = `{ $field }` は{ $least }から{ $most }までにしてください。
error-tournament-start = 開始日時は、これから{ $days }日以内にしてください。
error-tournament-guest = 公開大会やレート戦の大会を開くにはログインが必要です。ゲストはリンクで招待する大会を開けます。
error-tournament-many = 同時に開ける大会は{ $most }つまでです。先にどれかを終了してください。
error-tournament-site-full = 開催中の大会が上限に達しています。しばらくしてからお試しください。
error-tournament-late = 半分のラウンドが始まったため、もう参加できません。
error-tournament-full = この大会は定員の{ $most }人に達しました。
error-tournament-removed = この大会への参加は取り消されています。
error-tournament-over = この大会は終了しました。
error-tournament-few = 大会には2人以上の参加者が必要です。
error-tournament-rounds = { $players }人では、同じ相手と再戦せずに打てるのは{ $most }ラウンドまでです。
error-tournament-pause = 一時停止できるのは、開始後のスイス式の大会だけです。
error-tournament-score = 双方の石数の合計は{ $squares }にしてください。
error-tournament-organiser = この操作は主催者だけができます。
error-tournament-rated = この大会はレート戦です。参加するにはログインしてください。
error-tournament-program = ボットが参加できるのは、リンクで招待する大会だけです。
error-not-entered = そのプレイヤーはこの大会に参加していません。
error-no-pairing = その番号の対局はありません。
error-pairing-running = その対局はまだ終わっていません。

## Training

error-no-puzzle = そのパズルはありません。
error-puzzle-theme = テーマは parity、sacrifice、pass、wedge のいずれかにしてください。
error-opening-moves = 手順は moves=f5d6 のように一度だけ指定してください。
