//! Random start positions from a seed. Each can be won, and is not won yet.

use super::position::{MonocycleState, Position, SlidingState, Twenty48State};
use crate::grid::{Cell, ShapeError};
use crate::message;
use crate::monocycle::{Goal, Heading, Maze, Pose, Rules, Solver, perfect_maze};
use crate::random::Random;
use crate::sliding::{self, Tile};
use crate::twenty48;

impl Position {
    /// The start of 2048 on a board of this width and height.
    ///
    /// # Errors
    /// If a side is not from 2 to 8.
    pub fn twenty48((width, height): (usize, usize), seed: u64) -> Result<Self, ShapeError> {
        check_sides([width, height], 2, 8)?;
        let board = twenty48::Game::new(width, height, seed)?.board().clone();
        Ok(Self::Twenty48(Twenty48State::new(board, 0).expect("the size was checked")))
    }

    /// A uniform shuffle of a sliding board, of numbers or of `letters`. The goal has the gap last.
    ///
    /// # Errors
    /// If a side is not from 2 to 100, or there are more tiles than letters.
    pub fn sliding(
        (width, height): (usize, usize),
        letters: bool,
        seed: u64,
    ) -> Result<Self, ShapeError> {
        check_sides([width, height], 2, 100)?;
        if letters && width * height > 27 {
            let limit = message!("error-letter-limit");
            return Err(ShapeError::TooLarge { width: width as u64, height: height as u64, limit });
        }
        let label = |number: u32| {
            if letters {
                Tile::Letter(char::from(b'@' + number as u8))
            } else {
                Tile::Number(number)
            }
        };
        let tiles = (1..(width * height) as u32).map(label).map(Some).chain([None]);
        let goal = sliding::Board::new(width, tiles.collect())?;
        let start = goal.shuffled(seed).expect("the sides are from 2 to 100");
        let state = SlidingState::new(start, goal);
        Ok(Self::Sliding(state.expect("the tiles are distinct")))
    }

    /// A maze with loops, so that the wheel's colour can be changed by a detour. The ride goes
    /// from the bottom left to the top right.
    ///
    /// # Errors
    /// If a side is not from 3 to 255.
    pub fn monocycle((width, height): (usize, usize), seed: u64) -> Result<Self, ShapeError> {
        check_sides([width, height], 3, 255)?;
        let mut random = Random::new(seed);
        let mut solver = Solver::new(Rules::default());
        let pose = Pose { cell: Cell::new(height - 1, 0), heading: Heading::North, colour: 0 };
        let attempts = std::iter::repeat_with(|| {
            let goal = Goal { cell: Cell::new(0, width - 1), colour: random.below(5) as u8 };
            let mut maze = with_loops(width, height, &mut random);
            maze.set_road(pose.cell, true);
            maze.set_road(goal.cell, true);
            let time = solver.solve(&maze, pose, goal).ok()??.time();
            Some((time, MonocycleState::new(maze, pose, goal).ok()?))
        });
        // Most such mazes have a route that is nearly straight, so the hardest of several is taken.
        let longest = attempts.flatten().take(8).max_by_key(|&(time, _)| time);
        Ok(Self::Monocycle(longest.expect("the attempts never end").1))
    }
}

fn check_sides(sides: [usize; 2], least: usize, most: usize) -> Result<(), ShapeError> {
    match sides.into_iter().find(|side| !(least..=most).contains(side)) {
        Some(side) => Err(ShapeError::Side { side, least, most }),
        None => Ok(()),
    }
}

/// A maze of corridors in which a quarter of the inner walls are opened, to make loops.
fn with_loops(width: usize, height: usize, random: &mut Random) -> Maze {
    let mut maze = perfect_maze(width, height, random);
    for door in maze.cells().filter(|cell| (cell.row + cell.col) % 2 == 1) {
        if random.percent(25) {
            maze.set_road(door, true);
        }
    }
    maze
}
