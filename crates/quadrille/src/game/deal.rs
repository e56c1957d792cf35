//! Fresh starts from a seed. Each can be won, and is not won yet.

use super::position::{Position, Ride, Shuffle, Swipe};
use crate::grid::{Cell, Direction, ShapeError};
use crate::monocycle::{Goal, Heading, Maze, Pose, Rules, Solver};
use crate::random::Random;
use crate::sliding::{self, Order, Tile};
use crate::twenty48;

impl Position {
    /// The start of 2048 on a square board.
    ///
    /// # Errors
    /// If `side` is not from 2 to 8.
    pub fn twenty48(side: usize, seed: u64) -> Result<Self, ShapeError> {
        check_sides([side, side], 2..=8, "2 to 8 a side")?;
        let board = twenty48::Game::new(side, side, seed)?.board().clone();
        Ok(Self::Twenty48(Swipe::new(board, 0).expect("the size was checked")))
    }

    /// An even shuffle of a sliding board, of numbers or of `letters`. The goal has the gap last.
    ///
    /// # Errors
    /// If a side is not from 2 to 100, or there are more tiles than letters.
    pub fn sliding(
        width: usize,
        height: usize,
        letters: bool,
        seed: u64,
    ) -> Result<Self, ShapeError> {
        check_sides([width, height], 2..=100, "2 to 100 a side")?;
        if letters && width * height > 27 {
            let (width, height) = (width as u64, height as u64);
            return Err(ShapeError::TooLarge { width, height, limit: "26 letters" });
        }
        let label = |number: u32| match letters {
            true => Tile::Letter(char::from(b'@' + number as u8)),
            false => Tile::Number(number),
        };
        let mut tiles =
            Vec::from_iter((1..(width * height) as u32).map(label).map(Some).chain([None]));
        let mut random = Random::new(seed);
        loop {
            random.shuffle(&mut tiles);
            let board = sliding::Board::new(width, tiles.clone())?;
            let goal = board.sorted(Order::GapLast);
            let shuffle = Shuffle::new(board, goal).expect("the tiles are distinct");
            if shuffle.puzzle().obstacle().is_none() && shuffle.board() != shuffle.goal() {
                return Ok(Self::Sliding(shuffle));
            }
        }
    }

    /// A maze with loops, so that the wheel's colour can be changed by a detour. The ride goes
    /// from the bottom left to the top right.
    ///
    /// # Errors
    /// If a side is not from 3 to 255.
    pub fn monocycle(width: usize, height: usize, seed: u64) -> Result<Self, ShapeError> {
        check_sides([width, height], 3..=255, "3 to 255 a side")?;
        let (mut random, mut solver) = (Random::new(seed), Solver::new(Rules::default()));
        let pose = Pose { cell: Cell::new(height - 1, 0), heading: Heading::North, colour: 0 };
        loop {
            let goal = Goal { cell: Cell::new(0, width - 1), colour: random.below(5) as u8 };
            let mut maze = carve(width, height, &mut random)?;
            maze.set_road(pose.cell, true);
            maze.set_road(goal.cell, true);
            if matches!(solver.solve(&maze, pose, goal), Ok(Some(_))) {
                return Ok(Self::Monocycle(Ride::new(maze, pose, goal).expect("it has a route")));
            }
        }
    }
}

fn check_sides(
    sides: [usize; 2],
    allowed: std::ops::RangeInclusive<usize>,
    limit: &'static str,
) -> Result<(), ShapeError> {
    let [width, height] = sides.map(|side| side as u64);
    match sides.iter().all(|side| allowed.contains(side)) {
        true => Ok(()),
        false => Err(ShapeError::TooLarge { width, height, limit }),
    }
}

/// A depth-first maze between the cells of even row and column, with some walls knocked through.
fn carve(width: usize, height: usize, random: &mut Random) -> Result<Maze, ShapeError> {
    let mut maze = Maze::from_fn(width, height, |_| false)?;
    let mut trail = vec![Cell::new(0, 0)];
    while let Some(&cell) = trail.last() {
        maze.set_road(cell, true);
        let mut ways = Direction::ALL;
        random.shuffle(&mut ways);
        let onward = ways.into_iter().find_map(|way| {
            let door = cell.neighbour(way, width, height)?;
            let room = door.neighbour(way, width, height)?;
            (!maze.is_road(room)).then_some((door, room))
        });
        match onward {
            Some((door, room)) => {
                maze.set_road(door, true);
                trail.push(room);
            }
            None => drop(trail.pop()),
        }
    }
    for door in maze.cells().filter(|cell| (cell.row + cell.col) % 2 == 1) {
        if random.percent(25) {
            maze.set_road(door, true);
        }
    }
    Ok(maze)
}
