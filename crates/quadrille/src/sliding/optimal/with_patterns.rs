//! One iteration of IDA* on additive pattern databases.
//!
//! A look-up misses the processor's cache. So the search takes a batch of nodes from its stack,
//! prefetches all their entries, and only then reads them. The stack stays sorted by the nodes'
//! paths. The solution is therefore the first in that order, whatever the tables and the threads.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};

use super::automaton::Automaton;
use crate::control::Stopped;
use crate::grid::Direction;
use crate::platform::cpu::with_best_instructions;
use crate::platform::threads::Cores;
use crate::sliding::monitor::Monitor;
use crate::sliding::pattern::{BATCH, Change, Database, MoveBatch, Node};

/// Threads share out subtrees. There are so many that each has about this number of nodes, up to
/// the limit below.
const NODES_A_SHARE: u64 = 20_000;
const MOST_SHARES: u64 = 4096;

const BATCHES_BETWEEN_CHECKS: u32 = 1024;

/// What one iteration needs.
#[derive(Clone, Copy)]
pub(crate) struct Iteration<'a> {
    pub(crate) database: &'a Database,
    pub(crate) automaton: &'a Automaton,
    /// No solution is shorter than this.
    pub(crate) length: usize,
    pub(crate) expected_nodes: u64,
    pub(crate) cores: &'a Cores,
    pub(crate) monitor: Monitor<'a>,
}

/// The first solution of exactly the iteration's length, if any, and the nodes that were tried.
pub(crate) fn iterate<const GROUPS: usize>(
    iteration: Iteration,
    root: Node<GROUPS>,
) -> Result<(Option<Vec<Direction>>, u64), Stopped> {
    let shares = iteration.split(root);
    let nodes = AtomicU64::new(0);
    let first_solved = AtomicUsize::new(usize::MAX);
    let stopped = OnceLock::new();
    let best = Mutex::new(None);
    let search = |(index, (path, entry)): (usize, &(Vec<Direction>, Entry<GROUPS>))| {
        let is_needless = || {
            if let Err(reason) = iteration.monitor.check() {
                stopped.get_or_init(|| reason);
            }
            stopped.get().is_some() || first_solved.load(Relaxed) < index
        };
        if is_needless() {
            return;
        }
        let (rest, tried) = with_best_instructions(
            #[inline(always)]
            || iteration.descend(*entry, is_needless),
        );
        nodes.fetch_add(tried, Relaxed);
        iteration.monitor.count(tried);
        if let Some(rest) = rest {
            let mut best = best.lock().expect("no search panics");
            if first_solved.fetch_min(index, Relaxed) > index {
                *best = Some([&path[..], &rest].concat());
            }
        }
    };
    match shares.len() {
        ..=1 => shares.iter().enumerate().for_each(search),
        _ => iteration.cores.share(shares.iter().enumerate(), search),
    }
    match (best.into_inner().expect("no search panics"), stopped.into_inner()) {
        (None, Some(reason)) => Err(reason),
        (best, _) => Ok((best, nodes.into_inner())),
    }
}

#[derive(Clone, Copy)]
struct Entry<const GROUPS: usize> {
    node: Node<GROUPS>,
    /// The state of the pruning automaton.
    state: u32,
    /// The index of its last move in the search's list of parent links.
    link: u32,
    moves_left: u16,
}

impl Iteration<'_> {
    /// The nodes at the first depth that has enough of them to share out, with their paths.
    fn split<const GROUPS: usize>(
        &self,
        node: Node<GROUPS>,
    ) -> Vec<(Vec<Direction>, Entry<GROUPS>)> {
        let root = Entry { node, state: Automaton::START, link: 0, moves_left: self.length as u16 };
        let wanted = (self.expected_nodes / NODES_A_SHARE).min(MOST_SHARES) as usize;
        let mut layer = vec![(Vec::new(), root)];
        let move_batch = &mut MoveBatch::new();
        while layer.len() < wanted && layer.first().is_some_and(|(_, entry)| entry.moves_left > 1) {
            let mut next = Vec::new();
            for (path, parent) in layer.iter().rev() {
                self.monitor.count(self.try_moves(&[*parent], move_batch));
                for (_, way) in move_batch.moves() {
                    let mut child = *parent;
                    self.advance(parent, &mut child, way, &move_batch.changes(0, way));
                    next.push(([&path[..], &[Direction::ALL[way]]].concat(), child));
                }
            }
            next.reverse();
            layer = next;
        }
        layer
    }

    #[inline(always)]
    fn descend<const GROUPS: usize>(
        &self,
        root: Entry<GROUPS>,
        is_needless: impl Fn() -> bool,
    ) -> (Option<Vec<Direction>>, u64) {
        // A parent link is the index of the parent's link times 4, plus the direction of the move.
        let mut stack = vec![root];
        let mut links = vec![0u32];
        let mut batch = Vec::with_capacity(BATCH);
        let move_batch = &mut MoveBatch::new();
        let mut solution = None;
        let mut nodes = 0;
        for round in 1u32.. {
            let Some(top) = stack.last() else { break };
            if round.is_multiple_of(BATCHES_BETWEEN_CHECKS) && is_needless() {
                break;
            }
            // Links are numbered in the order of the stack, so those after the top node's link
            // belong to finished subtrees.
            links.truncate(top.link as usize + 1);
            let rest = stack.len().saturating_sub(BATCH);
            batch.clear();
            batch.extend_from_slice(&stack[rest..]);
            stack.truncate(rest);

            nodes += self.try_moves(&batch, move_batch);
            for (index, way) in move_batch.moves() {
                let parent = &batch[index];
                links.push(4 * parent.link + way as u32);
                if parent.moves_left == 1 {
                    // Every node that is now on the stack has a later path, and is not needed.
                    solution = Some(path_to(&links));
                    stack.clear();
                    continue;
                }
                stack.push(*parent);
                let child = stack.last_mut().expect("it was just pushed");
                self.advance(parent, child, way, &move_batch.changes(index, way));
                child.link = links.len() as u32 - 1;
            }
        }
        (solution, nodes)
    }

    /// Leaves in `move_batch` those that can still lead to a solution, and returns how many it
    /// tried.
    #[inline(always)]
    fn try_moves<const GROUPS: usize>(
        &self,
        batch: &[Entry<GROUPS>],
        move_batch: &mut MoveBatch,
    ) -> u64 {
        move_batch.start(
            batch
                .iter()
                .map(|entry| self.database.legal(&entry.node) & Automaton::allowed(entry.state)),
        );
        let tried = move_batch.moves().len();
        self.database.evaluate(
            move_batch,
            #[inline(always)]
            |index| (&batch[index].node, batch[index].moves_left - 1),
        );
        tried as u64
    }

    #[inline(always)]
    fn advance<const GROUPS: usize>(
        &self,
        parent: &Entry<GROUPS>,
        child: &mut Entry<GROUPS>,
        way: usize,
        changes: &[Change; 2],
    ) {
        self.database.apply(&parent.node, &mut child.node, way, changes);
        (child.state, child.moves_left) =
            (self.automaton.after(parent.state, way), parent.moves_left - 1);
    }
}

/// The moves from the root to the node of the last link.
fn path_to(links: &[u32]) -> Vec<Direction> {
    let mut path = Vec::new();
    let mut link = links.len() - 1;
    while link != 0 {
        path.push(Direction::ALL[links[link] as usize % 4]);
        link = links[link] as usize / 4;
    }
    path.reverse();
    path
}
