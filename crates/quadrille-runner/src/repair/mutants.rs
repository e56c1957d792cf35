//! Runs edited copies of a right program, to measure which of them a set of tests tells from it.

use std::collections::BTreeSet;
use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::edit::Edit;
use super::schema::Schema;
use super::slots::{parts, slots};
use super::{diff, operators};
use crate::host::{Host, Kit, Order};
use crate::run::Run;
use crate::syntax::Syntax;
use crate::toolchain::{Build, diagnostics};

/// So many mutants share one compilation.
const MUTANTS_A_SCHEMA: usize = 400;

/// A program with one edit.
pub struct Mutant<'a> {
    host: &'a mut Host,
    edit: &'a Edit,
    /// Its number in the loaded schema, and the slots that it changes.
    in_schema: (usize, &'a [usize]),
}

impl Mutant<'_> {
    /// One run in a host.
    ///
    /// # Errors
    /// If the temporary folder fails.
    pub fn run(&mut self, input: &[u8], time: Duration) -> io::Result<Run> {
        Ok(self.host.run(Order { input, time, wants_hits: false, edit: self.in_schema })?.run)
    }

    /// The edit, as a unified diff.
    pub fn diff(&self) -> String {
        let source = &self.host.kit.workshop.source;
        diff::unified(source, &self.edit.apply(&source.text))
    }
}

/// Hands `visit` the mutants of a program in C, C++ or Java, except those that do not compile.
/// `choose` gets the number of edits, and gives the ranks of those to make; 0 is the likeliest slip.
///
/// # Errors
/// If the program cannot be run as a schema, the tools fail, or `visit` does.
pub fn for_each_mutant(
    build: &Build,
    choose: impl FnOnce(usize) -> Vec<usize>,
    mut visit: impl FnMut(Mutant) -> io::Result<()>,
) -> io::Result<()> {
    let kit = Arc::new(Kit::new(build, build.workshop.clone())?);
    let text = &build.workshop.source.text;
    let syntax = Syntax::parse(text, kit.language()).filter(|_| kit.takes_schemata());
    let syntax = syntax.ok_or(io::ErrorKind::Unsupported)?;
    let slots = slots(&syntax);
    let mut edits = operators::edits(&syntax, ["", ""], Instant::now() + Duration::from_secs(600));
    edits.retain(|edit| parts(&slots, edit).is_some());
    edits.sort_by(|one, other| one.cost.total_cmp(&other.cost));
    let chosen: Vec<&Edit> = choose(edits.len()).into_iter().map(|rank| &edits[rank]).collect();

    let mut host = Host::new(&kit)?;
    for batch in chosen.chunks(MUTANTS_A_SCHEMA) {
        let mut batch = batch.to_vec();
        loop {
            let schema = Schema::new(&syntax, &slots, &batch);
            let compiled = host.load(&schema.text)?;
            if compiled.program.is_some() {
                break;
            }
            let said = diagnostics(&compiled.said, &compiled.file_name);
            let errors = said.iter().filter(|diagnostic| diagnostic.is_error);
            let rejected: BTreeSet<_> =
                errors.filter_map(|error| schema.edit_at(error.line)).collect();
            if rejected.is_empty() {
                return Err(io::Error::other(compiled.said));
            }
            for &index in rejected.iter().rev() {
                batch.remove(index);
            }
        }
        for (number, edit) in (1..).zip(batch) {
            let changed: Vec<_> =
                parts(&slots, edit).into_iter().flatten().map(|(slot, _)| slot).collect();
            visit(Mutant { host: &mut host, edit, in_schema: (number, &changed) })?;
        }
    }
    Ok(())
}
