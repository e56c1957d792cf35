//! IDA* on the Manhattan distance with linear conflicts, for boards too large for tables.
//!
//! Two tiles are in linear conflict if both are in their home row or column, but in the wrong
//! order. One of them must leave the line and come back, which adds two moves to the bound.

use std::sync::Mutex;

use crate::control::Stopped;
use crate::grid::{Cell, Direction};
use crate::platform::threads::Cores;
use crate::sliding::monitor::Monitor;
use crate::sliding::rules::position::Position;

const NODES_BETWEEN_CHECKS: u32 = 4096;

/// Threads share out the paths of this length.
const SPLIT_DEPTH: usize = 5;

/// The Manhattan distance with linear conflicts. No solution is shorter.
pub(crate) fn lower_bound(position: &Position) -> usize {
    ConflictSearch::new(position).bound
}

#[derive(Clone)]
pub(crate) struct ConflictSearch {
    position: Position,
    cells: Vec<Cell>,
    bound: usize,
    /// Scratch for [`conflicts`](Self::conflicts).
    tails: Vec<u32>,
}

impl ConflictSearch {
    pub(crate) fn new(position: &Position) -> Self {
        let frame = position.frame;
        let cells = (0..frame.cells()).map(|index| frame.cell(index)).collect();
        let bound = position.manhattan_distance();
        let mut search = Self { position: position.clone(), cells, bound, tails: Vec::new() };
        for (is_row, lines) in [(true, frame.height), (false, frame.width)] {
            search.bound +=
                (0..lines).map(|line| 2 * search.conflicts(is_row, line)).sum::<usize>();
        }
        search
    }

    /// A solution of exactly `length` moves, where none is shorter.
    pub(crate) fn iterate(
        &self,
        length: usize,
        cores: &Cores,
        monitor: Monitor,
    ) -> Result<Option<Vec<Direction>>, Stopped> {
        let depth = SPLIT_DEPTH.min(length);
        let mut starts = Vec::new();
        self.clone().descend(&mut Vec::new(), length, depth, monitor, |path| {
            starts.push(path.to_vec());
            false
        })?;
        let outcome = Mutex::new(Ok(None));
        let outcome_so_far = || outcome.lock().expect("no search panics");
        // Threads take the paths in order and finish each one that they begin, so the first
        // solution in that order is always found.
        let shares = starts.into_iter().take_while(|_| matches!(*outcome_so_far(), Ok(None)));
        cores.share(shares, |mut path| {
            let mut search = self.clone();
            path.iter().for_each(|&direction| search.slide(direction));
            let found = search.descend(&mut path, length, length, monitor, |_| true);
            let outcome = &mut *outcome_so_far();
            match (found, &*outcome) {
                (Ok(true), Ok(Some(other))) if *other < path => {}
                (Ok(true), _) => *outcome = Ok(Some(path)),
                (Err(stopped), Ok(None)) => *outcome = Err(stopped),
                _ => {}
            }
        });
        outcome.into_inner().expect("no search panics")
    }

    /// Extends `path` to `depth` in every way that could still end after `length` moves, until
    /// `accepts` one. It does not recurse, since a path can have a million moves.
    fn descend(
        &mut self,
        path: &mut Vec<Direction>,
        length: usize,
        depth: usize,
        monitor: Monitor,
        mut accepts: impl FnMut(&[Direction]) -> bool,
    ) -> Result<bool, Stopped> {
        let floor = path.len();
        let frame = self.position.frame;
        let mut way = 0;
        let mut nodes = 0u32;
        loop {
            let is_promising = path.len() + self.bound <= length;
            if is_promising && path.len() == depth && accepts(path) {
                monitor.count(nodes.into());
                return Ok(true);
            }
            if is_promising && path.len() < depth && way < 4 {
                let direction = Direction::ALL[way];
                way += 1;
                let is_legal = self.cells[self.position.gap]
                    .neighbour(direction, frame.width, frame.height)
                    .is_some();
                if is_legal && path.last() != Some(&direction.opposite()) {
                    self.slide(direction);
                    path.push(direction);
                    (way, nodes) = (0, nodes + 1);
                    if nodes == NODES_BETWEEN_CHECKS {
                        monitor.count(std::mem::take(&mut nodes).into());
                        monitor.check()?;
                    }
                }
            } else if path.len() > floor
                && let Some(direction) = path.pop()
            {
                self.slide(direction.opposite());
                way = direction as usize + 1;
            } else {
                monitor.count(nodes.into());
                return Ok(false);
            }
        }
    }

    fn slide(&mut self, direction: Direction) {
        let to = self.position.gap;
        self.position.play(&[direction]);
        let is_vertical = matches!(direction, Direction::Up | Direction::Down);
        let line =
            |cell: usize| if is_vertical { self.cells[cell].row } else { self.cells[cell].col };
        let left = line(self.position.gap);
        let entered = line(to);
        let home = line(self.position.tiles[to] as usize);
        self.bound = self.bound + entered.abs_diff(home) - left.abs_diff(home);
        if home == left || home == entered {
            self.bound += 2 * self.conflicts(is_vertical, home);
            self.position.play(&[direction.opposite()]);
            self.bound -= 2 * self.conflicts(is_vertical, home);
            self.position.play(&[direction]);
        }
    }

    /// How many of the tiles that belong in a line must leave it, to let the others pass.
    fn conflicts(&mut self, is_row: bool, line: usize) -> usize {
        let Position { frame, ref tiles, gap } = self.position;
        let (first, step, count) = if is_row {
            (line * frame.width, 1, frame.width)
        } else {
            (line, frame.width, frame.height)
        };
        // The tiles that may stay form a longest increasing subsequence. `tails[n]` is the least
        // tile that ends such a subsequence of length n + 1.
        self.tails.clear();
        let mut members = 0;
        for cell in (first..).step_by(step).take(count).filter(|&cell| cell != gap) {
            let tile = tiles[cell];
            let home = self.cells[tiles[cell] as usize];
            if line == if is_row { home.row } else { home.col } {
                members += 1;
                let place = self.tails.partition_point(|&tail| tail < tile);
                match self.tails.get_mut(place) {
                    Some(tail) => *tail = tile,
                    None => self.tails.push(tile),
                }
            }
        }
        members - self.tails.len()
    }
}
