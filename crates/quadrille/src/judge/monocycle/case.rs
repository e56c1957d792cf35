//! The case of the monocycle problems: a maze and one query, under the classic rules.

use crate::grid::Cell;
use crate::judge::answer::Output;
use crate::judge::case::Case;
use crate::monocycle::{Goal, Maze, Pose, Route, Rules, Solver};

/// The two ways in which the monocycle problems' statements pose a query.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Statement {
    /// The maze is 20×20, and the input gives the start and the goal as coordinates that count from
    /// `origin`, with any heading and colours. The statement says nothing of a goal without a
    /// route.
    Coordinates { origin: usize, colours: [&'static str; 5] },
    /// The maze is up to 25×25, and the letters `S` and `T` in it mark the start and the goal. The
    /// rider starts facing north, on the colour that it must end on.
    Marks,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MazeCase {
    pub(crate) maze: Maze,
    pub(crate) start: Pose,
    pub(crate) goal: Goal,
    /// Whether the maze is written with a character that the statement does not mention.
    pub(crate) has_odd_characters: bool,
}

impl MazeCase {
    pub(crate) fn new(maze: Maze, start: Pose, goal: Goal) -> Self {
        Self { maze, start, goal, has_odd_characters: false }
    }

    pub(super) fn route(&self) -> Option<Route> {
        let mut solver = Solver::new(Rules::default());
        solver.solve(&self.maze, self.start, self.goal).expect("the reader checked the query")
    }

    /// Every pose of `route`, the start first.
    pub(super) fn poses(&self, route: &Route) -> Vec<Pose> {
        let poses = Rules::default().ride(&self.maze, self.start, route.actions());
        poses.expect("a route can be ridden")
    }

    /// This case in a new maze of the given size. The start is road, and so is each cell for which
    /// `is_road` holds.
    pub(super) fn with_maze(
        &self,
        (width, height): (usize, usize),
        mut is_road: impl FnMut(Cell) -> bool,
    ) -> Self {
        let maze = Maze::from_fn(width, height, |cell| is_road(cell) || cell == self.start.cell);
        Self { maze: maze.expect("test mazes are small"), ..self.clone() }
    }

    pub(super) fn size(&self) -> (usize, usize) {
        (self.maze.width(), self.maze.height())
    }

    pub(crate) fn write_rows(&self, output: &mut Output, draw: impl Fn(Cell) -> char) {
        for row in 0..self.maze.height() {
            let cells = (0..self.maze.width()).map(|col| draw(Cell::new(row, col)));
            output.line(&cells.collect::<String>());
        }
    }

    pub(crate) fn write_dotted_rows(&self, output: &mut Output) {
        let wall = if self.has_odd_characters { '#' } else { 'X' };
        self.write_rows(output, |cell| if self.maze.is_road(cell) { '.' } else { wall });
    }
}

impl Case for MazeCase {
    /// The least time, if there is a route.
    type Answer = Option<u64>;
    type Statement = Statement;

    fn answer(&self) -> Option<u64> {
        self.route().as_ref().map(Route::time)
    }
}
