//! The solver's entry point. It validates a query, and hands it to the search for equal costs in
//! `equal` or to those for unequal costs in `weighted`.

use std::sync::LazyLock;

use super::equal::AStar;
use super::maze::Maze;
use super::rules::{Goal, Pose, Route, Rules};
use super::weighted::{Portfolio, Query};
use crate::control::Control;
use crate::grid::Cell;
use crate::message;
use crate::message::{Message, displayed_as_message};
use crate::platform::cpu::with_best_instructions;

/// The most cells times colours. It bounds a search's memory, and admits the largest maze with the
/// classic wheel.
const MAX_COLOURED_CELLS: u64 = 8 * Maze::MAX_CELLS as u64;

/// An invalid query. A valid query that has no route is not an error.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum QueryError {
    /// The start is not in the maze.
    StartOutside(Cell),
    /// The goal is not in the maze.
    GoalOutside(Cell),
    /// The start is not road.
    StartOnWall(Cell),
    /// The wheel lacks the start's or the goal's colour.
    NoSuchColour {
        /// The colour asked for.
        colour: u8,
        /// How many the wheel has.
        colours: u8,
    },
    /// Cells times colours is past 2^29.
    TooManyStates,
    /// The search was stopped from outside.
    Stopped,
}

impl QueryError {
    /// What is wrong, in any language.
    pub fn message(&self) -> Message {
        match *self {
            Self::StartOutside(cell) => message!("error-start-outside", cell),
            Self::GoalOutside(cell) => message!("error-goal-outside", cell),
            Self::StartOnWall(cell) => message!("error-start-on-wall", cell),
            Self::NoSuchColour { colour, colours } => {
                message!("error-no-such-colour", colour, last = colours - 1)
            }
            Self::TooManyStates => message!("error-too-many-states", most = MAX_COLOURED_CELLS),
            Self::Stopped => message!("error-stopped"),
        }
    }
}

displayed_as_message!(QueryError);

/// Finds routes of least time. It keeps its memory between queries, so reuse one for a batch.
///
/// Time and memory grow at most with the maze's area times the colours. With equal costs, that is
/// about 2.3 bytes for each cell and colour at worst, and far less when the route leaves most of
/// the maze aside. Unequal costs take up to 16 more bytes for each cell.
///
/// ```
/// use quadrille::Cell;
/// use quadrille::monocycle::{Goal, Heading, Maze, Pose, Rules, Solver};
///
/// let maze = Maze::from_fn(6, 1, |_| true)?;
/// let start = Pose { cell: Cell::new(0, 0), heading: Heading::North, colour: 0 };
/// let goal = Goal { cell: Cell::new(0, 5), colour: 0 };
/// let route = Solver::new(Rules::default()).solve(&maze, start, goal)?.unwrap();
/// assert_eq!((route.time(), route.to_string()), (6, "RFFFFF".into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    rules: Rules,
    equal: AStar,
    weighted: Portfolio,
    nodes: u64,
}

impl Solver {
    /// A solver for these rules. Equal step and turn costs get the fastest search.
    pub fn new(rules: Rules) -> Self {
        Self { rules, equal: AStar::default(), weighted: Portfolio::default(), nodes: 0 }
    }

    /// How many states the last query searched, with colour and without. It measures work, so it
    /// may differ between versions. It is 0 if the query needed no search.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Checks a query without solving it.
    ///
    /// # Errors
    /// As [`solve`](Self::solve).
    pub fn check(&self, maze: &Maze, start: Pose, goal: Goal) -> Result<(), QueryError> {
        check_query(&self.rules, maze, start, goal)
    }

    /// A route of least time, or `None` if there is none. A goal on a wall has none.
    ///
    /// # Errors
    /// If a cell or colour is out of range, or the start is on a wall.
    pub fn solve(
        &mut self,
        maze: &Maze,
        start: Pose,
        goal: Goal,
    ) -> Result<Option<Route>, QueryError> {
        // A new handle for each query would cost an allocation, which shows on tiny mazes.
        static NEVER_STOPPED: LazyLock<Control> = LazyLock::new(Control::new);
        self.solve_until(maze, start, goal, &NEVER_STOPPED)
    }

    /// Like [`solve`](Self::solve), but gives up once `control` is cancelled or out of time.
    ///
    /// # Errors
    /// As for `solve`, or if it was stopped.
    pub fn solve_until(
        &mut self,
        maze: &Maze,
        start: Pose,
        goal: Goal,
        control: &Control,
    ) -> Result<Option<Route>, QueryError> {
        let rules = self.rules;
        self.nodes = 0;
        check_query(&rules, maze, start, goal)?;
        if !maze.is_road(goal.cell) || parity_forbids(&rules, start, goal) {
            return Ok(None);
        }
        let actions = if rules.step_cost == rules.turn_cost {
            with_best_instructions(
                #[inline(always)]
                || {
                    let actions = self.equal.search(&rules, maze, start, goal, control);
                    self.nodes = self.equal.nodes(maze);
                    actions
                },
            )
        } else {
            self.weighted.search(&Query { rules, maze, start, goal, control }, &mut self.nodes)
        };
        if control.check().is_err() {
            return Err(QueryError::Stopped);
        }
        Ok(actions.map(|actions| Route::new(&rules, actions)))
    }
}

pub(crate) fn check_query(
    rules: &Rules,
    maze: &Maze,
    start: Pose,
    goal: Goal,
) -> Result<(), QueryError> {
    let (colour, colours) = (start.colour.max(goal.colour), rules.colours.get());
    if !maze.contains(start.cell) {
        Err(QueryError::StartOutside(start.cell))
    } else if !maze.contains(goal.cell) {
        Err(QueryError::GoalOutside(goal.cell))
    } else if !maze.is_road(start.cell) {
        Err(QueryError::StartOnWall(start.cell))
    } else if colour >= colours {
        Err(QueryError::NoSuchColour { colour, colours })
    } else if (maze.width() * maze.height()) as u64 * u64::from(colours) > MAX_COLOURED_CELLS {
        Err(QueryError::TooManyStates)
    } else {
        Ok(())
    }
}

/// Whether parity alone shows that there is no route. On a wheel with an even number of colours, no
/// action changes the parity of row + column + colour, so the start and the goal must agree on it.
pub(super) fn parity_forbids(rules: &Rules, start: Pose, goal: Goal) -> bool {
    let parity = |cell: Cell, colour: u8| (cell.row + cell.col + usize::from(colour)) % 2;
    rules.colours.get().is_multiple_of(2)
        && parity(start.cell, start.colour) != parity(goal.cell, goal.colour)
}
