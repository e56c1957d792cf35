//! Weights in memory: those that are shipped, and those of a file.

use std::alloc::{Layout, handle_alloc_error};
use std::fmt;
use std::sync::{Arc, OnceLock};

use super::architecture::Architecture;
use super::features::Network;
use super::file::{self, WeightsError};
use super::header::Origin;
use super::tuples::Tuples;
use crate::platform::cache::Cache;
use crate::platform::memory::TableMemory;
use crate::platform::{shipped, threads};
use crate::twenty48::board::ranks::{Ranks, Size};
use crate::twenty48::board::representation::PackedSize;
use crate::twenty48::formation::Formation;
use crate::twenty48::network::shape::{self, CAPACITY};

const SHIPPED: [(Architecture, &str); 3] = [
    (Architecture::Classic, "2048.weights"),
    (Architecture::Other(Size { width: 3, height: 3 }), "2048-3x3.weights"),
    (Architecture::Other(Size { width: 4, height: 3 }), "2048-4x3.weights"),
];

/// The training that made the shipped weights for 4×4.
const SHIPPED_TRAINING: Origin =
    Origin { seed: 1, moves: 2_200_000_000, formation: Formation::Row };

/// The name in a cache of the shipped weights for 4×4, unpacked.
const CACHED_NAME: &str = "2048-weights";

static UNPACKED: [OnceLock<Table>; SHIPPED.len()] = [const { OnceLock::new() }; SHIPPED.len()];

/// The weights of one file.
struct Table {
    architecture: Architecture,
    origin: Origin,
    words: TableMemory,
    features: Option<AnyTuples>,
}

enum AnyTuples {
    Small(Tuples<PackedSize>),
    Large(Tuples<Size>),
}

impl Table {
    fn read(file: &[u8]) -> Result<Self, WeightsError> {
        let mut words = TableMemory::zeroed(CAPACITY / 4).map_err(|_| WeightsError::NoMemory)?;
        let (architecture, origin) = file::decode(file, bytemuck::cast_slice_mut(&mut words))?;
        let features =
            matches!(architecture, Architecture::Other(_)).then(|| {
                match PackedSize::of(architecture.size()) {
                    Some(packed_size) => AnyTuples::Small(Tuples::new(packed_size)),
                    None => AnyTuples::Large(Tuples::new(architecture.size())),
                }
            });
        Ok(Self { architecture, origin, words, features })
    }

    /// Each is unpacked when it is first needed.
    fn shipped(architecture: Architecture) -> Option<&'static Self> {
        let index = SHIPPED.iter().position(|&(known, _)| known == architecture)?;
        Some(UNPACKED[index].get_or_init(|| Self::unpack_shipped(SHIPPED[index].1)))
    }

    fn unpack_shipped(name: &str) -> Self {
        match Self::read(&shipped::weights(name)) {
            Err(WeightsError::NoMemory) => handle_alloc_error(Layout::new::<[i16; CAPACITY]>()),
            table => table.expect("the shipped weights are sound"),
        }
    }

    fn network(&self) -> Network<'_> {
        Network(bytemuck::cast_slice(&self.words).try_into().expect("the table fills its room"))
    }
}

/// Whether no merge can make a tile that the 4×4 network cannot see.
fn fits_classic_network(ranks: &[u8]) -> bool {
    let tile = |&rank: &u8| 1u32 << rank.min(shape::LARGEST_RANK) & !1;
    ranks.iter().map(tile).sum::<u32>() < 1 << shape::LARGEST_RANK
}

/// The name of the shipped file for boards of this size.
pub(crate) fn shipped_file(size: Size) -> Option<&'static str> {
    Some(SHIPPED.iter().find(|&&(architecture, _)| architecture == Architecture::of(size))?.1)
}

/// A network's weights, with the feature extractor for its board size.
pub(crate) enum Evaluator<'a> {
    Classic(Network<'a>),
    Small(&'a Tuples<PackedSize>, Network<'a>),
    Large(&'a Tuples<Size>, Network<'a>),
}

/// What a player has learnt. Clones share their memory, which is up to 30 MB for each file.
///
/// ```
/// use quadrille::twenty48::{Level, Solver, Weights};
///
/// let mut solver = Solver::with_weights(Level::new(1).unwrap(), Weights::shipped());
/// assert!(solver.play(1).largest_tile() >= 2048);
/// ```
#[derive(Clone)]
pub struct Weights(Option<Arc<Table>>);

impl Weights {
    /// The weights that come with this crate: for 4×4, 3×3 and 4×3. The first call unpacks those
    /// for 4×4, and the others wait until they are needed.
    pub fn shipped() -> Self {
        Table::shipped(Architecture::Classic);
        Self::LAZILY_SHIPPED
    }

    /// Gets the shipped weights for 4×4 ready for every solver, from an unpacked copy in `cache`. That
    /// is quicker than unpacking them, which matters to a process that gives only a few answers. If
    /// there is no sound copy, one is made where the cache allows it.
    pub fn prepare_from(cache: &Cache) {
        UNPACKED[0].get_or_init(|| {
            let purpose = Self::cached_purpose();
            let Some(words) = cache.load(CACHED_NAME, &purpose, threads::all_cores()) else {
                let table = Table::unpack_shipped(SHIPPED[0].1);
                let _ = cache.save(CACHED_NAME, &purpose, &table.words);
                return table;
            };
            let origin = SHIPPED_TRAINING;
            Table { architecture: Architecture::Classic, origin, words, features: None }
        });
    }

    /// What the table with this `name` in a cache is for, if it is that copy.
    #[cfg(not(target_os = "unknown"))]
    pub(crate) fn purpose_of(name: &str) -> Option<String> {
        (name == CACHED_NAME).then(Self::cached_purpose)
    }

    fn cached_purpose() -> String {
        let Origin { seed, moves, .. } = SHIPPED_TRAINING;
        format!("{CAPACITY} weights of 2048 from the training ({seed}, {moves})")
    }

    /// The shipped ones, of which nothing is unpacked yet.
    pub(crate) const LAZILY_SHIPPED: Self = Self(None);

    /// The weights in a file that a [`Trainer`](crate::twenty48::Trainer) made. They serve boards of
    /// one size.
    ///
    /// # Errors
    /// If these are not the bytes of such a file, whole and unchanged.
    pub fn from_bytes(file: &[u8]) -> Result<Self, WeightsError> {
        Ok(Self(Some(Table::read(file)?.into())))
    }

    /// The seed of the training that made them.
    pub fn seed(&self) -> u64 {
        self.main().origin.seed
    }

    /// The number of moves that they were trained on.
    pub fn moves(&self) -> u64 {
        self.main().origin.moves
    }

    /// The width and the height that they were trained for. They serve that board turned too.
    pub fn size(&self) -> (usize, usize) {
        let Size { width, height } = self.main().architecture.size();
        (width, height)
    }

    /// Whether they come from [`Trainer::for_block`](crate::twenty48::Trainer::for_block).
    pub fn is_for_block(&self) -> bool {
        self.main().origin.formation == Formation::Block
    }

    /// Whether they play 4×4 as the shipped ones do. The seed and the moves fix every weight.
    pub(crate) fn are_shipped(&self) -> bool {
        let Table { architecture, origin, .. } = self.main();
        *architecture == Architecture::Classic && *origin == SHIPPED_TRAINING
    }

    fn main(&self) -> &Table {
        self.0.as_deref().or_else(|| Table::shipped(Architecture::Classic)).expect("4×4 is shipped")
    }

    /// The shipped network for a formation on 4×4. That of the block is only for a player with the
    /// endgame table, so the static site never needs its file.
    pub(crate) fn network_for(formation: Formation) -> Network<'static> {
        static BLOCK: OnceLock<Table> = OnceLock::new();
        let table = match formation {
            Formation::Row => Table::shipped(Architecture::Classic).expect("4×4 is shipped"),
            Formation::Block => BLOCK.get_or_init(|| Table::unpack_shipped("2048-block.weights")),
        };
        table.network()
    }

    /// The network that can evaluate the positions after this one, if these weights have one.
    pub(crate) fn evaluator(&self, size: Size, ranks: &Ranks) -> Option<Evaluator<'_>> {
        let architecture = Some(Architecture::of(size)).filter(|&wanted| {
            wanted != Architecture::Classic || fits_classic_network(&ranks[..16])
        })?;
        let table = self
            .0
            .as_deref()
            .or_else(|| Table::shipped(architecture))
            .filter(|table| table.architecture == architecture)?;
        Some(match &table.features {
            Some(AnyTuples::Small(features)) => Evaluator::Small(features, table.network()),
            Some(AnyTuples::Large(features)) => Evaluator::Large(features, table.network()),
            None => Evaluator::Classic(table.network()),
        })
    }

    pub(crate) fn network(&self) -> Network<'_> {
        self.main().network()
    }
}

impl fmt::Debug for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Weights").field(&self.main().origin).finish()
    }
}
