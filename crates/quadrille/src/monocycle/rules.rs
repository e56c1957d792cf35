//! The rules: how one action changes the rider, and what it costs.

use std::fmt::{self, Write};
use std::num::NonZeroU8;

use super::maze::Maze;
use crate::grid::{Cell, Direction};
use crate::message;
use crate::message::Message;

/// Where the rider faces. North is toward row 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Heading {
    /// Toward row 0.
    North,
    /// Toward the last column.
    East,
    /// Toward the last row.
    South,
    /// Toward column 0.
    West,
}

impl Heading {
    /// Clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// After a quarter turn to the left.
    pub const fn left(self) -> Self {
        Self::ALL[(self as usize + 3) % 4]
    }

    /// After a quarter turn to the right.
    pub const fn right(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// After a half turn.
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// The way that a roll goes on the board.
    pub const fn direction(self) -> Direction {
        [Direction::Up, Direction::Right, Direction::Down, Direction::Left][self as usize]
    }

    /// `north`, `east`, `south` or `west`.
    pub const fn name(self) -> &'static str {
        ["north", "east", "south", "west"][self as usize]
    }

    /// The word for it in running text.
    pub const fn word(self) -> Message {
        message!(["word-north", "word-east", "word-south", "word-west"][self as usize])
    }

    /// The heading with this [`name`](Self::name), in either case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|heading| heading.name().eq_ignore_ascii_case(name))
    }

    /// The fewest turns that change this heading into `other`.
    pub(super) const fn turns_to(self, other: Self) -> &'static [Action] {
        use Action::{Left, Right};
        let turns: [&[Action]; 4] = [&[], &[Right], &[Left, Left], &[Left]];
        turns[(other as usize + 4 - self as usize) % 4]
    }

    pub(super) const fn is_vertical(self) -> bool {
        matches!(self, Self::North | Self::South)
    }
}

/// One thing that the rider can do. There is no reverse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// Roll one cell ahead, which advances the colour by one.
    Forward,
    /// Turn 90° to the left on the spot.
    Left,
    /// Turn 90° to the right on the spot.
    Right,
}

impl Action {
    /// Forward, left, right.
    pub const ALL: [Self; 3] = [Self::Forward, Self::Left, Self::Right];

    /// `F`, `L` or `R`.
    pub const fn letter(self) -> char {
        ['F', 'L', 'R'][self as usize]
    }

    /// With left and right swapped.
    pub(super) const fn mirrored(self) -> Self {
        [Self::Forward, Self::Right, Self::Left][self as usize]
    }
}

/// The rider's whole state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Pose {
    /// Where the rider stands.
    pub cell: Cell,
    /// Where the rider faces.
    pub heading: Heading,
    /// The colour that touches the ground, from 0.
    pub colour: u8,
}

/// Where to stand and on which colour, in any heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Goal {
    /// Where to stand.
    pub cell: Cell,
    /// The colour that must touch the ground there.
    pub colour: u8,
}

impl Goal {
    /// Whether a rider in `pose` has arrived.
    pub fn is_met_by(self, pose: Pose) -> bool {
        pose.cell == self.cell && pose.colour == self.colour
    }
}

/// The wheel and the costs. The default is the classic puzzle: 5 colours, and all costs 1.
///
/// ```
/// use quadrille::Cell;
/// use quadrille::monocycle::{Action, Heading, Maze, Pose, Rules};
///
/// let maze = Maze::from_fn(6, 1, |_| true)?;
/// let start = Pose { cell: Cell::new(0, 0), heading: Heading::North, colour: 0 };
/// let rules = Rules::default();
/// assert_eq!(rules.apply(&maze, start, Action::Forward), None);
/// let poses = rules.ride(&maze, start, &[Action::Right, Action::Forward]).unwrap();
/// assert_eq!((poses[2].cell, poses[2].colour), (Cell::new(0, 1), 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// How many colours the wheel has. 1 switches colour off.
    pub colours: NonZeroU8,
    /// The time to roll one cell.
    pub step_cost: u32,
    /// The time to turn 90°.
    pub turn_cost: u32,
}

impl Default for Rules {
    fn default() -> Self {
        Self { colours: const { NonZeroU8::new(5).unwrap() }, step_cost: 1, turn_cost: 1 }
    }
}

impl Rules {
    /// The time that `action` takes.
    pub fn cost(&self, action: Action) -> u64 {
        u64::from(if action == Action::Forward { self.step_cost } else { self.turn_cost })
    }

    pub(super) fn time(&self, actions: &[Action]) -> u64 {
        actions.iter().map(|&action| self.cost(action)).sum()
    }

    /// The pose after `action`, or `None` if it would roll into a wall or out of the maze.
    #[inline]
    pub fn apply(&self, maze: &Maze, pose: Pose, action: Action) -> Option<Pose> {
        match action {
            Action::Left => Some(Pose { heading: pose.heading.left(), ..pose }),
            Action::Right => Some(Pose { heading: pose.heading.right(), ..pose }),
            Action::Forward => {
                let direction = pose.heading.direction();
                let cell = pose.cell.neighbour(direction, maze.width(), maze.height())?;
                let is_last = pose.colour >= self.colours.get() - 1;
                let colour = if is_last { 0 } else { pose.colour + 1 };
                maze.is_road(cell).then_some(Pose { cell, colour, ..pose })
            }
        }
    }

    /// Every pose of a ride, `start` first, or `None` if an action is impossible.
    pub fn ride(&self, maze: &Maze, start: Pose, actions: &[Action]) -> Option<Vec<Pose>> {
        let mut poses = vec![start];
        for &action in actions {
            poses.push(self.apply(maze, poses[poses.len() - 1], action)?);
        }
        Some(poses)
    }

    /// The pose from which `action` led to `pose`.
    pub(super) fn undo(&self, maze: &Maze, pose: Pose, action: Action) -> Pose {
        match action {
            Action::Left => Pose { heading: pose.heading.right(), ..pose },
            Action::Right => Pose { heading: pose.heading.left(), ..pose },
            Action::Forward => {
                let back = pose.heading.opposite().direction();
                let cell = pose.cell.neighbour(back, maze.width(), maze.height());
                let colour = pose.colour.checked_sub(1).unwrap_or(self.colours.get() - 1);
                Pose { cell: cell.expect("the rider rolled from there"), colour, ..pose }
            }
        }
    }
}

/// A way to the goal. It displays as its letters, such as `FLF`.
///
/// ```
/// use quadrille::monocycle::{Action, Goal, Heading, Picture, Pose, Rules, Solver};
///
/// let picture = Picture::read("ST".as_bytes())?;
/// let start = Pose { cell: picture.start().unwrap(), heading: Heading::North, colour: 0 };
/// let goal = Goal { cell: picture.goal().unwrap(), colour: 1 };
/// let route = Solver::new(Rules::default()).solve(picture.maze(), start, goal)?.unwrap();
/// assert_eq!(route.actions(), [Action::Right, Action::Forward]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    time: u64,
    actions: Vec<Action>,
}

impl Route {
    pub(super) fn new(rules: &Rules, actions: Vec<Action>) -> Self {
        Self { time: rules.time(&actions), actions }
    }

    /// The time that the route takes.
    pub fn time(&self) -> u64 {
        self.time
    }

    /// What to do, in order.
    pub fn actions(&self) -> &[Action] {
        &self.actions
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.actions.iter().try_for_each(|action| f.write_char(action.letter()))
    }
}
