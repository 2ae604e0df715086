## Lessons: what holds in every game. Each follows a fact, the first time that its topic arises.

lesson-welcome = このように、必ず1つ以上の石をはさめる場所に打ちます。打てるマスには点が付きます。
lesson-outflanking = これが「はさんで返す」ということです。縦、横、斜めのどの向きでもはさめます。
lesson-their-move = 石は何度でも返ります。最後に石の多いほうが勝ちです。
lesson-several-lines = はさんだ列はすべて返ります。ただし、返った石がさらにほかの石を返すことはありません。
lesson-pass = パスは自分では選べません。はさめる石がないときだけパスになります。
lesson-corner-open = 隅の石ははさめないので、取れば最後まであなたのものです。
lesson-corner-lost = 隅の石ははさめません。だから隅は取られないように守りましょう。
lesson-risky-square = そこに打った石を足がかりに、相手に隅を取られることがあります。
lesson-edge = 辺の石は辺に沿ってしか返されません。ほかの石より安全ですが、絶対ではありません。
lesson-few-moves = 打てる場所を多く保ちましょう。少なくなると、打ちたくないマスに打たされてしまいます。
lesson-last-squares = ここからは石を数えましょう。それぞれの手で何石返せて、相手に何石返されるかを読みます。
lesson-corner-given = 隅の石は決して返りません。打つ前に、相手がどこに打てるようになるかを確かめましょう。
lesson-corner-left-open = 相手が隅を取れるときは、それを防ぐ手がないか探しましょう。
lesson-edge-gap = 辺のすき間に割り込んだ石は、両隣の石がそのままである限り返されません。
lesson-gap-left = 辺のすき間に割り込まれると、隅を取られることがよくあります。
lesson-wedge = 割り込んだ石は返されにくく、隅を取る足がかりになることもよくあります。
lesson-corner-missed = 自分の番では、まず隅を見ましょう。
lesson-beside-corner = その石を隅からはさまれると、隅を取られてしまいます。
lesson-greed = 序盤に増やした石はたいてい返されます。石が多いほど、相手の打てる場所も増えます。
lesson-opened-up = 相手の打てる場所が少ないほど、早く悪手に追い込めます。
lesson-overlooked = 打つ前に、相手の一番強い応手を考えてみましょう。
lesson-safe-edge = 隅から確定石を増やしていくのが勝ちパターンです。
lesson-squeeze = 打てる場所が少なくなった相手は、やがて損な手を打つしかなくなります。
lesson-quiet = 序盤は自分の石が少ないほど、相手の打てる場所も少なくなります。

## Habits to work on, after the game

habit-corner-given = 打つ前に、相手に隅を与えないか確かめましょう。
habit-opened-up = 相手の打てる場所が少なくなる手を探しましょう。
habit-greed = 終盤までは、返す石を少なくしましょう。
habit-beside-corner = 空いている隅の隣には打たないようにしましょう。
habit-corner-missed = 毎回、取れる隅がないか確かめましょう。
habit-corner-left-open = 相手に隅を取られそうなときは、防ぐ手を探しましょう。
habit-gap-left = 辺では、自分の石の間に1マスのすき間を作らないようにしましょう。
habit-miscounted = 最後の数手は、石を数えて読み切りましょう。
habit-overlooked = 打つ前に、相手の一番強い応手を考えましょう。

## The rules, as they first matter. $trapped and $flipped are lists of squares.

coach-welcome = あなたは{ colour }です。{ $square }に打つと、あなたの{ $against }との間で{ other-colour }の{ $trapped }をはさめます。
coach-outflanking = { $square }と{ $against }で{ $trapped }をはさんだので、{ discs }が{ colour }に返りました。
coach-their-move = { colour }も同じルールで、{ $square }と{ $against }で{ $trapped }をはさみました。
coach-lines = { $square }で{ $lines }方向の石を同時にはさみ、{ $flipped }を返しました。
coach-they-pass = { colour }は打てる場所がないのでパスです。続けてあなたの番です。
coach-you-pass = あなたは打てる場所がないのでパスです。続けて{ colour }の番です。
coach-end =
    { $full ->
        [true] 盤が埋まったので
       *[false] どちらも打てなくなったので
    }終局です
coach-end-win = { coach-end }。{ $discs }対{ $fewer }であなたの勝ちです。
coach-end-loss = { coach-end }。{ $discs }対{ $fewer }で{ colour }の勝ちです。
coach-end-draw = { coach-end }。{ $discs }対{ $discs }で引き分けです。

## After the opponent's move. From here on, $colour is the opponent's.

coach-corner-lost = { colour }が{ $corner }の隅を取りました。
coach-they-wedged = { colour }が、あなたの{ $one }と{ $other }の間の{ $square }に割り込みました。
coach-corner-open = { $corner }の隅を取れます。
coach-risky-square = { $square }は空いている隅{ $corner }の隣なので、気をつけましょう。
coach-gap-open = { colour }の{ $one }と{ $other }のすき間の{ $square }に打てます。
coach-few-moves = 打てる場所が{ $moves }か所しかありません。
coach-last-squares = 残りは{ $empty }マスです。

## A costly move. $square was played, and $better was best.

coach-corner-given = { $square }に打ったので、{ colour }が{ $corner }の隅を取れるようになりました。
coach-corner-not-taken = { $corner }の隅を先に取れたのに、{ $square }では{ colour }に取られてしまいます。
coach-corner-not-shut = { $square }では{ colour }に{ $corner }の隅を取られますが、{ $better }なら防げます。
coach-gap-left = { $square }に打ったので、あなたの石の間の{ $gap }に、{ colour }が割り込めるすき間ができました。
coach-corner-missed = { $square }に打ちましたが、ここは{ $corner }の隅を取れました。
coach-beside-corner = { $square }は空いている隅{ $corner }の隣なので危険です。
coach-greed = { $square }は{ discs }も返す欲張りな手で、{ $better }なら{ $fewer }石で済みます。
coach-opened-up = { $square }だと{ colour }は{ $moves }か所に打てますが、{ $better }なら{ $fewer }か所です。
coach-miscounted = 双方最善なら、{ $square }は{ $outcome }、{ $better }は{ $best }です。
coach-overlooked = 私なら{ $square }ではなく{ $better }に打ちます。
outcome-win = { $margin }石勝ち
outcome-loss = { $margin }石負け
outcome-draw = 引き分け

## A sound move. The first five are also the reasons for hints.

coach-corner-taken = { $square }は隅なので、決して返されません。
coach-safe-edge = { $square }は、あなたが取った{ $corner }の隅とつながるので、決して返されません。
coach-wedge = { $square }は、{ colour }の{ $one }と{ $other }の間に割り込む手です。
coach-squeeze = { $square }で、{ colour }の打てる場所は{ $moves }か所だけになります。
coach-quiet = { $square }は、{ $more }石返す{ $greedy }と違って、{ discs }しか返しません。
coach-good = いい手です。{ $fact }
coach-well-counted = よく読めています。双方最善なら、{ $square }で{ $outcome }です。
coach-none-better = { $square }は最善手です。
coach-agree = 私でも{ $square }に打ちます。
coach-like = { $square }、いいですね。
coach-my-choice = 私の第一候補も{ $square }でした。
coach-edge = { $square }は辺のマスです。
coach-only-move = 打てる場所は{ $square }だけでした。
coach-replies = { $square }の後、{ colour }の打てる場所は{ $moves }か所です。
coach-flips = { $square }で{ discs }返しました。

## Hints: first an idea, which names no square, and then the reason for the move

hint-no-choice = この局面では選ぶ余地がありません。
hint-corner = 取れる隅があります。
hint-safe-edge = 取った隅から、辺に沿って確定石を増やしましょう。
hint-wedge = 辺に割り込めるすき間があります。
hint-squeeze = { colour }の打てる場所をできるだけ減らしましょう。
hint-quiet = 返す石をできるだけ少なくしましょう。
hint-pass = { colour }をパスさせる手があります。
hint-count = それぞれの手で何石返せて、相手に何石返されるかを数えましょう。
hint-guard = { colour }に隅を取らせないようにしましょう。
hint-region =
    盤の{ $quarter ->
        [top-left] 左上
        [top-right] 右上
        [bottom-left] 左下
       *[bottom-right] 右下
    }に注目してください。
hint-only-move = 打てる場所は{ $square }だけです。
hint-no-reply = { $square }に打つと、{ colour }の打てる場所がなくなります。
hint-outcome = 双方最善なら、{ $square }で{ $outcome }です。
hint-shuts = { $square }に打てば、{ colour }は{ $corner }の隅を取れなくなります。
hint-gives-nothing = { $careless }だと{ colour }に{ $corner }を取られますが、{ $square }なら隅を与えません。
hint-my-choice = 私なら{ $square }に打ちます。

## After the game, the moment that shows a habit

slip-corner-given = { $number }手目の{ $square }で、{ colour }が{ $corner }の隅を取れるようになりました。
slip-corner-not-taken = { $number }手目は{ $corner }の隅を先に取れたのに、{ $square }に打って、{ colour }に取るチャンスを残しました。
slip-corner-not-shut = { $number }手目の{ $square }では{ colour }に{ $corner }の隅を狙われたままでしたが、{ $better }なら防げました。
slip-corner-missed = { $number }手目の{ $square }では、{ $corner }の隅を見逃しました。
slip-gap-left = { $number }手目の{ $square }で、{ colour }が割り込めるすき間が{ $gap }にできました。
slip-beside-corner = { $number }手目の{ $square }は、空いている隅{ $corner }の隣でした。
slip-greed = { $number }手目の{ $square }で{ discs }返しましたが、{ $better }なら{ $fewer }石で済みました。
slip-opened-up = { $number }手目の{ $square }の後、{ colour }は{ $moves }か所に打てましたが、{ $better }なら{ $fewer }か所でした。
slip-miscounted = { $number }手目の{ $square }は、{ $better }に比べて{ $discs }石損でした。
slip-overlooked = { $number }手目は{ $square }でしたが、私なら{ $better }を選んでいました。

## The coach's panel, and hints

hint-more = マスを表示
hint-not-your-turn = ヒントは自分の番に使えます。
undo-question = 待ったをしますか？
undo-yes = 待ったをする
undo-nothing = 戻せる手がありません。
hint-ask-again = もう一度押すと、打つマスを表示します。
coach-reading = コーチの解説
coach-deciding = 打ち直しますか？
coach-taken-back = 手を戻しました。別の手を考えてみましょう。
coach-unreached = いまはコーチに接続できません。対局は続けられます。
coach-decide = 打ち直しますか、このまま続けますか？
coach-no-advice = いまはコーチに接続できず、アドバイスを表示できません。
coach-notes = コーチの解説
coach = コーチ
coach-take-back = 打ち直す
coach-to-work-on = 次の課題
coach-to-review = この対局を一手ずつ振り返る
coach-see-move = { $number }手目を見る
coach-watching = コーチが見ています。ヒントはいつでも使えます。
coach-waiting = コーチを待っています。来ない場合は、ページを再読み込みしてください。
hint-spoken = ヒント：{ $text }
coach-spoken = コーチ：{ $text }
coach-advice-spoken = コーチ：次の課題です。{ $text }
