//! A beam on the network, pruned by the pattern databases.
//!
//! It keeps only boards whose lower bound allows a solution of the given length. So it searches the
//! same tree as one iteration of IDA*, and often finds that iteration's solution far sooner.

use super::evaluator::{self, NetworkEvaluator, Sums};
use super::network::Network;
use crate::control::Stopped;
use crate::sliding::beam::search::{self, BeamOptions, BestPath, Candidate, Evaluator};
use crate::sliding::pattern::{self, Change, Database, MoveBatch, with_groups};
use crate::sliding::rules::position::Position;

/// What one move of either orientation's bound adds to a score. It was chosen on random boards.
const BOUND_COST: u32 = 20;

/// As [`search`](evaluator::search), on a board that is not solved.
pub(crate) fn search_within(
    database: &Database,
    position: &Position,
    beam: BeamOptions,
) -> Result<BestPath, Stopped> {
    let network = NetworkEvaluator::new(Network::shipped(), position, beam.seed);
    with_groups!(database, GROUPS => {
        let root = (network.root(position), database.root::<GROUPS>(position));
        let evaluator = BoundedEvaluator::<GROUPS> { network, database, move_batch: MoveBatch::new(), scored: Vec::new() };
        search::search(evaluator, root, beam)
    })
}

struct BoundedEvaluator<'a, const GROUPS: usize> {
    network: NetworkEvaluator<'a>,
    database: &'a Database,
    move_batch: MoveBatch,
    scored: Vec<Candidate<Sums>>,
}

impl<const GROUPS: usize> Evaluator for BoundedEvaluator<'_, GROUPS> {
    type Node = (evaluator::Node, pattern::Node<GROUPS>);
    type Extra = (Sums, [Change; 2]);

    const DIVERSITY: u32 = NetworkEvaluator::DIVERSITY;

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
            .start(nodes.iter().map(|(own, node)| database.legal(node) & !own.forbidden));
        database.evaluate(
            &mut self.move_batch,
            #[inline(always)]
            |index| (&nodes[index].1, limit),
        );
        let mut allowed = [0u8; pattern::BATCH];
        self.move_batch.moves().for_each(|(index, way)| allowed[index] |= 1 << way);
        self.scored.clear();
        for (index, (node, _)) in nodes.iter().enumerate().filter(|&(index, _)| allowed[index] != 0)
        {
            self.network.try_moves((index, node), allowed[index], moves_left, &mut self.scored);
        }
        for scored in &self.scored {
            let changes =
                self.move_batch.changes(scored.step as usize / 4, scored.step as usize % 4);
            let step = scored.step + 4 * first as u32;
            let bound = u32::from(changes[0].sum + changes[1].sum);
            let score = scored.score + BOUND_COST * bound;
            out.push(Candidate { step, score, ..scored.with((scored.extra, changes)) });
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
        let (sums, changes) = &candidate.extra;
        self.network.apply(&parent.0, &mut child.0, &candidate.with(*sums));
        self.database.apply(&parent.1, &mut child.1, way, changes);
    }
}
