//! Hints and game review. A hint is what the puzzle's solver would play, and a review compares each
//! move of a game with the hint at that point.

use std::sync::Arc;
use std::time::Duration;

use super::history::Game;
use super::position::{Move, Position};
use crate::control::{Control, Progress, Stopped};
use crate::grid::Direction;
use crate::monocycle::{self, Rules};
use crate::platform::clock::Instant;
use crate::sliding::{self, Effort, Metric};
use crate::twenty48::{self, Advice};

/// How long a hint may take on a sliding board larger than 4×4.
const SLIDING_TIME_LIMIT: Duration = Duration::from_millis(400);

/// The three solvers, for any [`Position`].
///
/// ```
/// use quadrille::Control;
/// use quadrille::game::{Analyser, Game, Position, Review};
/// use quadrille::twenty48::{Level, Solver};
///
/// let mut analyser = Analyser::new(Solver::new(Level::default()), Default::default());
/// let mut game = Game::new(Position::monocycle((9, 9), 1)?, 1);
/// for chosen in analyser.hint(game.position(), &Control::new()).moves {
///     game.play(chosen);
/// }
/// assert!(game.position().is_won());
/// assert_eq!(analyser.review(&game, &Control::new())?, Review::Lapses(Vec::new()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Analyser {
    twenty48: twenty48::Solver,
    sliding: Arc<sliding::Solver>,
    monocycle: monocycle::Solver,
    metric: Metric,
    cost: (u64, Duration),
}

/// What a solver would do.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Hint {
    /// The whole way to the goal, or the next move of 2048. It is empty if play has ended, or the
    /// goal is out of reach.
    pub moves: Vec<Move>,
    /// Whether the moves are proved to be a shortest solution. It is always false in 2048.
    pub is_optimal: bool,
    /// In 2048, the value of each move.
    pub advice: Option<Advice>,
}

/// What a solver makes of a game's moves.
#[derive(Clone, Debug, PartialEq)]
pub enum Review {
    /// Of the sliding puzzle or a maze: the moves that were worse than the solver's, the worst first.
    Lapses(Vec<Lapse>),
    /// Of 2048.
    Twenty48(twenty48::Review),
}

/// A move that made the way to the goal longer.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Lapse {
    /// The number of moves that were made before it.
    pub after: usize,
    /// What the player did.
    pub chosen: Move,
    /// What the solver would have done.
    pub better: Move,
    /// What it cost, in moves or in time.
    pub loss: f64,
    /// Whether the loss is proved. If not, it is an estimate.
    pub is_exact: bool,
}

impl Analyser {
    /// An analyser with these solvers. The sliding one keeps its tables, so analysers should share it.
    pub fn new(twenty48: twenty48::Solver, sliding: Arc<sliding::Solver>) -> Self {
        let monocycle = monocycle::Solver::new(Rules::default());
        Self { twenty48, sliding, monocycle, metric: Metric::Single, cost: Default::default() }
    }

    /// An analyser whose hints for sliding boards are shortest in this `metric`. They still list every
    /// step, and a review still counts single moves.
    #[must_use]
    pub fn in_metric(self, metric: Metric) -> Self {
        Self { metric, ..self }
    }

    /// The nodes that the last hint searched, which are 0 in 2048, and the time that it took.
    pub fn cost(&self) -> (u64, Duration) {
        self.cost
    }

    /// The best moves from `position`. A long search reports its progress to `control`. If that
    /// stops it, the best moves so far are returned.
    pub fn hint(&mut self, position: &Position, control: &Control) -> Hint {
        let start = Instant::now();
        let mut nodes = 0;
        let hint = match position {
            Position::Twenty48(state) => {
                let advice = self.twenty48.advise(state.board()).expect("the state is playable");
                let moves = advice.best().map(Move::Slide).into_iter().collect();
                Hint { moves, is_optimal: false, advice: Some(advice) }
            }
            Position::Sliding(state) => {
                let puzzle = state.puzzle().in_metric(self.metric);
                let solution =
                    self.sliding.solve_with(&puzzle, Effort::Within(SLIDING_TIME_LIMIT), control);
                nodes = solution.as_ref().map_or(0, sliding::Solution::nodes);
                solution.map_or_else(
                    |_| Hint::default(),
                    |solution| Hint {
                        moves: solution.moves().iter().copied().map(Move::Slide).collect(),
                        is_optimal: solution.is_optimal(),
                        advice: None,
                    },
                )
            }
            Position::Monocycle(state) => {
                let route = self.monocycle.solve(state.maze(), state.pose(), state.goal());
                nodes = self.monocycle.nodes();
                route.expect("the state is a valid query").map_or_else(Hint::default, |route| {
                    Hint {
                        moves: route.actions().iter().copied().map(Move::Ride).collect(),
                        is_optimal: true,
                        advice: None,
                    }
                })
            }
        };
        self.cost = (nodes, start.elapsed());
        hint
    }

    /// Reviews the moves that are made. It reports each to `control` once it has looked at it.
    ///
    /// # Errors
    /// If `control` stops it.
    pub fn review(&mut self, game: &Game, control: &Control) -> Result<Review, Stopped> {
        if let Position::Twenty48(_) = game.start() {
            let review = twenty48::Review::of(&mut self.twenty48, boards_and_moves(game), control);
            return review.map(Review::Twenty48);
        }
        let metric = std::mem::take(&mut self.metric);
        let lapses = self.lapses(game, control);
        self.metric = metric;
        lapses.map(Review::Lapses)
    }

    fn lapses(&mut self, game: &Game, control: &Control) -> Result<Vec<Lapse>, Stopped> {
        let mut position = game.start().clone();
        let mut lapses = Vec::new();
        let mut hint = self.hint(&position, control);
        for (after, step) in game.steps()[..game.made()].iter().enumerate() {
            position.apply(*step);
            let chosen = step.chosen;
            let better = hint.moves.first().copied();
            if better == Some(chosen) {
                hint.moves.remove(0);
            } else {
                let next = self.hint(&position, control);
                let loss = 1.0 + next.moves.len() as f64 - hint.moves.len() as f64;
                if let Some(better) = better.filter(|_| loss > 0.0) {
                    let is_exact = hint.is_optimal && next.is_optimal;
                    lapses.push(Lapse { after, chosen, better, loss, is_exact });
                }
                hint = next;
            }
            // A search that was stopped gives a poor hint, by which no move may be judged.
            control.check()?;
            control.report(Progress::MoveReviewed);
        }
        lapses.sort_by(|a, b| b.loss.total_cmp(&a.loss));
        Ok(lapses)
    }
}

/// Each board of a game of 2048 up to the present one, with the move that was made on it.
fn boards_and_moves(game: &Game) -> impl Iterator<Item = (twenty48::Board, Option<Direction>)> {
    let mut steps = game.steps()[..game.made()].iter();
    game.positions(0..game.made() + 1).filter_map(move |position| {
        let Position::Twenty48(state) = &position else { return None };
        Some((state.board().clone(), steps.next().and_then(|step| position.way_of(step.chosen))))
    })
}
