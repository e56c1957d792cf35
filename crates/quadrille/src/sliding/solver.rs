//! The public solver: its options, and the tables that it keeps from board to board.
//!
//! It turns each board into its standard frame, and hands it to the driver with the strategy that
//! suits it.

use std::collections::HashMap;
use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use super::driver::standard::{self, FrameTables};
use super::driver::{Resources, variant};
use super::heuristic::Heuristic;
use super::monitor::Monitor;
use super::pattern::colouring::tiers::ColouringCache;
use super::pattern::{MOST_CELLS, Store};
use super::rules::position::{Frame, Position, Symmetry};
use super::rules::puzzle::{Puzzle, Unsolvable, Variation};
use super::rules::variant::Variant;
use super::solution::{Effort, Solution};
use crate::control::Control;
use crate::message;
use crate::platform::cache::Cache;
use crate::platform::clock::Instant;
use crate::platform::threads::{self, Cores};

/// What a [`Solver`] may use.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SolverOptions {
    /// Where large tables are kept between runs. The default is [`Cache::standard`].
    pub cache: Option<Cache>,
    /// How many cores it may keep busy. The default is all.
    pub threads: usize,
}

impl Default for SolverOptions {
    fn default() -> Self {
        Self { cache: Cache::standard(), threads: threads::all_cores() }
    }
}

/// Solves sliding puzzles. It starts on tiny tables, and gets larger ones when the search would
/// cost more than they do, so use one solver for many boards.
///
/// Several threads may solve at once. Cores that they leave idle help with the hard boards.
///
/// ```
/// use quadrille::sliding::{Boards, Effort, Order, Puzzle, Solver};
///
/// let board = Boards::new("8 6 7 2 5 4 3 0 1".as_bytes(), None).next().unwrap()?;
/// let puzzle = Puzzle::new(&board, &board.sorted(Order::GapLast))?;
/// let solution = Solver::default().solve(&puzzle, Effort::Optimal)?;
/// assert_eq!((solution.moves().len(), solution.is_optimal()), (31, true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    cache: Option<Cache>,
    cores: Cores,
    boards_to_come: AtomicUsize,
    frame_tables: Mutex<HashMap<Frame, Arc<FrameTables>>>,
    colouring_cache: ColouringCache,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new(SolverOptions::default())
    }
}

impl Solver {
    /// A solver without any tables yet.
    pub fn new(SolverOptions { cache, threads }: SolverOptions) -> Self {
        Self {
            cache,
            cores: Cores::new(threads.max(1)),
            boards_to_come: 0.into(),
            frame_tables: Mutex::default(),
            colouring_cache: ColouringCache::default(),
        }
    }

    /// Says that this many boards are about to be solved, which may make larger tables pay sooner.
    pub fn expect_boards(&self, count: usize) {
        self.boards_to_come.store(count, Ordering::Relaxed);
    }

    /// A solution, as short as `effort` allows.
    ///
    /// # Errors
    /// If there is no solution.
    pub fn solve(&self, puzzle: &Puzzle, effort: Effort) -> Result<Solution, Unsolvable> {
        self.solve_with(puzzle, effort, &Control::new())
    }

    /// Like [`solve`](Self::solve), but reports its progress to `control`. If that is cancelled or
    /// runs out of time, the best solution so far is returned.
    ///
    /// # Errors
    /// If there is no solution.
    pub fn solve_with(
        &self,
        puzzle: &Puzzle,
        effort: Effort,
        control: &Control,
    ) -> Result<Solution, Unsolvable> {
        let one_fewer = |count: usize| count.checked_sub(1);
        let boards =
            self.boards_to_come.fetch_update(Ordering::Relaxed, Ordering::Relaxed, one_fewer);
        if let Some(obstacle) = puzzle.obstacle() {
            return Err(obstacle);
        }
        let start = Instant::now();
        let _busy = self.cores.occupy();
        let symmetry = Symmetry::standard(puzzle.0.frame);
        let (boards, is_announced) = (boards.unwrap_or(1), boards.is_ok());
        let standard_solver = |position: &Position, effort: Effort, monitor: Monitor| {
            let tables = has_tables(position.frame).then(|| self.tables_of(position.frame));
            let resources = Resources { cores: &self.cores, boards, is_announced, monitor };
            standard::solve(position, tables.as_deref(), effort, resources)
        };
        Monitor::run(control, |monitor| {
            let mut solution = if puzzle.1 == Variation::default() {
                standard_solver(&puzzle.0.transformed(symmetry), effort, monitor)
            } else {
                let variant = Variant::new(puzzle, symmetry);
                let resources = Resources { cores: &self.cores, boards, is_announced, monitor };
                variant::solve(variant, &self.colouring_cache, &standard_solver, effort, resources)
            };
            symmetry.restore(&mut solution.moves);
            Ok(solution.after(monitor.nodes(), start.elapsed()))
        })
    }

    /// A number of moves that no solution is shorter than. With equal tiles or in the multi-tile
    /// metric there is one such bound, which every `heuristic` gives. An unsolvable puzzle gets a
    /// number too, though none from the pattern databases. [`Puzzle::obstacle`] tells it apart.
    pub fn estimate(&self, puzzle: &Puzzle, heuristic: Heuristic) -> usize {
        let symmetry = || Symmetry::standard(puzzle.0.frame);
        if puzzle.1 != Variation::default() {
            return variant::lower_bound(&Variant::new(puzzle, symmetry()));
        } else if heuristic != Heuristic::Patterns || puzzle.obstacle().is_some() {
            return heuristic.of(&puzzle.0, None);
        }
        let position = puzzle.0.transformed(symmetry());
        let frame_tables = has_tables(position.frame).then(|| self.tables_of(position.frame));
        heuristic.of(&position, frame_tables.as_ref().map(|frame_tables| &frame_tables.store))
    }

    /// Puts the largest tables for `side` × `side` boards with the gap in a corner into the cache,
    /// and tells whether they had to be built. Nobody has to call this.
    ///
    /// # Errors
    /// If `side` is not 4 or 5, there is no cache, it cannot be written, or `control` stops it.
    pub fn build_tables(&self, side: usize, control: &Control) -> io::Result<bool> {
        let refusal = |why| io::Error::new(io::ErrorKind::InvalidInput, why);
        let cache = self.cache.as_ref().ok_or_else(|| refusal(message!("error-no-cache")))?;
        if !(4..=5).contains(&side) {
            return Err(refusal(message!("error-no-such-table")));
        }
        let tables = self.tables_of(Frame { width: side, height: side, home: side * side - 1 });
        Monitor::run(control, |monitor| tables.store.prepare(cache, monitor))
    }

    fn tables_of(&self, frame: Frame) -> Arc<FrameTables> {
        let new =
            || Arc::new(FrameTables::new(Store::new(frame, self.cache.clone(), self.cores.count)));
        self.frame_tables.lock().expect("no solver panics").entry(frame).or_insert_with(new).clone()
    }
}

/// Whether the standard puzzle has pattern databases in this frame.
fn has_tables(frame: Frame) -> bool {
    frame.width > 1 && frame.cells() <= MOST_CELLS
}
