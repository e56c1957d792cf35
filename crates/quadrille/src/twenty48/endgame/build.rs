//! Builds the row's part of the endgame table by a forward beam search and backward induction.
//!
//! The forward pass computes the chance of reaching each position, and keeps the likeliest ones of
//! each layer. The backward pass computes their risks under best play. Where every move leads out
//! of the kept positions, the network's estimate is used.

use std::collections::HashMap;

use foldhash::fast::FixedState;

use super::layer;
use super::table::{self, TableSize};
use super::window::{self, FIRST_SUM, LAYERS};
use crate::control::Stopped;
use crate::platform::threads::Threads;
use crate::random::Random;
use crate::twenty48::board::packed::{Kernel, Packed, SPAWN_CHANCES, Slides, bits};
use crate::twenty48::network::{Classic, DISCOUNT, Network, risk};
use crate::twenty48::search::expectimax::{ILLEGAL, Search, TranspositionTable};

/// The positions that a thread takes at a time. Their results are used in order, so the number of
/// threads changes nothing.
const BATCH: usize = 512;

/// The work of the search that plays up to the first layers.
const ENTRY_SEARCH_WORK: u32 = 160;

/// A position just after a move, four bits to a cell, and the chance of meeting it.
type Likely = (u64, f64);

/// The chance of meeting each position. The standard hasher would take most of the time.
type Chances = HashMap<u64, f64, FixedState>;

pub(super) struct Builder<'a> {
    pub(super) network: Network<'a>,
    pub(super) size: TableSize,
    pub(super) threads: Threads,
    /// It hears what share is done, and may stop the work.
    pub(super) report: &'a dyn Fn(f64) -> Result<(), Stopped>,
}

impl Builder<'_> {
    pub(super) fn fill(&self, words: &mut [u64]) -> Result<(), Stopped> {
        let mut layers = self.likely_positions()?;
        let mut later = [vec![0], vec![0]];
        while let Some(positions) = layers.pop() {
            let index = layers.len();
            // The next layers to be solved look positions up in this sparser copy. Many look-ups
            // miss, and a miss ends sooner where more slots are empty.
            let mut solved = vec![0; 3 * positions.len() + 1];
            let kept = &mut words[self.size.words_of(index)];
            let network = self.network;
            let solve = |board| (board, risk_after(network, board, [&later[0], &later[1]]));
            in_batches(
                self.threads,
                &positions,
                |batch| {
                    batch
                        .iter()
                        .map(|&nibbles| solve(Packed::from_nibbles(nibbles)))
                        .collect::<Vec<_>>()
                },
                |risks| {
                    for (board, risk) in risks {
                        layer::insert(&mut solved, board, risk);
                        layer::insert(kept, board, risk);
                    }
                },
            );
            later = [solved, std::mem::take(&mut later[0])];
            (self.report)(1.0 - 0.4 * index as f64 / LAYERS as f64)?;
        }
        Ok(())
    }

    pub(super) fn likely_positions(&self) -> Result<Vec<Vec<u64>>, Stopped> {
        let network = self.network;
        let mut chances = vec![Chances::default(); LAYERS + 2];
        let seeds: Vec<_> = (0..self.size.entry_games()).collect();
        let open = |seeds: &[u64]| {
            seeds.iter().flat_map(|&seed| entry_position(network, seed)).collect::<Vec<_>>()
        };
        in_batches(self.threads, &seeds, open, |entry_games| {
            for (board, index) in entry_games {
                *chances[index].entry(board.nibbles()).or_default() += 1.0;
            }
        });
        let mut layers = Vec::new();
        for index in 0..LAYERS {
            let (likely, least) =
                likeliest(std::mem::take(&mut chances[index]), self.size.positions(index));
            chances[index + 2].reserve(3 * likely.len());
            let spread = |batch: &[Likely]| successors(network, batch, 0.02 * least);
            in_batches(self.threads, &likely, spread, |by_spawn| {
                for (chances, successors) in chances[index + 1..].iter_mut().zip(by_spawn) {
                    for (board, chance) in successors {
                        *chances.entry(board).or_default() += chance;
                    }
                }
            });
            layers.push(likely.iter().map(|&(board, _)| board).collect::<Vec<_>>());
            (self.report)(0.6 * index as f64 / LAYERS as f64)?;
        }
        Ok(layers)
    }
}

fn in_batches<Item: Sync, Done: Send>(
    threads: Threads,
    items: &[Item],
    work: impl Fn(&[Item]) -> Done + Sync,
    mut take: impl FnMut(Done) + Send,
) {
    let take = |done| {
        take(done);
        Ok::<(), std::convert::Infallible>(())
    };
    let Ok(()) = threads.map_in_order(items.chunks(BATCH), || (), |(), batch| work(batch), take);
}

/// Plays on from three large tiles in order until the fourth is built. Returns that position and
/// its layer, unless the game is lost first.
fn entry_position(network: Network, seed: u64) -> Option<(Packed, usize)> {
    let mut board = Packed::default();
    let mut random = Random::new(seed);
    board.0[..4].copy_from_slice(&[14, 13, 12, 10]);
    let kernel = Kernel::with_best(|kernel| kernel);
    let mut transpositions = TranspositionTable::new(ENTRY_SEARCH_WORK);
    while board.sum() < FIRST_SUM {
        board = kernel.spawn(board, &mut random);
        let logits =
            Search::new(&Classic, network, &mut transpositions, ENTRY_SEARCH_WORK).logits(board);
        let best = (0..4).filter(|&way| logits[way] != ILLEGAL).min_by_key(|&way| logits[way])?;
        board = kernel.slides(board).after[best];
    }
    window::place(window::images(kernel, board).into_iter().max_by_key(|image| image.0)?)
}

/// At most so many positions, and the chance of the likeliest that is left out.
fn likeliest(chances: Chances, most: usize) -> (Vec<Likely>, f64) {
    let order = |&(board, chance): &Likely| (std::cmp::Reverse(chance.to_bits()), board);
    let mut likely: Vec<_> = chances.into_iter().collect();
    let mut least = 0.0;
    if likely.len() > most {
        least = likely.select_nth_unstable_by_key(most, order).1.1;
        likely.truncate(most);
    }
    // A hash map's order is unspecified, and floating-point sums depend on the order of their
    // terms.
    likely.sort_unstable_by_key(|&(board, _)| board);
    (likely, least)
}

/// Hands `visit` each spawn's kind, its chance, and the moves that follow it.
#[inline(always)]
fn each_spawn(kernel: Kernel, board: Packed, mut visit: impl FnMut(usize, f32, &Slides)) {
    let empty = kernel.cells_of(board, 0);
    for cell in bits(empty) {
        for (kind, (rank, share)) in SPAWN_CHANCES.into_iter().enumerate() {
            let slides = kernel.slides(kernel.place(board, cell, rank));
            visit(kind, share / empty.count_ones() as f32, &slides);
        }
    }
}

/// The afterstates that follow a spawned 2, and a spawned 4, with more than the `least` chance.
/// Moves that the network rates lower get a share of the chance too, since it may be wrong.
fn successors(network: Network, batch: &[Likely], least: f64) -> [Vec<Likely>; 2] {
    let mut found = [(); 2].map(|()| Vec::with_capacity(8 * batch.len()));
    Kernel::with_best(
        #[inline(always)]
        |kernel| {
            for &(board, chance) in batch {
                each_spawn(
                    kernel,
                    Packed::from_nibbles(board),
                    #[inline(always)]
                    |kind, share, slides| {
                        let mut logits = [ILLEGAL; 4];
                        let mut preferences = [0.0; 4];
                        for way in bits(slides.legal) {
                            logits[way] = network.logit(&Classic, kernel, slides.after[way]);
                        }
                        let best = logits.into_iter().fold(ILLEGAL, i32::min);
                        for way in bits(slides.legal) {
                            preferences[way] = f64::from(risk(4 * (best - logits[way])));
                        }
                        let unit = chance * f64::from(share) / preferences.iter().sum::<f64>();
                        for way in bits(slides.legal).filter(|&way| unit * preferences[way] > least)
                        {
                            found[kind]
                                .push((slides.after[way].nibbles(), unit * preferences[way]));
                        }
                    },
                );
            }
        },
    );
    found
}

/// The risk of a position just before its spawn, by the two layers that follow.
fn risk_after(network: Network, board: Packed, later: [&[u64]; 2]) -> f32 {
    Kernel::with_best(
        #[inline(always)]
        |kernel| {
            let mut sum = 0.0;
            each_spawn(
                kernel,
                board,
                #[inline(always)]
                |kind, share, slides| {
                    let mut least = f32::MAX;
                    for way in bits(slides.legal) {
                        least =
                            least.min(layer::get(later[kind], slides.after[way]).unwrap_or(least));
                    }
                    for way in bits(if least == f32::MAX { slides.legal } else { 0 }) {
                        least = least.min(table::network_risk(network, kernel, slides.after[way]));
                    }
                    sum += share * (DISCOUNT * least).min(1.0);
                },
            );
            sum
        },
    )
}
