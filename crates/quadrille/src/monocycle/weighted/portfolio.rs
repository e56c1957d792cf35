//! The search for rules in which a roll and a turn cost different times.
//!
//! On open ground the [`manhattan_astar`] does it all. Elsewhere the quickest route without colour is a lower
//! bound, and with its colour mended an upper one. Searches for a [`BoundedDijkstra`] close the gap.

use super::bounded_dijkstra::BoundedDijkstra;
use super::dijkstra::{Dijkstra, Times};
use super::label::{self, Label};
use super::packed_pose::PackedPose;
use super::query::{GaveUp, Query};
use super::{colour_repair, full_dijkstra, manhattan_astar};
use crate::monocycle::rules::{Action, Rules};
use crate::platform::memory::Words;

/// Past this much in tables, the plain search takes over, which never needs more than 512 MiB.
const MOST_BYTES: u64 = 896 << 20;

/// How often the slack doubles. Less slack would save nothing beside the lanes' own time.
const DOUBLINGS: u32 = 6;

/// When one search hands over to the next. Each is exact, so this changes only the speed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Thresholds {
    /// The states that a flood of the first sweep must hold to beat the lanes, and as many again
    /// for each phase.
    pub(super) first_density: Option<u64>,
    /// The share of all states, in percent, past which detours are no longer a thin strip.
    pub(super) bounded_percent: u64,
    /// The states that a flood of the second sweep must hold, to beat a wide detour.
    pub(super) second_density: Option<u64>,
}

impl Default for Thresholds {
    fn default() -> Self {
        Self { first_density: Some(5), bounded_percent: 5, second_density: Some(4) }
    }
}

#[derive(Default)]
pub(crate) struct Portfolio {
    pub(super) thresholds: Thresholds,
    state_sets: [Vec<u64>; 2],
    labels: Option<Words>,
}

impl Portfolio {
    /// A route with the least time, unless it is stopped.
    pub(crate) fn search(&mut self, query: &Query, nodes: &mut u64) -> Option<Vec<Action>> {
        let least_density =
            self.thresholds.first_density.map(|each| each * (query.phases() as u64 + 1));
        try_astar(query, least_density, nodes).unwrap_or_else(|GaveUp| self.by_bounds(query, nodes))
    }

    fn by_bounds(&mut self, query: &Query, nodes: &mut u64) -> Option<Vec<Action>> {
        match self.make_room(query) {
            Some(1) => self.by_bounds_with::<u8>(query, nodes),
            Some(2) => self.by_bounds_with::<u16>(query, nodes),
            Some(4) => self.by_bounds_with::<u32>(query, nodes),
            Some(_) => self.by_bounds_with::<u64>(query, nodes),
            None => full_dijkstra::search(query, nodes),
        }
    }

    /// Sets up the labels, and returns the bytes of each, unless memory is lacking.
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
            self.labels = Some(Words::zeroed(words).ok()?);
        }
        Some(bytes)
    }

    fn by_bounds_with<L: Label>(&mut self, query: &Query, nodes: &mut u64) -> Option<Vec<Action>> {
        let Query { ref rules, maze, start, goal, stop } = *query;
        let [from, to] =
            [start.cell, goal.cell].map(|cell| PackedPose::new(maze, cell, start.heading));
        let labels = bytemuck::cast_slice_mut(self.labels.as_mut().expect("room was made"));
        let mut dijkstra = Dijkstra::<L>::new(rules, maze, from, &mut self.state_sets, labels);
        let colourless = dijkstra.route(to, stop);
        let least = colourless.as_ref().map_or(0, |actions| rules.time(actions));
        let repaired = colourless.and_then(|actions| colour_repair::repair(query, actions));
        let gap = repaired.as_ref().map_or(0, |actions| rules.time(actions) - least);
        if gap == 0 || !needs_bounded_search(rules) {
            *nodes += dijkstra.nodes();
            return repaired;
        }
        let times = dijkstra.times_until(least + gap - 1, stop);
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
    let mut slacks = Vec::from_iter((0..=DOUBLINGS).rev().map(|halved| slack >> halved));
    slacks.dedup();
    bounded(&slacks, times.nodes * query.colours() as u64 * thresholds.bounded_percent / 100, nodes)
        .or_else(|GaveUp| try_astar(query, thresholds.second_density, nodes))
        .or_else(|GaveUp| bounded(&[slack], u64::MAX, nodes))
        .ok()?
}

/// How far apart the times lie that a detour compares. Where they lie further, the labels only
/// let more states pass.
fn usual_span(query: &Query) -> u64 {
    if !needs_bounded_search(&query.rules) {
        return 0;
    }
    let [roll, turn] = [Action::Forward, Action::Left].map(|action| query.rules.cost(action));
    let (phases, round_trip) = (query.phases() as u64, 4 * turn + 2 * roll);
    // Mending takes a shuttle for every few pairs of rolls, and the search looks two beyond.
    2 * phases * roll + (phases.div_ceil(5) + 2) * round_trip
}

fn try_astar(
    query: &Query,
    least_density: Option<u64>,
    nodes: &mut u64,
) -> Result<Option<Vec<Action>>, GaveUp> {
    manhattan_astar::search(query, least_density.ok_or(GaveUp)?, nodes)
}

/// With free turns, mending adds nothing but the rolls that every route needs.
fn needs_bounded_search(rules: &Rules) -> bool {
    rules.colours.get() > 1 && rules.turn_cost > 0
}
