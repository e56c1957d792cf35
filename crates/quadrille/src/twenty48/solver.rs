//! The 2048 player's entry point. It takes a position's values from the endgame table if that has
//! them, else from expectimax on an n-tuple network, and else from expectimax on a heuristic.

use super::advice::{Advice, Knowledge};
use super::board::Board;
use super::board::packed::Kernel;
use super::board::ranks::{LONGEST_SIDE, Ranks, Size};
use super::board::representation::{PackedSize, Representation};
use super::endgame::{self, Endgame};
use super::formation::{Formation, LARGE};
use super::network::{self, Classic, Evaluator, Features, Network, Weights};
use super::search::estimate::{self, Estimate};
use super::search::expectimax::{ILLEGAL, Search, TranspositionTable};
use super::search::general::General;
use crate::grid::Direction;
use crate::message;
use crate::message::{Message, displayed_as_message};

/// A budget of work from 1 to 5. It is no time limit, so the same position gets the same answer.
///
/// A move takes on average at most about 2 µs, 15 µs, 125 µs, 1 ms and 10 ms. Most take far less,
/// and the few that decide a game take tens of times as long.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// The level with this number, if it is from 1 to 5.
    pub const fn new(number: u8) -> Option<Self> {
        if matches!(number, 1..=5) { Some(Self(number)) } else { None }
    }

    /// Its number.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The search's budget for the most critical moves, in positions that the network evaluates.
    fn positions(self) -> u32 {
        [160, 600, 5_200, 42_000, 400_000][usize::from(self.0 - 1)]
    }

    /// The further searches that may go into proving that the advice makes the next tile.
    fn searches_for_proof(self) -> u32 {
        [1000, 1000, 1000, 100, 30][usize::from(self.0 - 1)]
    }

    /// The general search's budget. Each move that it tries costs as much as the board has cells.
    fn cells(self) -> u32 {
        [0, 1_600, 14_000, 110_000, 1_100_000][usize::from(self.0 - 1)]
    }
}

impl Default for Level {
    /// Level 3.
    fn default() -> Self {
        Self(3)
    }
}

/// Why a board gets no advice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unplayable {
    /// It has this width and height.
    Size(usize, usize),
    /// It holds this tile.
    Tile(u64),
    /// It has too many cells, or too large tiles, to be solved exactly.
    TooLargeToSolve,
    /// The [`Control`](crate::Control) stopped the exact solver.
    Stopped,
}

impl Unplayable {
    /// What is wrong, in any language.
    pub fn message(&self) -> Message {
        match *self {
            Self::Size(width, height) => message!("error-unplayable-size", width, height),
            Self::Tile(tile) => message!("error-unplayable-tile", tile),
            Self::TooLargeToSolve => message!("error-too-large-to-solve"),
            Self::Stopped => message!("error-stopped"),
        }
    }
}

displayed_as_message!(Unplayable);

/// A 2048 player on one thread. It maximises the chance of surviving, which also gives a high
/// score.
///
/// ```
/// use quadrille::Direction;
/// use quadrille::twenty48::{Board, Level, Solver};
///
/// let board = Board::new(2, vec![2, 4, 0, 8])?;
/// let advice = Solver::new(Level::default()).advise(&board)?;
/// assert!(advice.value(Direction::Up).is_none());
/// assert!(board.can_slide(advice.best().unwrap()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    level: Level,
    weights: Weights,
    endgame: Option<Endgame>,
    transpositions: TranspositionTable,
}

impl Solver {
    /// A player with the shipped weights.
    pub fn new(level: Level) -> Self {
        Self::with_weights(level, Weights::LAZILY_SHIPPED)
    }

    /// A player with these weights alone. On other sizes it uses a heuristic.
    pub fn with_weights(level: Level, weights: Weights) -> Self {
        Self {
            level,
            weights,
            endgame: None,
            transpositions: TranspositionTable::new(level.positions()),
        }
    }

    /// Lets it follow the table wherever that has the best move, and search deeper elsewhere in the
    /// time that this saves. With the shipped weights it then plays the late stages as a block. Level 1
    /// has no time to look there, and a damaged table is passed over.
    pub fn set_endgame(&mut self, endgame: Endgame) {
        self.endgame = Some(endgame).filter(|table| self.level.0 > 1 && !table.is_known_damaged());
    }

    /// Checks that `board` can get advice, without working that out.
    ///
    /// # Errors
    /// As [`advise`](Self::advise).
    pub fn check_board(board: &Board) -> Result<(), Unplayable> {
        ranks_of(board).map(drop)
    }

    /// The value of each move.
    ///
    /// # Errors
    /// If a side is not from 2 to 8, or a tile is no power of two from 2 to 2^62.
    pub fn advise(&mut self, board: &Board) -> Result<Advice, Unplayable> {
        let ranks = ranks_of(board)?;
        let size = Size::of(board);
        let formation = self.formation(size, &ranks);
        let solved = match formation {
            Formation::Row => self.endgame_logits(size, &ranks),
            Formation::Block => self.pinned_logits(&ranks),
        };
        let Some(logits) = solved.or_else(|| self.logits(formation, size, &ranks)) else {
            let value = |risk| (1.0 - f64::from(risk)).max(0.0);
            let values = self.heuristic_risks(size, &ranks).map(|risk| risk.map(value));
            return Ok(Advice { values, knowledge: Knowledge::Heuristic, estimate: None });
        };
        let values = logits.map(|logit| (logit != ILLEGAL).then(|| network::survival(logit)));
        let mut advice = Advice { values, knowledge: Knowledge::Network, estimate: None };
        if size == Size::CLASSIC {
            advice.estimate = self.estimate(&ranks, &advice, formation, solved.is_some());
        }
        Ok(advice)
    }

    /// Collects what is needed to estimate the chance of the next tile on 4×4, unless the game is
    /// over.
    fn estimate(
        &mut self,
        ranks: &Ranks,
        advice: &Advice,
        formation: Formation,
        is_solved: bool,
    ) -> Option<Estimate> {
        let board = PackedSize::CLASSIC.pack(ranks);
        let best = advice.best()?;
        let after = Kernel::with_best(|kernel| kernel.slides(board)).after[best as usize];
        let rank = estimate::next_rank(board);
        let mut searches = 0..self.level.searches_for_proof();
        let least_chance = estimate::least_chance(after, rank, &mut |later| {
            searches.next()?;
            Some(self.choose(Size::CLASSIC, &PackedSize::CLASSIC.unpack(later)) as usize)
        });
        let endgame = self
            .endgame
            .as_ref()
            .filter(|_| formation == Formation::Block || endgame::matters(board));
        Some(Estimate {
            board,
            after,
            rank,
            value: advice.value(best)?,
            least_chance,
            level: self.level.0,
            has_shipped_weights: self.weights.are_shipped(),
            has_endgame: endgame.is_some_and(Endgame::is_sound),
            formation,
            is_solved,
        })
    }

    /// The best move, where there is one. It spares the work of [`Advice`].
    pub(super) fn choose(&mut self, size: Size, ranks: &Ranks) -> Direction {
        let formation = self.formation(size, ranks);
        let solved = match formation {
            Formation::Row => self.endgame_logits(size, ranks),
            Formation::Block => match self.pinned_move(ranks) {
                Some(way) => return Direction::ALL[way],
                None => None,
            },
        };
        let best = match solved.or_else(|| self.logits(formation, size, ranks)) {
            Some(logits) => (0..4).min_by_key(|&way| logits[way]),
            None => {
                let risks = self.heuristic_risks(size, ranks).map(|risk| risk.unwrap_or(f32::MAX));
                (0..4).min_by(|&one, &other| risks[one].total_cmp(&risks[other]))
            }
        };
        Direction::ALL[best.expect("there are four moves")]
    }

    fn heuristic_risks(&self, size: Size, ranks: &Ranks) -> [Option<f32>; 4] {
        General::new(size, self.level.cells()).risks(ranks)
    }

    /// The formation in which to play on. The block needs the table and the shipped weights.
    fn formation(&self, size: Size, ranks: &Ranks) -> Formation {
        let Some(endgame) = self.endgame.as_ref().filter(|_| size == Size::CLASSIC) else {
            return Formation::Row;
        };
        let formation = Kernel::with_best(
            #[inline(always)]
            |kernel| Formation::of(kernel, PackedSize::CLASSIC.pack(ranks)),
        );
        let can_play_block = || {
            self.weights.evaluator(size, ranks).is_some()
                && self.weights.are_shipped()
                && endgame.is_sound()
        };
        if formation == Formation::Block && can_play_block() { formation } else { Formation::Row }
    }

    fn pinned_move(&self, ranks: &Ranks) -> Option<usize> {
        self.endgame.as_ref()?.pinned_move(PackedSize::CLASSIC.pack(ranks))
    }

    /// The logit after each move, if the block is pinned. The table has only the best move, so the
    /// search gives the logits, and that move's is lowered to lead them where it does not.
    fn pinned_logits(&mut self, ranks: &Ranks) -> Option<[i32; 4]> {
        let best = self.pinned_move(ranks)?;
        let network = Weights::network_for(Formation::Block);
        let mut search =
            Search::new(&Classic, network, &mut self.transpositions, self.level.positions());
        let mut logits = search.logits(PackedSize::CLASSIC.pack(ranks));
        let others = (0..4).filter(|&way| way != best).map(|way| logits[way] - 1);
        logits[best] = others.fold(logits[best], i32::min);
        Some(logits)
    }

    /// The logit after each move, if the row's part of the table has the best one.
    fn endgame_logits(&self, size: Size, ranks: &Ranks) -> Option<[i32; 4]> {
        match (self.endgame.as_ref()?, self.weights.evaluator(size, ranks)?) {
            (endgame, Evaluator::Classic(network)) => {
                endgame.logits(network, PackedSize::CLASSIC.pack(ranks))
            }
            _ => None,
        }
    }

    /// The logit after each move, if the weights know such a board.
    fn logits(&mut self, formation: Formation, size: Size, ranks: &Ranks) -> Option<[i32; 4]> {
        fn search<L: Features>(
            features: &L,
            network: Network,
            transpositions: &mut TranspositionTable,
            work: u32,
            ranks: &Ranks,
        ) -> [i32; 4] {
            Search::new(features, network, transpositions, work)
                .logits(features.representation().pack(ranks))
        }
        if size != size.landscape() {
            let [left, right, up, down] =
                self.logits(formation, size.landscape(), &size.transpose(ranks))?;
            return Some([up, down, left, right]);
        }
        let transpositions = &mut self.transpositions;
        let work = self.level.positions();
        let work = match &self.endgame {
            // A small board is always close to losing, so nearly every move uses its whole budget.
            // A smaller budget keeps the mean time a move like that of 4×4.
            _ if size != Size::CLASSIC => work / 4,
            // With five large tiles, the tables leave the search only the merges and the slips, which
            // are few and decisive. With fewer it makes every move.
            _ if formation == Formation::Block => {
                let large = ranks.iter().filter(|&&rank| rank >= LARGE).count();
                if large >= 5 { 3 * work } else { work + work / 2 }
            }
            // The table answers the most expensive positions, which leaves more time for the
            // others. `matters` comes first, so that early positions do not load the table.
            Some(table)
                if !endgame::matters(PackedSize::CLASSIC.pack(ranks)) || table.is_sound() =>
            {
                work + work / 3
            }
            _ => work,
        };
        Some(match self.weights.evaluator(size, ranks)? {
            Evaluator::Classic(_) if formation == Formation::Block => {
                search(&Classic, Weights::network_for(formation), transpositions, work, ranks)
            }
            Evaluator::Classic(network) => search(&Classic, network, transpositions, work, ranks),
            Evaluator::Small(features, network) => {
                search(features, network, transpositions, work, ranks)
            }
            Evaluator::Large(features, network) => {
                search(features, network, transpositions, work, ranks)
            }
        })
    }

    /// The name of the shipped weights file for this width and height, if there is one. A
    /// WebAssembly build embeds no weights, so its host fetches that file before it asks for advice.
    pub fn shipped_file((width, height): (usize, usize)) -> Option<&'static str> {
        network::shipped_file(Size { width, height })
    }
}

pub(super) fn is_playable_side(side: usize) -> bool {
    (2..=LONGEST_SIDE).contains(&side)
}

/// The rank of a tile, or 0 for an empty cell. Two of the largest tiles still merge within 64 bits.
pub(super) fn rank_of(tile: u64) -> Result<u8, Unplayable> {
    match tile {
        0 => Ok(0),
        2..=0x4000_0000_0000_0000 if tile.is_power_of_two() => Ok(tile.ilog2() as u8),
        _ => Err(Unplayable::Tile(tile)),
    }
}

pub(crate) fn ranks_of(board: &Board) -> Result<Ranks, Unplayable> {
    if !is_playable_side(board.width()) || !is_playable_side(board.height()) {
        return Err(Unplayable::Size(board.width(), board.height()));
    }
    let mut ranks = [0; size_of::<Ranks>()];
    for (rank, &tile) in ranks.iter_mut().zip(board.tiles()) {
        *rank = rank_of(tile)?;
    }
    Ok(ranks)
}
