//! Reads an input of the user's own for a built-in problem.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use quadrille::{judge, message, text};

use crate::backend::native::process::name_of;
use crate::error::{Error, Result};
use crate::test::Test;

const MOST_BYTES: u64 = 16 << 20;

/// The test with the clean text of the file at `path`, where `-` is standard input. It must be valid.
pub(super) fn read_test(problem: judge::Problem, path: &Path) -> Result<Test> {
    let is_stdin = path.as_os_str() == "-";
    let name = if is_stdin { "<stdin>".into() } else { name_of(path) };
    let unreadable = |error| {
        Error::Problem(message!(
            "command-because",
            what = message!("command-cannot-read", name = &name),
            cause = &error
        ))
    };
    let source: Box<dyn Read> = if is_stdin {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path).map_err(unreadable)?)
    };
    let invalid = |error| Error::Input(name.clone(), error);
    let input = text::read_clean(source.take(MOST_BYTES + 1)).map_err(invalid)?;
    if input.len() as u64 > MOST_BYTES {
        return Err(Error::Problem(message!("run-too-large", name, most = MOST_BYTES >> 20)));
    }
    // Unlike the oracle, this names another problem that the input would fit.
    problem.answer(&input).map_err(invalid)?;
    Ok(problem.oracle().read_test(&input).map_err(invalid)?.into())
}
