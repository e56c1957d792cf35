//! The course of a search: screens the edits, verifies the best, and builds on those that help.

use std::collections::{BTreeSet, HashSet};

use quadrille::Control;

use super::edit::Edit;
use super::operators;
use super::partial::{Partial, best_first, combinations, pairs};
use super::patch::{Gain, Patch, Verified};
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

/// While single edits of the user's source are left, only a partial fix that mends several tests, or
/// that makes this much progress, is worth their tries.
const CLEAR_PROGRESS: f32 = 0.4;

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
    fn patch(&self, edit: &Edit, edits: usize, gain: Gain) -> Patch {
        let text = edit.apply(self.text);
        Patch { text, edits: self.edits + edits, cost: self.cost + edit.cost, gain }
    }
}

impl<'a> Search<'a> {
    /// A verified fix, if one is found.
    pub(super) fn run(&mut self, target: &Target) -> Result<Option<Verified>> {
        let language = self.language();
        let Verifier { tests, derived, .. } = *self.verifier;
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
        let mut queue = ranking.queue(edits);
        let warnings = schema.iter().flat_map(|compilation| compilation.diagnostics());
        let mut screen = Screen {
            syntax,
            slots,
            has_schema,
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
    ) -> Result<Option<Verified>>
    where
        'a: 's,
    {
        let mut pause = self.share_of_rest(target, budgets::SINGLE_EDIT_SHARE);
        let mut beam = budgets::FIRST_BEAM;
        if target.edits > 0 {
            // A further fault is most often a usual one, and more may follow it.
            pause = pause.min(self.tries + budgets::tries_a_second(self.language()));
            beam = budgets::LATER_BEAM;
        }
        let mut partials = Vec::new();
        let mut combined = 0;
        // So many pairs can fit a suite by chance, unless further tests vet them.
        let mut to_pair = (target.edits == 0 && self.verifier.can_vet())
            .then(|| queue.likeliest(budgets::PAIRED_EDITS));
        while self.tries < target.last_try {
            for (edit, effect) in self.screen_for_pass(target, screen, queue, pause)? {
                let found = (edit, 1, effect);
                if let fix @ Some(_) = self.follow(target, screen, queue, found, &mut partials)? {
                    return Ok(fix);
                }
            }
            let is_exhausted = queue.batches.is_empty();
            if !is_exhausted && self.tries < pause {
                continue;
            }
            if partials.len() > combined
                && let fix @ Some(_) = self.combine(target, screen, queue, &mut partials)?
            {
                return Ok(fix);
            }
            partials = best_first(partials);
            let is_worthwhile = |partial: &Partial| {
                let is_clear = partial.gain.mended > 1 || partial.gain.progress >= CLEAR_PROGRESS;
                target.edits + partial.edits < self.most_edits()
                    && (is_exhausted || target.edits > 0 || is_clear)
            };
            let best = partials.iter().position(is_worthwhile).filter(|_| beam > 0);
            let is_stuck = is_exhausted
                && (best.is_none() || beam + budgets::BEAM_BEFORE_PAIRS <= budgets::FIRST_BEAM);
            if let Some(edits) = to_pair.take_if(|_| is_stuck) {
                let pairs = pairs(&edits);
                if let fix @ Some(_) =
                    self.try_pairs(target, screen, queue, pairs, &mut partials)?
                {
                    return Ok(fix);
                }
            } else if let Some(best) = best {
                beam -= 1;
                let Partial { edit, edits, gain, left } = partials.remove(best);
                // What gains the same most likely does the same, and would fail in the same way.
                partials.retain(|other| other.gain != gain);
                let last_try = self.share_of_rest(target, budgets::FURTHER_EDIT_SHARE);
                let patch = target.patch(&edit, edits, gain);
                if let fix @ Some(_) = self.build_on(&patch, left, last_try)? {
                    return Ok(fix);
                }
            } else if is_exhausted {
                break;
            }
            combined = partials.len();
            pause = target.last_try;
        }
        Ok(None)
    }

    /// Tries `pairs` of edits that need not help on their own, the cheapest first.
    fn try_pairs<'s>(
        &mut self,
        target: &Target,
        screen: &mut Screen<'s>,
        queue: &Queue,
        pairs: Vec<Edit>,
        partials: &mut Vec<Partial<'s>>,
    ) -> Result<Option<Verified>>
    where
        'a: 's,
    {
        let last_try = self.share_of_rest(target, budgets::PAIRS_SHARE);
        let mut joint = screen.queue(pairs);
        let to_beat = partials.iter().map(|each| each.gain.progress).fold(0.0, f32::max);
        while self.tries < last_try && !joint.batches.is_empty() {
            for (edit, effect) in self.screen_joint(screen, &mut joint, last_try - self.tries)? {
                if effect.gain().progress > to_beat
                    && let fix @ Some(_) =
                        self.follow(target, screen, queue, (edit, 2, effect), partials)?
                {
                    return Ok(fix);
                }
            }
        }
        Ok(None)
    }

    /// The joint edits that have an effect, the cheapest first, up to the first that passes.
    fn screen_joint<'s>(
        &mut self,
        screen: &Screen<'s>,
        joint: &mut Queue,
        tries: u64,
    ) -> Result<Vec<(Edit, Effect<'s>)>> {
        let mut screened = Screened::default();
        screen.run(joint, &Until { tries, first_pass: true }, &mut screened)?;
        self.tries += screened.tries;
        screened.found.sort_by(|(one, _), (other, _)| one.cost.total_cmp(&other.cost));
        Ok(screened.found)
    }

    /// Tries together the edits that help on their own, and adds an edit for as long as that gains.
    fn combine<'s>(
        &mut self,
        target: &Target,
        screen: &mut Screen<'s>,
        queue: &Queue,
        partials: &mut Vec<Partial<'s>>,
    ) -> Result<Option<Verified>>
    where
        'a: 's,
    {
        let singles =
            best_first(partials.iter().filter(|partial| partial.edits == 1).cloned().collect());
        let mut bases = singles.clone();
        for _ in target.edits + 1..self.most_edits() {
            let combinations = combinations(&bases, &singles);
            if combinations.is_empty() || self.tries >= target.last_try {
                break;
            }
            let mut joint =
                screen.queue(combinations.iter().map(|each| each.edit.clone()).collect());
            let tries = budgets::tries_for_combinations(self.language());
            let tries = tries.min(target.last_try - self.tries);
            let mut better = Vec::new();
            for (edit, effect) in self.screen_joint(screen, &mut joint, tries)? {
                let tried = combinations.iter().find(|each| each.edit.changes == edit.changes);
                let tried = tried.expect("only these were screened");
                if matches!(effect, Effect::Helps { gain, .. } if gain.progress <= tried.to_beat) {
                    continue;
                }
                let found = (tried.edit.clone(), tried.edits, effect);
                if let fix @ Some(_) = self.follow(target, screen, queue, found, &mut better)? {
                    return Ok(fix);
                }
            }
            bases = best_first(better);
            partials.extend(bases.iter().cloned());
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
            self.patches.extend(
                screened.found.iter().map(|(edit, effect)| target.patch(edit, 1, effect.gain())),
            );
        }
        outcome.map(|()| screened.found)
    }

    /// The fix that comes of an edit, which stands for so many edits and has had an effect in the screen.
    /// One that only helps goes to the `partials`.
    fn follow<'s>(
        &mut self,
        target: &Target,
        screen: &mut Screen<'s>,
        queue: &Queue,
        (edit, edits, effect): (Edit, usize, Effect<'s>),
        partials: &mut Vec<Partial<'s>>,
    ) -> Result<Option<Verified>>
    where
        'a: 's,
    {
        let patch = target.patch(&edit, edits, effect.gain());
        if let Effect::Helps { gain, left } = effect {
            let is_tolerable = gain.only_fits_suite && self.verifier.tolerates_differences();
            if !is_tolerable || self.fallback.is_some() || self.tries >= target.last_try {
                partials.push(Partial { edit, edits, gain, left });
                return Ok(None);
            }
        }
        self.tries += budgets::tries_a_verification(self.language());
        match self.verifier.verify(&patch.text, Some(self.servers))? {
            Verification::Passes(tests) => {
                in_time(self.find_alternatives(target, screen, queue, &edit))?;
                return Ok(Some(Verified { patch, tests }));
            }
            Verification::Differs(tests, left) => {
                let gain = self.note_difference(Verified { patch, tests });
                partials.push(Partial { edit, edits, gain, left });
                return Ok(None);
            }
            Verification::Fails(test) if screen.subset.forgives_white_space => {
                return self.build_on(&patch, test, target.last_try);
            }
            // The screen has run this test, so a fault in memory must have stayed hidden there.
            Verification::Fails(test)
                if std::ptr::eq(test, target.failing)
                    && !screen.subset.failing.is_empty()
                    && !std::mem::replace(&mut self.has_met_hidden_fault, true) =>
            {
                let last_try = self.share_of_rest(target, budgets::FURTHER_EDIT_SHARE);
                return self.build_on(&patch, test, last_try);
            }
            Verification::Fails(test) => screen.subset.killers.insert(0, test),
            Verification::Unfit => {}
        }
        self.patches.retain(|known| known.text != patch.text);
        Ok(None)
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
        patch: &Patch,
        failing: &Test,
        last_try: u64,
    ) -> Result<Option<Verified>> {
        let has_room = last_try >= self.tries + budgets::tries_a_second(self.language()) / 2;
        if patch.edits >= self.most_edits() || !has_room || !self.visited.insert(patch.text.clone())
        {
            return Ok(None);
        }
        self.run(&Target {
            text: &patch.text,
            failing,
            hints: &[],
            edits: patch.edits,
            cost: patch.cost,
            last_try,
        })
    }

    /// The count of tries at which this `share` of the target's remaining ones is used up.
    fn share_of_rest(&self, target: &Target, share: f64) -> u64 {
        self.tries + (target.last_try.saturating_sub(self.tries) as f64 * share) as u64
    }

    fn most_edits(&self) -> usize {
        if self.verifier.can_vet() { budgets::MOST_EDITS } else { budgets::MOST_UNVETTED_EDITS }
    }

    fn language(&self) -> SourceLanguage {
        self.verifier.build.source().language
    }
}
