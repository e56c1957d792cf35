//! The moves that a review lists.

use quadrille::game::Lapse;
use quadrille::twenty48;
use serde::Serialize;

/// A line of `replay --review`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewedMove {
    number: usize,
    r#move: &'static str,
    best: &'static str,
    loss: f64,
    exact: bool,
}

impl ReviewedMove {
    pub fn of(lapse: &Lapse) -> Self {
        Self {
            number: lapse.after + 1,
            r#move: lapse.chosen.name(),
            best: lapse.better.name(),
            loss: lapse.loss,
            exact: lapse.is_exact,
        }
    }
}

/// A reviewed move of 2048.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewedMistake {
    #[serde(flatten)]
    reviewed: ReviewedMove,
    /// The tile that `before` and `after` are the chances of. Without one, they are values.
    tile: Option<u64>,
    before: f64,
    after: f64,
    /// How many moves are counted as this mistake, and the numbers of the first and the last.
    slips: usize,
    first: usize,
    last: usize,
    /// Whether it lost the game.
    fatal: bool,
}

impl ReviewedMistake {
    pub fn of(mistake: &twenty48::Mistake) -> Self {
        Self {
            reviewed: ReviewedMove {
                number: mistake.made + 1,
                r#move: mistake.chosen.name(),
                best: mistake.better.name(),
                loss: mistake.loss,
                exact: false,
            },
            tile: mistake.tile,
            before: mistake.before,
            after: mistake.after,
            slips: mistake.slips,
            first: mistake.span.start() + 1,
            last: mistake.span.end() + 1,
            fatal: mistake.is_fatal,
        }
    }
}
