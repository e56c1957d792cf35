//! Combination ranking: numbers the slots of a table.
//!
//! A *cover* is a set of cells that a group's tiles stand on. It has one slot for each region of
//! free cells in which the gap may be.

/// A set of cells, as bits in reading order.
pub(super) type Cells = u32;

const LOW_BITS: u32 = 13;

/// The rank of each 13-bit set among the sets of its size.
static LOW_RANKS: [u16; 1 << LOW_BITS] = {
    let mut ranks = [0; 1 << LOW_BITS];
    let mut counts = [0; 14];
    let mut set = 0usize;
    while set < ranks.len() {
        ranks[set] = counts[set.count_ones() as usize];
        counts[set.count_ones() as usize] += 1;
        set += 1;
    }
    ranks
};

/// The bit masks with which a set of cells steps to its neighbours.
#[derive(Clone, Copy)]
pub(super) struct CellMasks {
    pub(super) width: usize,
    all: Cells,
    first_column: Cells,
    /// The cells whose row and column add up to an odd number.
    odd: Cells,
}

impl CellMasks {
    pub(super) fn new(width: usize, height: usize) -> Self {
        let those = |test: &dyn Fn(usize) -> bool| {
            (0..width * height).filter(|&at| test(at)).map(|at| 1 << at).sum()
        };
        let odd = those(&|at| (at / width + at % width) % 2 == 1);
        Self { width, all: those(&|_| true), first_column: those(&|at| at % width == 0), odd }
    }

    pub(super) fn around(self, cells: Cells) -> Cells {
        let sideways = (cells << 1 & !self.first_column) | (cells & !self.first_column) >> 1;
        (sideways | cells << self.width | cells >> self.width) & self.all
    }

    /// Where a gap at `seed` can go without moving a tile on `covered`.
    pub(super) fn region(self, covered: Cells, mut seed: Cells) -> Cells {
        loop {
            let grown = seed | self.around(seed) & !covered;
            if grown == seed {
                return seed;
            }
            seed = grown;
        }
    }

    /// The parity of the covered cells on a chessboard. Every move of one of the group's tiles
    /// flips it.
    pub(super) fn parity(self, covered: Cells) -> usize {
        (covered & self.odd).count_ones() as usize % 2
    }

    /// Each move of a tile on `covered` into `region`, as the cells that it leaves and enters.
    pub(super) fn moves(
        self,
        covered: Cells,
        region: Cells,
    ) -> impl Iterator<Item = (usize, usize)> {
        each(covered)
            .flat_map(move |from| each(self.around(1 << from) & region).map(move |to| (from, to)))
    }
}

/// The cells of a set, in order.
pub(super) fn each(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (cells != 0).then(|| cells.trailing_zeros() as usize);
        cells &= cells.wrapping_sub(1);
        first
    })
}

/// The slots of one cover. The first word is the number of its first slot. The other three are sets
/// of cells: those whose region's number has bit 0, bit 1 and bit 2.
pub(super) type Cover = [u32; 4];

/// The slot with the gap on this cell.
#[inline(always)]
pub(super) fn slot(&[first, ones, twos, fours]: &Cover, gap: usize) -> usize {
    (first + (ones >> gap & 1) + 2 * (twos >> gap & 1) + 4 * (fours >> gap & 1)) as usize
}

/// The rank of a set among those of its size. `high_ranks` has the rank of the first set with the
/// same high bits.
#[inline(always)]
pub(super) fn cover_number(high_ranks: &HighRanks, covered: Cells) -> usize {
    high_ranks[(covered >> LOW_BITS) as usize % (1 << 12)] as usize
        + usize::from(LOW_RANKS[covered as usize % (1 << LOW_BITS)])
}

pub(super) type HighRanks = [u32; 1 << 12];

pub(super) struct Slots {
    pub(super) masks: CellMasks,
    pub(super) tiles: usize,
    /// How many slots have each parity. The even ones come first.
    pub(super) counts: [usize; 2],
    pub(super) high_ranks: Box<HighRanks>,
    pub(super) covers: Vec<Cover>,
}

impl Slots {
    pub(super) fn new(masks: CellMasks, tiles: usize) -> Self {
        let mut slots = Self {
            masks,
            tiles,
            counts: [0; 2],
            high_ranks: Box::new([u32::MAX; 1 << 12]),
            covers: Vec::new(),
        };
        for covered in slots.all_covered() {
            let high = &mut slots.high_ranks[(covered >> LOW_BITS) as usize];
            *high = (*high).min(slots.covers.len() as u32);
            let count = &mut slots.counts[masks.parity(covered)];
            let mut cover = [*count as u32, 0, 0, 0];
            for (number, region) in regions(masks, covered).enumerate() {
                assert!(number < 8, "no partition has a group that makes more regions");
                each(number as Cells).for_each(|bit| cover[1 + bit] |= region);
                *count += 1;
            }
            slots.covers.push(cover);
        }
        for (covered, cover) in slots.all_covered().zip(&mut slots.covers) {
            cover[0] += (masks.parity(covered) * slots.counts[0]) as u32;
        }
        slots
    }

    pub(super) fn len(&self) -> usize {
        self.counts[0] + self.counts[1]
    }

    #[inline(always)]
    pub(super) fn find(&self, covered: Cells, gap: usize) -> usize {
        slot(&self.covers[cover_number(&self.high_ranks, covered)], gap)
    }

    /// The covered cells and the gap's region of each slot with this parity, in order.
    pub(super) fn with_parity(&self, parity: usize) -> impl Iterator<Item = (Cells, Cells)> {
        let covers =
            self.all_covered().filter(move |&covered| self.masks.parity(covered) == parity);
        covers.flat_map(|covered| regions(self.masks, covered).map(move |region| (covered, region)))
    }

    /// Every set of as many cells as the group has tiles, in ascending order (Gosper's hack).
    fn all_covered(&self) -> impl Iterator<Item = Cells> + use<> {
        let next = |&set: &Cells| {
            let carried = set + (set & set.wrapping_neg());
            Some(carried | (set ^ carried) >> (2 + set.trailing_zeros()))
        };
        let all = self.masks.all;
        std::iter::successors(Some((1 << self.tiles) - 1), next).take_while(move |&set| set <= all)
    }
}

fn regions(masks: CellMasks, covered: Cells) -> impl Iterator<Item = Cells> {
    let mut free = masks.all & !covered;
    std::iter::from_fn(move || {
        let region = (free != 0).then(|| masks.region(covered, free & free.wrapping_neg()))?;
        free &= !region;
        Some(region)
    })
}
