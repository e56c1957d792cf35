//! An episode of the monocycle maze, under the classic rules.

use std::sync::Arc;

use pyo3::prelude::*;
use quadrille::Control;
use quadrille::game::{Analyser, MonocycleState, Position};
use quadrille::monocycle::{Action, Goal, Heading, Legend, Pose, Rules};
use quadrille::{Cell, message};

use super::episode::{Episode, Plan};
use crate::fault::{Fault, Result};
use crate::source::Source;
use crate::{arguments, monocycle};

#[derive(Clone)]
pub struct Monocycle {
    /// Whether the caller gave the maze, so that every episode has the same one.
    is_given: bool,
    start: MonocycleState,
    walls: Arc<[u8]>,
    pose: Pose,
    plan: Plan,
}

impl Monocycle {
    pub fn new(size: &Bound<PyAny>, board: Option<&Bound<PyAny>>) -> Result<Self> {
        let Some(board) = board else {
            let dealt = Position::monocycle(arguments::size(size)?, 0);
            return Ok(Self::dealt(&dealt.map_err(|error| Fault::of("size", error.message()))?));
        };
        let picture = monocycle::read(&Source::one("board", board)?, &Legend::default())?;
        let marks = picture.start().zip(picture.goal());
        let (start, goal) =
            marks.ok_or_else(|| Fault::of("board", message!("python-unmarked-maze")))?;
        let pose = Pose { cell: start, heading: Heading::North, colour: 0 };
        let state =
            MonocycleState::new(picture.maze().clone(), pose, Goal { cell: goal, colour: 0 });
        let position = Position::Monocycle(state.map_err(|it| Fault::of("board", it.message()))?);
        Ok(Self { is_given: true, ..Self::dealt(&position) })
    }

    /// An episode that starts at `position`.
    fn dealt(position: &Position) -> Self {
        let start = position.as_monocycle().expect("it was dealt as one").clone();
        let (walls, pose) = (monocycle::walls(start.maze()).into(), start.pose());
        Self { is_given: false, start, walls, pose, plan: Plan::default() }
    }

    fn after(&self, action: Action) -> Option<Pose> {
        Rules::default().apply(self.start.maze(), self.pose, action)
    }
}

impl Episode for Monocycle {
    type Number = i8;

    const ACTIONS: usize = 3;

    fn shape(&self) -> Vec<usize> {
        vec![4, self.start.maze().height(), self.start.maze().width()]
    }

    fn highest(&self) -> usize {
        Rules::default().colours.get().into()
    }

    fn restart(&mut self, seed: u64) {
        if self.is_given {
            (self.pose, self.plan) = (self.start.pose(), Plan::default());
        } else {
            let size = (self.start.maze().width(), self.start.maze().height());
            *self = Self::dealt(&Position::monocycle(size, seed).expect("it was dealt before"));
        }
    }

    fn act(&mut self, action: usize) -> f64 {
        if let Some(pose) = self.after(Action::ALL[action]) {
            self.pose = pose;
            self.plan.follow(action);
        }
        -1.0
    }

    fn is_over(&self) -> bool {
        self.start.goal().is_met_by(self.pose)
    }

    fn legal(&self) -> u32 {
        Action::ALL.into_iter().map(|it| u32::from(self.after(it).is_some()) << it as u32).sum()
    }

    fn observe(&self, numbers: &mut [i8]) {
        // The four planes hold the walls, the rider's heading, the rider's colour and the goal's
        // colour. The last three count from 1, so that 0 can stand for every other cell.
        numbers.iter_mut().zip(&*self.walls).for_each(|(number, &wall)| *number = wall as i8);
        let (pose, goal) = (self.pose, self.start.goal());
        let marks =
            [(pose.cell, pose.heading as u8), (pose.cell, pose.colour), (goal.cell, goal.colour)];
        for (plane, (Cell { row, col }, mark)) in (1..).zip(marks) {
            let at = plane * self.walls.len() + row * self.start.maze().width() + col;
            numbers[at] = 1 + mark as i8;
        }
    }

    fn advise(&mut self, analyser: &mut Analyser, control: &Control) -> Result<Option<usize>> {
        let state = || MonocycleState::new(self.start.maze().clone(), self.pose, self.start.goal());
        Ok(self
            .plan
            .next(analyser, control, || Position::Monocycle(state().expect("it is on road"))))
    }
}
