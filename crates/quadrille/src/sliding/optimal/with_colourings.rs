//! One iteration of IDA* on the tables of colourings, for variants of up to 16 cells.
//!
//! It expands many nodes at a time, and prefetches all their entries before it reads any. Nodes
//! keep their order, so it finds the same solution with any tables and threads.

use std::sync::Mutex;

use crate::control::Stopped;
use crate::grid::Direction;
use crate::platform::cpu::prefetch;
use crate::platform::threads::Cores;
use crate::sliding::monitor::Monitor;
use crate::sliding::pattern::colouring::graph::{Edge, Graph};
use crate::sliding::pattern::colouring::table::Table;
use crate::sliding::pattern::colouring::tiers::{Colouring, MOST_COLOURINGS};
use crate::sliding::rules::metric::Metric;
use crate::sliding::rules::variant::Variant;

const BATCH: usize = 128;

/// Threads share out the first depth that has this many nodes.
const LEAST_NODES_SHARED: usize = 32 * BATCH;

const NODES_BETWEEN_CHECKS: u64 = 1 << 14;

type Outcome = Result<Option<Vec<Direction>>, Stopped>;

pub(crate) struct Iteration<'a> {
    pub(crate) variant: &'a Variant,
    pub(crate) graph: &'a Graph,
    pub(crate) colourings: &'a [(&'a Colouring, &'a Table)],
    pub(crate) cores: &'a Cores,
    pub(crate) monitor: Monitor<'a>,
}

struct Node<'a> {
    sequences: [u32; MOST_COLOURINGS],
    parent: Option<&'a Node<'a>>,
    class: u8,
    /// The parent's gap class. No move returns to it.
    back: u8,
    gap: u8,
}

impl Iteration<'_> {
    /// A solution of `length` moves, where none is shorter and the board is not solved.
    pub(crate) fn run(&self, length: usize) -> Outcome {
        let Self { variant, graph, colourings, .. } = *self;
        let gap = variant.position.gap;
        let classes = graph.gap_classes(variant.position.gap);
        let root = |(&class, &back): (&usize, &usize)| {
            let mut sequences = [0; MOST_COLOURINGS];
            for (sequence, (colouring, _)) in sequences.iter_mut().zip(colourings) {
                *sequence =
                    graph.sequence(class, gap, |cell| colouring.colours[variant.kind_on(cell)]);
            }
            Node { sequences, parent: None, class: class as u8, back: back as u8, gap: gap as u8 }
        };
        let roots: Vec<_> = classes.iter().zip(classes.iter().rev()).map(root).collect();
        // The last run only moves the gap home within its line, so the graph has no edge for it.
        self.spread(&roots, length - usize::from(variant.metric == Metric::Multi))
    }

    /// Goes breadth-first until there is enough to share. The goal is `left` edges from `nodes`.
    fn spread(&self, nodes: &[Node], left: usize) -> Outcome {
        if nodes.len() < LEAST_NODES_SHARED && left > 0 {
            let mut tried = 0;
            let children = self.children(nodes, left - 1, &mut tried);
            self.monitor.count(tried);
            return self.spread(&children, left - 1);
        }
        let first = Mutex::new(None::<(usize, Outcome)>);
        let first_so_far = || first.lock().expect("no search panics");
        // Threads take the shares in order and finish each one that they begin, so the first
        // solution in that order is always found.
        let shares = nodes.chunks(BATCH / 4).enumerate().take_while(|_| first_so_far().is_none());
        self.cores.share(shares, |(index, nodes)| {
            let mut tried = 0;
            let outcome = self.monitor.check().and_then(|()| self.descend(nodes, left, &mut tried));
            self.monitor.count(tried);
            let first = &mut *first_so_far();
            if !matches!(outcome, Ok(None))
                && first.as_ref().is_none_or(|&(other, _)| index < other)
            {
                *first = Some((index, outcome));
            }
        });
        first_so_far().take().map_or(Ok(None), |(_, outcome)| outcome)
    }

    fn descend(&self, nodes: &[Node], left: usize, tried: &mut u64) -> Outcome {
        if left == 0 {
            return Ok(nodes.iter().find_map(|node| self.solution(node)));
        }
        for nodes in nodes.chunks(BATCH) {
            if *tried >= NODES_BETWEEN_CHECKS {
                self.monitor.count(std::mem::take(tried));
                self.monitor.check()?;
            }
            let children = self.children(nodes, left - 1, tried);
            if let Some(solution) = self.descend(&children, left - 1, tried)? {
                return Ok(Some(solution));
            }
        }
        Ok(None)
    }

    /// The children of `nodes` that every table puts within `left` edges of the goal.
    fn children<'a>(&self, nodes: &'a [Node], left: usize, tried: &mut u64) -> Vec<Node<'a>> {
        let mut tries: Vec<(&Node, &Edge, &u8)> = Vec::with_capacity(4 * nodes.len());
        for node in nodes {
            let edges = self.graph.edges[usize::from(node.class)].iter();
            tries.extend(edges.filter(|edge| edge.to != node.back).map(|edge| (node, edge, &0)));
        }
        *tried += tries.len() as u64;
        for (index, (colouring, table)) in self.colourings.iter().enumerate() {
            for (node, edge, entry) in &mut tries {
                let sequence = edge.apply(node.sequences[index]);
                *entry = table.entry(colouring.classes[usize::from(edge.to)], sequence);
                prefetch(*entry);
            }
            // A branch here would be mispredicted half of the time.
            let mut kept = 0;
            for at in 0..tries.len() {
                tries[kept] = tries[at];
                kept += usize::from(usize::from(*tries[at].2) <= left);
            }
            tries.truncate(kept);
        }
        let child = |&(node, edge, _): &(&'a Node, &Edge, &u8)| Node {
            sequences: node.sequences.map(|sequence| edge.apply(sequence)),
            parent: Some(node),
            class: edge.to,
            back: node.class,
            gap: edge.stop,
        };
        tries.iter().map(child).collect()
    }

    /// The steps to `node` and then to the gap's home, if they sort the real tiles and not only
    /// their colours.
    fn solution(&self, node: &Node) -> Option<Vec<Direction>> {
        let frame = self.variant.position.frame;
        self.graph.gap_classes(frame.home).contains(&node.class.into()).then_some(())?;
        let line = std::iter::successors(Some(node), |node| node.parent);
        let stops: Vec<_> = line.map(|node| usize::from(node.gap)).collect();
        let steps = self.variant.steps_through(stops.into_iter().rev().chain([frame.home]));
        self.variant.steps_to_goal(&steps).map(|_| steps)
    }
}
