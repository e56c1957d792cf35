//! Undoes the accidents that the lints find in a source.

use super::compile_error::apply;
use super::{accidents, compiler, extra_output};
use crate::backend::Compilation;
use crate::place::Cause;
use crate::source::Source;
use crate::syntax::{Kind, Node, Syntax};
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
    if let Some(void) = void_of_main(&syntax) {
        causes.push(Cause::VoidMain);
        changes.push((void.range(), "int".into()));
    }
    (!changes.is_empty()).then(|| (apply(&source.text, changes), causes))
}

/// The `void` of a `void main`, which old textbooks teach and which leaves the exit status to chance.
fn void_of_main(syntax: &Syntax) -> Option<Node<'_>> {
    let is_main = |function: &Node| {
        let name = function.part("declarator").and_then(|it| it.part("declarator"));
        name.is_some_and(|name| name.text() == "main")
    };
    syntax.all(Kind::Function).find(is_main)?.part("type").filter(|it| it.text() == "void")
}
