//! Maze generation by randomised depth-first search, for judge tests and for play.

use super::maze::Maze;
use crate::grid::{Cell, Direction};
use crate::random::Random;

/// A maze of long corridors without loops. The cells whose row and column are both even are rooms,
/// and the search opens the door to a random room that it has not visited.
pub(crate) fn perfect_maze(width: usize, height: usize, random: &mut Random) -> Maze {
    let mut stack = vec![Cell::new(0, 0)];
    let mut maze =
        Maze::from_fn(width, height, |cell| cell == stack[0]).expect("the size is allowed");
    while let Some(&here) = stack.last() {
        let step = |cell: Cell, way| cell.neighbour(way, width, height);
        let ways = Direction::ALL.into_iter().filter_map(|way| {
            let door = step(here, way)?;
            Some((door, step(door, way).filter(|&room| !maze.is_road(room))?))
        });
        match &ways.collect::<Vec<_>>()[..] {
            [] => drop(stack.pop()),
            ways => {
                let (door, room) = random.pick(ways);
                maze.set_road(door, true);
                maze.set_road(room, true);
                stack.push(room);
            }
        }
    }
    maze
}
