//! What the player says about one position: the value of each move, and its chance of the next tile.

use super::search::estimate::{ChanceTerms, Estimate};
use crate::grid::Direction;

/// What a search evaluated positions with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Knowledge {
    /// Learnt [`Weights`](super::Weights): for their sizes, and at 4×4 while the tiles add up to less
    /// than 2^18.
    Network,
    /// A hand-written heuristic: for all other boards.
    Heuristic,
}

/// How good each move is.
///
/// ```
/// use quadrille::Direction;
/// use quadrille::twenty48::{Board, Level, Solver};
///
/// // Only a move down changes this board.
/// let advice = Solver::new(Level::default()).advise(&Board::new(2, vec![2, 4, 0, 0])?)?;
/// assert_eq!((advice.best(), advice.value(Direction::Left)), (Some(Direction::Down), None));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    pub(super) values: [Option<f64>; 4],
    pub(super) knowledge: Knowledge,
    pub(super) estimate: Option<Estimate>,
}

impl Advice {
    /// The move of the highest value, or `None` if the game is over.
    pub fn best(&self) -> Option<Direction> {
        let highest = self.values.into_iter().flatten().reduce(f64::max)?;
        Direction::ALL.into_iter().find(|&way| self.value(way) == Some(highest))
    }

    /// A move's value from 0 to 1, or `None` if it changes nothing. With the network, that is
    /// roughly the chance of lasting the next 250 moves with no search at all.
    pub fn value(&self, direction: Direction) -> Option<f64> {
        self.values[direction as usize]
    }

    /// On 4×4, the next large tile, and the chance that someone who follows this level's advice
    /// builds it. That tile is twice the largest, and at least 2048.
    ///
    /// The chance is 0 or 1 only where that is proved. With other weights than the shipped ones,
    /// only such a chance is given. It is worked out at each call, in up to about 0.3 ms.
    pub fn next_tile(&self) -> Option<(u64, f64)> {
        let estimate = self.estimate?;
        Some((estimate.tile(), estimate.chance()?))
    }

    /// The chance of the next tile for each move, wherever [`next_tile`](Self::next_tile) gives one.
    /// It takes as long as that, and each move then takes a few microseconds.
    pub fn chances(&self) -> Option<Chances> {
        let estimate = self.estimate?;
        Some(Chances {
            values: self.values,
            best: self.best()?,
            advised: estimate.chance()?,
            estimate,
        })
    }

    /// Whether the endgame table gave the values, or the chance of the next tile counts on it.
    pub fn uses_endgame(&self) -> bool {
        self.estimate.is_some_and(|estimate| estimate.has_endgame)
    }

    /// The terms from which [`next_tile`](Self::next_tile) works out its estimate, for fitting or
    /// testing that model. It is `None` unless the network advised on 4×4 and a move is left.
    pub fn chance_terms(&self) -> Option<ChanceTerms> {
        self.estimate.map(Estimate::chance_terms)
    }

    /// The same for a legal move that is not the advised one, if that has the chance `advised`.
    pub fn other_chance_terms(&self, direction: Direction, advised: f64) -> Option<ChanceTerms> {
        let value = self.value(direction).filter(|_| self.best() != Some(direction))?;
        Some(self.estimate?.other_move(direction, value, advised).chance_terms())
    }

    /// What the values rest on.
    pub fn knowledge(&self) -> Knowledge {
        self.knowledge
    }
}

/// For each move on 4×4, the chance that someone who makes it and then follows the advice builds the
/// next large tile.
///
/// ```
/// use quadrille::Direction;
/// use quadrille::twenty48::{Board, Level, Solver};
///
/// let board = Board::new(4, vec![4, 2, 4, 2, 2, 4, 2, 4, 16, 8, 16, 8, 1024, 1024, 128, 32])?;
/// let chances = Solver::new(Level::default()).advise(&board)?.chances().unwrap();
/// assert_eq!(chances.tile(), 2048);
/// assert_eq!((chances.after(Direction::Right), chances.after(Direction::Up)), (Some(1.0), None));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chances {
    values: [Option<f64>; 4],
    best: Direction,
    advised: f64,
    estimate: Estimate,
}

impl Chances {
    /// The next large tile.
    pub fn tile(&self) -> u64 {
        self.estimate.tile()
    }

    /// The chance after the advised move.
    pub fn advised(&self) -> f64 {
        self.advised
    }

    /// The chance after a move, or `None` if that changes nothing. With other weights than the
    /// shipped ones, it is also `None` unless it is proved.
    ///
    /// It is 0 or 1 only where that is proved. It is above the advised move's only if this move makes
    /// the tile, or the advised one is proved to lose.
    pub fn after(&self, direction: Direction) -> Option<f64> {
        if direction == self.best {
            return Some(self.advised);
        }
        self.estimate.other_move(direction, self.values[direction as usize]?, self.advised).chance()
    }
}
