//! A beam on the network, pruned by the pattern databases.
//!
//! It keeps only boards whose lower bound allows a solution of the given length. So it searches the
//! same tree as one iteration of IDA*, and often finds that iteration's solution far sooner.

use super::guide::{self, Learnt, Sums};
use super::network::Network;
use crate::sliding::beam::search::{self, Beam, Candidate, Found, Guide};
use crate::sliding::pattern::{self, Change, Database, Tries, with_groups};
use crate::sliding::rules::position::Position;
use crate::sliding::watch::Stopped;

/// What one move of either orientation's bound adds to a score. It was chosen on random boards.
const BOUND_COST: u32 = 20;

/// As [`search`](guide::search), on a board that is not solved.
pub(crate) fn search_within(
    database: &Database,
    position: &Position,
    beam: Beam,
) -> Result<Found, Stopped> {
    let learnt = Learnt::new(Network::shipped(), position, beam.style);
    with_groups!(database, GROUPS => {
        let root = (learnt.root(position), database.root::<GROUPS>(position));
        let guide = Bounded::<GROUPS> { learnt, database, tries: Tries::new(), scored: Vec::new() };
        search::search(guide, root, beam)
    })
}

struct Bounded<'a, const GROUPS: usize> {
    learnt: Learnt<'a>,
    database: &'a Database,
    tries: Tries,
    scored: Vec<Candidate<Sums>>,
}

impl<const GROUPS: usize> Guide for Bounded<'_, GROUPS> {
    type Node = (guide::Node, pattern::Node<GROUPS>);
    type Extra = (Sums, [Change; 2]);

    const LENIENCY: u32 = Learnt::LENIENCY;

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
        self.tries.start(nodes.iter().map(|(own, node)| database.legal(node) & !own.forbidden));
        database.evaluate(
            &mut self.tries,
            #[inline(always)]
            |index| (&nodes[index].1, limit),
        );
        let mut allowed = [0u8; pattern::BATCH];
        self.tries.moves().for_each(|(index, way)| allowed[index] |= 1 << way);
        self.scored.clear();
        for (index, (node, _)) in nodes.iter().enumerate().filter(|&(index, _)| allowed[index] != 0)
        {
            self.learnt.try_moves((index, node), allowed[index], moves_left, &mut self.scored);
        }
        for scored in &self.scored {
            let changes = self.tries.changes(scored.step as usize / 4, scored.step as usize % 4);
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
        self.learnt.apply(&parent.0, &mut child.0, &candidate.with(*sums));
        self.database.apply(&parent.1, &mut child.1, way, changes);
    }
}
