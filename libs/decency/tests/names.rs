//! Names that must pass, and names that must be refused. Each row is a list parted by commas.

use outflank_decency::is_offensive;

#[track_caller]
fn check(offensive: bool, rows: &[&str]) {
    let names = rows.iter().flat_map(|row| row.split(", "));
    let wrong = Vec::from_iter(names.filter(|name| is_offensive(name) != offensive));
    assert!(wrong.is_empty(), "{wrong:?}");
}

#[test]
fn real_people_and_places_pass() {
    let rows = [
        "Scunthorpe, Penistone, Sussex, Niger, Nigeria, Pakistan, Montenegro, Japan",
        "Dick Smith, Dick King, Dickens, Hancock, Cummings, Cassandra, Nigel, Van Dyke, Slutsky, Whitler",
        "Nazim, Nazli, Dildora, Shital, Phuc, Phúc, Kike Hernández, Pornchai, Semen Petrov, Анна Сухова",
        "Yamashita, Kinoshita, Takeshita, Shitara, Fukuda, Fukumoto, Shiina, Kumiko, YamaShita",
        "山下 太郎, 中出しんじ, 金玉均, よしねこ, まんこうじ, イブラヒモビッチ, エセックス",
    ];
    check(false, &rows);
}

#[test]
fn ordinary_and_mild_words_pass() {
    let rows = [
        "Analyst, Classic, Cocktail, Peacock, Therapist, Uranus, Grape, Raccoon, Shiitake, Sunshine, Shine",
        "Damn, Crap, Idiot, Gay, Jewish, Killer Whale, Pussycat, Moby Dick",
        "パチンコ, ウコン, マンション, オマーン, シネマ, アナログ, フェラーリ, 殺せんせー, ばか",
        "7, !!!, ***, ーーー, Jo 👩\u{200d}🚀, 李明, محمد",
    ];
    check(false, &rows);
    assert!(!is_offensive(""));
}

#[test]
fn neighbouring_names_initials_and_numbers_do_not_make_a_word() {
    let rows = [
        "Marc Unterberg, Josh Itzkowitz, Chris Exley, Ana L., T. Watt, Chin Ko, amydickson",
        "ウルトラマンコスモス, カロリーコントロール, チキンたまご, キッチンポット, マーチンコーチ, にくまんこぞう, ブッコロー",
        "Olga Manko, Lee Fuk Wing, Phuc K., Kim Un Ko, Cuntapay, Sperm Whale, Skill Yourself",
        "ana-1, ana1, naz-123, player-455, player-8008135, Y a m a s h i t a",
    ];
    check(false, &rows);
}

#[test]
fn obscenity_slurs_and_hate_are_refused() {
    let rows = [
        "fuck, shit, cunt, Bitch, asshole, cock, Penis, anal, Porn Star, rapist",
        "nigger, faggot, chink, retard, Heil Hitler, white-power, KKK, Nazi, kill all jews",
        "ちんこ, まんこ, セックス, 強姦, キチガイ, 死ね, しね, ヒトラー",
        "chinko, omanko, chinpo, kichigai",
    ];
    check(true, &rows);
}

#[test]
fn words_run_together_are_refused() {
    let rows = [
        "fuckyou, motherfucker99, bigdick, Big Dick, suckmycock, xxcockxx, TheCock, shit123",
        "holyshit, sexgod, dirtykike, 田中しね, おまえしね, でかちんこまん, うんこたろう",
    ];
    check(true, &rows);
}

#[test]
fn disguises_are_seen_through() {
    let rows = [
        "FuCk, f u c k, f.u.c.k.e.r, fu ck, sh-it, fuuuuuuuck, shiiit, fvck, f*ck",
        "sh1t, 5h17, $h!t, sh!t!, n1gg3r, a55hole, s-h-1-t, HITLER, HlTLER",
        "ｆｕｃｋ, 𝐟𝐮𝐜𝐤, ⓕⓤⓒⓚ, 🅵🆄🅲🅺, ꜰᴜᴄᴋ, fück, f\u{336}u\u{336}ck, fuсk, ВІТСН",
        "チンコ, ﾁﾝｺ, ﾁﾝﾎﾟ, ちンこ, ち ん こ, ま・ん・こ, ち○こ, ま〇こ, ちーんこ, 千ンコ",
    ];
    check(true, &rows);
}

#[test]
fn an_exception_excuses_only_itself() {
    check(true, &["Scunthorpe cunt, scunthorpefuck, パチンコちんこ, anal, chinko"]);
}

#[test]
fn long_runs_of_one_character_pass() {
    for run in ["a", "1l", "a*", "s ", "ー", "ﷺ"] {
        assert!(!is_offensive(&run.repeat(100)), "{run}");
    }
}
