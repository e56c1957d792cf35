//! A* with the Manhattan distance as its heuristic, on bitboards. It suits open ground.
//!
//! It runs backwards, from the goal to the start, so it ends at once if the goal is walled in. The
//! start's cell is therefore called the *target* here.
//!
//! A state's *excess* is how much A*'s estimate of the route has grown beyond the Manhattan
//! distance. A roll toward the target adds no excess, so a whole straight run across a block is a
//! few shifts in one word. A turn adds its cost, and a roll away adds the cost of two rolls. The
//! states of equal excess are expanded in one *round*.
//!
//! The colour at the target depends only on the number of rolls away from it. So states are grouped
//! by *phase* in place of colour, which is that number modulo [`Query::phases`].

use super::query::{GaveUp, Query};
use crate::grid::Cell;
use crate::monocycle::bitboard;
use crate::monocycle::maze::Maze;
use crate::monocycle::parents::{self, Parents};
use crate::monocycle::rules::{Action, Heading, Pose};
use crate::platform::cpu::with_best_instructions;

/// The most memory for parent pointers. It is enough for the largest maze with the classic wheel.
const MOST_TABLE_BYTES: usize = 400 << 20;

/// The most batches that may wait to be expanded. It is a little under a power of two, so that the
/// few which are added before the next check do not double the capacity of the list.
const MOST_BATCHES: usize = 7 << 20;

/// A block of the maze, which is 8×8 cells in one word, taken in one phase.
#[derive(Clone, Copy)]
struct Layer {
    block: u32,
    phase: u32,
    /// How many rows down and columns right the target lies from the first cell of the block.
    down: i32,
    right: i32,
}

impl Layer {
    /// The cells from which a roll leads toward the target.
    #[inline(always)]
    fn toward(self, heading: Heading) -> u64 {
        match heading {
            Heading::North => !bitboard::first_rows(self.down + 1),
            Heading::East => bitboard::first_columns(self.right),
            Heading::South => bitboard::first_rows(self.down),
            Heading::West => !bitboard::first_columns(self.right + 1),
        }
    }

    #[inline(always)]
    fn next(self, heading: Heading, stride: usize) -> Self {
        let (down, right) = [(8, 0), (0, -8), (-8, 0), (0, 8)][heading as usize];
        let block = bitboard::next(self.block as usize, heading, stride) as u32;
        Self { block, down: self.down + down, right: self.right + right, ..self }
    }
}

/// The states that one round added to one layer, as a set of cells for each heading.
#[derive(Clone, Copy)]
struct Batch {
    excess: u64,
    layer: Layer,
    cells: [u64; 4],
}

struct ManhattanAStar<'a> {
    query: &'a Query<'a>,
    maze: &'a Maze,
    phases: u32,
    /// Indexed by [`index`](Self::index).
    parents: Vec<[Parents; 4]>,
    /// The number of each layer's latest batch, from 1. It is indexed in the same way.
    last_batch: Vec<u32>,
    /// The open list, in order of excess. One cursor for turns and one for rolls away move through
    /// it, so no heap is needed.
    batches: Vec<Batch>,
    /// How many finished batches have been removed from the front of the list.
    dropped: usize,
    /// The excess of this round.
    excess: u64,
    /// The number of batches before this round.
    earlier: usize,
    nodes: u64,
}

/// A route with the least time, or `None` if there is none.
///
/// Among walls, a word holds few cells and bitboards gain nothing. So the search gives up once its
/// batches hold fewer than `least_density` states on average.
pub(super) fn search(
    query: &Query,
    least_density: u64,
    nodes: &mut u64,
) -> Result<Option<Vec<Action>>, GaveUp> {
    let (maze, phases) = (query.maze, query.phases());
    let layers = maze.blocks().len() * phases;
    if layers > MOST_TABLE_BYTES / size_of::<[Parents; 4]>() {
        return Err(GaveUp);
    }
    let mut astar = ManhattanAStar {
        query,
        maze,
        phases: phases as u32,
        parents: vec![[[0; 2]; 4]; layers],
        last_batch: vec![0; layers],
        batches: Vec::new(),
        dropped: 0,
        excess: 0,
        earlier: 0,
        nodes: 0,
    };
    let (start, goal) = (query.start, query.goal.cell);
    let distance = start.cell.row.abs_diff(goal.row) + start.cell.col.abs_diff(goal.col);
    let phase = query.missing_roll_pairs(distance) as u8;
    let end = Pose { cell: start.cell, heading: start.heading.opposite(), colour: phase };
    let is_found = with_best_instructions(
        #[inline(always)]
        || astar.reach(end, least_density),
    );
    *nodes += astar.nodes;
    Ok(is_found?.then(|| astar.trace(end)))
}

/// Repeats a statement for each heading, so that its shifts and masks are constants.
macro_rules! for_each_heading {
    ($heading:ident => $body:expr) => {
        for_each_heading!($heading => $body; North, East, South, West)
    };
    ($heading:ident => $body:expr; $($name:ident),*) => {{
        $(let $heading = Heading::$name; $body;)*
    }};
}

impl ManhattanAStar<'_> {
    /// Searches until `end` is reached, and tells whether it was. The `colour` of `end` is a phase.
    #[inline(always)]
    fn reach(&mut self, end: Pose, least_density: u64) -> Result<bool, GaveUp> {
        let (layer, bit) = self.locate(self.query.goal.cell, 0);
        for_each_heading!(heading => self.enter(layer, heading, [bit, bit]));
        let turn = self.query.rules.cost(Action::Left);
        let roll_away = 2 * self.query.rules.cost(Action::Forward);
        // The first rounds are sparse even on open ground, so this many batches are not held
        // against the density.
        let allowance = self.maze.blocks().len() / 16 + 64;
        let (mut turned, mut rolled) = (0, 0);
        while self.action_into(end).is_none() {
            let due = |at: usize, cost| self.batches.get(at).map(|batch| batch.excess + cost);
            let Some(excess) = due(turned, turn).into_iter().chain(due(rolled, roll_away)).min()
            else {
                return Ok(false);
            };
            let waiting = self.batches.len();
            self.excess = excess;
            self.earlier = self.dropped + waiting;
            let is_slow =
                self.earlier.saturating_sub(allowance) as u64 * least_density > self.nodes;
            if is_slow || self.query.is_stopped() {
                return Err(GaveUp);
            }
            while turned < waiting && self.batches[turned].excess + turn == excess {
                self.turn(self.batches[turned])?;
                turned += 1;
            }
            while rolled < waiting && self.batches[rolled].excess + roll_away == excess {
                self.roll_away(self.batches[rolled])?;
                rolled += 1;
            }
            let done = turned.min(rolled);
            // Removing finished batches means moving the others. That is done once half are
            // finished, or an eighth when the list is getting full.
            let share = if self.batches.len() < MOST_BATCHES / 4 { 2 } else { 8 };
            if share * done > self.batches.len() {
                self.batches.drain(..done);
                self.dropped += done;
                turned -= done;
                rolled -= done;
            }
        }
        Ok(true)
    }

    #[inline(always)]
    fn turn(&mut self, Batch { layer, cells, .. }: Batch) -> Result<(), GaveUp> {
        for_each_heading!(heading => {
            let (by_left, by_right) = (cells[heading.right() as usize], cells[heading.left() as usize]);
            self.enter(layer, heading, [by_left, by_right & !by_left]);
        });
        self.has_room()
    }

    #[inline(always)]
    fn roll_away(&mut self, Batch { mut layer, cells, .. }: Batch) -> Result<(), GaveUp> {
        layer.phase = if layer.phase + 1 == self.phases { 0 } else { layer.phase + 1 };
        for_each_heading!(heading => {
            // After a roll away from the target, the next roll leads away too. So no free straight
            // run follows, and `enter` is not needed.
            let leaving = cells[heading as usize] & !layer.toward(heading);
            if leaving != 0 {
                self.roll_into(layer, heading, bitboard::step_within(leaving, heading));
                let next = layer.next(heading, self.maze.stride());
                self.roll_into(next, heading, bitboard::step_across(leaving, heading));
            }
        });
        self.has_room()
    }

    #[inline(always)]
    fn has_room(&self) -> Result<(), GaveUp> {
        if self.batches.len() < MOST_BATCHES { Ok(()) } else { Err(GaveUp) }
    }

    #[inline(always)]
    fn roll_into(&mut self, layer: Layer, heading: Heading, cells: u64) {
        let new_cells = cells & self.unseen(layer, heading);
        if new_cells != 0 {
            self.record(layer, heading, [new_cells, new_cells]);
        }
    }

    /// Records the cells among `parents` that have not been seen yet, and all cells that they reach
    /// by rolling straight on toward the target.
    #[inline(always)]
    fn enter(&mut self, mut layer: Layer, heading: Heading, mut parents: Parents) {
        loop {
            let (unseen, toward) = (self.unseen(layer, heading), layer.toward(heading));
            let new_cells = parents::seen(parents) & unseen;
            if new_cells == 0 {
                return;
            }
            let run =
                bitboard::run(new_cells, toward & bitboard::behind(unseen, 0, heading), heading);
            self.record(layer, heading, parents.map(|cells| cells & new_cells | run & !new_cells));
            parents = [bitboard::step_across(run & toward, heading); 2];
            if parents[0] == 0 {
                return;
            }
            layer = layer.next(heading, self.maze.stride());
        }
    }

    #[inline(always)]
    fn unseen(&self, layer: Layer, heading: Heading) -> u64 {
        let seen = parents::seen(self.parents[self.index(layer)][heading as usize]);
        self.maze.blocks()[layer.block as usize] & !seen
    }

    /// Stores the parent pointers of new states, and adds the states to the batch of their layer in
    /// this round.
    #[inline(always)]
    fn record(&mut self, layer: Layer, heading: Heading, parents: Parents) {
        let (index, cells) = (self.index(layer), parents::seen(parents));
        parents::add(&mut self.parents[index][heading as usize], parents);
        self.nodes += u64::from(cells.count_ones());
        let last = &mut self.last_batch[index];
        if *last as usize <= self.earlier {
            self.batches.push(Batch { excess: self.excess, layer, cells: [0; 4] });
            *last = (self.dropped + self.batches.len()) as u32;
        }
        self.batches[*last as usize - 1 - self.dropped].cells[heading as usize] |= cells;
    }

    #[inline(always)]
    fn index(&self, layer: Layer) -> usize {
        layer.phase as usize * self.maze.blocks().len() + layer.block as usize
    }

    /// The layer that holds `cell`, and the cell's bit in it.
    #[inline(always)]
    fn locate(&self, cell: Cell, phase: u8) -> (Layer, u64) {
        let (block, bit) = self.maze.locate(cell);
        let target = self.query.start.cell;
        let offset = |to: usize, from: usize| to as i32 - (from / 8 * 8) as i32;
        let (down, right) = (offset(target.row, cell.row), offset(target.col, cell.col));
        (Layer { block: block as u32, phase: phase.into(), down, right }, bit)
    }

    #[inline(always)]
    fn action_into(&self, pose: Pose) -> Option<Action> {
        let (layer, bit) = self.locate(pose.cell, pose.colour);
        parents::action_into(self.parents[self.index(layer)][pose.heading as usize], bit)
    }

    /// Follows the parent pointers from the start to the goal. The search ran backwards, so this
    /// gives the actions in riding order, with left and right swapped.
    fn trace(&self, mut pose: Pose) -> Vec<Action> {
        let mut actions = Vec::new();
        while (pose.cell, pose.colour) != (self.query.goal.cell, 0) {
            let action = self.action_into(pose).expect("a seen state has a parent");
            pose = Pose { colour: pose.colour, ..self.query.rules.undo(self.maze, pose, action) };
            let (layer, bit) = self.locate(pose.cell, 0);
            if action == Action::Forward && layer.toward(pose.heading) & bit == 0 {
                pose.colour = pose.colour.checked_sub(1).unwrap_or(self.phases as u8 - 1);
            }
            actions.push(action.mirrored());
        }
        actions
    }
}
