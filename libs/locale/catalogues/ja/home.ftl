home-title = Outflank · 無料のオンラインリバーシ
home-description = 友だちとも、知らない人とも、コンピューターともリバーシで対局できます。無料、登録不要、広告なし。
home-preview-title = Outflank：無料のオンラインリバーシ
home-preview = 友だちとも、知らない人とも、コンピューターとも対局できます。登録不要、広告なし。
home-heading = <em>盤面すべてを</em>あなたの色に。
home-lead = 相手の石をはさんで、ひっくり返す。それがリバーシです。登録は不要です。すぐに対局することも、先に<a href="/how-to-play">ルールを覚える</a>こともできます。
home-anyone = いま来ている人と対局。いなければ5秒以内にボットがお相手します。
home-learn = はじめての方は、コーチの解説つきで打てます。
home-computer = コンピューターと
home-bot-1 = コイシはルールを覚えたばかり。はじめての対局にぴったりです。
home-bot-2 = フタバは辺と隅が大好き。序盤から石を取りすぎます。
home-bot-3 = カラスはマスのよしあしを知っていて、感覚で打ちます。
home-bot-4 = カジキは数手先を読み、ミスを見逃しません。
home-bot-5 = スフィンクスは深く読み、終盤は完全に読み切ります。
home-either = おまかせ
home-friend = 友だちと
home-friend-how = 非公開の対局室を作って、リンクを送りましょう。
home-play-friend = 友だちと対局
lobby = ロビー
home-lobby-how = だれかが来るとここに表示されます。ロビーでは、対局を申し込んだり、友だちとのチャットルームを作ったりできます。
home-go-to-lobby = ロビーへ
home-beside = となりの人と
home-beside-how = この端末で交互に打ちます。待ったもでき、オフラインでも遊べます。
home-newcomer = リバーシははじめて？
home-newcomer-how = ルールは4つ、2分で覚えられます。小さな盤で試しながらどうぞ。
home-show-me = 遊び方を見る

## Who is here

home-here = オンライン
home-live = 対局中
home-demo = 初めての方へ：石の返り方を見る
