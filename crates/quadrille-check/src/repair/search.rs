//! The course of a search: screens the edits, verifies the best, and builds on one that helps.

use std::collections::BTreeSet;

use quadrille::Control;

use super::edit::Edit;
use super::operators;
use super::patch::Patch;
use super::queue::Queue;
use super::rank::Ranking;
use super::schema::Schema;
use super::screen::{Screen, Screened, Until};
use super::servers::Servers;
use super::slots::slots;
use super::subset::{Effect, TestSubset};
use super::verify::{Verification, Verifier};
use crate::backend::ForkServer;
use crate::budgets::repair as budgets;
use crate::error::{Result, in_time};
use crate::place::Place;
use crate::source::{Source, SourceLanguage};
use crate::syntax::{Syntax, variables};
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
    fn patch(&self, edit: &Edit, effect: &Effect) -> Patch {
        let passing = Patch::passing(edit.apply(self.text), self.cost + edit.cost);
        match *effect {
            Effect::Helps { mended, failed, .. } => Patch { mended, failed, ..passing },
            _ => passing,
        }
    }
}

impl<'a> Search<'a> {
    /// A verified fix, if one is found.
    pub(super) fn run(&mut self, target: &Target) -> Result<Option<Patch>> {
        let language = self.language();
        let tests = self.verifier.tests;
        let Some(syntax) = &Syntax::parse(target.text, language) else { return Ok(None) };
        let slots = &slots(syntax);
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
            Ok(Some((TestSubset::new(server, language, tests, target.failing)?, schema)))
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
        let mut queue = ranking.queue(edits);
        let warnings = schema.iter().flat_map(|compilation| compilation.diagnostics());
        let mut screen = Screen {
            syntax,
            slots,
            subset,
            known_warnings: warnings.map(|warning| warning.kind.into()).collect(),
            servers: self.servers,
            threads: budgets::screening_threads(tests.threads),
            on_edit: self.on_edit,
        };
        self.work_through(target, &mut screen, &mut queue)
    }

    fn work_through<'s>(
        &mut self,
        target: &Target,
        screen: &mut Screen<'s>,
        queue: &mut Queue,
    ) -> Result<Option<Patch>>
    where
        'a: 's,
    {
        let mut pause = self.share_of_rest(target, budgets::SINGLE_EDIT_SHARE);
        let mut partial = Vec::new();
        while self.tries < target.last_try {
            for (edit, effect) in self.screen_for_pass(target, screen, queue, pause)? {
                let patch = target.patch(&edit, &effect);
                if let Effect::Helps { left, .. } = effect {
                    partial.push((patch, left));
                } else if let fix @ Some(_) = self.confirm(target, screen, queue, &edit, patch)? {
                    return Ok(fix);
                }
            }
            let is_exhausted = queue.batches.is_empty();
            if !is_exhausted && self.tries < pause {
                continue;
            }
            pause = target.last_try;
            partial.sort_by(|(one, _), (other, _)| one.merit().total_cmp(&other.merit()));
            if let Some((patch, left)) = partial.pop() {
                let last_try = self.share_of_rest(target, budgets::FURTHER_EDIT_SHARE);
                if let fix @ Some(_) = self.build_on(target, &patch, left, last_try)? {
                    return Ok(fix);
                }
            } else if is_exhausted {
                break;
            }
        }
        Ok(None)
    }

    /// The edits that have an effect, the likeliest first, up to the first that passes.
    fn screen_for_pass<'s>(
        &mut self,
        target: &Target,
        screen: &Screen<'s>,
        queue: &mut Queue,
        last_try: u64,
    ) -> Result<Vec<(Edit, Effect<'s>)>> {
        let until = Until { tries: last_try.saturating_sub(self.tries), first_pass: true };
        let mut found = self.screen(target, screen, queue, &until)?;
        let passing = found.iter().filter(|(_, effect)| matches!(effect, Effect::Passes));
        if let Some(least) = passing.map(|(edit, _)| edit.cost).reduce(f32::min) {
            // Edits that need a compilation of their own wait longer than their cost alone would have it.
            let mut likelier = queue.narrowed(|other| {
                (other.slots.is_empty() && other.edit.cost < least).then_some(0.0)
            });
            let until = Until { tries: budgets::GRACE, first_pass: true };
            found.extend(self.screen(target, screen, &mut likelier, &until)?);
        }
        found.sort_by(|(one, _), (other, _)| one.cost.total_cmp(&other.cost));
        Ok(found)
    }

    fn screen<'s>(
        &mut self,
        target: &Target,
        screen: &Screen<'s>,
        queue: &mut Queue,
        until: &Until,
    ) -> Result<Vec<(Edit, Effect<'s>)>> {
        let mut screened = Screened::default();
        let outcome = screen.run(queue, until, &mut screened);
        self.tries += screened.tries;
        if target.edits == 0 {
            self.patches
                .extend(screened.found.iter().map(|(edit, effect)| target.patch(edit, effect)));
        }
        outcome.map(|()| screened.found)
    }

    /// The fix that comes of an `edit` which has passed the screen, if any does.
    fn confirm<'s>(
        &mut self,
        target: &Target,
        screen: &mut Screen<'s>,
        queue: &Queue,
        edit: &Edit,
        patch: Patch,
    ) -> Result<Option<Patch>>
    where
        'a: 's,
    {
        self.tries += budgets::tries_a_verification(self.language());
        match self.verifier.verify(&patch.text, Some(self.servers))? {
            Verification::Passes => {
                in_time(self.find_alternatives(target, screen, queue, edit))?;
                return Ok(Some(patch));
            }
            Verification::Fails(test) if screen.subset.forgives_white_space => {
                return self.build_on(target, &patch, test, target.last_try);
            }
            Verification::Fails(test) => screen.subset.killers.insert(0, test),
            Verification::Unfit => {}
        }
        self.patches.retain(|known| known.text != patch.text);
        Ok(None)
    }

    /// A `fix` may only make up for a fault elsewhere. This tries the edits that involve its variables,
    /// whose lines are worth a look too if they pass.
    fn find_alternatives(
        &mut self,
        target: &Target,
        screen: &Screen,
        queue: &Queue,
        fix: &Edit,
    ) -> Result<()> {
        let variables = variables(screen.syntax);
        let variables_in = |edit: &Edit| -> BTreeSet<&str> {
            let texts = edit
                .changes
                .iter()
                .flat_map(|change| [&change.text, &target.text[change.range.clone()]]);
            let words = texts.flat_map(|text| {
                text.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
            });
            words
                .filter_map(|word| {
                    Some(variables.iter().find(|variable| variable.name == word)?.name)
                })
                .collect()
        };
        let own = variables_in(fix);
        if own.is_empty() || target.edits > 0 {
            return Ok(());
        }
        let mut related = queue.narrowed(|candidate| {
            let other = variables_in(&candidate.edit);
            let shared = own.intersection(&other).count() as f32 / own.union(&other).count() as f32;
            let mut changes = candidate.edit.changes.iter();
            let has_same_text = changes
                .any(|change| fix.changes.iter().any(|own| own.text.trim() == change.text.trim()));
            (shared > 0.0).then_some(3.0 * shared + if has_same_text { 3.0 } else { 0.0 })
        });
        let until =
            Until { tries: budgets::tries_for_alternatives(self.language()), first_pass: false };
        self.screen(target, screen, &mut related, &until).map(drop)
    }

    /// Searches for a further edit of `patch`, which still fails a test.
    pub(super) fn build_on(
        &mut self,
        target: &Target,
        patch: &Patch,
        failing: &Test,
        last_try: u64,
    ) -> Result<Option<Patch>> {
        let has_room = last_try >= self.tries + budgets::tries_a_second(self.language());
        if target.edits + 1 >= budgets::MOST_EDITS || !has_room {
            return Ok(None);
        }
        self.run(&Target {
            text: &patch.text,
            failing,
            hints: &[],
            edits: target.edits + 1,
            cost: patch.cost,
            last_try,
        })
    }

    /// The count of tries at which this `share` of the target's remaining ones is used up.
    fn share_of_rest(&self, target: &Target, share: f64) -> u64 {
        self.tries + (target.last_try.saturating_sub(self.tries) as f64 * share) as u64
    }

    fn language(&self) -> SourceLanguage {
        self.verifier.build.source().language
    }
}
