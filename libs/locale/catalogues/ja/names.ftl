fixed-name =
    { $name ->
        [Pebble] コイシ
        [Sprout] フタバ
        [Rook] カラス
        [Marlin] カジキ
        [Sphinx] スフィンクス
        [Former-player] 退会したプレイヤー
        [Player] プレイヤー
       *[other] { "" }
    }
guest-name = { $quality }{ $animal }
guest-quality =
    { $word ->
        [Agile] すばやい
        [Amber] 琥珀色の
        [Artful] 器用な
        [Autumn] 秋の
        [Azure] 空色の
        [Bold] 大胆な
        [Brave] 勇敢な
        [Breezy] さわやかな
        [Bright] 明るい
        [Brisk] 活発な
        [Calm] おだやかな
        [Candid] 素直な
        [Cheery] ほがらかな
        [Clever] かしこい
        [Cobalt] 瑠璃色の
        [Copper] 赤銅色の
        [Coral] 珊瑚色の
        [Cosmic] 宇宙の
        [Crimson] 真紅の
        [Curious] 知りたがりの
        [Dapper] おしゃれな
        [Daring] 果敢な
        [Deft] 腕ききの
        [Eager] 熱心な
        [Early] 早起きの
        [Emerald] 深緑の
        [Fleet] 俊足の
        [Frosty] 初霜の
        [Gallant] りりしい
        [Gentle] やさしい
        [Glad] ごきげんな
        [Golden] 金色の
        [Hardy] たくましい
        [Hazel] 栗色の
        [Honest] 正直な
        [Indigo] 藍色の
        [Jade] ひすい色の
        [Jaunty] 軽快な
        [Jolly] 陽気な
        [Keen] するどい
        [Kind] 親切な
        [Lively] 元気な
        [Lucky] 幸運な
        [Lunar] 月の
        [Mellow] のんきな
        [Merry] ゆかいな
        [Misty] 朝霧の
        [Nimble] 身軽な
        [Noble] 気高い
        [Patient] 辛抱強い
        [Plucky] くじけない
        [Polar] 北極の
        [Quiet] 静かな
        [Rapid] 快速の
        [Russet] 茜色の
        [Scarlet] 緋色の
        [Silver] 銀色の
        [Snowy] 雪の
        [Solar] 太陽の
        [Steady] 堅実な
        [Sunny] 日なたの
        [Swift] 疾風の
        [Velvet] ビロードの
        [Witty] お茶目な
       *[other] { "" }
    }
guest-animal =
    { $word ->
        [Alpaca] アルパカ
        [Avocet] シギ
        [Badger] アナグマ
        [Bison] バイソン
        [Bittern] ヨシゴイ
        [Caribou] トナカイ
        [Cheetah] ヒョウ
        [Condor] コンドル
        [Crane] ツル
        [Cricket] コオロギ
        [Curlew] ダイシャクシギ
        [Dolphin] イルカ
        [Dormouse] ヤマネ
        [Egret] シラサギ
        [Falcon] ハヤブサ
        [Ferret] フェレット
        [Finch] アトリ
        [Firefly] ホタル
        [Fox] キツネ
        [Gazelle] ガゼル
        [Gecko] ヤモリ
        [Hare] ノウサギ
        [Hedgehog] ハリネズミ
        [Heron] アオサギ
        [Ibex] アイベックス
        [Ibis] トキ
        [Jaguar] ジャガー
        [Kestrel] チョウゲンボウ
        [Kingfisher] カワセミ
        [Koala] コアラ
        [Lark] ヒバリ
        [Lemur] キツネザル
        [Linnet] ヒワ
        [Llama] リャマ
        [Lynx] ヤマネコ
        [Magpie] カササギ
        [Manatee] マナティー
        [Marten] テン
        [Meerkat] ミーアキャット
        [Moose] ヘラジカ
        [Narwhal] イッカク
        [Newt] イモリ
        [Ocelot] オセロット
        [Oriole] ウグイス
        [Osprey] ミサゴ
        [Otter] カワウソ
        [Owl] フクロウ
        [Panda] パンダ
        [Pangolin] センザンコウ
        [Pelican] ペリカン
        [Penguin] ペンギン
        [Plover] チドリ
        [Puffin] ツノメドリ
        [Quokka] クオッカ
        [Robin] コマドリ
        [Salmon] サケ
        [Seal] アザラシ
        [Sparrow] スズメ
        [Starling] ムクドリ
        [Tapir] バク
        [Toucan] オオハシ
        [Turtle] カメ
        [Wombat] ウォンバット
        [Wren] ミソサザイ
       *[other] { "" }
    }

## No account may be named so as to pass for a bot. These words are parted by spaces.

words-for-a-bot = ボット コンピューター コンピュータ
words-for-a-level = レベル
