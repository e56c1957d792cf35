//! Beam search for the variants of the puzzle: equal tiles, and runs of tiles as moves.
//!
//! One depth of the beam is one move in the variant's metric, and a move is named by the cell where
//! it leaves the gap. Boards may have up to 1024 cells, so a node does not hold its tiles. It
//! points into one buffer that all nodes of its depth share.

use super::search::{self, BeamOptions, Candidate, Evaluator};
use super::variant_score::{Scorer, Summary};
use crate::control::Stopped;
use crate::grid::Direction;
use crate::sliding::pattern::BATCH;
use crate::sliding::rules::metric::Metric;
use crate::sliding::rules::variant::Variant;

const CELL_BITS: u32 = 10;

/// The largest board that this beam can search.
pub(crate) const MOST_CELLS: usize = 1 << CELL_BITS;

/// The most bytes for the boards of one depth, and again for the moves of all depths.
const MOST_BYTES: usize = 48 << 20;

/// The widest beam that fits in memory, if it goes about `depth` moves deep.
pub(crate) fn widest(variant: &Variant, depth: usize) -> usize {
    (MOST_BYTES / (4 * depth.max(variant.kinds.len()).max(64))).max(1)
}

/// The steps to the goal, or else to the best board that was seen.
pub(crate) fn search(variant: &Variant, beam: BeamOptions) -> Result<Vec<Direction>, Stopped> {
    let scorer = Scorer::new(variant, beam.seed as u64);
    let (summary, layout) = scorer.root(&variant.position);
    let evaluator = VariantEvaluator {
        variant,
        scorer,
        neighbours: variant.position.frame.neighbours(),
        layouts: Vec::new(),
        scratch: layout.clone(),
        next_layouts: layout,
    };
    Ok(search::search(evaluator, Node { summary, layout: 0, forbidden: 0 }, beam)?.moves)
}

#[derive(Clone, Copy)]
struct Node {
    summary: Summary,
    /// Where its layout starts in the buffer of its depth.
    layout: u32,
    /// The directions that its next move may not take, as bits.
    forbidden: u8,
}

struct VariantEvaluator<'a> {
    variant: &'a Variant,
    scorer: Scorer,
    neighbours: Vec<[Option<usize>; 4]>,
    /// The layouts of the depth that is being expanded, and those of the next depth.
    layouts: Vec<u16>,
    next_layouts: Vec<u16>,
    /// One layout, on which moves are tried.
    scratch: Vec<u16>,
}

impl Evaluator for VariantEvaluator<'_> {
    type Node = Node;
    type Extra = ();

    // Chosen on random boards.
    const DIVERSITY: u32 = 166;
    const MOVE_BITS: u32 = CELL_BITS;
    const CELLS: usize = MOST_CELLS;
    const REMEMBERS_ONLY_KEPT: bool = true;
    // A node has many moves here, and each is slow on a large board.
    const NODES_BETWEEN_CHECKS: usize = 4 * BATCH;

    fn begin_layer(&mut self) {
        std::mem::swap(&mut self.layouts, &mut self.next_layouts);
        self.next_layouts.clear();
    }

    fn steps(&self, stops: impl Iterator<Item = usize>) -> Vec<Direction> {
        self.variant.steps_through(stops)
    }

    fn expand(&mut self, nodes: &[Node], first: usize, _: usize, out: &mut Vec<Candidate<()>>) {
        let Self { variant, scorer, neighbours, layouts, scratch, .. } = self;
        let longest_run = if variant.metric == Metric::Multi { usize::MAX } else { 1 };
        for (parent, node) in (first..).zip(nodes) {
            let layout = &layouts[node.layout as usize..][..scratch.len()];
            let is_open = |&way: &usize| {
                node.forbidden >> way & 1 == 0
                    && neighbours[usize::from(node.summary.gap)][way].is_some()
            };
            for way in (0..4).filter(is_open) {
                let mut summary = node.summary;
                scratch.copy_from_slice(layout);
                for _ in 0..longest_run {
                    let Some(from) = neighbours[usize::from(summary.gap)][way] else { break };
                    scorer.slide(&mut summary, scratch, from, way / 2);
                    out.push(Candidate {
                        // The goal's hash is 0, which the beam's empty table would take as seen.
                        hash: !summary.hash,
                        score: if summary.hash == 0 { 0 } else { summary.score.max(1) as u32 },
                        step: (parent << CELL_BITS | from) as u32,
                        gap: summary.gap,
                        extra: (),
                    });
                }
            }
        }
    }

    fn apply(&mut self, parent: &Node, child: &mut Node, candidate: &Candidate<()>) {
        let start = self.next_layouts.len();
        let layout = &self.layouts[parent.layout as usize..][..self.scratch.len()];
        self.next_layouts.extend_from_slice(layout);
        let (gap, stop) = (usize::from(parent.summary.gap), usize::from(candidate.gap));
        let is_sideways = gap.abs_diff(stop) < self.variant.position.frame.width;
        let way = 2 * usize::from(is_sideways) + usize::from(stop > gap);
        while child.summary.gap != candidate.gap {
            let from = self.neighbours[usize::from(child.summary.gap)][way];
            let from = from.expect("the stop is ahead");
            self.scorer.slide(&mut child.summary, &mut self.next_layouts[start..], from, way / 2);
        }
        child.layout = start as u32;
        // No move goes back, and a run that went on would still be the same move.
        child.forbidden = 1 << (way ^ 1) | u8::from(self.variant.metric == Metric::Multi) << way;
    }
}
