//! Python's `problems`, `answer` and `explain`, which work on the input text of a judge problem.

use std::ops::ControlFlow;

use pyo3::prelude::*;
use quadrille::judge::{AnswerError, AnswerOptions, Explanation, Problem};
use quadrille::message;
use quadrille::text::Note;

use crate::arguments::invalid;
use crate::fault::{self, Fault, Result, located};
use crate::source::text_of;
use crate::{language, work};

/// The name by which error messages refer to the input argument.
const NAME: &str = "text";

pub fn find(name: &str) -> Result<Problem> {
    let names = || message!("usage-no-such-problem", names = problems().join(", "));
    Problem::find(name).ok_or_else(|| invalid("problem", name, names()))
}

/// The input's bytes, from a string, bytes, a path or a list. Each item of a list is a line, or the
/// numbers of a line.
fn input(text: &Bound<PyAny>) -> Result<Vec<u8>> {
    let line = |line: PyResult<Bound<PyAny>>| -> PyResult<Vec<u8>> {
        let line = line?;
        let words = match (text_of(&line)?, line.try_iter()) {
            (Some(own), _) => return Ok(own.strip_suffix(b"\n").unwrap_or(&own).into()),
            (None, Ok(words)) => words.map(|word| Ok(word?.to_string())).collect(),
            (None, Err(_)) => PyResult::Ok(vec![line.to_string()]),
        };
        Ok(words?.join(" ").into())
    };
    match text_of(text)? {
        Some(text) => Ok(text),
        None => Ok(text.try_iter()?.map(line).collect::<PyResult<Vec<_>>>()?.join(&b'\n')),
    }
}

fn warn(py: Python, notes: &[Note]) -> PyResult<()> {
    fault::warn(py, notes.iter().map(|note| located(NAME, note.place(), note.message())))
}

#[pyfunction]
pub fn problems() -> Vec<&'static str> {
    Problem::all().map(Problem::name).collect()
}

#[pyfunction]
pub fn answer(problem: &str, text: &Bound<PyAny>) -> Result<String> {
    let (problem, input, mut notes) = (find(problem)?, input(text)?, Vec::new());
    let output = work::run(text.py(), false, |control| {
        let (mut options, mut output) = (AnswerOptions::default(), Vec::new());
        options.control = control.clone();
        match problem.answer_stream(&input[..], &mut output, options, |note| notes.push(note)) {
            Err(AnswerError::Input(error)) => Err(Fault::in_text(NAME, &error)),
            // No other error matters. Writing to a vector cannot fail, and the result of a
            // cancelled run is thrown away.
            _ => Ok(String::from_utf8(output).expect("answers are UTF-8")),
        }
    })?;
    warn(text.py(), &notes)?;
    Ok(output)
}

#[pyfunction]
pub fn explain(problem: &str, text: &Bound<PyAny>) -> Result<Vec<Case>> {
    let (problem, input) = (find(problem)?, input(text)?);
    let (mut cases, mut notes) = (Vec::new(), Vec::new());
    work::run(text.py(), false, |control| {
        let keep = |explanation| {
            cases.push(Case(explanation));
            if control.is_cancelled() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let read = problem.explain(&input[..], |note| notes.push(note), keep);
        read.map_err(|error| Fault::in_text(NAME, &error))
    })?;
    warn(text.py(), &notes)?;
    Ok(cases)
}

/// One case, whose explanation is worked out when it is asked for.
#[pyclass(frozen, module = "quadrille_puzzles._native")]
pub struct Case(Explanation);

// None of these can be cancelled, so a thread of their own would gain nothing.
#[pymethods]
impl Case {
    fn text(&self, py: Python) -> Result<String> {
        work::run(py, true, |_| Ok(self.0.text(language::current())))
    }

    fn json(&self, py: Python) -> Result<String> {
        work::run(py, true, |_| Ok(self.0.json(language::current())))
    }

    fn svg(&self, py: Python) -> Result<String> {
        work::run(py, true, |_| Ok(self.0.svg(language::current())))
    }
}
