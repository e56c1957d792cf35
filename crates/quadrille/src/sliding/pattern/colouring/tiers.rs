//! Which colourings a goal gets, and when their tables are built.
//!
//! More colours give better bounds but larger tables. The tables for one number of colours form a
//! *tier*. A tier is built only once the search has cost about as much as building it would.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, OnceLock};

use super::graph::{Graph, MOST_CELLS};
use super::table::{self, Goals, Table};
use crate::control::{Progress, Stopped};
use crate::platform::memory::MOST_TABLE_BYTES;
use crate::sliding::monitor::Monitor;
use crate::sliding::rules::metric::Metric;
use crate::sliding::rules::position::Frame;
use crate::sliding::rules::variant::Variant;

pub(crate) const MOST_COLOURINGS: usize = 4;

/// The most entries in the tables of one number of colours. A browser allows fewer.
const MOST_ENTRIES: u64 = if MOST_TABLE_BYTES >> 28 == 0 { MOST_TABLE_BYTES } else { 1 << 28 };

/// Tables of fewer entries are built without reporting progress.
const LEAST_ENTRIES_REPORTED: u64 = 1 << 25;

/// Building an entry takes about as long as searching so many nodes.
const NODES_FOR_AN_ENTRY: u64 = 2;

/// The tables of so many goals are kept.
const MOST_GOALS: usize = 4;

/// The tables of the most recently used goals, the latest first.
#[derive(Default)]
pub(crate) struct ColouringCache(Mutex<Vec<Arc<ColouringTables>>>);

impl ColouringCache {
    pub(crate) fn for_variant(&self, variant: &Variant) -> Option<Arc<ColouringTables>> {
        let frame = variant.position.frame;
        (frame.cells() <= MOST_CELLS).then_some(())?;
        let mut kept = self.0.lock().expect("no solver panics");
        let goal = (frame, variant.metric, variant.kinds.clone());
        let known = kept.iter().position(|tables| tables.goal == goal).map(|at| kept.remove(at));
        kept.insert(0, known.unwrap_or_else(|| Arc::new(ColouringTables::new(goal))));
        kept.truncate(MOST_GOALS);
        kept.first().cloned()
    }
}

pub(crate) struct ColouringTables {
    goal: (Frame, Metric, Vec<u32>),
    pub(crate) graph: Graph,
    /// By the number of colours.
    tiers: Vec<Tier>,
    /// The nodes of all searches for this goal.
    spent: AtomicU64,
    building: Mutex<()>,
}

struct Tier {
    colourings: Vec<Colouring>,
    goals: Vec<Goals>,
    entries: u64,
    /// One for each of `goals`, or none if there was no room.
    tables: OnceLock<Option<Vec<Table>>>,
}

/// One colouring, and how it is looked up.
#[derive(PartialEq)]
pub(crate) struct Colouring {
    /// For each kind of tile.
    pub(crate) colours: [u8; MOST_CELLS],
    /// For each gap class of the board, the one to look up. Mirror images differ in this, and share
    /// a table.
    pub(crate) classes: Vec<usize>,
    table: usize,
}

impl ColouringTables {
    fn new(goal: (Frame, Metric, Vec<u32>)) -> Self {
        let graph = Graph::new(goal.0, goal.1);
        let mut tiers: Vec<_> =
            (2..=4).map(|count| Tier::new(&graph, goal.0, &goal.2, count)).collect();
        tiers.retain(|tier| tier.entries <= MOST_ENTRIES);
        tiers.dedup_by(|one, other| one.colourings == other.colourings);
        Self { goal, graph, tiers, spent: 0.into(), building: Mutex::default() }
    }

    pub(crate) fn spend(&self, nodes: u64) {
        self.spent.fetch_add(nodes, Ordering::Relaxed);
    }

    /// The best tables that are built already, or that pay with this many nodes `ahead`. Building
    /// them may not take longer than searching `most` nodes. The list is empty if memory is short.
    pub(crate) fn best(
        &self,
        ahead: u64,
        most: u64,
        monitor: Monitor,
    ) -> Result<Vec<(&Colouring, &Table)>, Stopped> {
        let budget = self.spent.load(Ordering::Relaxed).saturating_add(ahead).min(most);
        let pays = |tier: &Tier| {
            tier.tables.get().is_some() || tier.entries * NODES_FOR_AN_ENTRY <= budget
        };
        let wanted = self.tiers.iter().rposition(pays).unwrap_or(0);
        // While another thread builds, this one goes on with smaller tables, if there are any.
        let has_any = self.tiers.iter().any(|tier| tier.tables.get().is_some());
        let turn = if has_any { self.building.try_lock().ok() } else { self.building.lock().ok() };
        if turn.is_some() && self.tiers[wanted].tables.get().is_none() {
            let tables = self.build(&self.tiers[wanted], monitor.without_deadline())?;
            self.tiers[wanted].tables.get_or_init(|| tables);
        }
        let ready = self.tiers.iter().rev().find_map(|tier| {
            let tables = tier.tables.get()?.as_ref()?;
            Some(
                tier.colourings
                    .iter()
                    .map(|colouring| (colouring, &tables[colouring.table]))
                    .collect(),
            )
        });
        Ok(ready.unwrap_or_default())
    }

    fn build(&self, tier: &Tier, monitor: Monitor) -> Result<Option<Vec<Table>>, Stopped> {
        let frame = self.goal.0;
        let mut tables = Vec::new();
        let table = &format!("colours-{}x{}", frame.width, frame.height);
        let tiles = frame.cells() - 1;
        let mut before = 0;
        for goals in &tier.goals {
            let report = |done| {
                if tier.entries >= LEAST_ENTRIES_REPORTED {
                    let fraction = (before + done) as f64 / tier.entries as f64;
                    monitor.report(Progress::Building { table, fraction });
                }
                monitor.check()
            };
            match Table::build(&self.graph, goals, tiles, report)? {
                Ok(built) => tables.push(built),
                Err(error) => {
                    monitor.report(Progress::TableTrouble { table, error: &error });
                    return Ok(None);
                }
            }
            before += table::entries(&self.graph, goals[0].1, tiles);
        }
        Ok(Some(tables))
    }
}

impl Tier {
    fn new(graph: &Graph, frame: Frame, kinds: &[u32], count: usize) -> Self {
        let mut tier =
            Self { colourings: vec![], goals: vec![], entries: 0, tables: OnceLock::new() };
        let mut partitions = Vec::new();
        // Colouring by blocks saves the most nodes on 4×4. It pays where two colourings share a
        // small table.
        for cell_list in cell_lists(frame, graph.mirrored(0).is_some() && count < 4) {
            let colours = assign_colours(
                cell_list.iter().map(|&cell| kinds[cell] as usize).collect::<Vec<_>>(),
                count,
            );
            let colour = |cell: usize| colours[kinds[cell] as usize];
            let tiles = (0..frame.cells()).filter(|&cell| cell != frame.home);
            let first_alike = |cell| tiles.clone().position(|other| colour(other) == colour(cell));
            let partition: Vec<_> = tiles.clone().map(first_alike).collect();
            if partitions.contains(&partition) {
                continue;
            }
            partitions.push(partition);

            let goals_with = |classes: Vec<usize>| {
                let goal = |class| (classes[class], graph.sequence(class, frame.home, colour));
                let mut goals: Vec<_> =
                    graph.gap_classes(frame.home).into_iter().map(goal).collect();
                goals.sort_unstable();
                (goals, classes)
            };
            let plain = goals_with((0..graph.edges.len()).collect());
            let mirrored: Option<_> = plain.1.iter().map(|&class| graph.mirrored(class)).collect();
            let (goals, classes) = mirrored.map(goals_with).into_iter().fold(plain, Ord::min);
            let table = tier.goals.iter().position(|known| *known == goals).unwrap_or_else(|| {
                tier.entries += table::entries(graph, goals[0].1, cell_list.len());
                tier.goals.push(goals);
                tier.goals.len() - 1
            });
            tier.colourings.push(Colouring { colours, classes, table });
        }
        tier
    }
}

/// Several ways to list the goal's cells. Each list is cut into stretches of one colour, which
/// gives a colouring by rows, by columns or by blocks.
fn cell_lists(frame: Frame, with_blocks: bool) -> Vec<Vec<usize>> {
    let by = |key: &dyn Fn(usize, usize) -> (usize, usize, usize)| {
        let mut cells: Vec<_> = (0..frame.cells()).filter(|&cell| cell != frame.home).collect();
        cells.sort_by_key(|cell| key(cell / frame.width, cell % frame.width));
        cells
    };
    let mut cell_lists = vec![by(&|row, col| (row, col, 0)), by(&|row, col| (col, row, 0))];
    if with_blocks {
        // Once around the blocks of 2×2 cells.
        let round = |a: usize, b: usize| (a / 2, (a ^ b) / 2, a * frame.width + b);
        cell_lists.extend([by(&round), by(&|row, col| round(col, row))]);
    }
    cell_lists
}

/// Gives each kind one of `count` colours, so that each colour covers a stretch of about equally
/// many `tiles`.
fn assign_colours(tiles: Vec<usize>, count: usize) -> [u8; MOST_CELLS] {
    let kinds = (0..tiles.len()).filter(|&at| !tiles[..at].contains(&tiles[at]));
    let kinds: Vec<_> = kinds.map(|at| tiles[at]).collect();
    let mut colours = [0; MOST_CELLS];
    let mut colour = 0;
    let mut painted = 0;
    for (at, &kind) in kinds.iter().enumerate() {
        colours[kind] = colour as u8;
        painted += tiles.iter().filter(|&&tile| tile == kind).count();
        let is_full = painted * count >= (colour + 1) * tiles.len();
        colour += usize::from(is_full || kinds.len() - at <= count - colour);
    }
    colours
}
