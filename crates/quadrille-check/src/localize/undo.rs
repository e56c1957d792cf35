//! Undoes the accidents that the lints find in a source.

use super::compile_error::apply;
use super::{accidents, compiler, extra_output};
use crate::backend::Compilation;
use crate::place::Cause;
use crate::source::Source;
use crate::syntax::Syntax;
use crate::test::Test;
use crate::test_set::TestSet;

/// The text of `source` without its accidents, and their kinds, unless it has none that can be undone.
/// `wrong` is a test that it fails, with its output.
pub(crate) fn undo_accidents(
    source: &Source,
    compilation: &Compilation,
    tests: &TestSet,
    wrong: Option<(&Test, &str)>,
) -> Option<(String, Vec<Cause>)> {
    let syntax = Syntax::parse(&source.text, source.language)?;
    let mut found = accidents::in_running(&syntax);
    if compilation.program.is_none() {
        found.extend(accidents::before_running(&syntax, &compiler::error_lines(compilation)));
    } else if let Some((test, output)) = wrong {
        found.extend(extra_output::find(&syntax, tests, test, output));
    }
    let mut causes = Vec::new();
    let mut changes = Vec::new();
    for accident in found.into_iter().filter(|accident| accident.mend.is_some()) {
        causes.extend(accident.place.cause.filter(|cause| !causes.contains(cause)));
        changes.extend(accident.mend);
    }
    (!changes.is_empty()).then(|| (apply(&source.text, changes), causes))
}
