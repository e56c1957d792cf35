//! An episode of the monocycle maze.

use std::marker::PhantomData;
use std::sync::Arc;

use num_traits::AsPrimitive;
use pyo3::prelude::*;
use quadrille::game::{Analyser, Position};
use quadrille::monocycle::{Action, Goal, Heading, Legend, Maze, Pose, Rules, Solver};
use quadrille::{Cell, Control, message};

use super::episode::{Episode, Plan, bad_observation, ensure_size};
use crate::arguments::{self, within};
use crate::fault::{Fault, Result};
use crate::monocycle;
use crate::source::Source;

const USUAL_SIZE: (usize, usize) = (9, 9);

/// The arguments of `MonocycleEnv`.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Settings<'py> {
    size: Option<Bound<'py, PyAny>>,
    board: Option<Bound<'py, PyAny>>,
    heading: String,
    colour: i128,
    goal_colour: Option<i128>,
    pub colours: i128,
    step_cost: i128,
    turn_cost: i128,
}

/// What all episodes of one environment have in common.
#[derive(Clone, Copy)]
struct Setup {
    rules: Rules,
    heading: Heading,
    colour: u8,
    goal_colour: Option<u8>,
}

/// A maze with the start and the goal of an episode.
struct Course {
    maze: Maze,
    walls: Vec<u8>,
    start: Pose,
    goal: Goal,
}

impl Course {
    fn new(maze: Maze, start: Pose, goal: Goal) -> Arc<Self> {
        Arc::new(Self { walls: monocycle::walls(&maze), maze, start, goal })
    }

    fn size(&self) -> (usize, usize) {
        (self.maze.width(), self.maze.height())
    }
}

impl Setup {
    fn of(settings: &Settings) -> Result<Self> {
        let rules = monocycle::rules(settings.colours, settings.step_cost, settings.turn_cost)?;
        let colour = |name, colour| within(name, colour, 0..=rules.colours.get() - 1);
        Ok(Self {
            rules,
            heading: monocycle::heading(&settings.heading)?,
            colour: colour("colour", settings.colour)?,
            goal_colour: settings.goal_colour.map(|it| colour("goal_colour", it)).transpose()?,
        })
    }

    fn start(self, cell: Cell) -> Pose {
        Pose { cell, heading: self.heading, colour: self.colour }
    }

    fn checked(self, name: &str, maze: Maze, start: Pose, goal: Goal) -> Result<Arc<Course>> {
        let check = Solver::new(self.rules).check(&maze, start, goal);
        check.map_err(|error| Fault::of(name, error.message()))?;
        Ok(Course::new(maze, start, goal))
    }

    /// The course of a board argument, which must have `size` if that is given.
    fn read(self, board: &Bound<PyAny>, size: Option<(usize, usize)>) -> Result<Arc<Course>> {
        let picture = monocycle::read(&Source::one("board", board)?, &Legend::default())?;
        let unmarked = || Fault::of("board", message!("python-unmarked-maze"));
        let (start, cell) = picture.start().zip(picture.goal()).ok_or_else(unmarked)?;
        let goal = Goal { cell, colour: self.goal_colour.unwrap_or(0) };
        let course = self.checked("board", picture.maze().clone(), self.start(start), goal)?;
        size.map_or(Ok(()), |size| ensure_size("board", course.size(), size))?;
        Ok(course)
    }

    /// The random course of this seed.
    fn deal(self, size: (usize, usize), seed: u64) -> Result<Arc<Course>> {
        let dealt =
            Position::monocycle(size, seed).map_err(|it| Fault::of("size", it.message()))?;
        let dealt = dealt.as_monocycle().expect("it was dealt as one");
        let (start, Goal { cell, colour }) = (self.start(dealt.pose().cell), dealt.goal());
        let colours = usize::from(self.rules.colours.get());
        let mut colour = usize::from(colour);
        // A route can grow only by two steps at a time, so an even wheel reaches half of its colours.
        if colours.is_multiple_of(2) {
            let distance = start.cell.row.abs_diff(cell.row) + start.cell.col.abs_diff(cell.col);
            colour = usize::from(start.colour) + distance + 2 * colour;
        }
        let colour = self.goal_colour.unwrap_or((colour % colours) as u8);
        Ok(Course::new(dealt.maze().clone(), start, Goal { cell, colour }))
    }
}

/// `Number` is the element type of its observations, which must hold the number of colours.
#[derive(Clone)]
pub struct Monocycle<Number> {
    setup: Setup,
    /// The course of every episode, if the caller gave a maze.
    given: Option<Arc<Course>>,
    course: Arc<Course>,
    pose: Pose,
    plan: Plan,
    number: PhantomData<Number>,
}

impl<Number> Monocycle<Number> {
    pub fn new(settings: &Settings) -> Result<Self> {
        let setup = Setup::of(settings)?;
        let size = settings.size.as_ref().map(arguments::size).transpose()?;
        let given = settings.board.as_ref().map(|board| setup.read(board, size)).transpose()?;
        let course = given.clone().map_or_else(|| setup.deal(size.unwrap_or(USUAL_SIZE), 0), Ok)?;
        let (pose, plan) = (course.start, Plan::default());
        Ok(Self { setup, given, course, pose, plan, number: PhantomData })
    }

    fn start_on(&mut self, course: Arc<Course>) {
        (self.pose, self.course, self.plan) = (course.start, course, Plan::default());
    }

    fn after(&self, action: Action) -> Option<Pose> {
        self.setup.rules.apply(&self.course.maze, self.pose, action)
    }
}

/// The maze, the rider and the goal that an observation shows, unless it is something else.
fn read_planes(numbers: &[i64], width: usize) -> Option<(Maze, Pose, Goal)> {
    let numbers: Vec<u8> = numbers.iter().map(|&it| it.try_into().ok()).collect::<Option<_>>()?;
    let mut planes = numbers.chunks_exact(numbers.len() / 4);
    let maze = monocycle::maze_of(width, planes.next()?)?;
    let mut mark = || {
        let mut marks = planes.next()?.iter().enumerate().filter(|(_, number)| **number > 0);
        let (at, number) = marks.next().filter(|_| marks.next().is_none())?;
        Some((Cell::new(at / width, at % width), number - 1))
    };
    let ((cell, heading), (coloured, colour), goal) = (mark()?, mark()?, mark()?);
    let pose = Pose { cell, heading: *Heading::ALL.get(usize::from(heading))?, colour };
    (cell == coloured).then_some((maze, pose, Goal { cell: goal.0, colour: goal.1 }))
}

impl<Number> Episode for Monocycle<Number>
where
    Number: numpy::Element + Copy + Default + Sync + 'static,
    u8: AsPrimitive<Number>,
{
    type Number = Number;

    const ACTIONS: usize = 3;

    fn shape(&self) -> Vec<usize> {
        vec![4, self.course.maze.height(), self.course.maze.width()]
    }

    fn highest(&self) -> usize {
        Heading::ALL.len().max(self.setup.rules.colours.get().into())
    }

    fn restart(&mut self, seed: u64) {
        let deal = || self.setup.deal(self.course.size(), seed).ok().expect("it was dealt before");
        self.start_on(self.given.clone().unwrap_or_else(deal));
    }

    fn set_board(&mut self, board: &Bound<PyAny>) -> Result<()> {
        self.start_on(self.setup.read(board, Some(self.course.size()))?);
        Ok(())
    }

    fn set_observation(&mut self, numbers: &[i64]) -> Result<()> {
        let planes = read_planes(numbers, self.course.maze.width());
        let (maze, pose, goal) =
            planes.ok_or_else(|| bad_observation(message!("python-not-planes")))?;
        self.start_on(self.setup.checked("observation", maze, pose, goal)?);
        Ok(())
    }

    fn hidden_state(&self) -> Vec<u8> {
        self.plan.to_bytes()
    }

    fn set_hidden_state(&mut self, state: &[u8]) -> Option<()> {
        self.plan = Plan::from_bytes(state, Self::ACTIONS)?;
        Some(())
    }

    fn act(&mut self, action: usize) -> f64 {
        if let Some(pose) = self.after(Action::ALL[action]) {
            self.pose = pose;
            self.plan.follow(action);
        }
        0.0 - self.setup.rules.cost(Action::ALL[action]) as f64
    }

    fn is_over(&self) -> bool {
        self.course.goal.is_met_by(self.pose)
    }

    fn legal(&self) -> u32 {
        Action::ALL.into_iter().map(|it| u32::from(self.after(it).is_some()) << it as u32).sum()
    }

    fn observe(&self, numbers: &mut [Number]) {
        // The four planes hold the walls, the rider's heading, the rider's colour and the goal's
        // colour. The last three count from 1, so that 0 can stand for every other cell.
        let (Course { maze, walls, goal, .. }, pose) = (&*self.course, self.pose);
        numbers.iter_mut().zip(walls).for_each(|(number, wall)| *number = wall.as_());
        let marks =
            [(pose.cell, pose.heading as u8), (pose.cell, pose.colour), (goal.cell, goal.colour)];
        for (plane, (Cell { row, col }, mark)) in (1..).zip(marks) {
            numbers[plane * walls.len() + row * maze.width() + col] = (1 + mark).as_();
        }
    }

    fn advise(&mut self, _: &mut Analyser, control: &Control) -> Result<Option<usize>> {
        let Course { maze, goal, .. } = &*self.course;
        Ok(self.plan.next(control, || {
            let route = Solver::new(self.setup.rules).solve_until(maze, self.pose, *goal, control);
            let route = route.ok().flatten();
            route.iter().flat_map(|route| route.actions()).map(|&action| action as u8).collect()
        }))
    }
}
