use outflank_engine::{Game, Size};

use super::*;

/// The telling positions of one game. The values are made up, and fall by two discs a move.
fn choices(rank: usize, ms: impl Fn(usize) -> u32) -> Vec<Choice> {
    let (mut game, mut choices) = (Game::new(Size::Eight), Vec::new());
    while game.turn().is_some() {
        let (position, ply) = (game.position(), game.moves().len());
        let squares = Vec::from_iter(position.legal_moves());
        if ply % 2 == 0 && is_telling(position) {
            let values = squares.iter().zip(0..).map(|(square, at)| (*square, -2.0 * at as f32));
            let played = squares[rank.min(squares.len() - 1)];
            choices.push(Choice { position, values: values.collect(), played, ms: ms(ply) });
        }
        game.play(squares[ply % squares.len()]).unwrap();
    }
    choices
}

fn uneven(ply: usize) -> u32 {
    [1000, 3000, 20_000][ply % 3]
}

#[test]
fn best_moves_count_against_a_player_and_mistakes_for_them() {
    let (copied, human) = (weigh(&choices(0, uneven), None), weigh(&choices(2, uneven), None));
    assert_eq!((copied.lost, copied.best), (0.0, copied.moves));
    assert!(copied.weight > 3.0 && human.weight < 0.0 && human.lost > 3.0, "{copied:?} {human:?}");
    assert!(weigh(&choices(0, uneven), Some(1200)).weight_alone > copied.weight_alone);
}

#[test]
fn steady_times_only_add_to_what_the_moves_suggest() {
    assert!(weigh(&choices(0, |_| 5000), None).time_weight > 0.0);
    for game in [choices(2, |_| 5000), choices(0, |_| 500), choices(0, uneven), choices(0, |_| 0)] {
        assert_eq!(weigh(&game, None).time_weight, 0.0);
    }
}

#[test]
fn two_perfect_games_flag_nobody_and_an_honest_past_hides_nothing() {
    let games = |weights: &[f32]| {
        Vec::from_iter(weights.iter().map(|&weight| Evidence { weight, ..Evidence::default() }))
    };
    assert!(!is_suspect(&vec![weigh(&choices(0, |_| 5000), None); 2]));
    assert!(is_suspect(&games(&[5.0, 5.0, 5.0, -5.0, -5.0, -5.0])));
    assert!(!is_suspect(&games(&[-5.0, 5.0, 5.0, 5.0])));
}

#[test]
fn the_opening_and_unsound_values_say_nothing() {
    assert!(!is_telling(Game::new(Size::Eight).position()));
    let mut unsound = choices(0, uneven);
    unsound.iter_mut().for_each(|choice| choice.values[1].1 = f32::NAN);
    assert_eq!(weigh(&unsound, None), Evidence::default());
}
