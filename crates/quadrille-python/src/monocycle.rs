//! The native side of Python's `solve_maze` and `solve_maze_batch`, and of the `Route` that they
//! return.

use std::num::NonZeroU8;
use std::time::Instant;

use pyo3::prelude::*;
use pyo3::types::PyBytes;
use quadrille::monocycle::{Action, Goal, Heading, Legend, Maze, Picture, Pose, Rules, Solver};
use quadrille::{Cell, message};

use crate::arguments::{self, one_of, within};
use crate::fault::{Fault, Result};
use crate::source::Source;
use crate::work;

/// A maze whose text is no longer than this is solved in about a millisecond, so it needs no thread
/// of its own to be interruptible.
const MOST_BYTES_OF_A_BRIEF_JOB: usize = 4096;

/// The keyword arguments of `solve_maze`.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Query {
    start: Option<[i128; 2]>,
    goal: Option<[i128; 2]>,
    heading: String,
    colour: i128,
    goal_colour: i128,
    colours: i128,
    step_cost: i128,
    turn_cost: i128,
    shortest: bool,
    wall: String,
    road: String,
}

impl Query {
    fn rules(&self) -> Result<Rules> {
        let mut rules = Rules::default();
        let colours = within("colours", self.colours, 1..=u8::MAX)?;
        rules.colours = NonZeroU8::new(colours).expect("the range starts at 1");
        rules.step_cost = within("step_cost", self.step_cost, 0..=u32::MAX)?;
        rules.turn_cost = within("turn_cost", self.turn_cost, 0..=u32::MAX)?;
        if self.shortest {
            if rules != Rules::default() || (self.colour, self.goal_colour) != (0, 0) {
                return Err(message!("python-shortest-has-rules").into());
            }
            (rules.colours, rules.turn_cost) = (NonZeroU8::MIN, 0);
        }
        Ok(rules)
    }

    /// The start and the goal in this maze. A cell that the caller did not give is taken from the
    /// picture's marks.
    fn within(&self, name: &str, picture: &Picture) -> Result<(Pose, Goal)> {
        let given = |name, cell: Option<_>| cell.map(|it| arguments::cell(name, it)).transpose();
        let missing = |cause| Fault::of(name, cause);
        let start = given("start", self.start)?.or(picture.start());
        let goal = given("goal", self.goal)?.or(picture.goal());
        let start = Pose {
            cell: start.ok_or_else(|| missing(message!("python-no-start")))?,
            heading: heading(&self.heading)?,
            colour: within("colour", self.colour, 0..=u8::MAX)?,
        };
        let cell = goal.ok_or_else(|| missing(message!("python-no-goal")))?;
        Ok((start, Goal { cell, colour: within("goal_colour", self.goal_colour, 0..=u8::MAX)? }))
    }
}

fn heading(name: &str) -> Result<Heading> {
    one_of("heading", name, &Heading::ALL.map(|heading| (heading.name(), heading)))
}

pub fn read(source: &Source, legend: &Legend) -> Result<Picture> {
    Picture::read_with(&source.text[..], legend).map_err(|error| source.blame(error))
}

/// 1 for each wall and 0 for road, in reading order.
pub fn walls(maze: &Maze) -> Vec<u8> {
    let row = |row| (0..maze.width()).map(move |col| u8::from(!maze.is_road(Cell::new(row, col))));
    (0..maze.height()).flat_map(row).collect()
}

/// The fields from which the Python code builds a `Route`.
#[derive(IntoPyObject)]
pub struct Found {
    time: Option<u64>,
    actions: Option<String>,
    start: (usize, usize),
    goal: (usize, usize),
    heading: &'static str,
    nodes: u64,
    seconds: f64,
    _maze: Vec<u8>,
    _legend: (String, String),
}

#[pyfunction]
pub fn solve_mazes(
    mazes: &Bound<PyAny>,
    is_batch: bool,
    query: Query,
    threads: Option<i128>,
) -> Result<Vec<Found>> {
    let (py, rules, threads) = (mazes.py(), query.rules()?, arguments::threads(threads)?);
    let sources = Source::all(if is_batch { "mazes" } else { "maze" }, mazes, is_batch)?;
    let legend = Legend::new(&query.wall, &query.road)?;
    let is_brief = matches!(&sources[..], [it] if it.text.len() <= MOST_BYTES_OF_A_BRIEF_JOB);
    work::run(py, is_brief, |control| {
        let solve = |solver: &mut Solver, source: Source| {
            let picture = read(&source, &legend)?;
            let (start, goal) = query.within(&source.name, &picture)?;
            let begun = Instant::now();
            let route = solver.solve_until(picture.maze_from(start.cell), start, goal, control);
            let route = route.map_err(|error| Fault::of(&source.name, error.message()))?;
            Ok(Found {
                seconds: begun.elapsed().as_secs_f64(),
                nodes: solver.nodes(),
                time: route.as_ref().map(|route| route.time()),
                actions: route.map(|route| route.to_string()),
                start: (start.cell.row, start.cell.col),
                goal: (goal.cell.row, goal.cell.col),
                heading: start.heading.name(),
                _maze: source.text,
                _legend: (query.wall.clone(), query.road.clone()),
            })
        };
        work::map(threads, control, sources.into_iter(), || Solver::new(rules), solve)
    })
}

#[derive(IntoPyObject)]
pub struct Ridden {
    width: usize,
    walls: Vec<u8>,
    path: Vec<(usize, usize)>,
}

/// Replays a `Route`, and returns its maze's walls and the cells that it passes.
#[pyfunction]
pub fn ride(
    maze: &Bound<PyBytes>,
    legend: (String, String),
    start: [i128; 2],
    heading: &str,
    actions: &str,
) -> Result<Ridden> {
    let (source, cell) = (Source::one("maze", maze)?, arguments::cell("start", start)?);
    let mut pose = Pose { cell, heading: self::heading(heading)?, colour: 0 };
    work::run(maze.py(), true, |_| {
        let picture = read(&source, &Legend::new(&legend.0, &legend.1)?)?;
        let (maze, mut path) = (picture.maze_from(cell), vec![(cell.row, cell.col)]);
        for letter in actions.chars() {
            let action = Action::ALL.into_iter().find(|action| action.letter() == letter);
            let next = action.and_then(|action| Rules::default().apply(maze, pose, action));
            pose = next.expect("the solver gave this route");
            path.extend(
                (action == Some(Action::Forward)).then_some((pose.cell.row, pose.cell.col)),
            );
        }
        Ok(Ridden { width: maze.width(), walls: walls(maze), path })
    })
}
