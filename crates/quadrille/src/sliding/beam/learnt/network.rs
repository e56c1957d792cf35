//! An efficiently updatable neural network (NNUE) in 16-bit integers, which ranks boards of up to
//! 7×7.
//!
//! A board's value is the sum of four parts:
//!
//! - a weight for each tile on its cell;
//! - a weight for each pair of tiles that are neighbours now, or whose homes are;
//! - a hidden layer over each 3×3 patch of cells;
//! - a hidden layer over the whole board.
//!
//! The first three are the *local* value, and the last is the *global* value. A move changes only a
//! few terms, so updating the value takes a few hundred instructions.

use std::array::from_fn;
use std::sync::LazyLock;

use bytemuck::{Zeroable, bytes_of_mut, cast_slice_mut};

use crate::sliding::rules::position::Position;

/// The longest side. A smaller board lies in the bottom right corner, with walls around it.
pub(crate) const SIDE: usize = 7;

/// Cells are numbered on an 8×8 torus, whose last row and column are the wall on all four sides.
pub(super) const CELLS: usize = 64;
pub(super) const GAP: u8 = 54;
pub(super) const WALL: u8 = 63;

/// The steps to a cell's neighbours, in the order of the directions, and to its 3×3 patch.
pub(super) const STEPS: [usize; 4] = [56, 8, 63, 1];
pub(super) const PATCH: [usize; 9] = [55, 56, 57, 63, 0, 1, 7, 8, 9];

/// A tile's *bearing* is where its home lies from it, cut off at three cells each way. That gives
/// 49 codes, and these two more stand for the gap and for a wall.
pub(super) const GAP_BEARING: u8 = 49;
pub(super) const WALL_BEARING: u8 = 50;

pub(super) const PATCH_UNITS: usize = 16;
pub(super) const BOARD_UNITS: usize = 64;

/// The fixed-point scale of each hidden layer's input: the integer that stands for 1.
pub(super) const PATCH_SCALE: i16 = 1 << 9;
pub(super) const BOARD_SCALE: i16 = 1 << 6;

type Lanes = [i16; PATCH_UNITS];
type ByTwo<T> = [[T; CELLS]; CELLS];

static BEARINGS: ByTwo<u8> = {
    const fn toward(home: usize, here: usize) -> u8 {
        let ahead = (home + 3).saturating_sub(here);
        if ahead > 6 { 6 } else { ahead as u8 }
    }
    let mut bearings = [[0; CELLS]; CELLS];
    let mut index = 0;
    while index < CELLS * CELLS {
        let (tile, cell) = (index / CELLS, index % CELLS);
        bearings[tile][cell] = match tile as u8 {
            GAP => GAP_BEARING,
            WALL => WALL_BEARING,
            _ => 7 * toward(tile / 8, cell / 8) + toward(tile % 8, cell % 8),
        };
        index += 1;
    }
    bearings
};

/// The network's input features for one board.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(32))]
pub(super) struct Features {
    /// The input of the whole board's hidden layer.
    pub(super) inputs: [i16; BOARD_UNITS],
    /// Each cell's tile, named by its home.
    pub(super) tiles: [u8; CELLS],
    /// The tiles' bearings: first indexed by cell, and then by tile.
    pub(super) bearings: [[u8; CELLS]; 2],
}

/// The weights. `data/sliding.network` is these fields one after another, little-endian.
#[derive(Clone)]
#[repr(C, align(64))]
pub(super) struct Network {
    /// By tile and cell.
    pub(super) board_weights: ByTwo<[i8; BOARD_UNITS]>,
    pub(super) board_biases: [i16; BOARD_UNITS],
    pub(super) board_outputs: [i16; BOARD_UNITS],
    /// By the cell's index in the patch, and its tile's bearing.
    pub(super) patch_weights: [[Lanes; CELLS]; 9],
    /// By the patch's middle cell.
    pub(super) patch_biases: [Lanes; CELLS],
    pub(super) patch_outputs: [Lanes; CELLS],
    /// By tile and cell.
    pub(super) singles: ByTwo<i16>,
    /// Indexed like [`Features::bearings`], then by axis, and then by the bearings of the two
    /// tiles.
    pub(super) pairs: [[ByTwo<i16>; 2]; 2],
}

/// What the moves from one board share: the input of each patch around the gap, and their output.
pub(super) struct NearbyPatches {
    inputs: [Lanes; 9],
    output: Lanes,
}

impl Network {
    pub(super) fn shipped() -> &'static Self {
        static SHIPPED: LazyLock<Box<Network>> = LazyLock::new(|| {
            let mut bytes = &include_bytes!("../../../../data/sliding.network")[..];
            let mut network = Network::blank();
            for field in network.fields() {
                field.copy_from_slice(bytes.split_off(..field.len()).expect("the file is whole"));
            }
            network
        });
        &SHIPPED
    }

    pub(super) fn blank() -> Box<Self> {
        Box::new(Self {
            board_weights: Zeroable::zeroed(),
            board_biases: Zeroable::zeroed(),
            board_outputs: Zeroable::zeroed(),
            patch_weights: Zeroable::zeroed(),
            patch_biases: Zeroable::zeroed(),
            patch_outputs: Zeroable::zeroed(),
            singles: Zeroable::zeroed(),
            pairs: Zeroable::zeroed(),
        })
    }

    pub(super) fn fields(&mut self) -> [&mut [u8]; 8] {
        [
            cast_slice_mut(&mut self.board_weights),
            bytes_of_mut(&mut self.board_biases),
            bytes_of_mut(&mut self.board_outputs),
            cast_slice_mut(&mut self.patch_weights),
            cast_slice_mut(&mut self.patch_biases),
            cast_slice_mut(&mut self.patch_outputs),
            cast_slice_mut(&mut self.singles),
            cast_slice_mut(&mut self.pairs),
        ]
    }

    /// The features of a position whose gap belongs in the last cell.
    pub(super) fn features(&self, position: &Position) -> Features {
        let mut features = Features {
            inputs: self.board_biases,
            tiles: [WALL; CELLS],
            bearings: [[WALL_BEARING; CELLS]; 2],
        };
        for (cell, &tile) in position.tiles.iter().enumerate() {
            let (tile, cell) =
                (network_cell(position, tile as usize), network_cell(position, cell));
            features.tiles[cell] = tile as u8;
            features.bearings[0][cell] = BEARINGS[tile][cell];
            features.bearings[1][tile] = BEARINGS[tile][cell];
        }
        for (tile, cell) in features.placements() {
            let weights = &self.board_weights[tile][cell];
            features.inputs =
                from_fn(|unit| features.inputs[unit].wrapping_add(weights[unit].into()));
        }
        features
    }

    /// The local value, computed afresh. Less is better.
    pub(super) fn local(&self, features: &Features) -> i32 {
        let singles = features.placements().map(|(tile, cell)| i32::from(self.singles[tile][cell]));
        let pairs = features.pairs().map(|[by, axis, one, other]| self.pairs[by][axis][one][other]);
        let patches = (0..CELLS).map(|cell| {
            total(self.patch_output(self.patch_input(&features.bearings[0], cell), cell))
        });
        singles.chain(pairs.map(i32::from)).chain(patches).sum()
    }

    /// The output of the whole board's hidden layer.
    #[inline(always)]
    pub(super) fn global(&self, inputs: &[i16; BOARD_UNITS]) -> i32 {
        const SHIFT: u32 = (PATCH_SCALE / BOARD_SCALE).ilog2();
        let mut sum = 0i16;
        for (&input, &weight) in inputs.iter().zip(&self.board_outputs) {
            sum =
                sum.wrapping_add(high_product(input.clamp(0, i16::MAX >> SHIFT) << SHIFT, weight));
        }
        sum.into()
    }

    /// [`Features::inputs`] after the tile on `from` has gone to the `gap`.
    #[inline(always)]
    pub(super) fn inputs_after(
        &self,
        features: &Features,
        from: usize,
        gap: usize,
    ) -> [i16; BOARD_UNITS] {
        let weights = &self.board_weights[at(&features.tiles, from)];
        let (lost, gained) = (&weights[from % CELLS], &weights[gap % CELLS]);
        let mut inputs = features.inputs;
        for unit in 0..BOARD_UNITS {
            inputs[unit] =
                inputs[unit].wrapping_add(i16::from(gained[unit]) - i16::from(lost[unit]));
        }
        inputs
    }

    /// Turns `child`, a copy of `parent`, into the features after the tile on `from` has gone to
    /// `gap`.
    #[inline(always)]
    pub(super) fn slide(&self, parent: &Features, child: &mut Features, from: usize, gap: usize) {
        let tile = at(&parent.tiles, from);
        let from = from % CELLS;
        let gap = gap % CELLS;
        child.inputs = self.inputs_after(parent, from, gap);
        (child.tiles[gap], child.tiles[from]) = (tile as u8, GAP);
        (child.bearings[0][gap], child.bearings[0][from]) = (BEARINGS[tile][gap], GAP_BEARING);
        child.bearings[1][tile] = BEARINGS[tile][gap];
    }

    #[inline(always)]
    pub(super) fn nearby_patches(&self, features: &Features, gap: usize) -> NearbyPatches {
        let mut inputs = [[0; PATCH_UNITS]; 9];
        let mut output = [0; PATCH_UNITS];
        for (input, step) in inputs.iter_mut().zip(PATCH) {
            *input = self.patch_input(&features.bearings[0], gap + step);
            output = plus(output, self.patch_output(*input, gap + step));
        }
        NearbyPatches { inputs, output }
    }

    /// What a move of the `gap` in direction `WAY` adds to [`local`](Self::local).
    #[inline(always)]
    pub(super) fn change<const WAY: usize>(
        &self,
        features: &Features,
        gap: usize,
        around: &NearbyPatches,
    ) -> i32 {
        const EMPTY: usize = GAP_BEARING as usize;
        let (from, gap) = ((gap + STEPS[WAY]) % CELLS, gap % CELLS);
        let tile = at(&features.tiles, from);
        let [by_cell, by_tile] = &features.bearings;
        let (before, after) = (at(by_cell, from), at(&BEARINGS[tile], gap));

        let mut change = i32::from(self.singles[tile][gap]) - i32::from(self.singles[tile][from]);
        for (way, step) in STEPS.into_iter().enumerate() {
            let pair = |by: usize, own: usize, other: usize| {
                let table = &self.pairs[by][way / 2];
                i32::from(if way % 2 == 1 { table[own][other] } else { table[other][own] })
            };
            let other = at(by_cell, gap + step);
            change +=
                pair(0, after, if way == WAY { EMPTY } else { other }) - pair(0, EMPTY, other);
            if way != WAY ^ 1 {
                let other = at(by_cell, from + step);
                change += pair(0, EMPTY, other) - pair(0, before, other);
            }
            let other = at(by_tile, tile + step);
            change += pair(1, after, other) - pair(1, before, other);
        }

        // Rows and columns count from the middle of a patch.
        let (down, right) = [(-1, 0), (1, 0), (0, -1), (0, 1)][WAY];
        let replaced = |input: Lanes, (row, col): (isize, isize), old: usize, new: usize| {
            let weights = &self.patch_weights[(3 * row + col + 4) as usize];
            plus(input, minus(weights[new], weights[old]))
        };
        let mut output = minus([0; PATCH_UNITS], around.output);
        for (index, mut input) in around.inputs.into_iter().enumerate() {
            let (row, col) = (1 - index as isize / 3, 1 - index as isize % 3);
            input = replaced(input, (row, col), EMPTY, after);
            if (row + down).abs() < 2 && (col + right).abs() < 2 {
                input = replaced(input, (row + down, col + right), before, EMPTY);
            }
            output = plus(output, self.patch_output(input, gap + PATCH[index]));
        }
        for aside in [-1, 0, 1] {
            let (row, col) = if WAY < 2 { (down, aside) } else { (aside, right) };
            let cell = from + PATCH[(3 * row + col + 4) as usize];
            let old = self.patch_input(by_cell, cell);
            let new = replaced(old, (-row, -col), before, EMPTY);
            output =
                plus(output, minus(self.patch_output(new, cell), self.patch_output(old, cell)));
        }
        change + total(output)
    }

    #[inline(always)]
    pub(super) fn patch_input(&self, bearings: &[u8; CELLS], cell: usize) -> Lanes {
        let mut input = self.patch_biases[cell % CELLS];
        for (weights, step) in self.patch_weights.iter().zip(PATCH) {
            input = plus(input, weights[at(bearings, cell + step)]);
        }
        input
    }

    #[inline(always)]
    fn patch_output(&self, input: Lanes, cell: usize) -> Lanes {
        each(input, self.patch_outputs[cell % CELLS], |input, weight| {
            high_product(input.max(0), weight)
        })
    }
}

impl Features {
    /// Each tile with its cell. The walls count, since they tell the board's size.
    pub(super) fn placements(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let tiles = self.tiles;
        inner_cells()
            .map(move |cell| (tiles[cell].into(), cell))
            .filter(|&(tile, _)| tile != usize::from(GAP))
    }

    /// The indices of each of [`Network::pairs`] that counts.
    pub(super) fn pairs(&self) -> impl Iterator<Item = [usize; 4]> {
        (0..4 * CELLS).map(|index| {
            let by = index / CELLS / 2;
            let axis = index / CELLS % 2;
            let cell = index % CELLS;
            let bearings = &self.bearings[by];
            [by, axis, at(bearings, cell), at(bearings, cell + STEPS[2 * axis + 1])]
        })
    }
}

/// The cells that are not always wall.
pub(super) fn inner_cells() -> impl Iterator<Item = usize> + Clone {
    (0..SIDE * SIDE).map(|index| index / SIDE * 8 + index % SIDE)
}

/// The network's number for a cell of `position`.
pub(super) fn network_cell(position: &Position, cell: usize) -> usize {
    let frame = position.frame;
    let cell = position.frame.cell(cell);
    8 * (cell.row + SIDE - frame.height) + cell.col + SIDE - frame.width
}

#[inline(always)]
pub(super) fn at(items: &[u8; CELLS], cell: usize) -> usize {
    usize::from(items[cell % CELLS]) % CELLS
}

#[inline(always)]
fn high_product(one: i16, other: i16) -> i16 {
    ((i32::from(one) * i32::from(other)) >> 16) as i16
}

/// Combines two vectors lane by lane. This is a plain loop, since only that is compiled for the
/// widest instructions that are found at run time.
#[inline(always)]
fn each(mut one: Lanes, other: Lanes, combine: impl Fn(i16, i16) -> i16) -> Lanes {
    for lane in 0..PATCH_UNITS {
        one[lane] = combine(one[lane], other[lane]);
    }
    one
}

#[inline(always)]
fn plus(one: Lanes, other: Lanes) -> Lanes {
    each(one, other, i16::wrapping_add)
}

#[inline(always)]
fn minus(one: Lanes, other: Lanes) -> Lanes {
    each(one, other, i16::wrapping_sub)
}

#[inline(always)]
fn total(lanes: Lanes) -> i32 {
    lanes.into_iter().fold(0, i16::wrapping_add).into()
}
