//! An evaluator on the pattern databases.
//!
//! The score is the sum of the bounds in both orientations. The squared distances are added with a
//! small weight, since they tell which boards will be easy to go on from.

use super::search::{self, BeamOptions, BestPath, Candidate, Evaluator, hash_key};
use crate::control::Stopped;
use crate::sliding::pattern::{Change, Database, MOST_CELLS, MoveBatch, Node, with_groups};
use crate::sliding::rules::position::Position;

/// The weight of one move of either bound, where one unit of squared distance weighs 1.
const BOUND_COST: u32 = 4;

pub(super) fn search(
    database: &Database,
    position: &Position,
    beam: BeamOptions,
) -> Result<BestPath, Stopped> {
    let frame = position.frame;
    let entry = |tile: usize, cell: usize| {
        let (home, here) = (frame.cell(tile), frame.cell(cell));
        (
            hash_key(tile, cell, beam.seed),
            (home.row.abs_diff(here.row).pow(2) + home.col.abs_diff(here.col).pow(2)) as u16,
        )
    };
    let on_cell: Vec<_> =
        (0..MOST_CELLS).map(|tile| std::array::from_fn(|cell| entry(tile, cell))).collect();
    let tiles = position.tiles.iter().enumerate().filter(|&(cell, _)| cell != position.gap);
    let squares = tiles.map(|(cell, &tile)| entry(tile as usize, cell).1).sum();
    with_groups!(database, GROUPS => {
        let root = BeamNode { node: database.root::<GROUPS>(position), hash: 0, squares, forbidden: 0 };
        search::search(PatternEvaluator::<GROUPS> { database, on_cell, move_batch: MoveBatch::new() }, root, beam)
    })
}

struct PatternEvaluator<'a, const GROUPS: usize> {
    database: &'a Database,
    /// By tile and cell: the hash key, and the square of the distance from home.
    on_cell: Vec<[(u64, u16); 32]>,
    move_batch: MoveBatch,
}

#[derive(Clone, Copy)]
struct BeamNode<const GROUPS: usize> {
    node: Node<GROUPS>,
    hash: u64,
    squares: u16,
    /// The way back, as a bit.
    forbidden: u8,
}

impl<const GROUPS: usize> Evaluator for PatternEvaluator<'_, GROUPS> {
    type Node = BeamNode<GROUPS>;
    type Extra = ([Change; 2], u16);

    const DIVERSITY: u32 = 0;

    #[inline(always)]
    fn expand(
        &mut self,
        nodes: &[Self::Node],
        first: usize,
        moves_left: usize,
        out: &mut Vec<Candidate<Self::Extra>>,
    ) {
        let database = self.database;
        let limit = u16::try_from(moves_left).unwrap_or(u16::MAX);
        self.move_batch
            .start(nodes.iter().map(|parent| database.legal(&parent.node) & !parent.forbidden));
        database.evaluate(
            &mut self.move_batch,
            #[inline(always)]
            |index| (&nodes[index].node, limit),
        );
        for (index, way) in self.move_batch.moves() {
            let BeamNode { node, hash, squares, .. } = &nodes[index];
            let changes = self.move_batch.changes(index, way);
            let from = database.target(node, way);
            let on_cell = &self.on_cell[usize::from(node.tiles[from])];
            let (before, after) = (on_cell[from], on_cell[usize::from(node.gap) % 32]);
            let squares = squares + after.1 - before.1;
            out.push(Candidate {
                hash: hash ^ before.0 ^ after.0,
                score: BOUND_COST * (u32::from(changes[0].sum) + u32::from(changes[1].sum))
                    + u32::from(squares),
                step: (4 * (first + index) + way) as u32,
                gap: from as u16,
                extra: (changes, squares),
            });
        }
    }

    #[inline(always)]
    fn apply(
        &mut self,
        parent: &Self::Node,
        child: &mut Self::Node,
        candidate: &Candidate<Self::Extra>,
    ) {
        let way = candidate.step as usize % 4;
        let (changes, squares) = &candidate.extra;
        self.database.apply(&parent.node, &mut child.node, way, changes);
        (child.hash, child.squares, child.forbidden) = (candidate.hash, *squares, 1 << (way ^ 1));
    }
}
