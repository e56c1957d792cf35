//! Python's `check` and `grade`. Each returns the JSON that the command prints with `--json`, and
//! the package's Python code parses it.

use std::path::{Path, PathBuf};
use std::time::Duration;

use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use quadrille::judge::Compare;
use quadrille::{Control, Threads, message};
use quadrille_api::record::{Checked, Graded};
use quadrille_check::class::Homework;
use quadrille_check::{Error, Options, ProblemSource};

use crate::arguments::{invalid, one_of};
use crate::fault::{self, Fault, Result, worded};
use crate::{judge, language, work};

/// The keyword arguments of `check` and `grade`, which are the command's flags.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Settings {
    inputs: Vec<PathBuf>,
    compare: Option<String>,
    tolerance: Option<f64>,
    flags: Vec<String>,
    strict: bool,
    search_time: f64,
    seed: u64,
    tests: Option<u16>,
    time_limit: Option<f64>,
    memory_limit: Option<u64>,
    reference: Option<PathBuf>,
    generator: Option<PathBuf>,
    validator: Option<PathBuf>,
    checker: Option<PathBuf>,
    threads: Option<usize>,
    confine: bool,
    trust: bool,
    supervisor: Option<PathBuf>,
}

impl Settings {
    fn options(self) -> Result<Options> {
        let seconds = |name, count: f64| {
            let time = Duration::try_from_secs_f64(count).ok().filter(|_| count <= 1e7);
            time.ok_or_else(|| {
                invalid(name, count, message!("usage-number", least = "0", most = "10000000"))
            })
        };
        let mut options = Options::default();
        options.inputs = self.inputs;
        if let Some(name) = &self.compare {
            let choices =
                [("exact", Compare::Exact), ("lines", Compare::Lines), ("tokens", Compare::Tokens)];
            options.compare = Some(one_of("compare", name, &choices)?);
        }
        options.tolerance = self.tolerance;
        options.compiler_flags = self.flags;
        options.tests.strict = self.strict;
        options.tests.seed = self.seed;
        options.search_time = seconds("search_time", self.search_time)?;
        options.random_tests = self.tests.map(usize::from);
        options.time_limit =
            self.time_limit.map(|count| seconds("time_limit", count)).transpose()?;
        options.memory_megabytes = self.memory_limit;
        options.reference = self.reference;
        options.generator = self.generator;
        options.validator = self.validator;
        options.checker = self.checker;
        options.threads = self.threads.map_or_else(Threads::default, Threads::new);
        options.confine = self.confine;
        options.trust = self.trust;
        options.supervisor = self.supervisor;
        options.language = language::current();
        Ok(options)
    }
}

/// The result as one JSON object.
#[pyfunction]
pub fn check(py: Python, problem: PathBuf, path: PathBuf, settings: Settings) -> Result<String> {
    let problem = find(&problem)?;
    let result = run(py, settings, |options| quadrille_check::check(problem, path, options))?;
    Ok(serde_json::json!(Checked::of(&result, None, language::current())).to_string())
}

/// The marks as a JSON list. Each of the `problems` comes with its points.
#[pyfunction]
pub fn grade(
    py: Python,
    problems: Vec<(PathBuf, f64)>,
    folder: PathBuf,
    roster: Option<PathBuf>,
    settings: Settings,
) -> Result<String> {
    let mut homework = Homework::default();
    for (problem, points) in problems {
        homework = homework.with(find(&problem)?, points);
    }
    let grades = run(py, settings, |options| {
        quadrille_check::grade(homework, folder, roster.as_deref(), options)
    })?;
    fault::warn(py, grades.warnings.iter().cloned())?;
    let marks =
        grades.rows.iter().flat_map(|row| Graded::all(row, &grades.tasks, language::current()));
    Ok(serde_json::json!(Vec::from_iter(marks)).to_string())
}

fn find(problem: &Path) -> Result<ProblemSource> {
    match ProblemSource::find(problem) {
        Some(found) => Ok(found),
        None => Ok(judge::find(&problem.to_string_lossy())?.into()),
    }
}

/// Runs `call` so that Ctrl-C can stop it. Trouble with the machine, such as a missing compiler,
/// becomes an `OSError`.
fn run<T: Send>(
    py: Python,
    settings: Settings,
    call: impl FnOnce(&Options) -> quadrille_check::Result<T> + Send,
) -> Result<T> {
    let mut options = settings.options()?;
    work::run(py, false, move |control: &Control| {
        options.control = control.clone();
        call(&options).map_err(|error| match error {
            Error::Machine(cause) => Fault(PyOSError::new_err(worded(&cause))),
            error => error.message().into(),
        })
    })
}
