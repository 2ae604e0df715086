## The page

verify-title = 対局の検証 · Outflank
verify-description = 終わったリバーシの対局を、自分のブラウザーで検証できます。ハッシュ、色の抽選、すべての手、結果を確かめます。
verify-preview-title = Outflankの対局を検証
verify-preview = 色の抽選、すべての手、結果を、自分のブラウザーで確かめられます。
verify-lead = 当サイトの言うことをそのまま信じる必要はありません。お使いのブラウザーで<a href="/fair">色の抽選</a>を計算し直し、すべての手を並べ、石を数えられます。だれが対局し、だれが投了したかは、サイトの記録と照合することしかできません。
verify-label = 終わった対局のリンク、ID、または保存した記録
verify-open = 保存した記録を開く
verify-checking = 検証中
verify-save = この記録を保存
verify-review = この対局を検討
verify-again = 保存した記録は、このページで再び検証できます。<code>outflank verify FILE</code>を使えば、サイトの外でも検証できます。

## Finding the record

verify-too-large = このファイルは1 MiBを超えていて、対局の記録としては大きすぎます。
verify-cancelled = この対局室は対局が始まる前に閉じられたため、検証するものがありません。
verify-unfinished = この対局はまだ終わっていません。シードは終局まで非公開です。
verify-give = 対局室のリンク、英数字20文字のID、または保存した記録を入力してください。
verify-not-json = 記録が途中で切れているか、JSONではありません。保存し直してください。

## The checks, and what each finds

check-notes = このブラウザーの控え
check-colours = 色
check-players = 対局者
check-result = 結果
check-after-failure = 前の項目が不合格のため、確認していません。
check-seed-form = シードが小文字の16進数64桁ではありません。
working-seed-hash = シードのSHA-256
check-seed-changed = シードのSHA-256がハッシュと一致しません。どちらかが書き換えられています。
check-seed-passed = シードは、事前に公開されたハッシュと一致します。
check-no-notes = このブラウザーはこの対局室の席についていないため、照合する控えがありません。
working-noted-fingerprint = 控えのハッシュ
check-other-fingerprint = このブラウザーには、開始時に別のハッシュが示されていました。
working-noted-nonce = 控えのナンス
check-other-device = ハッシュはこのブラウザーの控えと一致しますが、ナンスはこのブラウザーが送ったものと違います。ほかの端末でもこの対局室を開いていたなら、その端末が先に席についています。そちらで検証してください。開いていなかったなら、ナンスが書き換えられています。
check-nonce-missing = このブラウザーが送ったナンスが、記録にありません。
check-notes-passed = このブラウザーが開始時に見たハッシュと、送ったナンスが、どちらも記録にあります。
check-seat-empty = 空いている席があります。
check-seat-colours = 席の色が黒と白になっていません。
check-bot-nonce = ボットのナンスは空でなければなりません。
check-person-nonce = 人のナンスは1〜64文字の英数字でなければなりません。
check-swap-rule = 色を入れ替えるのは再戦のときだけで、再戦では必ず入れ替えます。
check-swapped = 再戦で色を入れ替えたため、抽選は最初の対局の記録にあります。
check-choice-rule = 色を選べるのは、コンピューターとの対局だけです。
check-chosen = コンピューターとの対局で色を選んだため、抽選はしていません。
working-draw-hash = そのSHA-256
working-draw = シードとナンス
check-seat-kind = 席につけるのは、人、ボット、不在の人の代わりのボットのいずれかです。
check-two-bots = ボットどうしの対局はありえません。
check-no-bot = コンピューターとの対局なのに、ボットがいません。
check-rated = レート戦になるのは、人どうしの対局だけです。
check-players-passed = 対局者は、この対局の種類と合っています。
check-start-rule = 指定の局面から始められるのは、コンピューターとの対局だけです。
check-start-size = 開始局面が盤の大きさと合っていません。
check-movers = 手の数と、打ち手の数が合いません。
check-already-over = すでに終局しています。
check-bot-seat = ボットの席で打てるのはボットだけです。
check-untimed = 1手ごとの制限時間がない対局では、自動の着手やボットの代行はありません。
working-start = 開始局面
check-no-result = 結果がありません。
check-forfeit = レート戦では、先にボットが代わりに打った側が棄権負けになります。それ以外に棄権負けはありません。
check-not-over = まだ打てる場所があり、終局していません。
check-abandoned-over = 終局した対局が無勝負になることはありません。
check-abandoned-winner = 無勝負の対局に勝者はいません。
check-abandoned-seated = 席に人が残っているので、無勝負ではありません。
check-resigned-over = 終局した後に投了はできません。
check-resigned-winner = 投了した対局には勝者がいるはずです。
check-bot-resigned = ボットは投了しません。

## The comparison with the site

check-site = サイトの記録
trust-players = だれが対局したか
trust-level = ボットのレベル
trust-colours = 色の決め方
trust-resigned = だれがいつ投了したか
trust-abandoned = 無勝負だったこと
trust-settings = 日時、設定、ヒントや待ったの有無
trust-moves = 実際にこの手順で打たれたこと
site-same = サイトの記録と、対局者、棋譜、結果が一致します。
site-reversed = サイトの記録では、対局者が逆になっています。
site-other-players = 棋譜と結果はサイトの記録と一致しますが、対局者が違います。その後にログインしたか名前を変えた、あるいは記録が書き換えられた可能性があります。
site-missing = このサイトにその対局はありません。保存期間を過ぎたか、ほかのサイトの対局かもしれません。
site-unreached = サイトに接続できなかったため、照合していません。
site-differs =
    サイトの記録とは{ $field ->
        [fingerprint] ハッシュ
        [seed] シード
        [size] 盤の大きさ
        [start] 開始局面
        [opponent] 対局の種類
        [rated] 対局の種類
        [coach] 対局の種類
        [turn_seconds] 持ち時間
        [clock] 持ち時間
        [move_ms] 消費時間
        [opening] 序盤の種類
        [colours] 色の決め方
        [hints] ヒントの回数
        [undos] 待ったの回数
        [moves] 棋譜
        [moved_by] 一部の手の打ち手
        [active_at] 日時
        [series] 通算成績
        [bot] ボット
        [absent] 代行の有無
        [colour] 色
        [nonce] ナンス
       *[result] 結果
    }が違います。
site-seat = サイトの記録の{ colour }

## Findings with figures

check-colours-unknown = 「{ $text }」という色の決め方はありません。
check-draw =
    最後のバイト{ $byte }は{ $even ->
        [true] 偶数なので、1番目
       *[false] 奇数なので、2番目
    }の席が黒です。
check-draw-differs = 記録はこれと食い違っています。
check-bot-name = レベル{ $level }に、その名前のボットはいません。
check-mover-unknown = 「{ $text }」という打ち手はありません。
check-illegal = { $square }は打てない手です。
check-timer = 時間切れの手が{ $square }になっていますが、規則どおりなら{ $due }です。
check-moves-passed =
    { $moves ->
        [0] 着手はありません。
       *[other] 全{ $moves }手がルールどおりです。
    }{ $timed ->
        [0] { "" }
       *[other] 時間切れの{ $timed }手も規則どおりです。
    }
check-discs = 黒{ $dark }石、白{ $light }石
check-count = 棋譜どおりに並べると{ check-discs }になり、記録の石数と合いません。
check-winner = 記録の勝者が、{ check-discs }という石数と合いません。
check-played-out =
    { check-discs }で終局し、{ $winner ->
        [dark] 黒の勝ち
        [light] 白の勝ち
       *[none] 引き分け
    }です。
check-abandoned = 石数は{ check-discs }で合っています。無勝負になったことは、棋譜からは確かめられません。
check-resigned = 石数は{ check-discs }で合っています。どちらが投了したかは、棋譜からは確かめられません。
check-ending-unknown = 「{ $text }」という終わり方はありません。
check-outcome =
    ：{ $outcome ->
        [passed] 合格
        [failed] 不合格
       *[skipped] 未確認
    }

## The verdict

verify-passed = この対局に問題はありません
verify-partial = 一部だけ確認できました。未確認：{ $unchecked }
two-unchecked = { $first }／{ $second }
verify-failed = この記録は「{ $check }」で不合格です
verify-players = { $first } 対 { $second }（{ $size }×{ $size }）
verify-bad-field = 対局の記録ではありません。「{ $field }」がないか、正しくありません。

## Clocks and openings

check-opening = 序盤
working-openings = 序盤の一覧のSHA-256
check-opening-list = サイトの序盤の一覧が、公開されたものと異なります。
check-opening-drawn = シードとノンスから、{ $count }通りのうち{ $number }番の序盤（{ $line }）が選ばれます。
check-opening-marks = 抽選で決まるのは、互角の序盤の8手だけです。
check-no-clock = この対局では、時計は動いていませんでした。
check-aborted-rule = 中止になるのは、どちらかが一度も打っていない対局だけで、勝敗もレーティングの変動もありません。
check-time-rule = 時間切れで負けるのは、双方が打ったあとの、手番の人だけです。
check-time = 黒{ $dark }枚、白{ $light }枚の局面で、{ colour }が時間切れになりました。
trust-time = 時間切れになったこと
check-assigned = 大会が色を割り当てたため、抽選はありません。
