//! The weights at full precision, and how a sample moves them.

use outflank_engine::training::{Shape, Terms, UNIT};

/// A row has a lane for each phase, and counts its samples in the last.
const LANES: usize = 32;
const COUNT: usize = LANES - 1;
const LARGEST: f32 = i8::MAX as f32 * UNIT;

pub(crate) struct Model {
    /// The rows, and then the other weights. In discs.
    pub(crate) values: Vec<f32>,
    rows: usize,
    /// For each phase, how far a step there carries to each of the others. Most patterns are too
    /// rare to be learnt in every phase apart.
    spread: Vec<[f32; LANES]>,
}

impl Model {
    pub(crate) fn new(shape: &Shape) -> Self {
        let phases = shape.phases();
        let carry = |from: usize, to: usize| {
            let stages = (from / 2).abs_diff(to / 2) as f32 * 30.0 / phases as f32;
            let parity = if from % 2 == to % 2 { 1.0 } else { 0.75 };
            let near =
                0.55 * (-stages * stages / 3.0).exp() + 0.45 * (-stages * stages / 40.0).exp();
            if to < phases { parity * near } else { 0.0 }
        };
        let spread = (0..phases).map(|from| std::array::from_fn(|to| carry(from, to))).collect();
        Self {
            values: vec![0.0; shape.rows() * LANES + shape.others()],
            rows: shape.rows(),
            spread,
        }
    }

    /// One step of gradient descent. Gives the error before it.
    pub(crate) fn learn(&mut self, terms: &Terms, worth: f32, rate: f32) -> f32 {
        let (rows, others) = self.values.split_at_mut(self.rows * LANES);
        let rows = rows.as_chunks_mut::<LANES>().0;
        let estimate = terms.rows.iter().map(|&row| rows[row][terms.phase]).sum::<f32>()
            + terms.others.iter().map(|&at| others[at]).sum::<f32>();
        let error = worth - estimate;
        for &row in &terms.rows {
            let row = &mut rows[row];
            let count = row[COUNT];
            // A pattern that has seldom been seen learns faster.
            let step = error * rate.max(0.015 / (1.0 + count / 100.0).sqrt());
            for (weight, carry) in row.iter_mut().zip(&self.spread[terms.phase]) {
                *weight = (*weight + step * carry).clamp(-LARGEST, LARGEST);
            }
            row[COUNT] = count + 1.0;
        }
        for at in terms.others {
            others[at] = (others[at] + 2.0 * rate * error).clamp(-LARGEST, LARGEST);
        }
        error
    }

    /// As the engine holds them.
    pub(crate) fn rounded(&self) -> Vec<i8> {
        let (rows, others) = self.values.split_at(self.rows * LANES);
        let round = |weight: &f32| (weight / UNIT + 0.5f32.copysign(*weight)) as i8;
        let mut rounded = Vec::with_capacity(self.values.len());
        for weights in rows.chunks(LANES).map(|row| &row[..self.spread.len()]).chain([others]) {
            rounded.extend(weights.iter().map(round));
        }
        rounded
    }
}
