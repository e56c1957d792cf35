//! The endgame table of 4×4, for the crowded positions in which most games are lost. It has a part
//! for each formation.
//!
//! The block's part is exact, and is in `pinned`. A row cannot be pinned without losing far more
//! often, so its part holds the positions that play is likely to reach. `window` defines those,
//! `build` computes them, and `layer` stores them. `table` joins the two parts.

mod build;
mod layer;
pub(super) mod pinned;
mod table;
mod window;

use std::sync::{Arc, OnceLock};
use std::{fmt, io};

use super::board::packed::{Kernel, Packed};
use super::formation::Formation;
use super::network::{Network, Weights};
use crate::control::{Control, Progress};
use crate::platform::cache::Cache;
use crate::platform::memory::TableMemory;
use crate::platform::threads::{self, Threads};
use build::Builder;
use pinned::Pinned;
use table::{Table, TableSize};
pub(super) use window::matters;

const FULL_SIZE: TableSize = TableSize { unit: 6500, targets: &pinned::TARGETS };

/// The length of the full table. Working it out would take longer than most answers do.
const FULL_WORDS: usize = 88_951_018;

/// The share of the time of building that goes into the block's part.
const BLOCK_SHARE: f64 = 0.55;

/// Identifies all that the table's contents depend on. A change to any of that needs a new text
/// here, so that stored tables are built again.
const PURPOSE: &str = "2048 endgame, recipe 3, on the weights of seed 1 and 2200M moves";

/// The solved endgame of 4×4. It has the exact best move of two billion positions around a block of
/// five or six large tiles, and 25 million likely positions with four large tiles in a row.
///
/// It takes 700 MB, which clones share, and about a minute to build. It is the same wherever
/// it is built.
///
/// ```no_run
/// use quadrille::{Control, Threads};
/// use quadrille::twenty48::{Endgame, Level, Solver};
///
/// let mut solver = Solver::new(Level::default());
/// solver.set_endgame(Endgame::build(Threads::default(), &Control::new())?);
/// println!("{}", solver.play(1).score());
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone)]
pub struct Endgame {
    cache: Option<Cache>,
    table: Arc<OnceLock<Option<Table>>>,
}

impl Endgame {
    /// Its name in a [`Cache`].
    pub const NAME: &str = "2048-endgame";

    /// Builds the table, and reports how much is done to `control` as
    /// [`Progress::Building`](crate::Progress::Building).
    ///
    /// # Errors
    /// If there is not enough memory, or `control` stops it.
    pub fn build(threads: Threads, control: &Control) -> io::Result<Self> {
        Self::build_to(FULL_SIZE, threads, control)
    }

    fn build_to(size: TableSize, threads: Threads, control: &Control) -> io::Result<Self> {
        let report = |fraction: f64| {
            control.report(Progress::Building { table: Self::NAME, fraction });
            control.check()
        };
        let pinned = Pinned::new(size.targets);
        let mut words = TableMemory::zeroed(size.row_words() + pinned.words())?;
        let (of_row, of_block) = words.split_at_mut(size.row_words());
        // The block needs more working memory, so it is solved while the row's part takes none yet.
        pinned.solve(of_block, threads, |done| report(BLOCK_SHARE * done))?;
        let network = Weights::network_for(Formation::Row);
        let report = &|done| report(BLOCK_SHARE + (1.0 - BLOCK_SHARE) * done);
        Builder { network, size, threads, report }.fill(of_row)?;
        let table = Table { size, words, pinned: pinned.into() };
        Ok(Self { cache: None, table: Arc::new(Some(table).into()) })
    }

    /// The one in `cache`, if there is such a file. That is read when a position first needs it.
    pub fn stored(cache: &Cache) -> Option<Self> {
        cache.has(Self::NAME).then(|| {
            let may_be_sound = cache.words_in(Self::NAME, PURPOSE) == Some(FULL_WORDS);
            let table = if may_be_sound { OnceLock::new() } else { None.into() };
            Self { cache: Some(cache.clone()), table: Arc::new(table) }
        })
    }

    /// What the table of this `name` must be for, if this is its name.
    #[cfg(not(target_os = "unknown"))]
    pub(crate) fn purpose_of(name: &str) -> Option<String> {
        (name == Self::NAME).then(|| PURPOSE.to_owned())
    }

    /// Whether it has turned out not to be whole. This reads nothing: a wrong header or length is
    /// known from the start, and other damage once a position has needed the table.
    pub fn is_known_damaged(&self) -> bool {
        self.table.get().is_some_and(Option::is_none)
    }

    /// Reads it now, and tells whether it is whole. One that is not gives no advice.
    pub fn is_sound(&self) -> bool {
        self.table().is_some()
    }

    /// Keeps it in `cache`.
    ///
    /// # Errors
    /// If it is not sound, or cannot be written.
    pub fn save(&self, cache: &Cache) -> io::Result<()> {
        cache.save(Self::NAME, PURPOSE, &self.table().ok_or(io::ErrorKind::InvalidData)?.words)
    }

    fn table(&self) -> Option<&Table> {
        let load = || {
            let words = self.cache.as_ref()?.load(Self::NAME, PURPOSE, threads::all_cores())?;
            (words.len() == FULL_WORDS).then(|| Table {
                size: FULL_SIZE,
                words,
                pinned: OnceLock::new(),
            })
        };
        self.table.get_or_init(load).as_ref()
    }

    /// The best move, if the board has a pinned block that a move keeps.
    pub(super) fn pinned_move(&self, board: Packed) -> Option<usize> {
        let table = self.table()?;
        Kernel::with_best(
            #[inline(always)]
            |kernel| table.pinned_move(kernel, board),
        )
    }

    /// The logit after each move, if the row's part has the best one.
    pub(super) fn logits(&self, network: Network, board: Packed) -> Option<[i32; 4]> {
        let table = window::split(board.sum()).and_then(|_| self.table())?;
        Kernel::with_best(
            #[inline(always)]
            |kernel| table.logits(network, kernel, board),
        )
    }
}

impl fmt::Debug for Endgame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Endgame").finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests;
