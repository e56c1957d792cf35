//! One colouring's table: the distance of every state of a [`Graph`] from the goal, at a byte each.
//!
//! Breadth-first search from the goal fills it. A state's index comes from ranking its sequence
//! among those with the same colours.

use std::collections::HashMap;
use std::io;

use super::graph::Graph;
use crate::control::Stopped;
use crate::platform::cpu::prefetch;
use crate::platform::memory::TableMemory;

const UNSEEN: u8 = u8::MAX;

/// This many entries are prefetched before any is read, which hides the memory's latency.
const BATCH: usize = 256;

/// The gap classes and sequences that count as the goal.
pub(crate) type Goals = Vec<(usize, u32)>;

pub(crate) struct Table {
    ranks: Ranks,
    distances: TableMemory,
}

/// Numbers the sequences that have the goal's colours, by one look-up for each half.
struct Ranks {
    low_bits: usize,
    /// For each high half, the rank of its first sequence.
    starts: Vec<u32>,
    /// For each low half, its rank among those of the same colours.
    offsets: Vec<u16>,
    count: usize,
}

impl Ranks {
    #[inline]
    fn index(&self, class: usize, sequence: u32) -> usize {
        let (high, low) = (sequence >> self.low_bits, sequence & ((1 << self.low_bits) - 1));
        class * self.count
            + self.starts[high as usize] as usize
            + usize::from(self.offsets[low as usize])
    }
}

/// How often each colour is among the first `tiles` of a sequence, at a byte each.
fn colour_counts(sequence: u32, tiles: usize) -> u32 {
    (0..tiles).map(|at| 1 << (8 * (sequence >> (2 * at) & 3))).sum()
}

/// The size of a table whose goal has this `sequence`.
pub(crate) fn entries(graph: &Graph, sequence: u32, tiles: usize) -> u64 {
    let factorial = |count: u8| (1..=u64::from(count)).product::<u64>();
    let alike: u64 = colour_counts(sequence, tiles).to_le_bytes().map(factorial).iter().product();
    graph.edges.len() as u64 * factorial(tiles as u8) / alike
}

impl Table {
    /// Searches breadth-first from the goals. `report` hears how many entries are done.
    pub(crate) fn build(
        graph: &Graph,
        goals: &Goals,
        tiles: usize,
        report: impl Fn(u64) -> Result<(), Stopped>,
    ) -> Result<io::Result<Self>, Stopped> {
        let low_tiles = tiles / 2;
        let colours = colour_counts(goals[0].1, tiles);
        let mut ranks =
            Ranks { low_bits: 2 * low_tiles, starts: vec![], offsets: vec![], count: 0 };
        let mut lows = HashMap::<u32, Vec<u32>>::new();
        for low in 0..1 << ranks.low_bits {
            let alike = lows.entry(colour_counts(low, low_tiles)).or_default();
            ranks.offsets.push(alike.len() as u16);
            alike.push(low);
        }
        let mut blocks = Vec::new();
        for high in 0..1 << (2 * (tiles - low_tiles)) {
            ranks.starts.push(ranks.count as u32);
            // A colour that is used too often wraps to a count that no half has.
            if let Some(lows) =
                lows.get(&colours.wrapping_sub(colour_counts(high, tiles - low_tiles)))
            {
                blocks.push((high << ranks.low_bits, ranks.count, &lows[..]));
                ranks.count += lows.len();
            }
        }
        let mut words = match TableMemory::zeroed((graph.edges.len() * ranks.count).div_ceil(8)) {
            Ok(words) => words,
            Err(error) => return Ok(Err(error)),
        };
        let distances: &mut [u8] = bytemuck::cast_slice_mut(&mut words);
        distances.fill(UNSEEN);
        goals.iter().for_each(|&(class, sequence)| distances[ranks.index(class, sequence)] = 0);

        let mut done = 0;
        let mut reached = Vec::new();
        for depth in 0..UNSEEN - 1 {
            let done_before = done;
            for (class, edges) in graph.edges.iter().enumerate() {
                for blocks in blocks.chunks(1024) {
                    for &(high, start, lows) in blocks {
                        let block = &distances[class * ranks.count + start..][..lows.len()];
                        for at in memchr::memchr_iter(depth, block) {
                            done += 1;
                            reached.extend(edges.iter().map(|edge| {
                                let index =
                                    ranks.index(edge.to.into(), edge.apply(high | lows[at]));
                                prefetch(&distances[index]);
                                index
                            }));
                        }
                        if reached.len() >= BATCH {
                            mark(distances, &mut reached, depth + 1);
                        }
                    }
                    report(done)?;
                }
            }
            mark(distances, &mut reached, depth + 1);
            if done == done_before {
                break;
            }
        }
        Ok(Ok(Self { ranks, distances: words }))
    }

    #[inline]
    pub(crate) fn entry(&self, class: usize, sequence: u32) -> &u8 {
        &bytemuck::cast_slice(&self.distances)[self.ranks.index(class, sequence)]
    }
}

fn mark(distances: &mut [u8], reached: &mut Vec<usize>, depth: u8) {
    reached.drain(..).for_each(|index| distances[index] = distances[index].min(depth));
}
