//! The monocycle maze, solved with the `pathfinding` crate's A* and the Manhattan distance.

use quadrille::Cell;
use quadrille::monocycle::{Goal, Maze, Pose};

/// Row, column, heading and colour, kept small so that hashing is cheap.
type State = (u16, u16, u8, u8);

pub fn least_time(maze: &Maze, start: Pose, goal: Goal) -> Option<u64> {
    let (goal_row, goal_col) = (goal.cell.row as u16, goal.cell.col as u16);
    let successors = |&(row, col, heading, colour): &State| {
        let (down, right) = [(-1, 0), (0, 1), (1, 0), (0, -1)][usize::from(heading)];
        let ahead = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
        let is_road = maze.is_road(Cell::new(ahead.0.into(), ahead.1.into()));
        let roll = is_road.then_some((ahead.0, ahead.1, heading, (colour + 1) % 5));
        let turns = [1, 3].map(|turn| (row, col, (heading + turn) % 4, colour));
        turns.into_iter().chain(roll).map(|state| (state, 1u32))
    };
    let found = pathfinding::prelude::astar(
        &(start.cell.row as u16, start.cell.col as u16, start.heading as u8, start.colour),
        successors,
        |&(row, col, ..)| u32::from(row.abs_diff(goal_row) + col.abs_diff(goal_col)),
        |&(row, col, _, colour)| (row, col, colour) == (goal_row, goal_col, goal.colour),
    );
    found.map(|(_, time)| time.into())
}
