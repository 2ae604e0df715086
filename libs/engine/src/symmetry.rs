//! The eight ways to turn and mirror a board.

use crate::Position;

impl Position {
    /// One position that stands for all eight orientations of this one.
    pub fn canonical(self) -> Self {
        let (side, text) = (usize::from(self.size().width()), self.to_string());
        let (squares, turn) = text.split_at(side * side);
        let image = |symmetry: u8| {
            let flip = |line, bit| if symmetry & bit == 0 { line } else { side - 1 - line };
            let square = |at| match (flip(at % side, 1), flip(at / side, 2)) {
                (column, row) if symmetry & 4 == 0 => squares.as_bytes()[row * side + column],
                (column, row) => squares.as_bytes()[column * side + row],
            };
            String::from_iter((0..side * side).map(square).map(char::from))
        };
        let least = (0..8).map(image).min().unwrap_or_default();
        (least + turn).parse().expect("a turned position is still one")
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use crate::{Position, Size};

    #[test]
    fn the_twelve_ways_to_begin_are_three_openings() {
        let after = |position: Position| {
            position.legal_moves().map(move |square| position.play(square).unwrap())
        };
        let openings = after(Position::start(Size::Eight)).flat_map(after);
        assert_eq!(HashSet::<_>::from_iter(openings.map(Position::canonical)).len(), 3);
    }
}
