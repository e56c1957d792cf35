//! The recipe for the network of the block. It learns only the late stages in which it will play.
//!
//! The exact tables move wherever they can, as they will in a game. So the network learns what a
//! pinned block is really worth, and a light penalty is enough to lead it there.

use std::io;

use super::classic_curriculum::ClassicCurriculum;
use super::recipe::{Recipe, Start};
use crate::platform::memory::TableMemory;
use crate::platform::threads::Threads;
use crate::random::Random;
use crate::twenty48::board::packed::{Kernel, Packed, bits};
use crate::twenty48::endgame::pinned::{Pinned, Target};
use crate::twenty48::formation::{self, BLOCK, END_OF_ROW, IMAGES, LARGE};
use crate::twenty48::network::disorder::RISK_OF_FAULT;
use crate::twenty48::network::{Classic, Weights, risk};

/// A *run* is the 8 stages up to the next tile of 2048, while there are three or more such tiles.
const RUN: usize = 8;

/// The first stage of each run before 32768, as often as it is played, and of those after it.
const RUNS: [usize; 8] = [56, 88, 104, 112, 112, 120, 120, 120];
const LATER_RUNS: [usize; 8] = [152, 168, 176, 184, 200, 208, 216, 224];

/// The stages of a run, each as often as it is played.
const STAGES_OF_RUN: [usize; 13] = [0, 1, 2, 2, 3, 3, 4, 5, 5, 6, 6, 7, 7];

/// The percentages of episodes in a later run, from a made-up start, and from an untidy one.
const LATER: usize = 12;
const MADE_UP: usize = 10;
const UNTIDY: usize = 2;

/// The merges at the end of a run take longer than those of another stage, by this much of the sum.
const LAST_MERGES: u64 = 128;

/// The faults for each of the six largest sizes that is not in its cell. Those of the second row
/// cost little, so that it may shift when that is the safer move.
const OUT_OF_PLACE: [f32; 6] = [1.5, 1.5, 1.5, 0.3, 0.15, 0.15];

/// The faults for a large size that is beside no larger one, and for two equal tiles from 512 up.
const APART: f32 = 1.5;
const DOUBLED: f32 = 0.3;

/// The faults for a 64 at the end of the first row, and for a larger tile. It would start a row.
const AT_END_OF_ROW: [f32; 2] = [0.2, 0.7];

pub(super) struct BlockRecipe {
    pinned: Pinned,
    moves: TableMemory,
    is_solved: bool,
    row: Weights,
}

impl BlockRecipe {
    pub(super) fn new(targets: &[Target]) -> io::Result<Self> {
        let pinned = Pinned::new(targets);
        let moves = TableMemory::zeroed(pinned.words())?;
        Ok(Self { pinned, moves, is_solved: false, row: Weights::shipped() })
    }

    /// Solves the tables at the first call, which takes some seconds.
    pub(super) fn solved(&mut self, threads: Threads) -> &Self {
        if !std::mem::replace(&mut self.is_solved, true) {
            self.pinned.solve(&mut self.moves, threads, |_| Ok(())).expect("nothing stops it");
        }
        self
    }
}

impl Recipe for BlockRecipe {
    #[inline(always)]
    fn start(&self, stages: &ClassicCurriculum, kernel: Kernel, random: &mut Random) -> Start {
        let runs = if random.percent(LATER) { LATER_RUNS } else { RUNS };
        let first = random.pick(&runs);
        let stage = first + random.pick(&STAGES_OF_RUN);
        let mut board = match stages.starts_of(stage) {
            starts if starts.is_empty() || random.percent(MADE_UP) => {
                made_up(kernel, stage, random)
            }
            starts => random.pick(starts),
        };
        let is_untidy = random.percent(UNTIDY);
        for _ in 0..2 * usize::from(is_untidy) {
            board.0.swap(random.below(16), random.below(16));
        }
        let later = if stage == first + RUN - 1 { LAST_MERGES } else { 0 };
        Start { stage, board, end: ClassicCurriculum::end_of(stage) + later, is_untidy }
    }

    #[inline(always)]
    fn penalty(&self, kernel: Kernel, after: Packed) -> f32 {
        RISK_OF_FAULT * faults(kernel, after)
    }

    #[inline(always)]
    fn table_move(&self, kernel: Kernel, board: Packed) -> Option<usize> {
        self.pinned.best(&self.moves, kernel, board)
    }

    #[inline(always)]
    fn risk_on_leaving(&self, kernel: Kernel, board: Packed) -> Option<f32> {
        if formation::is_late(board) {
            return None;
        }
        let slides = kernel.slides(board);
        let logit = |way: usize| self.row.network().logit(&Classic, kernel, slides.after[way]);
        bits(slides.legal).map(logit).min().map(risk)
    }
}

/// The large tiles of a stage in their cells, and a few small ones anywhere.
fn made_up(kernel: Kernel, stage: usize, random: &mut Random) -> Packed {
    let mut board = Packed::default();
    // A seventh large tile stands beside the sixth.
    for (cell, from_top) in BLOCK.into_iter().chain([7]).zip(bits((stage as u8).reverse_bits())) {
        board.0[cell] = 15 - from_top as u8;
    }
    board.0[END_OF_ROW] = 1 + random.below(3) as u8;
    for _ in 0..4 {
        let (cell, _) = kernel.draw_spawn(kernel.cells_of(board, 0), random);
        board.0[cell] = 1 + random.below(4) as u8;
    }
    board
}

/// How far the large tiles are from the block, in the corner where they are nearest to it.
#[inline(always)]
fn faults(kernel: Kernel, board: Packed) -> f32 {
    const CORNERS: u32 = 0x9009;
    let mut cells_of_sizes = [0; BLOCK.len()];
    let (mut sizes, mut faults, mut beside_larger) = (0, 0.0, 0);
    for (rank, cells) in formation::large_sizes(kernel, board) {
        let is_apart = cells & if sizes == 0 { CORNERS } else { beside_larger } == 0;
        faults += APART * f32::from(is_apart);
        faults += DOUBLED * f32::from(rank > LARGE && !cells.is_power_of_two());
        beside_larger |= cells << 4 | cells >> 4 | (cells & 0x7777) << 1 | (cells & 0xeeee) >> 1;
        cells_of_sizes.get_mut(sizes).into_iter().for_each(|kept| *kept = cells);
        sizes += 1;
    }
    let in_corner = |image: &[u32; 16]| {
        let mut faults = 0.0;
        for ((cell, cells), cost) in BLOCK.into_iter().zip(cells_of_sizes).zip(OUT_OF_PLACE) {
            faults += cost * f32::from(cells != 0 && cells & image[cell] == 0);
        }
        match board.0[image[END_OF_ROW].trailing_zeros() as usize % 16] {
            _ if sizes >= BLOCK.len() => faults,
            6 => faults + AT_END_OF_ROW[0],
            7.. => faults + AT_END_OF_ROW[1],
            _ => faults,
        }
    };
    faults + IMAGES.iter().map(in_corner).fold(f32::MAX, f32::min)
}
