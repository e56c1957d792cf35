//! Run-length encoding of moves, as in `R2D3`.

use super::metric::Metric;
use crate::grid::Direction;

/// The letters of `moves`, with a count in place of each repetition.
///
/// ```
/// use quadrille::Direction::{Down, Right};
///
/// assert_eq!(quadrille::sliding::compact(&[Right, Right, Down]), "R2D");
/// ```
pub fn compact(moves: &[Direction]) -> String {
    let mut text = String::new();
    for run in Metric::Multi.split(moves) {
        text.push(run[0].letter());
        if run.len() > 1 {
            text += &run.len().to_string();
        }
    }
    text
}

/// The moves that `text` spells, with counts or without. It is `None` if `text` is anything else,
/// or has more than `most` steps.
///
/// ```
/// use quadrille::Direction::{Down, Right};
/// use quadrille::sliding::read_moves;
///
/// assert_eq!(read_moves("R2D", 10), Some(vec![Right, Right, Down]));
/// assert_eq!(read_moves("R11", 10), None);
/// ```
pub fn read_moves(mut text: &str, most: usize) -> Option<Vec<Direction>> {
    let mut moves = Vec::new();
    while let Some(letter) = text.chars().next() {
        let way = Direction::from_letter(letter)?;
        let rest = &text[1..];
        text = rest.trim_start_matches(|next: char| next.is_ascii_digit());
        let digits = &rest[..rest.len() - text.len()];
        let count = if digits.is_empty() { 1 } else { digits.parse().ok()? };
        (1..=most - moves.len()).contains(&count).then_some(())?;
        moves.try_reserve(count).ok()?;
        moves.resize(moves.len() + count, way);
    }
    Some(moves)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn what_is_written_is_read_back_and_nothing_else() {
        let mut random = Random::new(3);
        for runs in 0..40 {
            let run = |_| vec![random.pick(&Direction::ALL); random.between(1, 12)];
            let moves: Vec<_> = (0..runs).flat_map(run).collect();
            assert_eq!(read_moves(&compact(&moves), moves.len()), Some(moves));
        }
        for text in ["2R", "R0", "R-1", "R 2", "右2", "R99999999999999999999", "R60D60"] {
            assert_eq!(read_moves(text, 100), None, "{text}");
        }
    }
}
