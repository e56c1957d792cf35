//! Screens edits on the test subset, the likeliest first, on all threads.
//!
//! The threads work on the next batches of the queue, but their results are taken in the queue's order,
//! and those after the last one that was needed are thrown away. So the threads change no result.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicBool, Ordering};

use quadrille::Threads;

use super::edit::Edit;
use super::queue::{Candidate, Queue};
use super::rank::Ranking;
use super::schema::Schema;
use super::servers::Servers;
use super::slots::Slot;
use super::subset::{Effect, TestSubset};
use crate::backend::ForkServer;
use crate::budgets::repair as budgets;
use crate::error::Result;
use crate::syntax::Syntax;

/// Warnings that mark an edit as nonsense.
const NONSENSE: [&str; 6] = [
    "unused-value",
    "int-conversion",
    "incompatible-pointer-types",
    "implicit-function-declaration",
    "format",
    "pointer-compare",
];

/// A schema that is rejected for no edit in particular is halved, up to this many times.
const MOST_SPLITS: u32 = 2;

/// All that is needed to screen the edits of one source.
pub(super) struct Screen<'a> {
    pub(super) syntax: &'a Syntax,
    pub(super) slots: &'a [Slot],
    /// Whether many edits can be compiled at once.
    pub(super) has_schema: bool,
    pub(super) subset: TestSubset<'a>,
    /// The kinds of warning that the source has without any edit.
    pub(super) known_warnings: Vec<String>,
    pub(super) servers: &'a Servers,
    pub(super) threads: Threads,
    /// It is called for each edit that has been tried.
    pub(super) on_edit: &'a (dyn Fn() + Sync),
}

/// What came of screening.
#[derive(Default)]
pub(super) struct Screened<'a> {
    /// The edits that had an effect.
    pub(super) found: Vec<(Edit, Effect<'a>)>,
    /// The work that it took.
    pub(super) tries: u64,
    /// The candidates of a batch that were not tried, because an earlier one passed.
    untried: Vec<Candidate>,
    /// The value of `tries` at the first edit that passed.
    first_pass: Option<u64>,
}

/// When screening ends.
pub(super) struct Until {
    /// No further batch is begun after this many tries.
    pub(super) tries: u64,
    /// It ends soon after an edit has passed.
    pub(super) first_pass: bool,
}

impl<'a> Screen<'a> {
    /// A queue of joint edits, whose parts have had the tools' hints taken off their costs already.
    pub(super) fn queue(&self, edits: Vec<Edit>) -> Queue {
        let Self { syntax, slots, has_schema, ref subset, .. } = *self;
        Ranking { syntax, slots, subset, hints: &[], has_schema }.queue(edits)
    }

    /// Tries the batches at the front of the `queue`, and takes them off it. What is found goes to
    /// `total` at once, so that it is there even if the time runs out.
    pub(super) fn run(
        &self,
        queue: &mut Queue,
        until: &Until,
        total: &mut Screened<'a>,
    ) -> Result<()> {
        let is_over = &AtomicBool::new(false);
        let work = |(): &mut (), batch: &Vec<Candidate>| {
            let mut screened = Screened::default();
            let job = Job { screen: self, until, is_over };
            let outcome = self
                .servers
                .with(|server| job.try_batch(server, batch.clone(), MOST_SPLITS, &mut screened));
            (screened, outcome)
        };
        let mut done = 0;
        let mut untried = Vec::new();
        // The error is `None` when enough has been done.
        let keep = |(mut screened, outcome): (Screened<'a>, Result<()>)| {
            done += 1;
            total.found.append(&mut screened.found);
            total.tries += screened.tries;
            untried = screened.untried;
            let is_enough =
                total.tries >= until.tries || until.first_pass && screened.first_pass.is_some();
            is_over.store(is_enough || outcome.is_err(), Ordering::Relaxed);
            outcome.map_err(Some)?;
            if is_enough { Err(None) } else { Ok(()) }
        };
        let outcome = self.threads.map_in_order(queue.batches.iter(), || (), work, keep);
        queue.batches.drain(..done);
        if !untried.is_empty() {
            queue.batches.push_front(untried);
        }
        outcome.err().flatten().map_or(Ok(()), Err)
    }
}

/// The work on one batch.
struct Job<'a, 'b> {
    screen: &'b Screen<'a>,
    until: &'b Until,
    /// An earlier batch has ended the screening, so this one's result will not be used.
    is_over: &'b AtomicBool,
}

impl<'a> Job<'a, '_> {
    fn try_batch(
        &self,
        server: &mut dyn ForkServer,
        mut batch: Vec<Candidate>,
        splits: u32,
        screened: &mut Screened<'a>,
    ) -> Result<()> {
        let Screen { syntax, slots, known_warnings, .. } = self.screen;
        if let Some(alone) = batch.pop_if(|candidate| candidate.slots.is_empty()) {
            screened.tries += budgets::tries_a_compilation(syntax.language, 0);
            if server.load(&alone.edit.apply(&syntax.text))?.program.is_some() {
                self.try_edit(server, alone.edit, (0, &[]), screened)?;
            }
            return Ok(());
        }
        // Edits that the compiler rejects are dropped until the schema compiles.
        let nonsense = loop {
            if batch.is_empty() || self.should_stop(screened) {
                screened.untried.append(&mut batch);
                return Ok(());
            }
            let edits: Vec<_> = batch.iter().map(|candidate| &candidate.edit).collect();
            let schema = Schema::new(syntax, slots, &edits);
            screened.tries += budgets::tries_a_compilation(syntax.language, edits.len());
            let compilation = server.load(&schema.text)?;
            let is_nonsense = |kind: &str| {
                NONSENSE.contains(&kind) && !known_warnings.iter().any(|known| known == kind)
            };
            let mut diagnostics = compilation.diagnostics();
            diagnostics.retain(|diagnostic| diagnostic.is_error || is_nonsense(diagnostic.kind));
            let blamed: BTreeSet<_> =
                diagnostics.iter().filter_map(|each| schema.edit_at(each.line)).collect();
            if compilation.program.is_some() {
                break blamed;
            } else if blamed.is_empty() {
                let Some(splits) = splits.checked_sub(1) else { return Ok(()) };
                let second = batch.split_off(batch.len() / 2);
                self.try_batch(server, batch, splits, screened)?;
                return self.try_batch(server, second, splits, screened);
            }
            for &index in blamed.iter().rev() {
                batch.remove(index);
            }
        };
        for (index, candidate) in
            batch.into_iter().enumerate().filter(|(index, _)| !nonsense.contains(index))
        {
            if self.should_stop(screened) {
                screened.untried.push(candidate);
            } else {
                self.try_edit(server, candidate.edit, (index + 1, &candidate.slots), screened)?;
            }
        }
        Ok(())
    }

    fn try_edit(
        &self,
        server: &mut dyn ForkServer,
        edit: Edit,
        mutant: (usize, &[usize]),
        screened: &mut Screened<'a>,
    ) -> Result<()> {
        let (effect, tries) = self.screen.subset.effect(server, mutant)?;
        (self.screen.on_edit)();
        screened.tries += tries;
        if matches!(effect, Effect::Passes) {
            screened.first_pass.get_or_insert(screened.tries);
        }
        if !matches!(effect, Effect::None) {
            screened.found.push((edit, effect));
        }
        Ok(())
    }

    /// After an edit has passed, the batch goes on for a little while, in case another does too.
    fn should_stop(&self, screened: &Screened) -> bool {
        let has_had_grace =
            screened.first_pass.is_some_and(|at| screened.tries > at + budgets::GRACE);
        self.until.first_pass && has_had_grace || self.is_over.load(Ordering::Relaxed)
    }
}
