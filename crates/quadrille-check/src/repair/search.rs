//! The state of a search, which has one round for the user's source and one for each patch that it
//! builds on.

use std::collections::HashSet;

use quadrille::Control;

use super::edit::Edit;
use super::operators;
use super::patch::{Gain, Patch, Verified};
use super::queue::Queue;
use super::rank::Ranking;
use super::schema::Schema;
use super::screen::Screen;
use super::servers::Servers;
use super::slots::Slot;
use super::subset::TestSubset;
use super::verify::Verifier;
use crate::backend::ForkServer;
use crate::budgets::repair as budgets;
use crate::error::Result;
use crate::place::Place;
use crate::source::{Source, SourceLanguage};
use crate::syntax::Syntax;
use crate::test::Test;

/// One search, which may take several edits in a row.
pub(super) struct Search<'a> {
    /// Right programs for the same problem.
    pub(super) donors: &'a [Source],
    pub(super) verifier: &'a Verifier<'a>,
    pub(super) servers: &'a Servers,
    pub(super) control: &'a Control,
    pub(super) on_edit: &'a (dyn Fn() + Sync),
    /// The work so far.
    pub(super) tries: u64,
    /// The single edits of the user's own source that had an effect and were not refuted.
    pub(super) patches: Vec<Patch>,
    /// The first patch that differs from the reference only on derived inputs, if that is tolerated.
    pub(super) fallback: Option<Verified>,
    /// The texts that have been built on, since two orders of the same edits give the same one.
    pub(super) visited: HashSet<String>,
    /// A patch has failed only outside the fork server. Only the first such patch is built on.
    pub(super) has_met_hidden_fault: bool,
}

/// A source whose edits are searched: the user's own, or one that has been edited already.
pub(super) struct Target<'a> {
    pub(super) text: &'a str,
    pub(super) failing: &'a Test,
    /// The lines that the tools point at.
    pub(super) hints: &'a [Place],
    /// How many edits the text has had, and what they cost together.
    pub(super) edits: usize,
    pub(super) cost: f32,
    /// Its search ends once the whole search has had this many tries.
    pub(super) last_try: u64,
}

impl Target<'_> {
    /// Its text with an `edit`, which stands for so many `edits`.
    pub(super) fn patch(&self, edit: &Edit, edits: usize, gain: Gain) -> Patch {
        let text = edit.apply(self.text);
        Patch { text, edits: self.edits + edits, cost: self.cost + edit.cost, gain }
    }
}

impl<'a> Search<'a> {
    /// Runs the `target` once, and lists its edits in the order in which they are to be screened. It
    /// is `None` if the target does not compile.
    pub(super) fn prepare<'s>(
        &mut self,
        target: &Target<'s>,
        syntax: &'s Syntax,
        slots: &'s [Slot],
    ) -> Result<Option<(Screen<'s>, Queue)>>
    where
        'a: 's,
    {
        let language = self.language();
        let Verifier { tests, derived, .. } = *self.verifier;
        let measure = |server: &mut dyn ForkServer| {
            // A schema without any edit still tells which slots each run reaches.
            let mut schema = None;
            if self.servers.harness.takes_schemata() {
                schema = Some(server.load(&Schema::new(syntax, slots, &[]).text)?);
                schema.take_if(|compilation| compilation.program.is_none());
            }
            if schema.is_none() && server.load(target.text)?.program.is_none() {
                return Ok(None);
            }
            Ok(Some((TestSubset::new(server, language, tests, derived, target.failing)?, schema)))
        };
        let Some((subset, schema)) = self.servers.with(measure)? else { return Ok(None) };
        self.tries += budgets::tries_a_compilation(language, 0)
            + (subset.failing.len() + subset.passing.len()) as u64;

        let expected =
            subset.failing.first().map(|first| first.test.expected()).unwrap_or_default();
        let mut edits = operators::edits(syntax, [&expected, &subset.actual], self.donors, &|| {
            self.control.check().is_err()
        });
        // A fault in memory may not show in a fork server. Only larger arrays are then worth verifying.
        edits.retain(|edit| !subset.failing.is_empty() || edit.declares);
        let ranking = Ranking {
            syntax,
            slots,
            subset: &subset,
            hints: target.hints,
            has_schema: schema.is_some(),
        };
        let has_schema = ranking.has_schema;
        let queue = ranking.queue(edits);
        let warnings = schema.iter().flat_map(|compilation| compilation.diagnostics());
        let screen = Screen {
            syntax,
            slots,
            has_schema,
            subset,
            known_warnings: warnings.map(|warning| warning.kind.into()).collect(),
            servers: self.servers,
            threads: budgets::screening_threads(tests.threads),
            on_edit: self.on_edit,
        };
        Ok(Some((screen, queue)))
    }

    /// Records a patch that passes all tests but some derived ones, and tells what it gains.
    pub(super) fn note_difference(&mut self, fitting: Verified) -> Gain {
        let tests = fitting.tests;
        let share = tests.derived as f32 / (tests.derived + tests.differing) as f32;
        let gain = Gain::on_derived(share);
        for known in self.patches.iter_mut().filter(|known| known.text == fitting.patch.text) {
            known.gain = gain;
        }
        if self.verifier.tolerates_differences() {
            self.fallback.get_or_insert(fitting);
        }
        gain
    }

    pub(super) fn most_edits(&self) -> usize {
        if self.verifier.can_vet() { budgets::MOST_EDITS } else { budgets::MOST_UNVETTED_EDITS }
    }

    pub(super) fn language(&self) -> SourceLanguage {
        self.verifier.build.source().language
    }
}
