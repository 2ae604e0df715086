//! Fits the honest model: the table under which the moves that people played are likeliest.

use outflank_fair_play::tuning::{FEATURES, PHASES, Table, features};

use crate::games::Side;

const TERMS: usize = FEATURES.len() * PHASES.len();
/// A pull towards zero, for features that a phase hardly ever has.
const RIDGE: f64 = 2.0;
/// Newton's method has settled to far more digits than are kept by then.
const STEPS: usize = 12;

type Vector = [f64; TERMS];

/// A multinomial logit, rounded to hundredths.
pub(crate) fn fit(sides: &[Side]) -> Table {
    let flat = |table: &Table| std::array::from_fn(|at| f64::from(table.as_flattened()[at]));
    let choices: Vec<(Vec<Vector>, usize)> = (sides.iter().flat_map(|side| &side.choices))
        .filter_map(|choice| {
            let played = choice.values.iter().position(|one| one.0 == choice.played)?;
            Some((features(choice.position, &choice.values).iter().map(flat).collect(), played))
        })
        .collect();

    let mut worth = [0.0; TERMS];
    for _ in 0..STEPS {
        let mut slope = worth.map(|worth| -RIDGE * worth);
        let mut curvature = [[0.0; TERMS]; TERMS];
        (0..TERMS).for_each(|at| curvature[at][at] = RIDGE);
        for (moves, played) in &choices {
            let odds: Vec<f64> = moves.iter().map(|one| dot(one, &worth).exp()).collect();
            let total: f64 = odds.iter().sum();
            let mut mean = [0.0; TERMS];
            moves.iter().zip(&odds).for_each(|(one, odds)| add(&mut mean, odds / total, one));
            add(&mut slope, 1.0, &moves[*played]);
            add(&mut slope, -1.0, &mean);
            for (&(mut apart), odds) in moves.iter().zip(&odds) {
                add(&mut apart, -1.0, &mean);
                for (row, by) in curvature.iter_mut().zip(apart).filter(|(_, by)| *by != 0.0) {
                    add(row, by * odds / total, &apart);
                }
            }
        }
        add(&mut worth, 1.0, &solve(curvature, slope));
    }
    let rounded = |at: usize| (worth[at] * 100.0).round() as f32 / 100.0 + 0.0;
    std::array::from_fn(|row| std::array::from_fn(|phase| rounded(row * PHASES.len() + phase)))
}

/// Gauss-Jordan elimination. The matrix is positive definite, so no rows need be swapped.
fn solve(mut matrix: [Vector; TERMS], mut right: Vector) -> Vector {
    for pivot in 0..TERMS {
        let pivot_row = matrix[pivot];
        for row in (0..TERMS).filter(|&row| row != pivot) {
            let by = -matrix[row][pivot] / pivot_row[pivot];
            add(&mut matrix[row], by, &pivot_row);
            right[row] += by * right[pivot];
        }
    }
    std::array::from_fn(|at| right[at] / matrix[at][at])
}

fn dot(one: &Vector, other: &Vector) -> f64 {
    one.iter().zip(other).map(|(a, b)| a * b).sum()
}

fn add(sum: &mut Vector, by: f64, other: &Vector) {
    sum.iter_mut().zip(other).for_each(|(sum, other)| *sum += by * other);
}
