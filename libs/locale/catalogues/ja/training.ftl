
## All exercises

training = 上達する
training-lead = 敗因になった手を考え直したり、定石を覚えるまで練習したりできます。
exercise-loading = 盤を準備しています…
exercise-held-up = うまくいきませんでした
exercise-move = { colour-name }が{ $square }に打ち、{ $discs }石返しました。
exercise-line = 手順：{ $moves }。
exercise-again = 最初から

## Puzzles

puzzles = パズル
puzzles-title = 詰めリバーシ · Outflank
puzzles-description = 勝てる手がひとつだけの終盤問題を、入門から上級まで数千問。無料で、登録もいりません。
puzzle-task = { colour-name }番で勝ってください
puzzle-how = 勝てる手はひとつだけです。見つけて、最後まで打ちましょう。
puzzle-right = { $square }は正解です。
puzzle-reply = { colour-name }は{ $square }と応じました。
puzzle-go-on = 勝ち切りましょう。
puzzle-wrong =
    { $draws ->
        [true] { $square }では引き分けです
       *[false] { $square }では負けです
    }
puzzle-watch = 双方が最善を尽くすとどうなるか、見てみましょう。
puzzle-at-best = この後に最善を尽くした結果です。
puzzle-end = { colour-name }から見て{ $own }対{ $other }で終局です。
puzzle-not = { $square }ではありません。もう一度考えましょう。
puzzle-retry = 別の手を試す
puzzle-show = 正解を見る
puzzle-solution = 正解手順
puzzle-solved = 正解です
puzzle-next = 次の問題
puzzle-rated = この問題のレーティングは{ $rating }です。
puzzle-tried =
    { $result ->
        [failed] 挑戦済みのため、レーティングは変わりません
       *[solved] 正解済みのため、レーティングは変わりません
    }
puzzle-your-rating = レーティング
puzzle-run = 連続正解
puzzle-days = 連続日数
puzzle-link = この問題のリンク
puzzle-theme = テーマ
puzzle-any-theme = すべて
puzzle-theme-name =
    { $theme ->
       *[parity] 偶数理論
        [sacrifice] 隅を捨てる
        [pass] パスさせる
        [wedge] 割り込み
    }
puzzle-theme-lesson =
    { $theme ->
       *[parity] 偶数理論：初手は奇数個の空きに打ち、そこでの手止まりをねらいます。
        [sacrifice] 初手で隅を渡す代わりに、ほかでそれ以上に得をします。
        [pass] 相手をパスさせると、二手続けて打てます。
        [wedge] 初手は辺の石の間に割り込むので、その石では返されません。
    }
puzzle-daily = 今日の一問
puzzle-daily-lead = 毎日一問、みんなで同じ終盤問題を解きます。
puzzle-daily-solved = 正解済みです。
puzzle-streak = { $days }日連続です。
puzzle-solve = 解いてみる

## Mistakes

mistakes = 悪手の復習
mistakes-title = 悪手の復習 · Outflank
mistakes-description = 自分の対局の勝負どころを打ち直せます。間違えた局面は後日また出題されます。
mistakes-looking = 悪手を探しています…
mistakes-none = 復習する局面はありません
mistakes-none-here = この対局では、その側に大きな悪手はありませんでした。
mistakes-how = 自分の対局の検討を開き、「研究」から「自分の悪手から学ぶ」を選んでください。間違えた局面がここに出題されます。
mistakes-later = { $count }問がまた出題されます。最初は{ $day }です。
mistakes-due = 以前の{ $count }問が復習の時期です。
mistakes-done = { $total }問中{ $found }問を一度で正解しました
mistake-count = { $total }問中{ $number }問目
mistake-task = { colour-name }のもっと良い手は？
mistake-played = 実戦では、印のついた{ $square }でした。
mistake-again = { $square }は最善より{ $discs }石損です。もう一度考えましょう。
mistake-found =
    { $best ->
        [true] { $square }が最善です
       *[false] { $square }は好手です
    }
mistake-best = 最善は{ $square }でした
mistake-gain = { $square }より{ $discs }石得です。
mistake-returns = この局面は一日以内にまた出題されます。
mistake-show = 答えを見る
mistake-next = 次の局面
mistake-finish = 終える

## The opening drill

openings = 定石
openings-title = 定石の練習 · Outflank
openings-description = 有名な定石を黒番でも白番でも練習できます。ボットは定石の範囲で変化します。
opening-is = 定石：{ $name }。
drill-opening = 定石
drill-follow = 「{ $name }」の次の手を打ってください。
drill-not-the-line = { $square }は「{ $name }」の手順ではありません。別の手を試しましょう。
drill-in-book = 損の小さい手なら、定石が続きます。
drill-best = { $square }は最善です。
drill-sound = { $square }も有力ですが、最善は{ $best }です。
drill-show = 手を見る
drill-shown = 印のついた{ $square }に打ちましょう。
drill-left = 定石を外れました
drill-left-why = { $square }は約{ $discs }石損です。定石は{ $best }です。
drill-take-back = 一手戻す
drill-done = 定石の最後まで進みました
drill-done-why = 収録されている{ $moves }手目まで、正しく打てました。

## The review's further tools

review-tools = 研究
review-turn = 盤を回す
review-turned =
    { $turned ->
        [true] 盤を回しました。a1は右下です。
       *[false] 盤を元の向きに戻しました。
    }
learn-from-mine = 自分の悪手から学ぶ
learn-from = { colour-name }の悪手から学ぶ
explorer = 定石を調べる
explorer-usual-only = 通常の初期配置からの8×8の対局だけに対応しています。
explorer-out-of-book = 定石の範囲外のため、評価値は浅い読みによるものです。
explorer-games = { $games }局
explorer-results = 黒{ $dark }勝、白{ $light }勝、{ $draws }引き分け
deep-search = 深く読む
deep-searching = 深く読んでいます…
deep-line =
    { $exact ->
        [true] 完全読み：{ $moves }
       *[false] 最善進行：{ $moves }
    }
deep-try = 並べる
set-up = 局面を作る
set-up-brush = 置く・取る石
set-up-turn = 手番
set-up-clear = すべて取る
set-up-start = 初期配置
set-up-done = 決定
set-up-no-move = この局面では、どちらも打てる場所がありません。
