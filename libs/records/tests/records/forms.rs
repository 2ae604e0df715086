//! Any games, written in any form that is read, come back the same, with all that the form says of them.

use outflank_engine::{Colour, Game, Position, Size, Square};
use outflank_records::{Export, File, Names, Outcome, Reader, Record, Warning};
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::json;

use crate::{games, seeded, wthor_list, wthor_of};

/// What a form can hold.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
enum Holds {
    /// Of one game from the standard start, its last board.
    Board,
    /// Those of a game from the standard start.
    Moves,
    Start,
    /// And a date and a result.
    Names,
    Title,
}

type Form = (&'static str, Holds, fn(&Record) -> String);

const FORMS: [Form; 19] = [
    ("transcript", Holds::Moves, |it| it.game.transcript()),
    ("named opening", Holds::Moves, |it| {
        format!("{}   Long Lane", it.game.transcript().to_uppercase())
    }),
    ("numbered", Holds::Moves, numbered),
    ("japanese", Holds::Moves, japanese),
    ("diagram", Holds::Moves, |it| diagram(&it.game, " ", "--")),
    ("ruled diagram", Holds::Moves, |it| diagram(&it.game, "|", "  ")),
    ("hollow diagram", Holds::Moves, hollow_diagram),
    ("obf", Holds::Board, |it| format!("{}; A1:+2;", it.game.position())),
    ("ggs", Holds::Board, ggs),
    ("edax", Holds::Board, edax),
    ("wide grid", Holds::Board, wide_grid),
    ("semicolon", Holds::Start, |it| format!("{};{}", it.game.start(), it.game.transcript())),
    ("ggf", Holds::Names, |it| Export::from(it.clone()).ggf()),
    ("quest", Holds::Names, quest),
    ("pgn", Holds::Title, |it| Export::from(it.clone()).pgn()),
    ("sgf", Holds::Title, sgf),
    ("csv", Holds::Title, |it| csv(it, ",")),
    ("tsv", Holds::Title, |it| csv(it, "\t")),
    ("json", Holds::Title, own_json),
];

fn records() -> impl Strategy<Value = Record> {
    let name = || {
        select(&["Ann", "Lévy, Zoé", "O'Neil \"Bo\"", "山田 太郎", "Ｊ–Ｐ", "b1ack; w", "=1+1"][..])
    };
    let date = select(&["2025-03-09", "1977", "2000-02", "2024-02-29"][..]);
    let result = select(
        &["dark_resigned", "light_resigned", "dark_timed_out", "light_timed_out", "draw"][..],
    );
    let details = (name(), name(), name(), date, result);
    (games(), prop::option::of(details)).prop_map(|(game, details)| {
        let mut record = Record::from(game);
        if let Some((dark, light, title, date, result)) = details {
            record.names = Names { dark: Some(dark.into()), light: Some(light.into()) };
            (record.title, record.date) = (Some(title.into()), date.parse().ok());
            record.result = result.parse().ok().filter(|_| !record.game.is_over());
        }
        record
    })
}

/// As much of it as the form holds, if the form suits it.
fn kept(record: &Record, holds: Holds) -> Option<Record> {
    let (game, mut kept) = (&record.game, record.clone());
    match holds {
        Holds::Board => kept = Game::from_position(game.position()).into(),
        Holds::Moves if game.unusual_start().is_some() || game.moves().len() < 3 => return None,
        Holds::Moves | Holds::Start => kept = game.clone().into(),
        Holds::Names => kept.title = None,
        Holds::Title => {}
    }
    Some(kept)
}

fn rows<T>(size: Size, cell: impl Fn(Square) -> T) -> Vec<Vec<T>> {
    let row =
        |row| (0..size.width()).map(|column| cell(Square::new(column, row).unwrap())).collect();
    (0..size.width()).map(row).collect()
}

fn mark(disc: Option<Colour>, [dark, light, empty]: [&'static str; 3]) -> &'static str {
    disc.map_or(empty, |colour| if colour == Colour::Dark { dark } else { light })
}

fn numbered(record: &Record) -> String {
    let pair = |(number, pair): (usize, &[outflank_engine::Move])| {
        format!(
            "{number}. {}\n",
            Vec::from_iter(pair.iter().map(|it| it.square.to_string())).join(" ")
        )
    };
    String::from_iter((1..).zip(record.game.moves().chunks(2)).map(pair))
}

fn japanese(record: &Record) -> String {
    let wide = |square: Square| {
        String::from_iter(
            square.to_string().chars().filter_map(|c| char::from_u32(c as u32 + 0xfee0)),
        )
    };
    let moves = record
        .game
        .moves()
        .iter()
        .map(|it| format!("{}{}", mark(Some(it.colour), ["黒", "白", ""]), wide(it.square)));
    format!("・{}。", Vec::from_iter(moves).join("、"))
}

fn diagram(game: &Game, between: &str, empty: &'static str) -> String {
    let cell = |square| match game.moves().iter().position(|it| it.square == square) {
        Some(index) => format!("{:2}", index + 1),
        None => mark(game.start().disc(square), ["##", "()", empty]).into(),
    };
    let row = |(number, row): (u8, Vec<String>)| match between {
        "|" => format!("{number:2} |{}|\n   +--+--+\n", row.join("|")),
        _ => row.join(between) + "\n",
    };
    (1..).zip(rows(game.size(), cell)).map(row).collect()
}

fn hollow_diagram(record: &Record) -> String {
    let drawn = diagram(&record.game, " ", "--");
    drawn.replace("()", "  ").replace("##", "  ").trim_end().into()
}

fn ggs(record: &Record) -> String {
    let position = record.game.position();
    let rows = rows(position.size(), |square| mark(position.disc(square), ["*", "O", "-"]));
    let rows = Vec::from_iter(rows.iter().map(|row| row.concat())).join(" ");
    format!("[{} {rows} {}]", position.size(), mark(Some(position.side()), ["*", "O", ""]))
}

fn edax(record: &Record) -> String {
    let position = record.game.position();
    let empty = |square| if position.legal_moves().contains(square) { "." } else { "-" };
    let rows =
        rows(position.size(), |square| mark(position.disc(square), ["*", "O", empty(square)]));
    let side = format!("{} to move", mark(Some(position.side()), ["*", "O", ""]));
    let notes = [
        "",
        &side,
        "",
        "*: discs =  2    moves =  4",
        "O: discs =  2    moves =  4",
        " empties = 60",
    ];
    let row = |(at, row): (usize, &Vec<_>)| {
        format!("{0} {1} {0} {2}\n", at + 1, row.join(" "), notes.get(at).unwrap_or(&""))
    };
    let heading = &"  A B C D E F G H I J"[..2 * rows.len() + 1];
    format!("{heading}\n{}{heading}", String::from_iter(rows.iter().enumerate().map(row)))
}

fn wide_grid(record: &Record) -> String {
    let position = record.game.position();
    let rows = rows(position.size(), |square| mark(position.disc(square), ["●", "○", "・"]));
    let side = mark(Some(position.side()), ["黒番", "白番", ""]);
    format!("{}{side}", String::from_iter(rows.iter().map(|row| row.concat() + "\n")))
}

fn text(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

fn quest(Record { game, names, date, result, .. }: &Record) -> String {
    let (mut turns, mut due) = (Vec::new(), game.start().side());
    for played in game.moves() {
        turns.extend((played.colour != due).then(|| json!({"m": "-"})));
        turns.push(json!({"t": 100, "m": played.square.to_string()}));
        due = played.colour.opposite();
    }
    let verdict = |loser| if Some(loser) == game.turn() { "LOSE" } else { "WIN" };
    turns.extend(result.map(|result| match result {
        Outcome::Resigned(loser) => json!({"s": format!("{}:RESIGN", verdict(loser))}),
        Outcome::TimedOut(loser) => json!({"s": format!("{}:TIMEUP", verdict(loser))}),
        _ => json!({"s": "DRAW"}),
    }));
    let start = text(Some(game.start()).filter(|&it| it != Position::start(Size::Eight)));
    let players = [&names.dark, &names.light].map(|name| json!({"name": name}));
    json!({"created": text(*date), "players": players, "position": {"moves": turns, "startPos": start}}).to_string()
}

fn own_json(Record { game, names, title, date, result, .. }: &Record) -> String {
    let (size, start, moves) = (game.size(), game.unusual_start(), game.transcript());
    let (date, result) = (text(*date), text(*result));
    json!({"size": size, "start": start, "moves": moves, "names": names, "title": title, "date": date, "result": result}).to_string()
}

fn sgf(Record { game, names, title, date, result, .. }: &Record) -> String {
    let letters =
        |at: Square| String::from_iter([at.column(), at.row()].map(|it| char::from(b'a' + it)));
    let letter = |colour| mark(Some(colour), ["B", "W", ""]);
    let set_up = |at| format!("A{}[{}]", mark(game.start().disc(at), ["B", "W", "E"]), letters(at));
    let moves =
        game.moves().iter().map(|it| format!(";{}[{}]", letter(it.colour), letters(it.square)));
    let result = result.map(|result| match result {
        Outcome::Resigned(loser) => format!("{}+R", letter(loser.opposite())),
        Outcome::TimedOut(loser) => format!("{}+T", letter(loser.opposite())),
        _ => "0".into(),
    });
    let values = [
        ("PB", &names.dark),
        ("PW", &names.light),
        ("EV", title),
        ("DT", &date.map(|it| it.to_string())),
        ("RE", &result),
    ];
    let values =
        String::from_iter(values.map(|(name, value)| format!("{name}[{}]", text(value.as_ref()))));
    let (size, discs, side) =
        (game.size(), rows(game.size(), set_up).concat().concat(), letter(game.start().side()));
    format!("(;GM[2]SZ[{size}]{values}{discs}PL[{side}]{})", String::from_iter(moves))
}

/// With its header, which a spreadsheet may repeat.
fn csv(Record { game, names, title, date, result, .. }: &Record, delimiter: &str) -> String {
    let quoted =
        |value: &Option<String>| format!("\"{}\"", text(value.as_ref()).replace('"', "\"\""));
    let header = ["White", "Moves", "Black", "Start", "Event", "Date", "Result"];
    let row = [
        quoted(&names.light),
        game.transcript(),
        quoted(&names.dark),
        game.start().to_string(),
        quoted(title),
        text(*date),
        text(*result),
    ];
    format!("{}\n{}", header.join(delimiter), row.join(delimiter))
}

fn check(files: &[&[u8]], expected: &[Record]) -> Result<(), TestCaseError> {
    let shown = String::from_utf8_lossy(files[0]);
    let files = Vec::from_iter(files.iter().map(|bytes| File { name: "", bytes }));
    let found = Reader::default().read_files(&files).map(|reading| reading.records);
    let told = |all: &[Record]| {
        Vec::from_iter(all.iter().map(|it| {
            (
                crate::told(std::slice::from_ref(it)),
                it.game.size(),
                it.names.clone(),
                it.title.clone(),
                it.date,
                it.result,
                it.warning.clone().filter(|warning| *warning != Warning::OneOrSeveral),
            )
        }))
    };
    prop_assert_eq!(found.map(|it| told(&it)), Ok(told(expected)), "\n{}", shown);
    Ok(())
}

proptest! {
    #![proptest_config(seeded(std::env::var("OUTFLANK_CASES").map_or(150, |cases| cases.parse().unwrap())))]

    #[test]
    fn games_come_back_from_every_form(records in prop::collection::vec(records(), 1..5)) {
        for (form, holds, write) in FORMS {
            let suited = records.iter().filter_map(|record| Some((write(record), kept(record, holds)?)));
            let (parts, mut expected): (Vec<_>, Vec<_>) = suited.unzip();
            if form == "named opening" {
                expected.iter_mut().for_each(|it| it.title = Some("Long Lane".into()));
            }
            if !parts.is_empty() {
                check(&[parts.join("\n").as_bytes()], &expected)?;
            }
        }
    }

    #[test]
    fn games_come_back_from_wthor(games in prop::collection::vec(games(), 1..20)) {
        let is_usual = |game: &Game| game.start() == Position::start(Size::Eight) && game.is_over();
        let games = Vec::from_iter(games.into_iter().filter(is_usual));
        let expected = Vec::from_iter(games.iter().map(|game| {
            let mut record = Record::from(game.clone());
            record.names = Names { dark: Some("Zoé".into()), light: Some("Bob".into()) };
            (record.title, record.date) = (Some("Open".into()), "2026".parse().ok());
            record
        }));
        if !games.is_empty() {
            let lists = [wthor_list(20, &["", "Zoé", "Bob"]), wthor_list(26, &["", "Open"])];
            check(&[&wthor_of(&games), &lists[0], &lists[1]], &expected)?;
        }
    }
}
