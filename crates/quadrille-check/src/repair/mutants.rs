//! Mutation testing: runs edited copies of a right program, to measure which of them tests can tell
//! from it.

use std::collections::BTreeSet;
use std::time::Duration;

use quadrille::message;

use super::edit::Edit;
use super::schema::Schema;
use super::slots::{parts, slots};
use super::{diff, operators};
use crate::backend::{Build, ForkServer, RunRequest};
use crate::error::{Error, Result};
use crate::run::Run;
use crate::source::Source;
use crate::syntax::Syntax;

/// So many mutants share one compilation.
const MUTANTS_A_SCHEMA: usize = 400;

/// A program with one edit.
pub struct Mutant<'a> {
    server: &'a mut dyn ForkServer,
    source: &'a Source,
    edit: &'a Edit,
    /// Its number in the loaded schema, and the slots that it changes.
    in_schema: (usize, &'a [usize]),
}

impl Mutant<'_> {
    /// One run in a fork server.
    ///
    /// # Errors
    /// If the temporary folder fails.
    pub fn run(&mut self, input: &[u8], time: Duration) -> Result<Run> {
        Ok(self
            .server
            .run(RunRequest { input, time, wants_coverage: false, mutant: self.in_schema })?
            .run)
    }

    /// The edit, as a unified diff.
    pub fn diff(&self) -> String {
        diff::unified(self.source, &self.edit.apply(&self.source.text))
    }
}

/// See [`crate::for_each_mutant`]. `build` is a sandbox.
pub(crate) fn for_each_mutant(
    build: &dyn Build,
    choose: impl FnOnce(usize) -> Vec<usize>,
    mut visit: impl FnMut(Mutant) -> Result<()>,
) -> Result<()> {
    let source = build.source();
    let harness = build.harness()?;
    let no_schema = || Error::Submission(message!("locate-no-schema", name = &source.name));
    let syntax = Syntax::parse(&source.text, source.language).filter(|_| harness.takes_schemata());
    let syntax = syntax.ok_or_else(no_schema)?;
    let slots = slots(&syntax);
    let mut edits = operators::edits(&syntax, ["", ""], &[], &|| false);
    edits.retain(|edit| parts(&slots, edit).is_some());
    edits.sort_by(|one, other| one.cost.total_cmp(&other.cost));
    let chosen: Vec<&Edit> = choose(edits.len()).into_iter().map(|rank| &edits[rank]).collect();

    let server = &mut *harness.start()?;
    for batch in chosen.chunks(MUTANTS_A_SCHEMA) {
        let mut batch = batch.to_vec();
        loop {
            let schema = Schema::new(&syntax, &slots, &batch);
            let compilation = server.load(&schema.text)?;
            if compilation.program.is_some() {
                break;
            }
            let errors =
                compilation.diagnostics().into_iter().filter(|diagnostic| diagnostic.is_error);
            let rejected: BTreeSet<_> =
                errors.filter_map(|error| schema.edit_at(error.line)).collect();
            if rejected.is_empty() {
                return Err(no_schema());
            }
            for &index in rejected.iter().rev() {
                batch.remove(index);
            }
        }
        for (number, edit) in (1..).zip(batch) {
            let changed: Vec<_> =
                parts(&slots, edit).into_iter().flatten().map(|(slot, _)| slot).collect();
            visit(Mutant { server, source, edit, in_schema: (number, &changed) })?;
        }
    }
    Ok(())
}
