//! The network's weights while it is trained: tied parameters in floating point, their gradients, and
//! Adam's steps.

use std::array::from_fn;
use std::collections::HashMap;

use super::network::*;
use crate::random::Random;

/// The fixed-point scales of a value, and of a weight of a hidden layer's output.
pub(super) const VALUE_SCALE: i16 = 1 << 7;
const OUTPUT_SCALE: i16 = 1 << 14;

/// Names a parameter. Weights with a name in common share that parameter.
type ParameterKey = [isize; 4];

/// Weight tying: each row of the network's weights is the sum of a few rows of parameters, which
/// Adam fits. What is learnt about one tile on one cell thus carries over to similar placements,
/// and to the mirrored board.
struct TiedWeights<const N: usize> {
    /// Each row of weights that is in use, with its parameters.
    ties: Vec<(usize, Vec<usize>)>,
    gradients: Vec<[f32; N]>,
    /// Each parameter's value, and Adam's running means of its gradient and of that gradient's
    /// square.
    parameters: Vec<[[f32; N]; 3]>,
    rate: f32,
}

impl<const N: usize> TiedWeights<N> {
    fn new(
        rate: f32,
        rows: impl Iterator<Item = (usize, Vec<ParameterKey>)>,
        mut start: impl FnMut(ParameterKey, usize) -> f32,
    ) -> Self {
        let mut numbers = HashMap::new();
        let mut parameters = Vec::new();
        let mut number = |name: ParameterKey| {
            *numbers.entry(name).or_insert_with(|| {
                parameters.push([from_fn(|unit| start(name, unit)), [0.0; N], [0.0; N]]);
                parameters.len() - 1
            })
        };
        let ties: Vec<_> =
            rows.map(|(row, names)| (row, names.into_iter().map(&mut number).collect())).collect();
        let rows = ties.iter().map(|tie| tie.0 + 1).max().unwrap_or(0);
        Self { ties, gradients: vec![[0.0; N]; rows.next_multiple_of(2)], parameters, rate }
    }

    #[inline(always)]
    fn write<T>(&self, weights: &mut [T], scale: i16, narrow: impl Fn(f32) -> T) {
        for (row, parameters) in &self.ties {
            let mut sum = [0.0; N];
            parameters.iter().for_each(|&parameter| add(&mut sum, &self.parameters[parameter][0]));
            for (weight, sum) in weights[row * N..].iter_mut().zip(sum) {
                *weight = narrow((sum * f32::from(scale)).round_ties_even());
            }
        }
    }

    /// The gradient of one row of a hidden layer, which is two rows here: a half and its mirror
    /// image.
    #[inline(always)]
    fn both(&mut self, row: usize) -> &mut [f32] {
        self.gradients[2 * row..][..2].as_flattened_mut()
    }

    #[inline(always)]
    fn step(&mut self, rate_factor: f32, steps: i32) {
        let mut sums = vec![[0.0; N]; self.parameters.len()];
        for (row, parameters) in &self.ties {
            parameters
                .iter()
                .for_each(|&parameter| add(&mut sums[parameter], &self.gradients[*row]));
        }
        self.gradients.fill([0.0; N]);
        let rate = rate_factor * self.rate;
        let unbiased = 1.0 / (1.0 - 0.998f32.powi(steps));
        for ([value, mean, square], sum) in self.parameters.iter_mut().zip(sums) {
            for unit in 0..N {
                // The tiny terms keep clear of subnormal numbers, which are slow.
                mean[unit] = 0.9 * mean[unit] + 0.1 * sum[unit] + 1e-20;
                square[unit] = 0.998 * square[unit] + 0.002 * sum[unit] * sum[unit] + 1e-20;
                value[unit] -= rate * mean[unit] / ((unbiased * square[unit]).sqrt() + 0.2);
            }
        }
    }
}

#[inline(always)]
fn add(sum: &mut [f32], more: &[f32]) {
    sum.iter_mut().zip(more).for_each(|(sum, more)| *sum += more);
}

/// A row and a column, which are exchanged for the second half of a hidden layer's units.
fn point(index: usize, side: usize, half: usize) -> [isize; 2] {
    let point = [(index / side) as isize, (index % side) as isize];
    [point[half], point[1 - half]]
}

/// The parameters that are summed for a tile on a cell, from the most general to the most specific
/// features.
fn placement_names(tile: usize, cell: usize, half: usize) -> Vec<ParameterKey> {
    let [home_row, home_col] = point(tile, 8, half);
    let [row, col] = point(cell, 8, half);
    let (tile, cell) = (8 * home_row + home_col, 8 * row + col);
    let (down, right) = (home_row - row, home_col - col);
    if tile == isize::from(WALL) {
        return vec![[-1, cell, 0, 0]];
    }
    vec![
        [0, down.abs(), right.abs(), 0],
        [1, tile, cell, 0],
        [2, tile, row, 0],
        [3, tile, col, 0],
        [4, cell, down.signum(), right.signum()],
        [5, home_row, row, 0],
        [6, home_col, col, 0],
        [7, cell, 0, 0],
    ]
}

/// Two codes for a bearing: the exact one, and one from its signs alone.
fn bearing_names(bearing: usize, half: usize) -> [isize; 2] {
    let [row, col] = point(bearing, 7, half);
    if bearing < GAP_BEARING.into() {
        [7 * row + col, 3 * (row - 3).signum() + (col - 3).signum()]
    } else {
        [bearing as isize; 2]
    }
}

/// The rows of a layer whose second half of units mirrors the first.
fn halves(
    rows: impl Iterator<Item = usize>,
    names: impl Fn(usize, usize) -> Vec<ParameterKey> + Copy,
) -> impl Iterator<Item = (usize, Vec<ParameterKey>)> {
    rows.flat_map(move |row| [0, 1].map(|half| (2 * row + half, names(row, half))))
}

/// The parameters behind each field of a [`Network`].
pub(super) struct Model {
    board_weights: TiedWeights<{ BOARD_UNITS / 2 }>,
    board_biases: TiedWeights<{ BOARD_UNITS / 2 }>,
    board_outputs: TiedWeights<{ BOARD_UNITS / 2 }>,
    patch_weights: TiedWeights<{ PATCH_UNITS / 2 }>,
    patch_biases: TiedWeights<{ PATCH_UNITS / 2 }>,
    patch_outputs: TiedWeights<{ PATCH_UNITS / 2 }>,
    singles: TiedWeights<1>,
    pairs: TiedWeights<1>,
}

impl Model {
    /// It starts as a sum of distances and their squares, with a little noise.
    pub(super) fn new(random: &mut Random) -> Self {
        let mut noise = |most: f32| most * (random.below(2001) as f32 / 1000.0 - 1.0);
        let tiles = inner_cells().filter(|&tile| tile != usize::from(GAP)).chain([WALL.into()]);
        let placements = tiles.flat_map(|tile| inner_cells().map(move |cell| tile * CELLS + cell));
        let of_placement = |row, half| placement_names(row / CELLS, row % CELLS, half);
        let of_cell =
            |cell, half| vec![[0; 4], [1, point(cell, 8, half)[0], point(cell, 8, half)[1], 0]];
        let of_patch_cell = |row: usize, half| {
            let [down, right] = point(row / CELLS, 3, half);
            let [exact, signs] = bearing_names(row % CELLS, half);
            vec![[0, down, right, exact], [1, down, right, signs]]
        };
        let of_pair = |row: usize| {
            let by = row / CELLS / CELLS / 2;
            let axis = row / CELLS / CELLS % 2;
            let [one, other] = [row / CELLS, row].map(|index| bearing_names(index % CELLS, axis));
            (
                row,
                Vec::from([0, 1].map(|kind| [by as isize, kind as isize, one[kind], other[kind]])),
            )
        };
        let of_single = |row| (row, [of_placement(row, 0), of_placement(row, 1)].concat());
        let distance = |[kind, down, right, _]: ParameterKey, _| match kind {
            0 => 0.275 * (down + right) as f32 + 0.08 * (down * down + right * right) as f32,
            _ => 0.0,
        };
        let signs = |size: f32| {
            move |name: ParameterKey, unit: usize| {
                if name[0] == 0 { [size, -size][unit % 2] } else { 0.0 }
            }
        };
        let shared = |_, _| vec![[0; 4]];
        Self {
            board_weights: TiedWeights::new(
                0.0012,
                halves(placements.clone(), of_placement),
                |_, _| noise(0.025),
            ),
            board_biases: TiedWeights::new(0.003, halves(0..1, shared), |_, _| 0.0),
            board_outputs: TiedWeights::new(0.001, halves(0..1, shared), signs(0.2)),
            patch_weights: TiedWeights::new(0.008, halves(0..9 * CELLS, of_patch_cell), |_, _| {
                noise(0.08)
            }),
            patch_biases: TiedWeights::new(0.004, halves(inner_cells(), of_cell), |_, _| 0.0),
            patch_outputs: TiedWeights::new(0.002, halves(inner_cells(), of_cell), signs(0.1)),
            singles: TiedWeights::new(0.002, placements.map(of_single), distance),
            pairs: TiedWeights::new(0.005, (0..4 * CELLS * CELLS).map(of_pair), |_, _| 0.0),
        }
    }

    #[inline(always)]
    pub(super) fn write(&self, network: &mut Network) {
        use bytemuck::cast_slice_mut as flat;
        let short = |weight: f32| weight as i16;
        self.board_weights
            .write(flat(&mut network.board_weights), BOARD_SCALE, |weight| weight as i8);
        self.board_biases.write(&mut network.board_biases, BOARD_SCALE, short);
        self.board_outputs.write(&mut network.board_outputs, OUTPUT_SCALE, short);
        self.patch_weights.write(flat(&mut network.patch_weights), PATCH_SCALE, short);
        self.patch_biases.write(flat(&mut network.patch_biases), PATCH_SCALE, short);
        self.patch_outputs.write(flat(&mut network.patch_outputs), OUTPUT_SCALE, short);
        self.singles.write(flat(&mut network.singles), VALUE_SCALE, short);
        self.pairs.write(flat(&mut network.pairs), VALUE_SCALE, short);
    }

    /// Adds `share` times the gradient of a board's value.
    #[inline(always)]
    pub(super) fn add_gradient(&mut self, network: &Network, features: &Features, share: f32) {
        let (inputs, outputs) =
            backward(&features.inputs, BOARD_SCALE, &network.board_outputs, share);
        add(self.board_outputs.both(0), &outputs);
        add(self.board_biases.both(0), &inputs);
        for (tile, cell) in features.placements() {
            add(self.board_weights.both(tile * CELLS + cell), &inputs);
            self.singles.gradients[tile * CELLS + cell][0] += share;
        }
        for [by, axis, one, other] in features.pairs() {
            self.pairs.gradients[((2 * by + axis) * CELLS + one) * CELLS + other][0] += share;
        }
        for cell in inner_cells() {
            let input = network.patch_input(&features.bearings[0], cell);
            let (inputs, outputs) =
                backward(&input, PATCH_SCALE, &network.patch_outputs[cell], share);
            add(self.patch_outputs.both(cell), &outputs);
            add(self.patch_biases.both(cell), &inputs);
            for (patch_cell, step) in PATCH.into_iter().enumerate() {
                let bearing = at(&features.bearings[0], cell + step);
                add(self.patch_weights.both(patch_cell * CELLS + bearing), &inputs);
            }
        }
    }

    #[inline(always)]
    pub(super) fn step(&mut self, rate_factor: f32, steps: i32) {
        for tied in [&mut self.board_weights, &mut self.board_biases, &mut self.board_outputs] {
            tied.step(rate_factor, steps);
        }
        for tied in [&mut self.patch_weights, &mut self.patch_biases, &mut self.patch_outputs] {
            tied.step(rate_factor, steps);
        }
        for tied in [&mut self.singles, &mut self.pairs] {
            tied.step(rate_factor, steps);
        }
    }
}

/// The gradients of a hidden layer's inputs and output weights.
#[inline(always)]
fn backward<const N: usize>(
    inputs: &[i16; N],
    scale: i16,
    outputs: &[i16; N],
    share: f32,
) -> ([f32; N], [f32; N]) {
    let mut of_inputs = [0.0; N];
    let mut of_outputs = [0.0; N];
    for unit in 0..N {
        let weight = if inputs[unit] > 0 { outputs[unit] } else { 0 };
        of_inputs[unit] = f32::from(weight) * (share / f32::from(OUTPUT_SCALE));
        of_outputs[unit] = f32::from(inputs[unit].max(0)) * (share / f32::from(scale));
    }
    (of_inputs, of_outputs)
}
