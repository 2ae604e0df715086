//! The book, and its file.
//!
//! The file is a tree, written depth first from the start. A position is a byte for each legal move,
//! in reading order: seven bits of value, and a top bit that says that the position after the move
//! follows at once. A position that two lines reach is written once.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use outflank_engine::{Game, Position, Size, Square};

use crate::Key;

const FOLLOWS: u8 = 0x80;
const ZERO: f32 = 64.0;
/// Values go in half discs up to this, and in twos beyond it.
const FINE: f32 = 20.0;

/// Each position in one of its orientations, with the values of its moves in reading order.
#[derive(Debug, Default, PartialEq)]
pub struct Book(HashMap<Key, (Position, Vec<u8>)>);

impl Book {
    pub fn built_in() -> &'static Self {
        static BOOK: LazyLock<Book> = LazyLock::new(|| {
            Book::unpack(include_bytes!("../book.bin")).expect("the built-in book is whole")
        });
        &BOOK
    }

    /// How many positions have their moves valued.
    pub fn positions(&self) -> usize {
        self.0.len()
    }

    pub fn has(&self, position: Position) -> bool {
        position.size() == Size::Eight && self.0.contains_key(&Key::of(position))
    }

    /// Every legal move with its value in discs, the best first.
    pub fn moves(&self, position: Position) -> Option<Vec<(Square, f32)>> {
        let values = self.values((position.size() == Size::Eight).then(|| Key::of(position))?)?;
        let value = |(square, next)| Some((square, decode(*values.get(&Key::of(next))?)));
        let mut moves: Vec<_> = successors(position).map(value).collect::<Option<_>>()?;
        moves.sort_by(|one, other| other.1.total_cmp(&one.1));
        Some(moves)
    }

    /// By the position that each move leaves.
    fn values(&self, key: Key) -> Option<HashMap<Key, u8>> {
        let (position, values) = self.0.get(&key)?;
        Some(successors(*position).map(|(_, next)| Key::of(next)).zip(values.clone()).collect())
    }

    /// `value` is given each legal move, and the position after it and any forced pass.
    pub fn insert(&mut self, position: Position, mut value: impl FnMut(Square, Position) -> f32) {
        let entry = |(square, next)| encode(value(square, next));
        self.0.insert(Key::of(position), (position, successors(position).map(entry).collect()));
    }

    /// Leaves out what cannot be reached from the start through the book.
    pub fn pack(&self) -> Vec<u8> {
        let mut file = Vec::new();
        self.write(Position::start(Size::Eight), &mut HashSet::new(), &mut file);
        file
    }

    fn write(&self, position: Position, written: &mut HashSet<Key>, file: &mut Vec<u8>) {
        let Some(values) = self.values(Key::of(position)) else { return };
        for (_, next) in successors(position) {
            let key = Key::of(next);
            let follows = self.0.contains_key(&key) && written.insert(key);
            file.push(values[&key] | if follows { FOLLOWS } else { 0 });
            if follows {
                self.write(next, written, file);
            }
        }
    }

    /// `None` if the file is too short or too long for its tree.
    pub fn unpack(mut file: &[u8]) -> Option<Self> {
        let mut book = Self::default();
        book.read(Position::start(Size::Eight), &mut file)?;
        file.is_empty().then_some(book)
    }

    fn read(&mut self, position: Position, file: &mut &[u8]) -> Option<()> {
        let mut values = Vec::new();
        for (_, next) in successors(position) {
            let byte = *file.split_off_first()?;
            values.push(byte & !FOLLOWS);
            if byte & FOLLOWS != 0 {
                self.read(next, file)?;
            }
        }
        self.0.insert(Key::of(position), (position, values));
        Some(())
    }
}

/// Each legal move, with the position after it and any forced pass.
pub fn successors(position: Position) -> impl Iterator<Item = (Square, Position)> {
    position.legal_moves().map(move |square| {
        (square, Game::from_position(position.play(square).expect("it is legal")).position())
    })
}

fn encode(value: f32) -> u8 {
    let size = value.abs().min(64.0);
    let steps = 2.0 * size.min(FINE) + (size - FINE).max(0.0) / 2.0;
    (ZERO + steps.round().copysign(value)) as u8
}

fn decode(byte: u8) -> f32 {
    let steps = f32::from(byte) - ZERO;
    (steps.abs().min(2.0 * FINE) / 2.0 + 2.0 * (steps.abs() - 2.0 * FINE).max(0.0)).copysign(steps)
}
