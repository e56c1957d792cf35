//! An evaluator without tables: each tile's distance from home, plus linear conflicts.
//!
//! The squares of the distances count too. They make the beam fetch far tiles early, while other
//! tiles are moving anyway.

use super::search::{self, BeamOptions, BestPath, Candidate, Evaluator, hash_key};
use crate::control::Stopped;
use crate::sliding::rules::position::{Frame, Position};

/// The weights of a tile's distance, of its square, and of a pair of tiles in the wrong order. They
/// were chosen on random boards.
const DISTANCE_COST: u32 = 8;
const SQUARE_COST: u32 = 8;
const CONFLICT_COST: u32 = 52;

pub(super) fn search(position: &Position, beam: BeamOptions) -> Result<BestPath, Stopped> {
    fn sized<const CELLS: usize>(
        position: &Position,
        beam: BeamOptions,
    ) -> Result<BestPath, Stopped> {
        let evaluator = DistanceEvaluator::<CELLS>::new(position.frame, beam.seed);
        let root = evaluator.root(position);
        let shortest = if position.is_solved() { 0 } else { beam.shortest };
        search::search(evaluator, root, BeamOptions { shortest, ..beam })
    }
    match position.frame.cells() {
        ..=32 => sized::<32>(position, beam),
        33..=64 => sized::<64>(position, beam),
        _ => sized::<128>(position, beam),
    }
}

#[derive(Clone, Copy)]
struct Node<const CELLS: usize> {
    tiles: [u8; CELLS],
    hash: u64,
    score: u32,
    manhattan: u16,
    gap: u8,
    /// The way back, as a bit.
    forbidden: u8,
}

/// What one tile on one cell adds to the hash, the score and the Manhattan distance.
#[derive(Clone, Copy, Default)]
struct Placement {
    key: u64,
    cost: u32,
    distance: u16,
}

struct DistanceEvaluator<const CELLS: usize> {
    frame: Frame,
    /// By tile and cell.
    placements: Vec<[Placement; CELLS]>,
    /// Each cell's row and column. `home_lines` has the same for each tile's home, with `u8::MAX`
    /// for the gap.
    lines: [[u8; 2]; CELLS],
    home_lines: [[u8; CELLS]; 2],
    targets: [[u8; 4]; CELLS],
    legal: [u8; CELLS],
}

impl<const CELLS: usize> DistanceEvaluator<CELLS> {
    fn new(frame: Frame, seed: usize) -> Self {
        let mut lines = [[0; 2]; CELLS];
        let mut home_lines = [[u8::MAX; CELLS]; 2];
        let mut targets = [[0; 4]; CELLS];
        let mut legal = [0; CELLS];
        for (cell, neighbours) in frame.neighbours().into_iter().enumerate() {
            lines[cell] = [frame.cell(cell).row as u8, frame.cell(cell).col as u8];
            if cell != frame.home {
                [home_lines[0][cell], home_lines[1][cell]] = lines[cell];
            }
            targets[cell] = neighbours.map(|next| next.unwrap_or(cell) as u8);
            legal[cell] = (0..4).map(|way| u8::from(neighbours[way].is_some()) << way).sum();
        }
        let placement = |tile: usize, cell: usize| {
            let [down, across] =
                [0, 1].map(|axis| u32::from(lines[tile][axis].abs_diff(lines[cell][axis])));
            let cost =
                DISTANCE_COST * (down + across) + SQUARE_COST * (down * down + across * across);
            Placement { key: hash_key(tile, cell, seed), cost, distance: (down + across) as u16 }
        };
        let of_tile = |tile| {
            std::array::from_fn(|cell| {
                if cell < frame.cells() { placement(tile, cell) } else { Placement::default() }
            })
        };
        let placements = (0..frame.cells()).map(of_tile).collect();
        Self { frame, placements, lines, home_lines, targets, legal }
    }

    fn root(&self, position: &Position) -> Node<CELLS> {
        let mut node = Node {
            tiles: [0; CELLS],
            hash: 0,
            score: 0,
            manhattan: 0,
            gap: position.gap as u8,
            forbidden: 0,
        };
        node.tiles.iter_mut().zip(&position.tiles).for_each(|(to, &tile)| *to = tile as u8);
        let mut conflicts = 0;
        for cell in (0..self.frame.cells()).filter(|&cell| cell != position.gap) {
            let tile = usize::from(node.tiles[cell]);
            node.score += self.placements[tile][cell].cost;
            node.manhattan += self.placements[tile][cell].distance;
            conflicts += self.conflicts(&node.tiles, tile, cell, 0)
                + self.conflicts(&node.tiles, tile, cell, 1);
        }
        node.score += CONFLICT_COST * conflicts / 2;
        node
    }

    /// If `tile` on `cell` is in its home row (axis 0) or column, how many others that are at home
    /// in that line stand on its wrong side.
    #[inline(always)]
    fn conflicts(&self, tiles: &[u8; CELLS], tile: usize, cell: usize, axis: usize) -> u32 {
        let home_lines = &self.home_lines[axis];
        let line = self.lines[cell % CELLS][axis];
        if home_lines[tile % CELLS] != line {
            return 0;
        }
        let Frame { width, height, .. } = self.frame;
        let (mut at, step, count) =
            [(usize::from(line) * width, 1, width), (usize::from(line), width, height)][axis];
        let mut conflicts = 0;
        for _ in 0..count {
            let other = usize::from(tiles[at % CELLS]);
            conflicts +=
                u32::from((home_lines[other % CELLS] == line) & ((other < tile) != (at < cell)));
            at += step;
        }
        conflicts
    }
}

impl<const CELLS: usize> Evaluator for DistanceEvaluator<CELLS> {
    type Node = Node<CELLS>;
    type Extra = u16;

    const DIVERSITY: u32 = 100;

    #[inline(always)]
    fn expand(
        &mut self,
        nodes: &[Node<CELLS>],
        first: usize,
        moves_left: usize,
        out: &mut Vec<Candidate<u16>>,
    ) {
        let mut steps = [0u8; 256];
        let mut count = 0;
        for (index, node) in nodes.iter().enumerate() {
            for way in 0..4 {
                steps[count % 256] = (4 * index + way) as u8;
                count += usize::from(
                    (self.legal[usize::from(node.gap) % CELLS] & !node.forbidden) >> way & 1,
                );
            }
        }
        for &step in &steps[..count] {
            let node = &nodes[usize::from(step / 4)];
            let way = usize::from(step % 4);
            let to = usize::from(node.gap) % CELLS;
            let from = usize::from(self.targets[to][way]) % CELLS;
            let tile = usize::from(node.tiles[from]);
            let (before, after) = (&self.placements[tile][from], &self.placements[tile][to]);
            let manhattan = node.manhattan + after.distance - before.distance;
            if usize::from(manhattan) <= moves_left {
                let gained =
                    after.cost + CONFLICT_COST * self.conflicts(&node.tiles, tile, to, way / 2);
                let lost =
                    before.cost + CONFLICT_COST * self.conflicts(&node.tiles, tile, from, way / 2);
                out.push(Candidate {
                    hash: node.hash ^ before.key ^ after.key,
                    score: node.score + gained - lost,
                    step: (4 * first) as u32 + u32::from(step),
                    gap: from as u16,
                    extra: manhattan,
                });
            }
        }
    }

    #[inline(always)]
    fn apply(&mut self, parent: &Node<CELLS>, child: &mut Node<CELLS>, candidate: &Candidate<u16>) {
        let gap = usize::from(parent.gap) % CELLS;
        let way = candidate.step as usize % 4;
        let target = usize::from(self.targets[gap][way]) % CELLS;
        (child.tiles[gap], child.tiles[target]) = (parent.tiles[target], parent.tiles[gap]);
        (child.hash, child.score, child.manhattan) =
            (candidate.hash, candidate.score, candidate.extra);
        (child.gap, child.forbidden) = (target as u8, 1 << (way ^ 1));
    }
}
