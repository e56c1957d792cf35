//! The entry point for the page: checks a program that is a text, on a problem that has no files.

use quadrille::{judge, message};

#[cfg(target_os = "unknown")]
use crate::backend::browser::paste_backend;
#[cfg(not(target_os = "unknown"))]
use crate::backend::native::paste_backend;
use crate::budgets::build::MOST_PASTED_BYTES;
use crate::error::{Error, Result};
use crate::options::Options;
use crate::pipeline::{FurtherTests, Pipeline};
use crate::problem::{BuiltIn, CustomProblem, PastedTests, Problem};
use crate::result::{CheckResult, Failure, Listener};
use crate::source::Source;

/// Which problem a pasted program is checked on.
#[derive(Clone)]
pub enum PastedProblem {
    /// One of Quadrille's own.
    BuiltIn(judge::Problem),
    /// One of the user's.
    Own(Box<PastedTests>),
}

/// Who the programs of a check come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Author {
    /// Where the system cannot confine them, they run with the user's own rights.
    User,
    /// They run only if they can be confined.
    Stranger,
}

/// Checks a `source` that [`Source::pasted`] has made. It is confined where the system can do that, and
/// so are the problem's own programs.
///
/// # Errors
/// If the trouble is not the program's, or a stranger's program cannot be confined.
pub fn check_pasted(
    problem: &PastedProblem,
    source: &Source,
    author: Author,
    options: &Options,
    listener: &mut dyn Listener,
) -> Result<CheckResult> {
    let own = if let PastedProblem::Own(tests) = problem { Some(tests) } else { None };
    let jury = own.into_iter().flat_map(|tests| [&tests.reference, &tests.generator]).flatten();
    if let Some(long) = jury.chain([source]).find(|each| each.text.len() > MOST_PASTED_BYTES) {
        let most = MOST_PASTED_BYTES >> 10;
        return Err(Error::Submission(message!("run-paste-too-large", name = &long.name, most)));
    }
    let backend = paste_backend(options, author == Author::Stranger)?;
    let mut warnings = Vec::new();
    let problem: Box<dyn Problem> = match problem {
        PastedProblem::BuiltIn(problem) => Box::new(BuiltIn::new(*problem, options, false)?),
        PastedProblem::Own(tests) => {
            Box::new(CustomProblem::pasted(tests, &backend, options, &mut warnings)?)
        }
    };
    let mut pipeline = Pipeline {
        problem: &*problem,
        options,
        is_native: source.language.is_native(),
        is_for_class: false,
        has_own_reference: own.is_some_and(|tests| tests.reference.is_some()),
        threads: options.threads,
        further_tests: &FurtherTests::default(),
        donors: &|| problem.right_sources(),
        listener,
    };
    let backend = backend.for_submission(problem.allowed_output());
    let mut result = pipeline.check_source(&*backend, source)?;
    // A sample that is copied from a statement loses its last line end, but some inputs have none.
    let is_open =
        |failure: &&Failure| failure.input_bytes().last().is_some_and(|&last| last != b'\n');
    warnings
        .extend(result.failure.as_ref().filter(is_open).map(|_| message!("jury-sample-is-open")));
    result.warnings.splice(..0, warnings);
    Ok(result)
}
