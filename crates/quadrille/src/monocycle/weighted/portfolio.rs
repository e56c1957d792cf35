//! An algorithm portfolio: several exact searches, of which the next takes over when one gets slow.
//!
//! 1. [`manhattan_astar`] is tried first. It is the fastest on open ground, and gives up among walls.
//! 2. [`Dijkstra`] then finds the quickest route without colour, whose time is a lower bound.
//! 3. [`colour_repair`] lengthens that route until it ends on the right colour, which gives an
//!    upper bound. If the two bounds agree, that route is the answer.
//! 4. [`BoundedDijkstra`] looks for a route between the bounds. The time that it may take beyond
//!    the lower bound is its *slack*, which starts small and doubles.
//!
//! Where steps 2 to 4 would need too much memory, [`full_dijkstra`] replaces them.

use super::bounded_dijkstra::BoundedDijkstra;
use super::dijkstra::{Dijkstra, Times};
use super::label::{self, Label};
use super::packed_pose::PackedPose;
use super::query::{GaveUp, Query};
use super::{colour_repair, full_dijkstra, manhattan_astar};
use crate::monocycle::rules::{Action, Rules};
use crate::platform::memory::TableMemory;

/// If the tables would be larger than this, [`full_dijkstra`] is used. It never needs more than 512
/// MiB.
const MOST_BYTES: u64 = 896 << 20;

/// How often the slack doubles. A still smaller first slack would save little, compared with the
/// time that the search without colour has already taken.
const DOUBLINGS: u32 = 6;

/// When one search hands over to the next. Each search is exact, so these change only the speed.
///
/// A *density* is the mean number of states that A* expands in one batch. Below it, A* gives up.
/// `None` skips that try of A*.
#[derive(Clone, Copy, Debug)]
pub(super) struct Thresholds {
    /// The least density for the first try of A*. It is multiplied by one more than the number of
    /// phases.
    pub(super) first_density: Option<u64>,
    /// The bounded search gives up once it has visited this percentage of the states with colour.
    pub(super) bounded_percent: u64,
    /// The least density for a second try of A*, after the bounded search has given up.
    pub(super) second_density: Option<u64>,
}

impl Default for Thresholds {
    fn default() -> Self {
        Self { first_density: Some(5), bounded_percent: 5, second_density: Some(4) }
    }
}

/// Keeps the tables of [`Dijkstra`] between queries, so that a batch allocates them once.
#[derive(Default)]
pub(crate) struct Portfolio {
    pub(super) thresholds: Thresholds,
    state_sets: [Vec<u64>; 2],
    labels: Option<TableMemory>,
}

impl Portfolio {
    /// A route with the least time, or `None` if there is none or the search was stopped. It adds
    /// the states that it visits to `nodes`.
    pub(crate) fn search(&mut self, query: &Query, nodes: &mut u64) -> Option<Vec<Action>> {
        let least_density =
            self.thresholds.first_density.map(|each| each * (query.phases() as u64 + 1));
        try_astar(query, least_density, nodes).unwrap_or_else(|GaveUp| self.by_bounds(query, nodes))
    }

    /// Steps 2 to 4, with the narrowest labels that suit the costs.
    fn by_bounds(&mut self, query: &Query, nodes: &mut u64) -> Option<Vec<Action>> {
        match self.make_room(query) {
            Some(1) => self.by_bounds_with::<u8>(query, nodes),
            Some(2) => self.by_bounds_with::<u16>(query, nodes),
            Some(4) => self.by_bounds_with::<u32>(query, nodes),
            Some(_) => self.by_bounds_with::<u64>(query, nodes),
            None => full_dijkstra::search(query, nodes),
        }
    }

    /// Allocates the labels, and returns the size of one in bytes, or `None` if they do not fit in
    /// memory.
    fn make_room(&mut self, query: &Query) -> Option<usize> {
        let bytes = label::bytes_for(usual_span(query));
        let cells = 64 * query.maze.blocks().len();
        if cells as u64 * (2 * bytes + query.colours()) as u64 > MOST_BYTES {
            *self = Self::default();
            return None;
        }
        let words = 2 * cells * bytes / 8;
        if self.labels.as_ref().is_none_or(|labels| labels.len() < words) {
            self.labels = None;
            self.labels = Some(TableMemory::zeroed(words).ok()?);
        }
        Some(bytes)
    }

    fn by_bounds_with<L: Label>(&mut self, query: &Query, nodes: &mut u64) -> Option<Vec<Action>> {
        let Query { ref rules, maze, start, goal, control } = *query;
        let [from, to] =
            [start.cell, goal.cell].map(|cell| PackedPose::new(maze, cell, start.heading));
        let labels = bytemuck::cast_slice_mut(self.labels.as_mut().expect("room was made"));
        let mut dijkstra = Dijkstra::<L>::new(rules, maze, from, &mut self.state_sets, labels);
        let colourless = dijkstra.route(to, control);
        let least = colourless.as_ref().map_or(0, |actions| rules.time(actions));
        let repaired = colourless.and_then(|actions| colour_repair::repair(query, actions));
        let gap = repaired.as_ref().map_or(0, |actions| rules.time(actions) - least);
        if gap == 0 || !needs_bounded_search(rules) {
            *nodes += dijkstra.nodes();
            return repaired;
        }
        let times = dijkstra.times_until(least + gap - 1, control);
        *nodes += times.nodes;
        quicker_route(query, self.thresholds, times, least, gap - 1, nodes).or(repaired)
    }
}

/// The quickest route, if it takes at most `slack` more than `least`, the time without colour.
fn quicker_route<L: Label>(
    query: &Query,
    thresholds: Thresholds,
    times: Times<L>,
    least: u64,
    slack: u64,
    nodes: &mut u64,
) -> Option<Vec<Action>> {
    let bounded = |slacks: &[u64], most_nodes, nodes: &mut u64| {
        let mut bounded = BoundedDijkstra::new(query, times, least);
        let found = slacks.iter().find_map(|&slack| bounded.search(slack, most_nodes).transpose());
        *nodes += bounded.nodes;
        found.transpose()
    };
    let mut slacks: Vec<u64> = (0..=DOUBLINGS).rev().map(|halved| slack >> halved).collect();
    slacks.dedup();
    let most_nodes = times.nodes * query.colours() as u64 * thresholds.bounded_percent / 100;
    bounded(&slacks, most_nodes, nodes)
        .or_else(|GaveUp| try_astar(query, thresholds.second_density, nodes))
        .or_else(|GaveUp| bounded(&[slack], u64::MAX, nodes))
        .ok()?
}

/// The largest difference between two times that the bounded search usually compares, which decides
/// the size of a label. A larger difference only makes it prune fewer states.
fn usual_span(query: &Query) -> u64 {
    if !needs_bounded_search(&query.rules) {
        return 0;
    }
    let [roll, turn] = [Action::Forward, Action::Left].map(|action| query.rules.cost(action));
    let phases = query.phases() as u64;
    let round_trip = 4 * turn + 2 * roll;
    // The repair takes one round trip for every few pairs of rolls, and the search compares times
    // up to two round trips beyond that.
    2 * phases * roll + (phases.div_ceil(5) + 2) * round_trip
}

fn try_astar(
    query: &Query,
    least_density: Option<u64>,
    nodes: &mut u64,
) -> Result<Option<Vec<Action>>, GaveUp> {
    manhattan_astar::search(query, least_density.ok_or(GaveUp)?, nodes)
}

/// Whether a route can be quicker than the repaired one. With one colour nothing is repaired, and
/// with free turns the repair adds only the rolls that every route needs.
fn needs_bounded_search(rules: &Rules) -> bool {
    rules.colours.get() > 1 && rules.turn_cost > 0
}
