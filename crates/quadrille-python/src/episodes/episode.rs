//! The trait that a puzzle implements to become a reinforcement-learning environment. An episode is
//! one game, from its start to its end.

use pyo3::prelude::*;
use quadrille::game::Analyser;
use quadrille::message::Message;
use quadrille::{Control, message};

use crate::fault::{Fault, Result};

pub trait Episode: Clone + Send + Sync + 'static {
    /// The element type of an observation's array.
    type Number: numpy::Element + Copy + Default;

    const ACTIONS: usize;

    fn shape(&self) -> Vec<usize>;

    /// The upper bound of every number in an observation.
    fn highest(&self) -> usize;

    /// Starts the episode of this seed.
    fn restart(&mut self, seed: u64);

    /// Puts the position of a board argument in place of the present one.
    fn set_board(&mut self, board: &Bound<PyAny>) -> Result<()>;

    /// Puts the position of an observation in place of the present one. It has the right shape.
    fn set_observation(&mut self, numbers: &[i64]) -> Result<()>;

    /// Draws what is still to happen by chance from this seed.
    fn reseed(&mut self, _seed: u64) {}

    /// What a pickle needs besides the observation.
    fn hidden_state(&self) -> Vec<u8>;

    /// Takes back a [`hidden_state`](Self::hidden_state). It is `None` if that is damaged.
    fn set_hidden_state(&mut self, state: &[u8]) -> Option<()>;

    /// Takes `action` and returns its reward. An action that is not legal changes nothing.
    fn act(&mut self, action: usize) -> f64;

    fn is_over(&self) -> bool;

    /// A bit for each action that changes something.
    fn legal(&self) -> u32;

    /// Writes the observation into `numbers`, which the caller has filled with zeros.
    fn observe(&self, numbers: &mut [Self::Number]);

    /// Writes the observation after `action` and before any chance, and returns the reward.
    fn afterstate(&self, action: usize, numbers: &mut [Self::Number]) -> f64 {
        let mut after = self.clone();
        let reward = if after.is_over() { 0.0 } else { after.act(action) };
        after.observe(numbers);
        reward
    }

    /// The action of the solver, or `None` if there is nothing to be done.
    fn advise(&mut self, analyser: &mut Analyser, control: &Control) -> Result<Option<usize>>;
}

/// Checks that a board, whose width and height are `found`, has those of the environment.
pub fn ensure_size(
    name: &str,
    found: (usize, usize),
    (width, height): (usize, usize),
) -> Result<()> {
    let fault = || Fault::of(name, message!("python-other-size", width, height));
    (found == (width, height)).then_some(()).ok_or_else(fault)
}

pub fn bad_observation(cause: impl Into<Message>) -> Fault {
    Fault::of("observation", cause)
}

/// The actions that remain of the solver's solution, with the next one last. They are kept because
/// solving anew at each step would be slow, and on a large board could go round in a circle.
#[derive(Clone, Default)]
pub struct Plan(Vec<u8>);

impl Plan {
    /// The next action. `solve` gives a solution's actions in their order, if there is no plan yet.
    pub fn next(&mut self, control: &Control, solve: impl FnOnce() -> Vec<u8>) -> Option<usize> {
        if self.0.is_empty() {
            let actions = solve();
            // A cancelled search returns a poor solution, which must not be kept.
            self.0.extend((!control.is_cancelled()).then_some(actions)?.into_iter().rev());
        }
        self.0.last().map(|&action| action.into())
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.clone()
    }

    pub fn from_bytes(bytes: &[u8], actions: usize) -> Option<Self> {
        bytes.iter().all(|&action| usize::from(action) < actions).then(|| Self(bytes.into()))
    }

    /// Records that the agent took this legal action. If the plan had another, the plan is dropped.
    pub fn follow(&mut self, action: usize) {
        if self.0.pop() != Some(action as u8) {
            self.0.clear();
        }
    }
}
