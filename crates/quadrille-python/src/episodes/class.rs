//! The Python class `Episodes`, which the Gymnasium environments call to reset, step and observe a
//! batch of episodes. It validates their arguments and leaves the work to `batch.rs`.
//!
//! The methods that end in `_lone` serve a single environment, which is a batch of one. They build
//! Gymnasium's whole return value here, to save calls from Python at each step.

use numpy::{IntoPyArray, PyArray1, PyReadonlyArray1};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use quadrille::game::Analyser;
use quadrille::message;
use quadrille::twenty48::Solver;

use super::batch::{Batch, Outcomes, Steps};
use super::episode::Episode;
use super::monocycle::Monocycle;
use super::sliding::Sliding;
use super::twenty48::Twenty48;
use crate::arguments::{self, within};
use crate::fault::{Fault, Result};
use crate::{sliding, twenty48, work};

/// The most numbers in the observations of a whole batch. It limits `num_envs`, and so the memory.
const MOST_NUMBERS: usize = 1 << 26;

type Any<'py> = Bound<'py, PyAny>;
type Array<'py, T> = Bound<'py, PyArray1<T>>;

#[pyclass(module = "quadrille_puzzles._native")]
pub struct Episodes(Box<dyn Steps>);

impl Episodes {
    fn of(episode: impl Episode, count: i128) -> Result<Self> {
        let most = (MOST_NUMBERS / episode.shape().iter().product::<usize>()).max(1);
        Ok(Self(Box::new(Batch::new(episode, within("num_envs", count, 1..=most)?))))
    }

    fn action(&self, action: i128) -> Result<usize> {
        within("action", action, 0..=self.0.actions() - 1)
    }

    /// Checks that the argument `name`, which has `given` items, has one for each episode.
    fn ensure_one_each(&self, name: &str, given: usize) -> Result<()> {
        let count = self.0.count();
        let fault = || Fault::of(name, message!("python-one-each", count));
        (given == count).then_some(()).ok_or_else(fault)
    }
}

#[pymethods]
impl Episodes {
    #[staticmethod]
    fn twenty48(count: i128, size: &Any, board: Option<&Any>) -> Result<Self> {
        Self::of(Twenty48::new(size, board)?, count)
    }

    #[staticmethod]
    fn sliding(
        count: i128,
        size: &Any,
        board: Option<&Any>,
        goal: &Any,
        shuffle: Option<i128>,
    ) -> Result<Self> {
        Self::of(Sliding::new(size, board, goal, shuffle)?, count)
    }

    #[staticmethod]
    fn monocycle(count: i128, size: &Any, board: Option<&Any>) -> Result<Self> {
        Self::of(Monocycle::new(size, board)?, count)
    }

    fn __deepcopy__(&self, _memo: &Any) -> Self {
        Self(self.0.copy())
    }

    #[getter]
    fn highest(&self) -> usize {
        self.0.highest()
    }

    /// Restarts the episodes that are `chosen`, or all.
    fn reset(
        &mut self,
        py: Python,
        seeds: Vec<Option<u64>>,
        chosen: Option<Vec<bool>>,
    ) -> Result<()> {
        let chosen = chosen.unwrap_or_else(|| vec![true; self.0.count()]);
        self.ensure_one_each("seed", seeds.len())?;
        self.ensure_one_each("reset_mask", chosen.len())?;
        work::run(py, seeds.len() == 1, |control| {
            let wanted = (0..seeds.len()).filter(|&index| chosen[index] && !control.is_cancelled());
            wanted.for_each(|index| self.0.restart(index, seeds[index]));
            Ok(())
        })
    }

    /// The observations, the masks of legal actions, and the scores.
    fn observe<'py>(&self, py: Python<'py>) -> (Any<'py>, Any<'py>, Array<'py, f64>) {
        let [observations, masks] = self.0.observe(py, false);
        (observations, masks, self.0.scores().into_pyarray(py))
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
        let count = self.0.actions() as u64;
        if let Some(&wrong) = given.iter().find(|&&action| action as u64 >= count) {
            self.action(wrong.into())?;
        }
        let actions = Vec::from_iter(given.iter().map(|&action| action as u8));
        let step = |_: &_| Ok(self.0.step(&actions, limit.unwrap_or(u64::MAX), restarts));
        let Outcomes { rewards, terminated, truncated } = work::run(py, true, step)?;
        Ok((rewards.into_pyarray(py), terminated.into_pyarray(py), truncated.into_pyarray(py)))
    }

    /// What `reset` of a lone environment returns.
    fn observe_lone<'py>(&self, py: Python<'py>) -> PyResult<(Any<'py>, Bound<'py, PyDict>)> {
        let ([observation, mask], info) = (self.0.observe(py, true), PyDict::new(py));
        info.set_item(intern!(py, "action_mask"), mask)?;
        info.set_item(intern!(py, "score"), self.0.scores()[0])?;
        Ok((observation, info))
    }

    /// What `step` of a lone environment returns.
    fn step_lone<'py>(
        &mut self,
        py: Python<'py>,
        action: i64,
    ) -> Result<(Any<'py>, f64, bool, bool, Bound<'py, PyDict>)> {
        let (reward, is_over) = self.0.step_first(self.action(action.into())?);
        let (observation, info) = self.observe_lone(py)?;
        Ok((observation, reward, is_over, false, info))
    }

    /// The solver's action in each episode, and 0 where there is none.
    fn advise<'py>(&mut self, py: Python<'py>, level: i128) -> Result<Array<'py, i64>> {
        let (level, threads) = (twenty48::level(level)?, arguments::threads(None)?);
        let new_analyser = || Analyser::new(Solver::new(level), sliding::solver(threads));
        Ok(work::run(py, false, |control| self.0.advise(threads, control, &new_analyser))?
            .into_pyarray(py))
    }
}
