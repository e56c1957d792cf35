//! Weights in memory: those that are shipped, and those of a file.

use std::alloc::{Layout, handle_alloc_error};
use std::fmt;
use std::sync::{Arc, OnceLock};

use super::design::Design;
use super::file::{self, Origin, WeightsError};
use super::lens::Network;
use super::tuples::Tuples;
use crate::platform::memory::Words;
use crate::platform::shipped;
use crate::twenty48::board::ranks::{Ranks, Size};
use crate::twenty48::board::representation::Corner;
use crate::twenty48::network::shape::{self, ROOM};

const SHIPPED: [(Design, &str); 3] = [
    (Design::Classic, "2048.weights"),
    (Design::Other(Size { width: 3, height: 3 }), "2048-3x3.weights"),
    (Design::Other(Size { width: 4, height: 3 }), "2048-4x3.weights"),
];

/// The seed and the moves of the training that made the shipped weights for 4×4.
const SHIPPED_TRAINING: (u64, u64) = (1, 2_200_000_000);

/// The weights of one file.
struct Table {
    design: Design,
    origin: Origin,
    words: Words,
    lens: Option<AnyTuples>,
}

enum AnyTuples {
    Small(Tuples<Corner>),
    Large(Tuples<Size>),
}

impl Table {
    fn read(file: &[u8]) -> Result<Self, WeightsError> {
        let mut words = Words::zeroed(ROOM / 4).map_err(|_| WeightsError::NoMemory)?;
        let (design, origin) = file::decode(file, bytemuck::cast_slice_mut(&mut words))?;
        let lens = matches!(design, Design::Other(_)).then(|| match Corner::of(design.size()) {
            Some(corner) => AnyTuples::Small(Tuples::new(corner)),
            None => AnyTuples::Large(Tuples::new(design.size())),
        });
        Ok(Self { design, origin, words, lens })
    }

    /// Each is unpacked when it is first needed.
    fn shipped(design: Design) -> Option<&'static Self> {
        static TABLES: [OnceLock<Table>; SHIPPED.len()] =
            [const { OnceLock::new() }; SHIPPED.len()];
        let index = SHIPPED.iter().position(|&(known, _)| known == design)?;
        Some(TABLES[index].get_or_init(|| match Self::read(&shipped::weights(SHIPPED[index].1)) {
            Err(WeightsError::NoMemory) => handle_alloc_error(Layout::new::<[i16; ROOM]>()),
            table => table.expect("the shipped weights are sound"),
        }))
    }

    fn network(&self) -> Network<'_> {
        Network(bytemuck::cast_slice(&self.words).try_into().expect("the table fills its room"))
    }
}

/// Whether no merge can make a tile that the 4×4 network cannot see.
fn is_modest(ranks: &[u8]) -> bool {
    let tile = |&rank: &u8| 1u32 << rank.min(shape::LARGEST_RANK) & !1;
    ranks.iter().map(tile).sum::<u32>() < 1 << shape::LARGEST_RANK
}

/// The name of the shipped file for boards of this size.
pub(crate) fn shipped_file(size: Size) -> Option<&'static str> {
    Some(SHIPPED.iter().find(|&&(design, _)| design == Design::of(size))?.1)
}

/// A lens, and the weights that it finds.
pub(crate) enum Judge<'a> {
    Classic(Network<'a>),
    Small(&'a Tuples<Corner>, Network<'a>),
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
        Table::shipped(Design::Classic);
        Self::UNOPENED
    }

    /// The shipped ones, of which nothing is unpacked yet.
    pub(crate) const UNOPENED: Self = Self(None);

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
        let Size { width, height } = self.main().design.size();
        (width, height)
    }

    /// Whether they play 4×4 as the shipped ones do. The seed and the moves fix every weight.
    pub(crate) fn are_shipped(&self) -> bool {
        let Table { design, origin, .. } = self.main();
        *design == Design::Classic && (origin.seed, origin.moves) == SHIPPED_TRAINING
    }

    fn main(&self) -> &Table {
        self.0.as_deref().or_else(|| Table::shipped(Design::Classic)).expect("4×4 is shipped")
    }

    /// What judges the positions that follow this one, if anything does.
    pub(crate) fn judge(&self, size: Size, ranks: &Ranks) -> Option<Judge<'_>> {
        let design = Some(Design::of(size))
            .filter(|&it| it != Design::Classic || is_modest(&ranks[..16]))?;
        let table = self
            .0
            .as_deref()
            .or_else(|| Table::shipped(design))
            .filter(|it| it.design == design)?;
        Some(match &table.lens {
            Some(AnyTuples::Small(lens)) => Judge::Small(lens, table.network()),
            Some(AnyTuples::Large(lens)) => Judge::Large(lens, table.network()),
            None => Judge::Classic(table.network()),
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
