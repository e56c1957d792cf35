//! A person's own moves: reads them, and plays them on a board.

use std::iter;

use super::board::Board;
use super::metric::Metric;
use super::moves::Notation;
use super::notation::Tile;
use super::shorten::shortened;
use crate::grid::{Cell, Direction};
use crate::message;
use crate::message::Message;
use crate::text::grids::ascii_twin;
use crate::text::quoted;

/// Moves as a person has written them.
///
/// ```
/// use quadrille::sliding::{Boards, Metric, Moves, Notation, Order};
///
/// let board = Boards::new("1 2 3/0 4 6/7 5 8".as_bytes(), None).next().unwrap()?;
/// let goal = board.sorted(Order::GapLast);
/// let attempt = Moves::read("R U D D R", Notation::Gap)?.play(&board, &goal, Metric::Single)?;
/// assert!(attempt.solves);
/// assert_eq!((attempt.length, attempt.shortened), (5, Some((3, "RDR".into()))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Moves {
    notation: Notation,
    /// Each move with its text.
    moves: Vec<(Move, String)>,
}

#[derive(Clone, Copy, Debug)]
enum Move {
    /// So many steps of the gap.
    Steps(Direction, usize),
    Push(Tile),
}

/// The board after the legal moves, their steps, and the index of the first illegal move.
type Played = (Board<Tile>, Vec<Direction>, Option<usize>);

/// What came of a person's moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attempt {
    /// Whether all moves are legal and end on the goal.
    pub solves: bool,
    /// The number of moves in the metric, up to any illegal one.
    pub length: usize,
    /// The first illegal move: its number among those that are written, from 1, and its text.
    pub illegal: Option<(usize, String)>,
    /// If the moves fail, the notation that turns their letters round and in which they succeed.
    pub solves_as: Option<Notation>,
    /// If the moves are legal and have detours, the length and the text of fewer moves to the same end.
    pub shortened: Option<(usize, String)>,
}

impl Moves {
    /// Reads `text`. Letters may be in either case and have counts, and spaces and commas are skipped.
    ///
    /// # Errors
    /// If a part of `text` is no move in this `notation`.
    pub fn read(text: &str, notation: Notation) -> Result<Self, Message> {
        let text = String::from_iter(text.chars().map(ascii_twin));
        let is_skipped = |sign: char| sign.is_whitespace() || ",;[]'\"".contains(sign);
        // The moves of UVa 227 end in a zero.
        let mut rest = text.trim_matches(is_skipped);
        rest = rest.strip_suffix('0').filter(|_| notation == Notation::Uva227).unwrap_or(rest);
        let mut moves = Vec::new();
        while let Some(first) = rest.chars().next() {
            let has_digits = notation != Notation::Numbers || first.is_ascii_digit();
            let after = rest[first.len_utf8()..]
                .trim_start_matches(|sign: char| has_digits && sign.is_ascii_digit());
            let word = &rest[..rest.len() - after.len()];
            let Some(found) = Move::read(word, notation) else {
                let (number, found) = (moves.len() + 1, quoted(word));
                return Err(message!("input-no-move", number, found, notation = notation.name()));
            };
            moves.push((found, word.to_owned()));
            rest = after.trim_start_matches(is_skipped);
        }
        Ok(Self { notation, moves })
    }

    /// Plays the moves on `board`, which should become `goal`.
    ///
    /// # Errors
    /// If a move names a tile of which several could be pushed.
    pub fn play(
        &self,
        board: &Board<Tile>,
        goal: &Board<Tile>,
        metric: Metric,
    ) -> Result<Attempt, Message> {
        let (end, steps, illegal) = self.apply(board, metric, false)?;
        let solves = illegal.is_none() && end == *goal;
        let other = match self.notation {
            _ if solves => None,
            Notation::Gap if self.moves.iter().any(|(_, text)| text.len() > 1) => {
                Some(Notation::Compact)
            }
            Notation::Gap => Some(Notation::Tile),
            Notation::Tile | Notation::Compact => Some(Notation::Gap),
            Notation::Numbers | Notation::Uva227 => None,
        };
        let solves_as = other.filter(
            |_| matches!(self.apply(board, metric, true), Ok((end, _, None)) if end == *goal),
        );
        let length = metric.split(&steps).count();
        let shortened = (illegal.is_none() && solves_as.is_none())
            .then(|| shortened(board, &steps))
            .map(|steps| (metric.split(&steps).count(), self.notation.spell(board, &steps, metric)))
            .filter(|&(shorter, _)| shorter < length);
        let illegal = illegal.map(|index| (index + 1, self.moves[index].1.clone()));
        Ok(Attempt { solves, length, illegal, solves_as, shortened })
    }

    fn apply(
        &self,
        board: &Board<Tile>,
        metric: Metric,
        is_turned: bool,
    ) -> Result<Played, Message> {
        let (mut board, mut steps) = (board.clone(), Vec::new());
        for (index, (found, text)) in self.moves.iter().enumerate() {
            let runs = match *found {
                Move::Steps(way, count) => {
                    let way = if is_turned { way.opposite() } else { way };
                    Vec::from_iter(line(&board, way).nth(count - 1).map(|_| (way, count)))
                }
                Move::Push(tile) => pushes(&board, tile, metric),
            };
            let (way, count) = match runs[..] {
                [] => return Ok((board, steps, Some(index))),
                [run] => run,
                _ => {
                    return Err(message!(
                        "input-which-tile",
                        number = index + 1,
                        found = quoted(text)
                    ));
                }
            };
            for _ in 0..count {
                board.slide(way).expect("the run is on the board");
                steps.push(way);
            }
        }
        Ok((board, steps, None))
    }
}

impl Move {
    fn read(word: &str, notation: Notation) -> Option<Self> {
        let first = word.chars().next()?.to_ascii_uppercase();
        if notation == Notation::Numbers {
            let number = word.parse().ok().filter(|&number| number > 0).map(Tile::Number);
            return number
                .or(first.is_ascii_uppercase().then_some(Tile::Letter(first)))
                .map(Self::Push);
        }
        let way = Direction::ALL[notation.letters().iter().position(|&letter| letter == first)?];
        let count = if word.len() == 1 { 1 } else { word[1..].parse().ok()? };
        (count > 0).then_some(Self::Steps(way, count))
    }
}

/// The cells from the gap to the edge.
fn line(board: &Board<Tile>, way: Direction) -> impl Iterator<Item = Cell> {
    iter::successors(Some(board.gap()), move |cell| {
        cell.neighbour(way, board.width(), board.height())
    })
    .skip(1)
}

/// The runs of steps that pushing a `tile` can mean. Where tiles move singly, one beside the gap is
/// meant before any farther away.
fn pushes(board: &Board<Tile>, tile: Tile, metric: Metric) -> Vec<(Direction, usize)> {
    let is_named = |&(cell, _): &(Cell, usize)| {
        board.tiles()[cell.row * board.width() + cell.col] == Some(tile)
    };
    let along =
        |way| line(board, way).zip(1..).filter(is_named).map(move |(_, count)| (way, count));
    let mut runs = Vec::from_iter(Direction::ALL.into_iter().flat_map(along));
    if metric == Metric::Single && runs.iter().any(|&(_, count)| count == 1) {
        runs.retain(|&(_, count)| count == 1);
    }
    runs
}

impl Attempt {
    /// What came of the moves in a sentence, beside a solution of `ours` moves if there is one.
    pub fn message(&self, ours: Option<usize>) -> Message {
        let length = self.length;
        match (&self.illegal, ours.filter(|_| self.solves)) {
            (Some((number, text)), _) => {
                message!("result-own-illegal", number = *number, found = quoted(text))
            }
            (None, None) => message!("result-own-unsolved", length),
            (None, Some(ours)) if length > ours => {
                message!("result-own-longer", length, more = length - ours)
            }
            (None, Some(ours)) if length < ours => {
                message!("result-own-shorter", length, fewer = ours - length)
            }
            (None, Some(_)) => message!("result-own-equal", length),
        }
    }
}
