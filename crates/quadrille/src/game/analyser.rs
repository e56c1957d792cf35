//! Hints and game review. A hint is what the puzzle's solver would play, and a review compares each
//! move of a game with the hint at that point.

use std::sync::Arc;
use std::time::Duration;

use super::history::Game;
use super::position::{Move, Position};
use crate::control::{Control, Progress, Stopped};
use crate::monocycle::{self, Rules};
use crate::platform::clock::Instant;
use crate::sliding::{self, Effort, Metric};
use crate::twenty48::{self, Advice};

/// How long a hint may take on a sliding board larger than 4×4.
const SLIDING_TIME_LIMIT: Duration = Duration::from_millis(400);

/// Two 2048 moves whose values are closer than this are equally good.
const LEAST_LOSS: f64 = 0.0001;

/// The three solvers, for any [`Position`].
///
/// ```
/// use quadrille::Control;
/// use quadrille::game::{Analyser, Game, Position};
/// use quadrille::twenty48::{Level, Solver};
///
/// let mut analyser = Analyser::new(Solver::new(Level::default()), Default::default());
/// let mut game = Game::new(Position::monocycle((9, 9), 1)?, 1);
/// for chosen in analyser.hint(game.position(), &Control::new()).moves {
///     game.play(chosen);
/// }
/// assert!(game.position().is_won() && analyser.review(&game, &Control::new())?.is_empty());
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

/// A move that was worse than the solver's.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Lapse {
    /// The number of moves that were made before it.
    pub after: usize,
    /// What the player did.
    pub chosen: Move,
    /// What the solver would have done.
    pub better: Move,
    /// What it cost: value in 2048, and otherwise moves or time.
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

    /// The made moves that were worse than the solver's, the worst first. It reports each move
    /// to `control` once it has looked at it.
    ///
    /// # Errors
    /// If `control` stops it.
    pub fn review(&mut self, game: &Game, control: &Control) -> Result<Vec<Lapse>, Stopped> {
        let metric = std::mem::take(&mut self.metric);
        let lapses = self.lapses(game, control);
        self.metric = metric;
        lapses
    }

    fn lapses(&mut self, game: &Game, control: &Control) -> Result<Vec<Lapse>, Stopped> {
        let mut position = game.start().clone();
        let mut lapses = Vec::new();
        let mut hint = self.hint(&position, control);
        for (after, step) in game.steps()[..game.made()].iter().enumerate() {
            position.apply(*step);
            let chosen = step.chosen;
            let better = hint.moves.first().copied();
            if better == Some(chosen) && hint.advice.is_none() {
                hint.moves.remove(0);
            } else {
                let next = self.hint(&position, control);
                if let Some(better) = better {
                    let loss = loss(&hint, chosen, &next);
                    let is_exact = hint.is_optimal && next.is_optimal;
                    lapses.extend((loss >= LEAST_LOSS).then_some(Lapse {
                        after,
                        chosen,
                        better,
                        loss,
                        is_exact,
                    }));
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

/// What playing `chosen` cost, given the hints `before` and `after` it.
fn loss(before: &Hint, chosen: Move, after: &Hint) -> f64 {
    let value = |way: Move| match (before.advice, way) {
        (Some(advice), Move::Slide(direction)) => advice.value(direction),
        _ => None,
    };
    match (value(before.moves[0]), value(chosen)) {
        (Some(best), Some(chosen)) => best - chosen,
        _ => 1.0 + after.moves.len() as f64 - before.moves.len() as f64,
    }
}
