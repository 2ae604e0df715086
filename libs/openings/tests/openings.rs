//! The book and the names, against the rules and the tournament games.

use std::collections::HashSet;

use outflank_engine::{Effort, Game, Position, Size, analyse};
use outflank_openings::{Book, Key, name_of, named, successors};

fn game(transcript: &str) -> Game {
    let mut game = Game::new(Size::Eight);
    game.play_transcript(transcript).unwrap();
    game
}

#[test]
fn a_key_stands_for_a_position_in_all_its_orientations_and_never_changes() {
    let mut positions = vec![Position::start(Size::Eight)];
    for _ in 0..5 {
        positions = positions.into_iter().flat_map(successors).map(|(_, next)| next).collect();
    }
    let pairs = HashSet::<_>::from_iter(positions.iter().map(|&it| (Key::of(it), it.canonical())));
    let (keys, boards): (HashSet<_>, HashSet<_>) = pairs.iter().copied().unzip();
    assert_eq!([keys.len(), boards.len()], [pairs.len(); 2]);
    assert_eq!(Key::of(game("f5d6").position()), Key(-896_385_719_759_358_104));
}

#[test]
fn a_name_holds_in_any_orientation_and_order_of_moves_until_the_next() {
    for (moves, name) in [
        ("f5", None),
        ("f5d6c3d3c4", Some("tiger")),
        ("c4e3f6e6f5", Some("tiger")),
        ("f5d6c4d3c3", Some("tiger")),
        ("f5d6c3d3c4f4", Some("tiger")),
        ("f5d6c3d3c4f4f6", Some("stephenson")),
    ] {
        assert_eq!(name_of(&game(moves)).map(|it| it.id), name, "{moves}");
    }
    let keys = HashSet::<_>::from_iter(named().iter().map(|it| Key::of(it.line.position())));
    assert!(keys.len() == named().len() && keys.len() >= 50);
}

#[test]
fn the_book_is_small_has_every_named_line_and_agrees_with_a_search() {
    let book = Book::built_in();
    assert!(book.pack().len() <= 2_000_000);
    assert!(Book::unpack(&book.pack()).as_ref() == Some(book));
    assert!(Book::unpack(&book.pack()[..1000]).is_none());
    for opening in named() {
        let position = opening.line.position();
        let moves = book.moves(position).expect(opening.id);
        assert_eq!(moves.len(), position.legal_moves().len());
        let searched = analyse(position, Effort::Thorough).moves[0].margin;
        assert!((moves[0].1 - searched).abs() <= 5.0, "{}: {moves:?}, {searched}", opening.id);
    }
}

/// It needs the games in the folder that `OUTFLANK_CORPUS` names, and prints its figure with `--nocapture`.
#[test]
fn the_book_has_the_first_ten_moves_of_most_tournament_games() {
    let Some(folder) = std::env::var_os("OUTFLANK_CORPUS").filter(|it| !it.is_empty()) else {
        return;
    };
    let text = std::fs::read_to_string(std::path::Path::new(&folder).join("tournament-games.tsv"))
        .unwrap();
    let games =
        Vec::from_iter(text.lines().skip(1).map(|row| game(row.split('\t').next().unwrap())));
    let is_covered =
        |game: &&Game| (0..10).all(|ply| Book::built_in().has(game.after(ply).position()));
    let covered = games.iter().filter(is_covered).count();
    println!("{covered} of {} games, with {} positions", games.len(), Book::built_in().positions());
    assert!(covered * 10 >= games.len() * 9);
}
