//! The Python class `Episodes`, which the Gymnasium environments call to reset, step and observe a
//! batch of episodes. It validates their arguments and leaves the work to `batch.rs`.
//!
//! The methods that end in `_lone` serve a single environment, which is a batch of one. They build
//! Gymnasium's whole return value here, to save calls from Python at each step.

use numpy::{IntoPyArray, PyArray1, PyReadonlyArray1};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyType};
use pyo3::{IntoPyObjectExt, intern};
use quadrille::game::Analyser;
use quadrille::message;

use super::batch::{Batch, NO_ACTION, Outcomes, Saved, Steps};
use super::episode::Episode;
use super::monocycle::{Monocycle, Settings};
use super::sliding::Sliding;
use super::twenty48::Twenty48;
use crate::arguments::{self, within};
use crate::endgame::Players;
use crate::fault::{Fault, Result};
use crate::{sliding, twenty48, work};

/// The most numbers in the observations of a whole batch. It limits `num_envs`, and so the memory.
const MOST_NUMBERS: usize = 1 << 26;

/// The version of what a pickle holds. `docs/formats.md` describes it.
const PICKLE_VERSION: u64 = 1;

type Any<'py> = Bound<'py, PyAny>;
type Array<'py, T> = Bound<'py, PyArray1<T>>;

#[pyclass(module = "quadrille_puzzles._native")]
pub struct Episodes {
    steps: Box<dyn Steps>,
    /// What this was made from, so that a pickle can make it again.
    puzzle: String,
    arguments: Py<PyDict>,
}

fn batch(episode: impl Episode, count: i128) -> Result<Box<dyn Steps>> {
    let most = (MOST_NUMBERS / episode.shape().iter().product::<usize>()).max(1);
    Ok(Box::new(Batch::new(episode, within("num_envs", count, 1..=most)?)))
}

impl Episodes {
    /// Checks the action for the episode at `index`. One that is over also takes [`NO_ACTION`].
    fn action(&self, index: usize, action: i64) -> Result<usize> {
        if action == NO_ACTION && self.steps.is_over(index) {
            return Ok(0);
        }
        within("action", action.into(), 0..=self.steps.actions() - 1)
    }

    /// Checks that the argument `name`, which has `given` items, has one for each episode.
    fn ensure_one_each(&self, name: &str, given: usize) -> Result<()> {
        let count = self.steps.count();
        let fault = || Fault::of(name, message!("python-one-each", count));
        (given == count).then_some(()).ok_or_else(fault)
    }

    /// Gives each episode that is `chosen` the position of its observation among `numbers`.
    fn place(&mut self, numbers: &[i64], chosen: &[bool]) -> Result<()> {
        let observations = numbers.chunks_exact(self.steps.shape().iter().product());
        self.ensure_one_each("observation", observations.len())?;
        let mut wanted = observations.enumerate().zip(chosen).filter(|(_, is_chosen)| **is_chosen);
        wanted.try_for_each(|((index, numbers), _)| self.steps.set_observation(index, numbers))
    }
}

#[pymethods]
impl Episodes {
    #[new]
    fn new(puzzle: String, count: i128, arguments: Bound<PyDict>) -> Result<Self> {
        let steps = match &*puzzle {
            "2048" => batch(Twenty48::new(&arguments.extract()?)?, count)?,
            "sliding" => batch(Sliding::new(&arguments.extract()?)?, count)?,
            _ => {
                let settings: Settings = arguments.extract()?;
                if settings.colours <= i8::MAX.into() {
                    batch(Monocycle::<i8>::new(&settings)?, count)?
                } else {
                    batch(Monocycle::<i16>::new(&settings)?, count)?
                }
            }
        };
        Ok(Self { steps, puzzle, arguments: arguments.unbind() })
    }

    fn __deepcopy__(&self, memo: &Any) -> Self {
        let arguments = self.arguments.clone_ref(memo.py());
        Self { steps: self.steps.copy(), puzzle: self.puzzle.clone(), arguments }
    }

    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyType>, Any<'py>, Any<'py>)> {
        let arguments =
            (&self.puzzle, self.steps.count(), &self.arguments).into_bound_py_any(py)?;
        // Plain lists keep the pickle free of NumPy's own formats.
        let [observations, _] = self.steps.observe(py, false);
        let observations = observations.call_method0("ravel")?.call_method0("tolist")?;
        let state = (PICKLE_VERSION, (observations, self.steps.save())).into_bound_py_any(py)?;
        Ok((py.get_type::<Self>(), arguments, state))
    }

    fn __setstate__(&mut self, state: (u64, Any)) -> Result<()> {
        let (version, state) = state;
        if version != PICKLE_VERSION {
            return Err(message!("error-file-too-new", version, known = PICKLE_VERSION).into());
        }
        let (numbers, saved): (Vec<i64>, Vec<Saved>) = state.extract()?;
        self.ensure_one_each("pickle", saved.len())?;
        self.place(&numbers, &vec![true; saved.len()])?;
        saved
            .into_iter()
            .enumerate()
            .try_for_each(|(index, saved)| self.steps.restore(index, saved))
    }

    #[getter]
    fn highest(&self) -> usize {
        self.steps.highest()
    }

    /// The shape of one observation.
    #[getter]
    fn shape(&self) -> Vec<usize> {
        self.steps.shape()
    }

    /// Restarts the episodes that are `chosen`, or all.
    fn reset(
        &mut self,
        py: Python,
        seeds: Vec<Option<u64>>,
        chosen: Option<Vec<bool>>,
    ) -> Result<()> {
        let chosen = chosen.unwrap_or_else(|| vec![true; self.steps.count()]);
        self.ensure_one_each("seed", seeds.len())?;
        self.ensure_one_each("reset_mask", chosen.len())?;
        work::run(py, seeds.len() == 1, |control| {
            let wanted = (0..seeds.len()).filter(|&index| chosen[index] && !control.is_cancelled());
            wanted.for_each(|index| self.steps.restart(index, seeds[index]));
            Ok(())
        })
    }

    /// Gives each episode its board, unless that is `None`.
    fn set_boards(&mut self, boards: Vec<Option<Any>>) -> Result<()> {
        self.ensure_one_each("board", boards.len())?;
        let mut given = (0..).zip(boards).filter_map(|(index, board)| Some((index, board?)));
        given.try_for_each(|(index, board)| self.steps.set_board(index, &board))
    }

    /// Gives each episode that is `chosen` the position of its observation. The array is flat.
    fn set_observations(
        &mut self,
        numbers: PyReadonlyArray1<i64>,
        chosen: Vec<bool>,
    ) -> Result<()> {
        self.place(numbers.as_slice().map_err(PyErr::from)?, &chosen)
    }

    /// Draws all that is still to happen by chance from these seeds.
    fn reseed(&mut self, seeds: Vec<u64>) -> Result<()> {
        self.ensure_one_each("seed", seeds.len())?;
        seeds.into_iter().enumerate().for_each(|(index, seed)| self.steps.reseed(index, seed));
        Ok(())
    }

    /// For each episode and action, the observation before any chance, and the reward.
    fn afterstates<'py>(&self, py: Python<'py>) -> (Any<'py>, Any<'py>) {
        self.steps.afterstates(py).into()
    }

    /// The observations, the masks of legal actions, and the scores.
    fn observe<'py>(&self, py: Python<'py>) -> (Any<'py>, Any<'py>, Array<'py, f64>) {
        let [observations, masks] = self.steps.observe(py, false);
        (observations, masks, self.steps.scores().into_pyarray(py))
    }

    /// The rewards, and which episodes are terminated and truncated.
    fn step<'py>(
        &mut self,
        actions: PyReadonlyArray1<'py, i64>,
        limit: Option<u64>,
        restarts: bool,
    ) -> Result<(Array<'py, f64>, Array<'py, bool>, Array<'py, bool>)> {
        let (py, given) = (actions.py(), actions.as_slice().map_err(PyErr::from)?);
        self.ensure_one_each("actions", given.len())?;
        let count = self.steps.actions() as u64;
        for (index, &odd) in given.iter().enumerate().filter(|(_, action)| **action as u64 >= count)
        {
            self.action(index, odd)?;
        }
        let actions = Vec::from_iter(given.iter().map(|&action| action.max(0) as u8));
        let step = |_: &_| Ok(self.steps.step(&actions, limit.unwrap_or(u64::MAX), restarts));
        let Outcomes { rewards, terminated, truncated } = work::run(py, true, step)?;
        Ok((rewards.into_pyarray(py), terminated.into_pyarray(py), truncated.into_pyarray(py)))
    }

    /// What `reset` of a lone environment returns.
    fn observe_lone<'py>(&self, py: Python<'py>) -> PyResult<(Any<'py>, Bound<'py, PyDict>)> {
        let ([observation, mask], info) = (self.steps.observe(py, true), PyDict::new(py));
        info.set_item(intern!(py, "action_mask"), mask)?;
        info.set_item(intern!(py, "score"), self.steps.scores()[0])?;
        Ok((observation, info))
    }

    /// What `step` of a lone environment returns.
    fn step_lone<'py>(
        &mut self,
        py: Python<'py>,
        action: i64,
    ) -> Result<(Any<'py>, f64, bool, bool, Bound<'py, PyDict>)> {
        let (reward, is_over) = self.steps.step_first(self.action(0, action)?);
        let (observation, info) = self.observe_lone(py)?;
        Ok((observation, reward, is_over, false, info))
    }

    /// The solver's action in each episode, and [`NO_ACTION`] where there is none.
    fn advise<'py>(&mut self, py: Python<'py>, level: i128) -> Result<Array<'py, i64>> {
        let (level, threads) = (twenty48::level(level)?, arguments::threads(None)?);
        let players = Players::new(level, true);
        let new_analyser = || Analyser::new(players.new_solver(), sliding::solver(threads));
        let actions =
            work::run(py, false, |control| self.steps.advise(threads, control, &new_analyser))?;
        players.warn_of_damage(py)?;
        Ok(actions.into_pyarray(py))
    }
}
