//! Finite-state machine pruning (Taylor and Korf, 1993): an automaton that recognises move
//! sequences which a depth-first search can skip.
//!
//! A sequence is redundant if an earlier one has the same effect on the tiles, and keeps the gap
//! within the same rectangle. Earlier means shorter, or first in the order of the directions. The
//! first of a board's shortest solutions has no redundant part, so pruning changes the time but
//! never the answer.

use std::collections::{HashMap, VecDeque};
use std::sync::OnceLock;

use foldhash::fast::FixedState;
use xxhash_rust::xxh3::xxh3_128;

use crate::sliding::rules::position::Frame;

/// For each automaton: the length of the longest sequences that it examines, and the number of
/// nodes from which a search repays building it.
const DEPTHS: [(usize, u64); 4] = [(2, 0), (8, 30_000), (11, 4_000_000), (14, 600_000_000)];

/// Sequences are tried on a square of this side, which is so large that the gap never reaches its
/// edge.
const PLANE_SIDE: usize = 32;

/// The automata of one frame, each built when it is first worth it.
#[derive(Default)]
pub(crate) struct Automata([OnceLock<Automaton>; DEPTHS.len()]);

impl Automata {
    pub(crate) fn for_nodes(&self, frame: Frame, nodes: u64) -> &Automaton {
        let is_best = |&index: &usize| nodes >= DEPTHS[index].1 || self.0[index].get().is_some();
        let index = (0..DEPTHS.len()).rfind(is_best).unwrap_or(0);
        self.0[index].get_or_init(|| Automaton::new(frame, DEPTHS[index].0))
    }
}

/// The transitions of the automaton. A state is its index in `next` times 16, plus one bit for each
/// direction that may follow.
pub(crate) struct Automaton {
    next: Vec<[u32; 4]>,
}

impl Automaton {
    pub(super) const START: u32 = 0b1111;

    #[inline(always)]
    pub(super) fn after(&self, state: u32, way: usize) -> u32 {
        self.next[state as usize / 16][way % 4]
    }

    /// The directions that may follow, as bits.
    #[inline(always)]
    pub(super) fn allowed(state: u32) -> u8 {
        state as u8 % 16
    }

    /// A trie of the redundant sequences, with the failure links of Aho and Corasick folded in.
    fn new(frame: Frame, depth: usize) -> Self {
        const DEAD: u32 = u32::MAX;
        let mut next = vec![[0; 4]];
        for sequence in redundant_sequences(frame, depth) {
            let mut state = 0;
            for way in sequence.ways().take(sequence.length - 1) {
                if next[state][way] == 0 {
                    next[state][way] = next.len() as u32;
                    next.push([0; 4]);
                }
                state = next[state][way] as usize;
            }
            next[state][sequence.bits as usize % 4] = DEAD;
        }
        let is_child = |state: &u32| ![0, DEAD].contains(state);
        let mut queue: VecDeque<_> =
            next[0].into_iter().filter(is_child).map(|child| (child, 0)).collect();
        while let Some((state, fallback)) = queue.pop_front() {
            let inherited = next[fallback as usize];
            for (child, inherited) in next[state as usize].iter_mut().zip(inherited) {
                match *child {
                    0 => *child = inherited,
                    DEAD => {}
                    child => queue.push_back((child, inherited)),
                }
            }
        }
        let allowed =
            |state: &[u32; 4]| (0..4).map(|way| u32::from(state[way] != DEAD) << way).sum::<u32>();
        let tagged = |state: u32| {
            if state == DEAD { 0 } else { 16 * state + allowed(&next[state as usize]) }
        };
        Self { next: next.iter().map(|states| states.map(tagged)).collect() }
    }
}

/// A sequence of moves at two bits each, with the last move in the lowest bits.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Sequence {
    bits: u32,
    length: usize,
}

/// How far the gap goes up, down, left and right of its start.
type Extent = [u8; 4];

impl Sequence {
    fn ways(self) -> impl Iterator<Item = usize> {
        (0..self.length).rev().map(move |place| (self.bits >> (2 * place)) as usize % 4)
    }

    /// A 128-bit hash of where every tile ends up, and the extent.
    fn effect(self) -> (u128, Extent) {
        const CENTRE: usize = PLANE_SIDE * PLANE_SIDE / 2 + PLANE_SIDE / 2;
        // The cells that were touched, each with the cell that its tile came from.
        let mut moved = [[0u16; 2]; 16];
        let mut count = 0;
        let mut gap = CENTRE;
        let mut gap_entry = 0;
        let mut extent = [0; 4];
        moved[0] = [CENTRE as u16; 2];
        for way in self.ways() {
            gap = [gap - PLANE_SIDE, gap + PLANE_SIDE, gap - 1, gap + 1][way];
            let entry =
                (0..=count).find(|&entry| moved[entry][0] == gap as u16).unwrap_or_else(|| {
                    count += 1;
                    moved[count] = [gap as u16; 2];
                    count
                });
            moved[gap_entry][1] = std::mem::replace(&mut moved[entry][1], CENTRE as u16);
            gap_entry = entry;
            let (down, right) =
                ((gap / PLANE_SIDE) as isize - 16, (gap % PLANE_SIDE) as isize - 16);
            extent[way] = extent[way].max([-down, down, -right, right][way].max(0) as u8);
        }
        let changes = moved[..=count].iter().filter(|[cell, origin]| cell != origin);
        (changes.fold(0, |hash, change| hash ^ xxh3_128(bytemuck::bytes_of(change))), extent)
    }
}

/// A map whose keys are effects. The standard hasher would be too slow.
type ByEffect<T> = HashMap<u128, T, FixedState>;

/// The redundant sequences that fit the frame and have no redundant part, in order.
fn redundant_sequences(frame: Frame, depth: usize) -> Vec<Sequence> {
    let empty = Sequence { bits: 0, length: 0 };
    let mut layer = vec![empty];
    let mut redundant = Vec::new();
    // Sequences with the same effect rarely differ in their extent, so only the first extent is in
    // the main map.
    let mut first_extent = ByEffect::from_iter([empty.effect()]);
    let mut other_extents = ByEffect::<Vec<Extent>>::default();
    for length in 1..=depth {
        let tails = 1 << (2 * (length - 1));
        let mut is_kept = vec![0u8; tails / 8 + 1];
        layer.iter().for_each(|kept| is_kept[kept.bits as usize / 8] |= 1 << (kept.bits % 8));
        let has_kept_tail = |sequence: &Sequence| {
            let tail = sequence.bits as usize % tails;
            is_kept[tail / 8] >> (tail % 8) & 1 == 1
        };
        let longer = layer.iter().flat_map(|shorter| {
            (0..4).map(move |way| Sequence { bits: 4 * shorter.bits + way, length })
        });
        let mut next_layer = Vec::new();
        for sequence in longer.filter(has_kept_tail) {
            let (effect, extent @ [up, down, left, right]) = sequence.effect();
            if usize::from(up + down) >= frame.height || usize::from(left + right) >= frame.width {
                continue;
            }
            if let Some(first) = first_extent.get(&effect) {
                let others = other_extents.entry(effect).or_default();
                let is_within = |earlier: &Extent| (0..4).all(|way| earlier[way] <= extent[way]);
                if is_within(first) || others.iter().any(is_within) {
                    redundant.push(sequence);
                    continue;
                }
                others.push(extent);
            } else {
                first_extent.insert(effect, extent);
            }
            next_layer.push(sequence);
        }
        layer = next_layer;
    }
    redundant
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::grid::Direction;
    use crate::sliding::rules::position::Position;

    /// How many sequences of this length the automaton allows, and the boards that they reach.
    fn reached(
        automaton: &Automaton,
        start: &Position,
        length: usize,
    ) -> (usize, HashSet<Position>) {
        let mut layer = vec![(start.clone(), Automaton::START)];
        let mut boards = HashSet::new();
        for _ in 0..length {
            let step = |(position, state): &(Position, u32), way: usize| {
                start.frame.neighbour(position.gap, Direction::ALL[way])?;
                let mut position = position.clone();
                position.play(&[Direction::ALL[way]]);
                (Automaton::allowed(*state) >> way & 1 == 1)
                    .then(|| (position, automaton.after(*state, way)))
            };
            layer = layer
                .iter()
                .flat_map(|node| (0..4).filter_map(move |way| step(node, way)))
                .collect();
            boards.extend(layer.iter().map(|(position, _)| position.clone()));
        }
        boards.remove(start);
        (layer.len(), boards)
    }

    #[test]
    fn pruning_loses_no_board() {
        for (width, height, home, length) in
            [(4, 4, 5, 13), (4, 4, 0, 14), (2, 5, 4, 20), (3, 3, 1, 16)]
        {
            let frame = Frame { width, height, home };
            let start = Position { frame, tiles: (0..frame.cells() as u32).collect(), gap: home };
            let [plain, pruned] =
                [2, 11].map(|depth| reached(&Automaton::new(frame, depth), &start, length));
            assert!(pruned.0 < plain.0 && pruned.1 == plain.1, "{frame:?}");
        }
    }
}
