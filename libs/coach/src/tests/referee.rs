//! A board that knows nothing of the coach or of bitboards, to hold its claims against.

use std::num::NonZero;
use std::sync::atomic::AtomicBool;

use outflank_engine::{Position, solve};

/// A column and a row.
pub(super) type At = (i32, i32);

pub(super) struct Board {
    pub(super) side: i32,
    marks: Vec<u8>,
}

/// The exact score difference for the side to move.
pub(super) fn solved(position: Position) -> i32 {
    solve(position, NonZero::<usize>::MIN, &AtomicBool::new(false)).unwrap().margin
}

impl Board {
    pub(super) fn of(position: Position) -> Self {
        Self { side: position.size().width().into(), marks: position.to_string().into_bytes() }
    }

    pub(super) fn mark(&self, (x, y): At) -> Option<u8> {
        (x.min(y) >= 0 && x.max(y) < self.side).then(|| self.marks[(y * self.side + x) as usize])
    }

    pub(super) fn all(&self, mark: u8) -> impl Iterator<Item = At> {
        (0..self.side * self.side)
            .map(|index| (index % self.side, index / self.side))
            .filter(move |&at| self.mark(at) == Some(mark))
    }

    /// For each line that a disc there would close: what it traps, and the disc beyond.
    pub(super) fn lines(&self, at: At, mark: u8) -> Vec<(Vec<At>, At)> {
        let line = |direction: i32| {
            let step = |n: i32| (at.0 + n * (direction % 3 - 1), at.1 + n * (direction / 3 - 1));
            let end =
                (1..).find(|&n| self.mark(step(n)).is_none_or(|is| is == b'-' || is == mark))?;
            (end > 1 && self.mark(step(end)) == Some(mark))
                .then(|| ((1..end).map(step).collect(), step(end)))
        };
        (0..9).filter(|_| self.mark(at) == Some(b'-')).filter_map(line).collect()
    }

    pub(super) fn flips(&self, at: At, mark: u8) -> Vec<At> {
        self.lines(at, mark).into_iter().flat_map(|(trapped, _)| trapped).collect()
    }

    pub(super) fn moves(&self, mark: u8) -> Vec<At> {
        self.all(b'-').filter(|&at| !self.lines(at, mark).is_empty()).collect()
    }

    pub(super) fn after(&self, at: At, mark: u8) -> Self {
        let mut marks = self.marks.clone();
        for (x, y) in self.flips(at, mark).into_iter().chain([at]) {
            marks[(y * self.side + x) as usize] = mark;
        }
        Self { side: self.side, marks }
    }

    /// One for an edge, and two for a corner.
    pub(super) fn edges_at(&self, (x, y): At) -> usize {
        [x, y].iter().filter(|&&n| n == 0 || n == self.side - 1).count()
    }

    pub(super) fn is_beside_empty_corner(&self, at: At, corner: At) -> bool {
        self.edges_at(corner) == 2
            && self.mark(corner) == Some(b'-')
            && at != corner
            && (at.0 - corner.0).abs() <= 1
            && (at.1 - corner.1).abs() <= 1
    }

    /// The two squares beside this one along its edge, if it is on just one.
    pub(super) fn edge_neighbours(&self, (x, y): At) -> Option<[At; 2]> {
        let across = y == 0 || y == self.side - 1;
        let pair = if across { [(x - 1, y), (x + 1, y)] } else { [(x, y - 1), (x, y + 1)] };
        (self.edges_at((x, y)) == 1).then_some(pair)
    }

    /// Whether both of its neighbours along an edge have that mark.
    pub(super) fn is_between(&self, at: At, mark: u8) -> bool {
        self.edge_neighbours(at)
            .is_some_and(|pair| pair.map(|one| self.mark(one)) == [Some(mark); 2])
    }

    /// Whether `mark` can play there, and then stands between two of the other side's edge discs.
    pub(super) fn can_wedge(&self, at: At, mark: u8, other: u8) -> bool {
        !self.lines(at, mark).is_empty() && self.after(at, mark).is_between(at, other)
    }

    /// Whether some way of filling the rest of its edge flips this edge disc.
    pub(super) fn can_be_flipped(&self, at: At) -> bool {
        let Some([one, other]) = self.edge_neighbours(at) else { return self.edges_at(at) == 0 };
        let on_its_edge = |&(x, y): &At| if one.0 == other.0 { x == at.0 } else { y == at.1 };
        let mut plays = self.all(b'-').filter(on_its_edge).flat_map(|to| [(to, b'X'), (to, b'O')]);
        plays.any(|(to, mark)| {
            let next = self.after(to, mark);
            next.mark(at) != self.mark(at) || next.can_be_flipped(at)
        })
    }

    pub(super) fn is_joined(&self, at: At, corner: At, mark: u8) -> bool {
        let between = |n: i32, one: i32, other: i32| one.min(other) <= n && n <= one.max(other);
        let own = self
            .all(mark)
            .filter(|&(x, y)| between(x, at.0, corner.0) && between(y, at.1, corner.1));
        self.edges_at(corner) == 2
            && (at.0 == corner.0 || at.1 == corner.1)
            && own.count() as i32 == (at.0 - corner.0).abs() + (at.1 - corner.1).abs() + 1
    }
}
