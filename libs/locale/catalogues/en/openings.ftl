## The names of the openings. Players have their own in each language, which are often no translations.

opening-name =
    { $id ->
       *[perpendicular] Perpendicular
        [tiger] Tiger
        [aubrey] Aubrey
        [berg-tiger] Berg Tiger
        [rose-bill] Rose-Bill
        [central-rose-bill] Central Rose-Bill
        [nicolet] Nicolet
        [tamenori] Tamenori
        [grand-central] Grand Central
        [mainline-tiger] Mainline Tiger
        [brightwell] Brightwell
        [leaders-tiger] Leader’s Tiger
        [stephenson] Stephenson
        [kung] Kung
        [compoth] Comp’Oth
        [lightning-bolt] Lightning Bolt
        [logistello] Logistello
        [fat-draw] F.A.T. Draw
        [classic-scorpion] Classic Scorpion
        [no-kung] No-Kung
        [dragon] Dragon
        [ganglion] Ganglion
        [cat] Cat
        [sakaguchi] Sakaguchi
        [italian] Italian
        [no-cat] No-Cat
        [swallow] Swallow
        [horse] Horse
        [crane] Crane
        [rabbit] Rabbit
        [ralle] Ralle
        [rose] Rose
        [greenberg] Greenberg
        [rose-birth] Rose-Birth
        [rose-tamenori] Rose-Tamenori
        [flat] Flat
        [rotating-flat] Rotating Flat
        [murakami] Murakami
        [eight-shot] 8-Shot
        [inoue] Inoue
        [iago] Iago
        [shaman] Shaman
        [mimura] Mimura
        [wild-rabbit] Wild Rabbit
        [parallel] Parallel
        [mouse] Mouse
        [diagonal] Diagonal
        [buffalo] Buffalo
        [hokuriku-buffalo] Hokuriku Buffalo
        [tanida-buffalo] Tanida Buffalo
        [maruoka-buffalo] Maruoka Buffalo
        [cow] Cow
        [sailboat] Sailboat
        [aircraft] Aircraft
        [cow-bat] Cow Bat
        [chimney] Chimney
        [rocket] Rocket
        [raccoon-dog] Raccoon Dog
        [heath] Heath
        [heath-chimney] Heath-Chimney
        [iwasaki] Iwasaki
        [heath-bat] Heath-Bat
        [classic-heath] Classic Heath
        [snake] Snake
        [x-square-opening] X-square Opening
    }
