//! The errors that the Python code raises about the options of `reset`, in the current language.

use pyo3::prelude::*;
use quadrille::message;

use super::episode;
use crate::fault::Fault;

#[pyfunction]
pub fn board_and_observation() -> PyErr {
    Fault::of("options", message!("python-board-and-observation")).into()
}

#[pyfunction]
pub fn bad_observation(shape: &str) -> PyErr {
    episode::bad_observation(message!("python-observation-shape", shape)).into()
}
