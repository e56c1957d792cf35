//! The trait that a puzzle implements to become a reinforcement-learning environment. An episode is
//! one game, from its start to its end.

use quadrille::Control;
use quadrille::game::{Analyser, Move, Position};

use crate::fault::Result;

pub trait Episode: Clone + Send + Sync + 'static {
    /// The element type of an observation's array.
    type Number: numpy::Element + Copy + Default;

    const ACTIONS: usize;

    fn shape(&self) -> Vec<usize>;

    /// The upper bound of every number in an observation.
    fn highest(&self) -> usize;

    /// Starts the episode of this seed.
    fn restart(&mut self, seed: u64);

    /// Takes `action` and returns its reward. An action that is not legal changes nothing.
    fn act(&mut self, action: usize) -> f64;

    fn is_over(&self) -> bool;

    /// A bit for each action that changes something.
    fn legal(&self) -> u32;

    /// Writes the observation into `numbers`, which the caller has filled with zeros.
    fn observe(&self, numbers: &mut [Self::Number]);

    /// The action of the solver, or `None` if there is nothing to be done.
    fn advise(&mut self, analyser: &mut Analyser, control: &Control) -> Result<Option<usize>>;
}

/// The actions that remain of the solver's solution, with the next one last. They are kept because
/// solving anew at each step would be slow, and on a large board could go round in a circle.
#[derive(Clone, Default)]
pub struct Plan(Vec<u8>);

impl Plan {
    pub fn next(
        &mut self,
        analyser: &mut Analyser,
        control: &Control,
        position: impl FnOnce() -> Position,
    ) -> Option<usize> {
        if self.0.is_empty() {
            let moves = analyser.hint(&position(), control).moves;
            // A cancelled search returns a poor solution, which must not be kept.
            let moves = (!control.is_cancelled()).then_some(moves)?.into_iter().rev();
            self.0.extend(moves.map(|chosen| match chosen {
                Move::Slide(direction) => direction as u8,
                Move::Ride(action) => action as u8,
            }));
        }
        self.0.last().map(|&action| action.into())
    }

    /// Records that the agent took this legal action. If the plan had another, the plan is dropped.
    pub fn follow(&mut self, action: usize) {
        if self.0.pop() != Some(action as u8) {
            self.0.clear();
        }
    }
}
