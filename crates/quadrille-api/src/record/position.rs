//! Positions of the three puzzles, and the moves between them.

use quadrille::game::{Game, Position};
use quadrille::monocycle::Maze;
use quadrille::sliding::{Board, Tile};
use serde::Serialize;

/// A row and a column, counted from 0.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Cell(usize, usize);

impl From<quadrille::Cell> for Cell {
    fn from(cell: quadrille::Cell) -> Self {
        Self(cell.row, cell.col)
    }
}

/// A position. Its `puzzle` tells which kind it is.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Snapshot {
    Twenty48(Twenty48Snapshot),
    Sliding(SlidingSnapshot),
    Monocycle(MazeSnapshot),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Twenty48Snapshot {
    board: Vec<Vec<u64>>,
    score: u64,
    #[cfg_attr(test, ts(type = r#""2048""#))]
    puzzle: &'static str,
    won: bool,
    over: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SlidingSnapshot {
    /// The tiles' labels, with null for the gap.
    board: Vec<Vec<Option<String>>>,
    goal: Vec<Vec<Option<String>>>,
    #[cfg_attr(test, ts(type = r#""sliding""#))]
    puzzle: &'static str,
    won: bool,
    over: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MazeSnapshot {
    /// Rows with `.` for road and `#` for wall.
    maze: Vec<String>,
    rider: Rider,
    goal: Goal,
    #[cfg_attr(test, ts(type = r#""monocycle""#))]
    puzzle: &'static str,
    won: bool,
    over: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Rider {
    cell: Cell,
    heading: &'static str,
    colour: u8,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Goal {
    cell: Cell,
    colour: u8,
}

impl Snapshot {
    pub fn of(position: &Position) -> Self {
        let puzzle = position.puzzle_name();
        let won = position.is_won();
        let over = position.is_over();
        match position {
            Position::Twenty48(state) => {
                let board = state.board().rows().map(Vec::from).collect();
                Self::Twenty48(Twenty48Snapshot { board, score: state.score(), puzzle, won, over })
            }
            Position::Sliding(state) => {
                let [board, goal] = [state.board(), state.goal()].map(labels);
                Self::Sliding(SlidingSnapshot { board, goal, puzzle, won, over })
            }
            Position::Monocycle(state) => {
                let maze = maze_rows(state.maze());
                let pose = state.pose();
                let goal = state.goal();
                let heading = pose.heading.name();
                let rider = Rider { cell: pose.cell.into(), heading, colour: pose.colour };
                let goal = Goal { cell: goal.cell.into(), colour: goal.colour };
                Self::Monocycle(MazeSnapshot { maze, rider, goal, puzzle, won, over })
            }
        }
    }
}

pub(crate) fn maze_rows(maze: &Maze) -> Vec<String> {
    let symbol = |row, col| if maze.is_road(quadrille::Cell::new(row, col)) { '.' } else { '#' };
    (0..maze.height()).map(|row| (0..maze.width()).map(|col| symbol(row, col)).collect()).collect()
}

fn labels(board: &Board<Tile>) -> Vec<Vec<Option<String>>> {
    let label = |tile: &Option<Tile>| tile.map(|tile| tile.to_string());
    board.rows().map(|row| row.iter().map(label).collect()).collect()
}

/// A line of `replay`: the last move that is made, and the position after it.
#[derive(Serialize)]
pub struct ReplayedMove {
    #[serde(flatten)]
    position: Snapshot,
    number: usize,
    r#move: Option<&'static str>,
}

impl ReplayedMove {
    pub fn of(game: &Game) -> Self {
        let last = game.steps()[..game.made()].last().map(|step| step.chosen.name());
        Self { position: Snapshot::of(game.position()), number: game.made(), r#move: last }
    }
}
