//! The review of a game: the chance of the next tile over its course, the few mistakes that mattered,
//! and what lost it. This file asks the solver about each move, and `mistakes` judges the figures.

mod mistakes;

use super::board::Board;
use super::solver::Solver;
use crate::control::{Control, Progress, Stopped};
use crate::grid::Direction;
use mistakes::Turn;
pub use mistakes::{Ending, Mistake};

/// What the solver makes of a game.
///
/// Its figures are chances of the next tile. Where the solver has none, as on other sizes than 4×4,
/// they are [values](super::Advice::value), and there are no tiles.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    chances: Vec<f64>,
    tiles: Vec<(usize, u64)>,
    /// The one that lost the game, and then the costliest first.
    mistakes: Vec<Mistake>,
    ending: Ending,
}

impl Review {
    /// How many mistakes a review lists, unless it is asked for another number.
    pub const USUAL_MISTAKES: usize = 10;

    /// Reviews playable boards, each with the legal move that was made on it. The last has no move.
    pub(crate) fn of(
        solver: &mut Solver,
        boards: impl Iterator<Item = (Board, Option<Direction>)>,
        control: &Control,
    ) -> Result<Self, Stopped> {
        let mut by_value = Vec::new();
        let mut by_chance = Some(Vec::new());
        let mut is_over = false;
        for (board, made) in boards {
            control.check()?;
            let advice = solver.advise(&board).expect("the board is playable");
            let Some(better) = advice.best() else {
                is_over = true;
                break;
            };
            // The last position counts as one in which the advice is followed.
            let chosen = made.unwrap_or(better);
            let [before, after] =
                [better, chosen].map(|way| advice.value(way).expect("the move is legal"));
            let turn = Turn { chosen, better, loss: before - after, tile: None, before, after };
            by_value.push(turn);
            by_chance = by_chance.and_then(|mut turns| {
                let chances = advice.chances()?;
                let (before, after) = (chances.advised(), chances.after(chosen)?);
                turns.push(Turn { tile: Some(chances.tile()), before, after, ..turn });
                Some(turns)
            });
            if made.is_some() {
                control.report(Progress::MoveReviewed);
            }
        }
        let turns = by_chance.unwrap_or(by_value);
        let (mistakes, ending) = mistakes::judge(&turns, is_over);
        let chances = turns.iter().map(|turn| turn.before).chain(is_over.then_some(0.0)).collect();
        let mut tiles = Vec::from_iter((0..).zip(turns.iter().filter_map(|turn| turn.tile)));
        tiles.dedup_by_key(|&mut (_, tile)| tile);
        Ok(Self { chances, tiles, mistakes, ending })
    }

    /// The chance at the start and after each move, for someone who follows the advice from there.
    pub fn chances(&self) -> &[f64] {
        &self.chances
    }

    /// Each tile that the chances are for, with the number of moves from which on they are.
    pub fn tiles(&self) -> &[(usize, u64)] {
        &self.tiles
    }

    /// The number of mistakes that mattered.
    pub fn mistake_count(&self) -> usize {
        self.mistakes.len()
    }

    /// The `most` costliest mistakes, in the order of the game. The one that lost it counts as the
    /// costliest.
    pub fn mistakes(&self, most: usize) -> Vec<Mistake> {
        let mut worst = Vec::from_iter(self.mistakes.iter().take(most).cloned());
        worst.sort_by_key(|mistake| mistake.made);
        worst
    }

    /// What lost the game, if it is lost.
    pub fn ending(&self) -> Ending {
        self.ending
    }
}

#[cfg(test)]
mod tests;
