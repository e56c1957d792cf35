//! The case of the monocycle problems: a maze and one query, under the classic rules.

mod cases;
mod explain;
mod read;
mod search;
mod variants;

pub(super) use read::{DottedRows, WrittenCell};

use super::case::{Case, Circumstance, Measure};
use super::exchange::Output;
use super::explain::Story;
use super::language::Language;
use super::liberty::Liberty;
use super::svg::Svg;
use super::variant::Variant;
use crate::grid::Cell;
use crate::monocycle::{Goal, Maze, Pose, Route, Rules, Solver};
use crate::random::Random;

/// How the monocycle problems differ.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Statement {
    /// The maze is 20×20, the query is free, and nothing is said about a goal without a route.
    Coordinates { origin: usize, colours: [&'static str; 5] },
    /// The maze is up to 25×25 and marks two cells. The rider starts north, on the goal's colour.
    Marks,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Ride {
    pub(super) maze: Maze,
    pub(super) start: Pose,
    pub(super) goal: Goal,
    /// Write the maze with a character that the statement does not mention.
    pub(super) has_odd_characters: bool,
}

impl Ride {
    pub(super) fn new(maze: Maze, start: Pose, goal: Goal) -> Self {
        Self { maze, start, goal, has_odd_characters: false }
    }

    fn route(&self) -> Option<Route> {
        let mut solver = Solver::new(Rules::default());
        solver.solve(&self.maze, self.start, self.goal).expect("the reader checked the query")
    }

    /// Every pose of `route`, the start first.
    fn poses(&self, route: &Route) -> Vec<Pose> {
        let poses = Rules::default().ride(&self.maze, self.start, route.actions());
        poses.expect("a route can be ridden")
    }

    /// This ride in a maze of the given size, where `is_road` says so and at the start.
    fn with_maze(
        &self,
        (width, height): (usize, usize),
        mut is_road: impl FnMut(Cell) -> bool,
    ) -> Self {
        let maze = Maze::from_fn(width, height, |cell| is_road(cell) || cell == self.start.cell);
        Self { maze: maze.expect("test mazes are small"), ..self.clone() }
    }

    fn size(&self) -> (usize, usize) {
        (self.maze.width(), self.maze.height())
    }

    pub(super) fn write_rows(&self, output: &mut Output, draw: impl Fn(Cell) -> char) {
        for row in 0..self.maze.height() {
            let cells = (0..self.maze.width()).map(|col| draw(Cell::new(row, col)));
            output.line(&cells.collect::<String>());
        }
    }

    pub(super) fn write_dotted_rows(&self, output: &mut Output) {
        let wall = if self.has_odd_characters { '#' } else { 'X' };
        self.write_rows(output, |cell| if self.maze.is_road(cell) { '.' } else { wall });
    }
}

impl Case for Ride {
    /// The least time, if there is a route.
    type Answer = Option<u64>;
    type Statement = Statement;

    fn answer(&self) -> Option<u64> {
        self.route().as_ref().map(Route::time)
    }

    fn designed(statement: &Statement) -> Vec<Self> {
        cases::designed(statement)
    }

    fn random(statement: &Statement, random: &mut Random, liberty: Option<Liberty>) -> Self {
        cases::random(statement, random, liberty)
    }

    fn liberties(statement: &Statement) -> &'static [Liberty] {
        use Liberty::{GoalOnWall, NoRoute, OddCharacters, StartIsGoal};
        match statement {
            Statement::Coordinates { .. } => &[StartIsGoal, NoRoute, GoalOnWall, OddCharacters],
            Statement::Marks => &[OddCharacters],
        }
    }

    fn takes(&self, _: &Statement, liberty: Liberty) -> bool {
        match liberty {
            Liberty::StartIsGoal => self.start.cell == self.goal.cell,
            Liberty::NoRoute => self.route().is_none(),
            Liberty::GoalOnWall => !self.maze.is_road(self.goal.cell),
            Liberty::OddCharacters => self.has_odd_characters,
            _ => false,
        }
    }

    fn smaller(&self, statement: &Statement) -> Vec<Self> {
        cases::smaller(self, statement)
    }

    fn variants(statement: &Statement) -> Vec<Variant<Self>> {
        variants::all(statement)
    }

    fn circumstances(&self) -> Vec<Circumstance> {
        self.route().is_none().then_some(Circumstance::NoSolution).into_iter().collect()
    }

    fn measure(&self) -> (Measure, u64) {
        (Measure::RouteTime, self.answer().unwrap_or(0))
    }

    fn tell(&self, statement: &Statement, language: Language) -> Story {
        explain::story(self, statement, language)
    }

    fn draw(&self, statement: &Statement, language: Language) -> Svg {
        explain::picture(self, statement, language)
    }
}
