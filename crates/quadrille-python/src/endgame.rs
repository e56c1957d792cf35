//! The endgame table of 2048 in the cache, which every call of the process shares.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};

use pyo3::prelude::*;
use quadrille::twenty48::{Endgame, Level, Solver};
use quadrille::{Cache, message};

use crate::fault;

/// The table, once it has been found. It is read when a position first needs it.
static FOUND: Mutex<Option<Endgame>> = Mutex::new(None);

static HAS_WARNED: AtomicBool = AtomicBool::new(false);

/// Makes the solvers of one call.
pub struct Players {
    level: Level,
    endgame: Option<Endgame>,
}

impl Players {
    /// Each call looks in the cache until there is a table of this release, which may be built
    /// meanwhile.
    pub fn new(level: Level, wants_endgame: bool) -> Self {
        let stored = || {
            let mut found = FOUND.lock().unwrap_or_else(PoisonError::into_inner);
            let table = found.clone().or_else(|| Endgame::stored(&Cache::standard()?))?;
            if !table.is_known_damaged() {
                *found = Some(table.clone());
            }
            Some(table)
        };
        Self { level, endgame: (wants_endgame && level.number() > 1).then(stored).flatten() }
    }

    pub fn new_solver(&self) -> Solver {
        let mut solver = Solver::new(self.level);
        if let Some(endgame) = &self.endgame {
            solver.set_endgame(endgame.clone());
        }
        solver
    }

    /// Warns once in a process. Some damage shows only when a position has needed the table, so call
    /// this after the solvers' work.
    pub fn warn_of_damage(&self, py: Python) -> PyResult<()> {
        let is_news = self.endgame.as_ref().is_some_and(Endgame::is_known_damaged)
            && !HAS_WARNED.swap(true, Ordering::Relaxed);
        fault::warn(py, is_news.then(|| message!("error-damaged-endgame", table = Endgame::NAME)))
    }
}
