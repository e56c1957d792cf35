//! Disjoint partitions: how a board's tiles are split into groups, and which tables those groups
//! need.

use super::permutations::FACTORIALS;
use super::slots::{CellMasks, Cells, each};
use crate::sliding::rules::position::{Frame, Symmetry};

/// Larger boards have no tables.
pub(crate) const MOST_CELLS: usize = 25;

/// A table's goal: the cells that its group covers, and the region that holds the gap.
pub(super) type Target = (Cells, Cells);

/// One group of tiles. The `symmetry` maps the board's cells to the table's.
pub(super) struct Group {
    pub(super) table: usize,
    pub(super) symmetry: Symmetry,
}

/// A split of the tiles into groups, in two orientations. The second is the mirror image of the
/// first on a square board, and otherwise the same.
pub(crate) struct Partition {
    pub(super) frame: Frame,
    pub(super) orientations: [Vec<Group>; 2],
    /// Groups of the same shape share a table.
    pub(super) targets: Vec<Target>,
}

impl Partition {
    /// The partitions for a standard frame, from the smallest tables to the largest.
    pub(crate) fn all(frame: Frame) -> Vec<Self> {
        let drawn = |rows: &str| Self::new(frame, &rows.replace(' ', "").into_bytes());
        let in_runs = |size: usize| {
            let tile = |cell: usize| cell - usize::from(cell > frame.home);
            Self::new(
                frame,
                &(0..frame.cells()).map(|cell| (tile(cell) / size) as u8).collect::<Vec<_>>(),
            )
        };
        match (frame.width, frame.height) {
            (4, 4) => vec![
                drawn("aabb aabb ccdd ccdd"),
                drawn("aabb aabb aabb cccc"),
                drawn("aabb aabb aabb cabb"),
                in_runs(8),
            ],
            (5, 5) => vec![in_runs(4), in_runs(5), drawn("aaabb aaabb ccdbb ccddd ccddd")],
            _ if frame.cells() <= 9 => vec![in_runs(4)],
            _ if frame.cells() <= 12 => vec![in_runs(4), in_runs(6), in_runs(8)],
            _ => vec![in_runs(4), in_runs(5), in_runs(6)],
        }
    }

    /// `letters` names each cell's group.
    fn new(frame: Frame, letters: &[u8]) -> Self {
        let split = |letter_at: &dyn Fn(usize) -> u8| {
            let mut groups = std::collections::BTreeMap::<u8, Cells>::new();
            for cell in (0..frame.cells()).filter(|&cell| cell != frame.home) {
                *groups.entry(letter_at(cell)).or_default() |= 1 << cell;
            }
            groups.into_values().collect::<Vec<_>>()
        };
        let largest = |groups: &[Cells]| groups.iter().map(|group| group.count_ones()).max();
        let plain = split(&|cell| letters[cell]);
        let mirrored = (frame.width == frame.height)
            .then(|| split(&|cell| letters[Symmetry::TRANSPOSE.cell(frame, cell)]))
            .filter(|mirrored| {
                largest(mirrored) <= largest(&plain) && mirrored.len() == plain.len()
            });

        let mut targets = Vec::new();
        let masks = CellMasks::new(frame.width, frame.height);
        let mut group = |tiles: Cells| {
            let region = masks.region(tiles, 1 << frame.home);
            let seen = |symmetry: Symmetry| {
                let moved = |cells| each(cells).map(|cell| 1 << symmetry.cell(frame, cell)).sum();
                ((moved(tiles), moved(region)), symmetry)
            };
            let upright =
                Symmetry::all().filter(|symmetry| symmetry.frame(frame).width == frame.width);
            let (target, symmetry): (Target, _) =
                upright.map(seen).min_by_key(|&(target, _)| target).expect("one keeps the frame");
            let table = targets.iter().position(|&known| known == target).unwrap_or_else(|| {
                targets.push(target);
                targets.len() - 1
            });
            Group { table, symmetry }
        };
        let orientations = [plain.clone(), mirrored.unwrap_or(plain)]
            .map(|orientation| orientation.into_iter().map(&mut group).collect());
        Self { frame, orientations, targets }
    }

    /// About how many entries the tables have, which is what they cost to build.
    pub(crate) fn entries(&self) -> u64 {
        let cells = self.frame.cells();
        let narrow = self.frame.width as f64;
        let of_target = |&(covered, _): &Target| {
            let tiles = covered.count_ones() as usize;
            let covers = (0..tiles)
                .map(|taken| (cells - taken) as f64 / (taken + 1) as f64)
                .product::<f64>();
            let regions = 1.0 + 50.0 * (tiles as f64 / cells as f64).powi(3) / narrow;
            covers * regions.min(3.0) * FACTORIALS[tiles] as f64
        };
        self.targets.iter().map(of_target).sum::<f64>() as u64
    }

    /// The name on disk. Only a frame's largest partition is kept there.
    pub(crate) fn name(&self) -> String {
        let Frame { width, height, home } = self.frame;
        if self.frame.is_cornered() {
            format!("sliding-{width}x{height}")
        } else {
            format!("sliding-{width}x{height}-gap{home}")
        }
    }

    /// All that decides the tables' contents. Change the number when their layout changes.
    pub(super) fn purpose(&self) -> String {
        let endian = if cfg!(target_endian = "little") { "little" } else { "big" };
        format!("patterns 1, {endian}-endian, {}, {:?}", self.name(), self.targets)
    }
}
