//! A vectorised environment: several episodes of one puzzle that step together, with Gymnasium's
//! rules on seeds and resets.

use numpy::IntoPyArray;
use numpy::ndarray::ArrayD;
use pyo3::prelude::*;
use quadrille::game::Analyser;
use quadrille::{Control, Threads, message};

use super::episode::Episode;
use crate::fault::Result;
use crate::work;

/// The expert's action where there is nothing to be done.
pub const NO_ACTION: i64 = -1;

/// What a pickle holds of one episode besides its observation: its seed, its steps, its score,
/// whether it has ended, and its hidden state.
pub type Saved = (u64, u64, f64, bool, Vec<u8>);

/// What a step did to each episode.
pub struct Outcomes {
    pub rewards: Vec<f64>,
    pub terminated: Vec<bool>,
    pub truncated: Vec<bool>,
}

/// The interface of a [`Batch`] without its puzzle's type, since a Python class cannot be generic.
pub trait Steps: Send + Sync {
    fn copy(&self) -> Box<dyn Steps>;
    fn count(&self) -> usize;
    fn actions(&self) -> usize;
    fn highest(&self) -> usize;
    /// Starts a new episode at `index`. Without a seed, one is derived from that of the episode
    /// before.
    fn restart(&mut self, index: usize, seed: Option<u64>);
    fn is_over(&self, index: usize) -> bool;
    /// Puts a board, or an observation, in place of the position of the episode at `index`.
    fn set_board(&mut self, index: usize, board: &Bound<PyAny>) -> Result<()>;
    fn set_observation(&mut self, index: usize, numbers: &[i64]) -> Result<()>;
    /// Draws the rest of the episode at `index`, and the later ones, from this seed.
    fn reseed(&mut self, index: usize, seed: u64);
    fn save(&self) -> Vec<Saved>;
    fn restore(&mut self, index: usize, saved: Saved) -> Result<()>;
    /// Takes one action in each episode, and truncates an episode at `limit` steps. With
    /// `restarts`, an episode that has ended ignores its action and starts anew.
    fn step(&mut self, actions: &[u8], limit: u64, restarts: bool) -> Outcomes;
    /// Steps only the first episode. It returns the reward, and whether that episode is over.
    fn step_first(&mut self, action: usize) -> (f64, bool);
    /// The observations and the masks of legal actions, as arrays. If `is_lone`, they are for a
    /// single environment, and have no axis for the batch.
    fn observe<'py>(&self, py: Python<'py>, is_lone: bool) -> [Bound<'py, PyAny>; 2];
    /// For each episode and action, the observation before any chance, and the reward.
    fn afterstates<'py>(&self, py: Python<'py>) -> [Bound<'py, PyAny>; 2];
    fn shape(&self) -> Vec<usize>;
    fn scores(&self) -> Vec<f64>;
    fn advise(
        &mut self,
        threads: Threads,
        control: &Control,
        new_analyser: &(dyn Fn() -> Analyser + Sync),
    ) -> Result<Vec<i64>>;
}

/// One episode of a batch, with its seed and its running totals.
#[derive(Clone)]
struct Slot<E> {
    episode: E,
    seed: u64,
    steps: u64,
    score: f64,
    has_ended: bool,
}

impl<E: Episode> Slot<E> {
    fn restart(&mut self, seed: Option<u64>) {
        // The step is large and odd, as in a Weyl sequence. With a step of 1, environment i would
        // replay the episodes of environment i + 1.
        self.seed = seed.unwrap_or(self.seed.wrapping_add(0x9e37_79b9_7f4a_7c15));
        self.episode.restart(self.seed);
        (self.steps, self.score, self.has_ended) = (0, 0.0, false);
    }

    #[inline]
    fn step(&mut self, action: usize) -> (f64, bool) {
        let reward = if self.episode.is_over() { 0.0 } else { self.episode.act(action) };
        (self.steps, self.score) = (self.steps + 1, self.score + reward);
        (reward, self.episode.is_over())
    }
}

#[derive(Clone)]
pub struct Batch<E>(Vec<Slot<E>>);

impl<E: Episode> Batch<E> {
    pub fn new(episode: E, count: usize) -> Self {
        Self(vec![Slot { episode, seed: 0, steps: 0, score: 0.0, has_ended: false }; count])
    }
}

impl<E: Episode> Steps for Batch<E> {
    fn copy(&self) -> Box<dyn Steps> {
        Box::new(self.clone())
    }

    fn count(&self) -> usize {
        self.0.len()
    }

    fn actions(&self) -> usize {
        E::ACTIONS
    }

    fn highest(&self) -> usize {
        self.0[0].episode.highest()
    }

    fn restart(&mut self, index: usize, seed: Option<u64>) {
        self.0[index].restart(seed);
    }

    fn is_over(&self, index: usize) -> bool {
        self.0[index].episode.is_over()
    }

    fn set_board(&mut self, index: usize, board: &Bound<PyAny>) -> Result<()> {
        self.0[index].episode.set_board(board)
    }

    fn set_observation(&mut self, index: usize, numbers: &[i64]) -> Result<()> {
        self.0[index].episode.set_observation(numbers)
    }

    fn reseed(&mut self, index: usize, seed: u64) {
        self.0[index].seed = seed;
        self.0[index].episode.reseed(seed);
    }

    fn save(&self) -> Vec<Saved> {
        let save =
            |it: &Slot<E>| (it.seed, it.steps, it.score, it.has_ended, it.episode.hidden_state());
        self.0.iter().map(save).collect()
    }

    fn restore(
        &mut self,
        index: usize,
        (seed, steps, score, has_ended, state): Saved,
    ) -> Result<()> {
        let slot = &mut self.0[index];
        (slot.seed, slot.steps, slot.score, slot.has_ended) = (seed, steps, score, has_ended);
        Ok(slot.episode.set_hidden_state(&state).ok_or(message!("python-damaged-pickle"))?)
    }

    fn step(&mut self, actions: &[u8], limit: u64, restarts: bool) -> Outcomes {
        let count = self.0.len();
        let (mut rewards, mut terminated, mut truncated) =
            (vec![0.0; count], vec![false; count], vec![false; count]);
        for (index, (slot, &action)) in self.0.iter_mut().zip(actions).enumerate() {
            if slot.has_ended && restarts {
                slot.restart(None);
            } else {
                (rewards[index], terminated[index]) = slot.step(action.into());
                truncated[index] = slot.steps >= limit;
                slot.has_ended = terminated[index] | truncated[index];
            }
        }
        Outcomes { rewards, terminated, truncated }
    }

    fn step_first(&mut self, action: usize) -> (f64, bool) {
        self.0[0].step(action)
    }

    fn observe<'py>(&self, py: Python<'py>, is_lone: bool) -> [Bound<'py, PyAny>; 2] {
        let shape = self.shape();
        let length = shape.iter().product();
        let mut numbers = vec![E::Number::default(); self.0.len() * length];
        let mut masks = vec![0i8; self.0.len() * E::ACTIONS];
        let rows = numbers.chunks_exact_mut(length).zip(masks.chunks_exact_mut(E::ACTIONS));
        for (Slot { episode, .. }, (numbers, mask)) in self.0.iter().zip(rows) {
            episode.observe(numbers);
            let legal = episode.legal();
            (0..).zip(mask).for_each(|(action, bit)| *bit = (legal >> action & 1) as i8);
        }
        let first_axis = (!is_lone).then_some(self.0.len());
        [array(py, first_axis, &shape, numbers), array(py, first_axis, &[E::ACTIONS], masks)]
    }

    fn afterstates<'py>(&self, py: Python<'py>) -> [Bound<'py, PyAny>; 2] {
        let (count, mut shape) = (self.0.len(), self.shape());
        let length = shape.iter().product();
        let mut numbers = vec![E::Number::default(); count * E::ACTIONS * length];
        let write = |(at, numbers): (usize, _)| {
            self.0[at / E::ACTIONS].episode.afterstate(at % E::ACTIONS, numbers)
        };
        let rewards = numbers.chunks_exact_mut(length).enumerate().map(write).collect();
        shape.insert(0, E::ACTIONS);
        [array(py, Some(count), &shape, numbers), array(py, Some(count), &[E::ACTIONS], rewards)]
    }

    fn shape(&self) -> Vec<usize> {
        self.0[0].episode.shape()
    }

    fn scores(&self) -> Vec<f64> {
        self.0.iter().map(|slot| slot.score).collect()
    }

    fn advise(
        &mut self,
        threads: Threads,
        control: &Control,
        new_analyser: &(dyn Fn() -> Analyser + Sync),
    ) -> Result<Vec<i64>> {
        work::map(threads, control, self.0.iter_mut(), new_analyser, |analyser, slot| {
            Ok(slot.episode.advise(analyser, control)?.map_or(NO_ACTION, |action| action as i64))
        })
    }
}

fn array<'py, T: numpy::Element>(
    py: Python<'py>,
    first_axis: Option<usize>,
    shape: &[usize],
    numbers: Vec<T>,
) -> Bound<'py, PyAny> {
    let shape = Vec::from_iter(first_axis.into_iter().chain(shape.iter().copied()));
    let array = ArrayD::from_shape_vec(shape, numbers).expect("the numbers fill the shape");
    array.into_pyarray(py).into_any()
}
