//! The native side of Python's `solve_maze` and `solve_maze_batch`, and of the `Route` that they
//! return.

use std::num::NonZeroU8;
use std::time::Instant;

use pyo3::prelude::*;
use pyo3::types::PyType;
use quadrille::monocycle::{Action, Goal, Heading, Legend, Maze, Picture, Pose, Rules, Solver};
use quadrille::{Cell, message};

use crate::arguments::{self, one_of, within};
use crate::fault::{Fault, Result};
use crate::source::Source;
use crate::{stack, work};

/// A maze of up to this many cells, or bytes of text, is solved in about a millisecond, so it needs
/// no thread of its own to be interruptible.
const LARGEST_BRIEF_JOB: usize = 4096;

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
        let mut rules = rules(self.colours, self.step_cost, self.turn_cost)?;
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

pub fn rules(colours: i128, step_cost: i128, turn_cost: i128) -> Result<Rules> {
    let mut rules = Rules::default();
    let colours = within("colours", colours, 1..=u8::MAX)?;
    rules.colours = NonZeroU8::new(colours).expect("the range starts at 1");
    rules.step_cost = within("step_cost", step_cost, 0..=u32::MAX)?;
    rules.turn_cost = within("turn_cost", turn_cost, 0..=u32::MAX)?;
    Ok(rules)
}

pub fn heading(name: &str) -> Result<Heading> {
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

/// The maze of these [`walls`], unless they are something else.
pub fn maze_of(width: usize, walls: &[u8]) -> Option<Maze> {
    let height = walls.len().checked_div(width)?;
    let are_walls = height * width == walls.len() && walls.iter().fold(0, |all, it| all | it) <= 1;
    are_walls
        .then(|| Maze::from_fn(width, height, |it| walls[it.row * width + it.col] == 0).ok())?
}

/// The maze that a `Route` keeps for its picture.
#[pyclass(frozen, module = "quadrille_puzzles._native")]
pub struct Walls(Maze);

#[pymethods]
impl Walls {
    #[new]
    fn new(width: usize, cells: &[u8]) -> Result<Self> {
        Ok(Self(maze_of(width, cells).ok_or(message!("python-damaged-pickle"))?))
    }

    #[getter]
    fn width(&self) -> usize {
        self.0.width()
    }

    fn cells(&self) -> Vec<u8> {
        walls(&self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (usize, Vec<u8>)) {
        (py.get_type::<Self>(), (self.width(), self.cells()))
    }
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
    _walls: Walls,
}

/// A maze that is still to be solved. A text is read on the thread that solves it.
enum Task {
    Text(Source),
    Numbers { name: String, maze: Maze },
}

impl Task {
    fn size(&self) -> usize {
        match self {
            Self::Text(source) => source.text.len(),
            Self::Numbers { maze, .. } => maze.width() * maze.height(),
        }
    }
}

#[pyfunction]
pub fn solve_mazes(
    mazes: &Bound<PyAny>,
    is_batch: bool,
    query: Query,
    threads: Option<i128>,
) -> Result<Vec<Found>> {
    let (py, rules, threads) = (mazes.py(), query.rules()?, arguments::threads(threads)?);
    let legend = Legend::new(&query.wall, &query.road)?;
    let of_numbers = |maze: &Bound<PyAny>, name: &str| {
        let (width, walls) = (legend == Legend::default()).then(|| stack::rows(maze))??;
        Some(vec![Task::Numbers { name: name.into(), maze: maze_of(width, &walls)? }])
    };
    let name = if is_batch { "mazes" } else { "maze" };
    let tasks = Source::read_all(name, mazes, is_batch, of_numbers, |it| Ok(vec![Task::Text(it)]))?;
    let is_brief = matches!(&tasks[..], [task] if task.size() <= LARGEST_BRIEF_JOB);
    work::run(py, is_brief, |control| {
        let solve = |solver: &mut Solver, task: Task| {
            let (picture, name) = match task {
                Task::Text(source) => (read(&source, &legend)?, source.name),
                Task::Numbers { name, maze } => (maze.into(), name),
            };
            let (start, goal) = query.within(&name, &picture)?;
            let (maze, begun) = (picture.maze_from(start.cell), Instant::now());
            let route = solver.solve_until(maze, start, goal, control);
            let route = route.map_err(|error| Fault::of(&name, error.message()))?;
            Ok(Found {
                seconds: begun.elapsed().as_secs_f64(),
                nodes: solver.nodes(),
                time: route.as_ref().map(|route| route.time()),
                actions: route.map(|route| route.to_string()),
                start: (start.cell.row, start.cell.col),
                goal: (goal.cell.row, goal.cell.col),
                heading: start.heading.name(),
                _walls: Walls(maze.clone()),
            })
        };
        work::map(threads, control, tasks.into_iter(), || Solver::new(rules), solve)
    })
}

/// The cells that a `Route` passes.
#[pyfunction]
pub fn path(
    walls: &Walls,
    start: [i128; 2],
    heading: &str,
    actions: &str,
) -> Result<Vec<(usize, usize)>> {
    let (cell, heading) = (arguments::cell("start", start)?, self::heading(heading)?);
    let (mut pose, mut path) = (Pose { cell, heading, colour: 0 }, vec![(cell.row, cell.col)]);
    for letter in actions.chars() {
        let action = Action::ALL.into_iter().find(|action| action.letter() == letter);
        let next = action.and_then(|action| Rules::default().apply(&walls.0, pose, action));
        pose = next.ok_or(message!("python-damaged-pickle"))?;
        path.extend((action == Some(Action::Forward)).then_some((pose.cell.row, pose.cell.col)));
    }
    Ok(path)
}
