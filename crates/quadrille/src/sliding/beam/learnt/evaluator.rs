//! The network as a beam's evaluator. It updates a board's value with each move, and never computes
//! it afresh.

use super::network::{
    CELLS, Features, NearbyPatches, Network, SIDE, STEPS, WALL, at, network_cell,
};
use crate::control::Stopped;
use crate::sliding::beam::search::{self, BeamOptions, BestPath, Candidate, Evaluator, hash_key};
use crate::sliding::rules::position::{Frame, Position};

/// The score of a board whose value is 0. Values may be negative, but scores may not, and only the
/// goal scores 0.
const NEUTRAL: i32 = 1 << 24;

pub(crate) fn suits(frame: Frame) -> bool {
    frame.width.max(frame.height) <= SIDE
}

/// A beam on the network. The frame must [suit](suits) it, and the gap's home must be the last
/// cell.
pub(crate) fn search(position: &Position, beam: BeamOptions) -> Result<BestPath, Stopped> {
    let evaluator = NetworkEvaluator::new(Network::shipped(), position, beam.seed);
    let root = evaluator.root(position);
    let shortest = if position.is_solved() { 0 } else { beam.shortest };
    search::search(evaluator, root, BeamOptions { shortest, ..beam })
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) features: Features,
    hash: u64,
    pub(super) score: u32,
    sums: Sums,
    pub(super) gap: u8,
    /// The way back, as a bit.
    pub(super) forbidden: u8,
}

#[derive(Clone, Copy)]
pub(super) struct Sums {
    local: i32,
    manhattan: u16,
}

pub(super) struct NetworkEvaluator<'a> {
    network: &'a Network,
    /// A board's hash is the sum of each tile's key times its cell.
    keys: [u64; CELLS],
    /// The bits of a hash that are added to a score as noise, so that different seeds find
    /// different solutions.
    noise: u64,
    legal: [u8; CELLS],
}

impl<'a> NetworkEvaluator<'a> {
    pub(super) fn new(network: &'a Network, position: &Position, seed: usize) -> Self {
        let tiles = network.features(position).tiles;
        let legal = std::array::from_fn(|cell| {
            (0..4)
                .map(|way| u8::from(at(&tiles, cell + STEPS[way]) != usize::from(WALL)) << way)
                .sum()
        });
        let keys = std::array::from_fn(|tile| hash_key(tile, 0, seed));
        Self { network, keys, noise: if seed == 0 { 0 } else { 63 }, legal }
    }

    pub(super) fn root(&self, position: &Position) -> Node {
        let features = self.network.features(position);
        let manhattan = position.manhattan_distance() as u16;
        let sums = Sums { local: self.network.local(&features), manhattan };
        let score = (NEUTRAL + sums.local + self.network.global(&features.inputs)) as u32;
        let gap = network_cell(position, position.gap) as u8;
        Node { features, hash: self.keys[usize::from(WALL)], score, sums, gap, forbidden: 0 }
    }

    /// Adds to `out` those moves after which the goal may still be within `moves_left`. `ways` has
    /// a bit for each direction to try.
    #[inline(always)]
    pub(super) fn try_moves(
        &self,
        (index, node): (usize, &Node),
        ways: u8,
        moves_left: usize,
        out: &mut Vec<Candidate<Sums>>,
    ) {
        let parent = (index, node, &self.network.nearby_patches(&node.features, node.gap.into()));
        self.try_move::<0>(parent, ways, moves_left, out);
        self.try_move::<1>(parent, ways, moves_left, out);
        self.try_move::<2>(parent, ways, moves_left, out);
        self.try_move::<3>(parent, ways, moves_left, out);
    }

    #[inline(always)]
    fn try_move<const WAY: usize>(
        &self,
        (index, node, around): (usize, &Node, &NearbyPatches),
        ways: u8,
        moves_left: usize,
        out: &mut Vec<Candidate<Sums>>,
    ) {
        let gap = usize::from(node.gap) % CELLS;
        if ways >> WAY & 1 == 0 {
            return;
        }
        let from = (gap + STEPS[WAY]) % CELLS;
        let tile = at(&node.features.tiles, from);
        let line = |cell: usize| if WAY < 2 { cell / 8 } else { cell % 8 };
        let manhattan = usize::from(node.sums.manhattan) + line(tile).abs_diff(line(gap))
            - line(tile).abs_diff(line(from));
        if manhattan > moves_left {
            return;
        }
        let local = node.sums.local + self.network.change::<WAY>(&node.features, gap, around);
        let global = self.network.global(&self.network.inputs_after(&node.features, from, gap));
        let shift = self.keys[tile].wrapping_mul((gap as u64).wrapping_sub(from as u64));
        let hash = node.hash.wrapping_add(shift);
        let score = (NEUTRAL + local + global) as u32 + (hash >> 24 & self.noise) as u32;
        out.push(Candidate {
            hash,
            score: if manhattan == 0 { 0 } else { score },
            step: (4 * index + WAY) as u32,
            gap: from as u16,
            extra: Sums { local, manhattan: manhattan as u16 },
        });
    }
}

impl Evaluator for NetworkEvaluator<'_> {
    type Node = Node;
    type Extra = Sums;

    const DIVERSITY: u32 = 0;

    #[inline(always)]
    fn expand(
        &mut self,
        nodes: &[Node],
        first: usize,
        moves_left: usize,
        out: &mut Vec<Candidate<Sums>>,
    ) {
        for (index, node) in (first..).zip(nodes) {
            let ways = self.legal[usize::from(node.gap) % CELLS] & !node.forbidden;
            self.try_moves((index, node), ways, moves_left, out);
        }
    }

    #[inline(always)]
    fn apply(&mut self, parent: &Node, child: &mut Node, candidate: &Candidate<Sums>) {
        self.network.slide(
            &parent.features,
            &mut child.features,
            candidate.gap.into(),
            parent.gap.into(),
        );
        (child.hash, child.score, child.sums) = (candidate.hash, candidate.score, candidate.extra);
        (child.gap, child.forbidden) = (candidate.gap as u8, 1 << ((candidate.step % 4) ^ 1));
    }
}
