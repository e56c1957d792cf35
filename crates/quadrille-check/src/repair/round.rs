//! The search of one source: screens its edits, verifies the best, and builds on those that help.

use std::collections::BTreeSet;

use super::edit::Edit;
use super::partial::{Partial, best_first, combinations, pairs};
use super::patch::{Patch, Verified};
use super::queue::Queue;
use super::screen::{Screen, Screened, Until};
use super::search::{Search, Target};
use super::slots::slots;
use super::subset::Effect;
use super::verify::Verification;
use crate::budgets::repair as budgets;
use crate::error::{Result, in_time};
use crate::syntax::{Syntax, variables};
use crate::test::Test;

/// Edits with what they did in the screen, the cheapest first.
type Found<'s> = Vec<(Edit, Effect<'s>)>;

/// Returns from the function if a step has found a fix.
macro_rules! until_fixed {
    ($step:expr) => {
        if let fix @ Some(_) = $step? {
            return Ok(fix);
        }
    };
}

/// Searches the edits of `target` for a verified fix.
pub(super) fn run(search: &mut Search, target: &Target) -> Result<Option<Verified>> {
    let Some(syntax) = &Syntax::parse(target.text, search.language()) else { return Ok(None) };
    let slots = &slots(syntax);
    let Some((screen, queue)) = search.prepare(target, syntax, slots)? else { return Ok(None) };
    Round { search, target, screen, queue, partials: Vec::new() }.run()
}

/// Searches for a further edit of `patch`, which still fails a test.
pub(super) fn build_on(
    search: &mut Search,
    patch: &Patch,
    failing: &Test,
    last_try: u64,
) -> Result<Option<Verified>> {
    let Patch { ref text, edits, cost, .. } = *patch;
    let has_room = last_try >= search.tries + budgets::tries_a_second(search.language()) / 2;
    if edits >= search.most_edits() || !has_room || !search.visited.insert(text.clone()) {
        return Ok(None);
    }
    run(search, &Target { text, failing, hints: &[], edits, cost, last_try })
}

struct Round<'s, 'a> {
    search: &'s mut Search<'a>,
    target: &'s Target<'s>,
    screen: Screen<'s>,
    /// The single edits that are still to be tried.
    queue: Queue,
    /// The edits that help without mending everything.
    partials: Vec<Partial<'s>>,
}

impl<'s, 'a: 's> Round<'s, 'a> {
    fn run(&mut self) -> Result<Option<Verified>> {
        let is_first = self.target.edits == 0;
        // So many pairs can fit a suite by chance, unless further tests vet them.
        let mut to_pair = (is_first && self.search.verifier.can_vet())
            .then(|| self.queue.likeliest(budgets::PAIRED_EDITS));
        let mut pause = self.share_of_rest(budgets::SINGLE_EDIT_SHARE);
        if is_first {
            until_fixed!(self.try_singles(self.share_of_rest(budgets::EARLY_SHARE)));
            until_fixed!(self.look_ahead());
        } else {
            // A further fault is most often a usual one, and more may follow it.
            pause = pause.min(self.search.tries + budgets::tries_a_second(self.search.language()));
        }
        let beam = if is_first { budgets::FIRST_BEAM } else { budgets::LATER_BEAM };
        let mut built_on = 0;
        let mut combined = 0;
        while self.has_tries() {
            until_fixed!(self.try_singles(pause));
            pause = self.target.last_try;
            if self.partials.len() > combined {
                until_fixed!(self.combine());
            }
            let is_exhausted = self.queue.batches.is_empty();
            let best = self.best_partial(is_exhausted || !is_first).filter(|_| built_on < beam);
            let is_stuck =
                is_exhausted && (best.is_none() || built_on >= budgets::BEAM_BEFORE_PAIRS);
            if let Some(edits) = to_pair.take_if(|_| is_stuck) {
                until_fixed!(self.try_pairs(&edits));
            } else if let Some(best) = best {
                built_on += 1;
                // What gains the same most likely does the same, and would fail in the same way.
                self.partials.retain(|other| other.gain != best.gain);
                until_fixed!(self.build_on(&best, budgets::FURTHER_EDIT_SHARE));
            } else if is_exhausted {
                break;
            }
            combined = self.partials.len();
        }
        Ok(None)
    }

    /// Follows up a clear partial fix for a short while. On a slow machine the clock may end the search
    /// before its turn comes.
    fn look_ahead(&mut self) -> Result<Option<Verified>> {
        let is_needed = !self.queue.batches.is_empty();
        let Some(best) = self.best_partial(false).filter(|_| is_needed) else { return Ok(None) };
        let visited = self.search.visited.clone();
        let fix = self.build_on(&best, budgets::EARLY_SHARE);
        self.search.visited = visited;
        fix
    }

    /// The best partial fix that leaves room for another edit. It must be a clear one, unless `any` will do.
    fn best_partial(&mut self, any: bool) -> Option<Partial<'s>> {
        self.partials = best_first(std::mem::take(&mut self.partials));
        let is_worthwhile = |partial: &&Partial| {
            self.target.edits + partial.edits < self.search.most_edits()
                && (any || partial.is_clear())
        };
        self.partials.iter().find(is_worthwhile).cloned()
    }

    fn build_on(&mut self, partial: &Partial, share: f64) -> Result<Option<Verified>> {
        let patch = self.target.patch(&partial.edit, partial.edits, partial.gain);
        let last_try = self.share_of_rest(share);
        build_on(self.search, &patch, partial.left, last_try)
    }

    /// Tries the single edits, the likeliest first, until the search has had so many tries.
    fn try_singles(&mut self, last_try: u64) -> Result<Option<Verified>> {
        while self.search.tries < last_try && !self.queue.batches.is_empty() {
            let until = Until { tries: last_try - self.search.tries, first_pass: true };
            let mut found = self.screen_singles(None, &until)?;
            let passing = found.iter().filter(|(_, effect)| matches!(effect, Effect::Passes));
            if let Some(least) = passing.map(|(edit, _)| edit.cost).reduce(f32::min) {
                // Edits that need a compilation of their own wait longer than their cost alone would have it.
                let likelier = self.queue.narrowed(|other| {
                    (other.slots.is_empty() && other.edit.cost < least).then_some(0.0)
                });
                let until = Until { tries: budgets::GRACE, first_pass: true };
                found.extend(self.screen_singles(Some(likelier), &until)?);
            }
            for (edit, effect) in cheapest_first(found) {
                until_fixed!(self.follow(edit, 1, effect));
            }
        }
        Ok(None)
    }

    /// Tries together the edits that help on their own, and adds an edit for as long as that gains.
    fn combine(&mut self) -> Result<Option<Verified>> {
        let singles = self.partials.iter().filter(|partial| partial.edits == 1);
        let singles = best_first(singles.cloned().collect());
        let mut bases = singles.clone();
        for _ in self.target.edits + 1..self.search.most_edits() {
            let combinations = combinations(&bases, &singles);
            if combinations.is_empty() || !self.has_tries() {
                break;
            }
            let edits = combinations.iter().map(|each| each.edit.clone()).collect();
            let tries = budgets::tries_for_combinations(self.search.language());
            let last_try = self.target.last_try.min(self.search.tries + tries);
            let known = self.partials.len();
            for (edit, effect) in self.screen_joint(&mut self.screen.queue(edits), last_try)? {
                let tried = combinations.iter().find(|each| each.edit.changes == edit.changes);
                let tried = tried.expect("only these were screened");
                if effect.beats(tried.to_beat) {
                    until_fixed!(self.follow(tried.edit.clone(), tried.edits, effect));
                }
            }
            bases = best_first(self.partials.split_off(known));
            self.partials.extend(bases.iter().cloned());
        }
        Ok(None)
    }

    /// Tries every two of these `edits`, which need not help on their own.
    fn try_pairs(&mut self, edits: &[Edit]) -> Result<Option<Verified>> {
        let last_try = self.share_of_rest(budgets::PAIRS_SHARE);
        let mut joint = self.screen.queue(pairs(edits));
        let to_beat = self.partials.iter().map(|each| each.gain.progress).fold(0.0, f32::max);
        while self.search.tries < last_try && !joint.batches.is_empty() {
            for (edit, effect) in self.screen_joint(&mut joint, last_try)? {
                if effect.beats(to_beat) {
                    until_fixed!(self.follow(edit, 2, effect));
                }
            }
        }
        Ok(None)
    }

    /// Screens the round's own queue, or a `narrowed` copy of it.
    fn screen_singles(&mut self, mut narrowed: Option<Queue>, until: &Until) -> Result<Found<'s>> {
        let mut screened = Screened::default();
        let queue = narrowed.as_mut().unwrap_or(&mut self.queue);
        let outcome = self.screen.run(queue, until, &mut screened);
        self.search.tries += screened.tries;
        if self.target.edits == 0 {
            let patch = |(edit, effect): &(Edit, Effect)| self.target.patch(edit, 1, effect.gain());
            self.search.patches.extend(screened.found.iter().map(patch));
        }
        outcome.map(|()| screened.found)
    }

    /// Screens joint edits up to the first that passes.
    fn screen_joint(&mut self, joint: &mut Queue, last_try: u64) -> Result<Found<'s>> {
        let mut screened = Screened::default();
        let until = Until { tries: last_try - self.search.tries, first_pass: true };
        self.screen.run(joint, &until, &mut screened)?;
        self.search.tries += screened.tries;
        Ok(cheapest_first(screened.found))
    }

    /// The fix that comes of an `edit`, which stands for so many `edits` and has had an `effect` in the
    /// screen. One that only helps goes to the partial fixes.
    fn follow(&mut self, edit: Edit, edits: usize, effect: Effect<'s>) -> Result<Option<Verified>> {
        let Search { verifier, servers, .. } = *self.search;
        let patch = self.target.patch(&edit, edits, effect.gain());
        if let Effect::Helps { gain, left } = effect {
            let is_tolerable = gain.only_fits_suite && verifier.tolerates_differences();
            if !is_tolerable || self.search.fallback.is_some() || !self.has_tries() {
                self.partials.push(Partial { edit, edits, gain, left });
                return Ok(None);
            }
        }
        self.search.tries += budgets::tries_a_verification(self.search.language());
        match verifier.verify(&patch.text, Some(servers))? {
            Verification::Passes(tests) => {
                in_time(self.find_alternatives(&edit))?;
                return Ok(Some(Verified { patch, tests }));
            }
            Verification::Differs(tests, left) => {
                let gain = self.search.note_difference(Verified { patch, tests });
                self.partials.push(Partial { edit, edits, gain, left });
                return Ok(None);
            }
            Verification::Fails(test) if self.screen.subset.forgives_white_space => {
                return build_on(self.search, &patch, test, self.target.last_try);
            }
            // The screen has run this test, so a fault in memory must have stayed hidden there.
            Verification::Fails(test)
                if std::ptr::eq(test, self.target.failing)
                    && !self.screen.subset.failing.is_empty()
                    && !std::mem::replace(&mut self.search.has_met_hidden_fault, true) =>
            {
                let last_try = self.share_of_rest(budgets::FURTHER_EDIT_SHARE);
                return build_on(self.search, &patch, test, last_try);
            }
            Verification::Fails(test) => self.screen.subset.killers.insert(0, test),
            Verification::Unfit => {}
        }
        self.search.patches.retain(|known| known.text != patch.text);
        Ok(None)
    }

    /// A `fix` may only make up for a fault elsewhere. This tries the edits that involve its variables,
    /// whose lines are worth a look too if they pass.
    fn find_alternatives(&mut self, fix: &Edit) -> Result<()> {
        let target = self.target;
        let variables = variables(self.screen.syntax);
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
        let related = self.queue.narrowed(|candidate| {
            let other = variables_in(&candidate.edit);
            let shared = own.intersection(&other).count() as f32 / own.union(&other).count() as f32;
            let mut changes = candidate.edit.changes.iter();
            let has_same_text = changes
                .any(|change| fix.changes.iter().any(|own| own.text.trim() == change.text.trim()));
            (shared > 0.0).then_some(3.0 * shared + if has_same_text { 3.0 } else { 0.0 })
        });
        let until = Until {
            tries: budgets::tries_for_alternatives(self.search.language()),
            first_pass: false,
        };
        self.screen_singles(Some(related), &until).map(drop)
    }

    fn has_tries(&self) -> bool {
        self.search.tries < self.target.last_try
    }

    /// The count of tries at which this `share` of the target's remaining ones is used up.
    fn share_of_rest(&self, share: f64) -> u64 {
        let tries = self.search.tries;
        tries + (self.target.last_try.saturating_sub(tries) as f64 * share) as u64
    }
}

fn cheapest_first(mut found: Found) -> Found {
    found.sort_by(|(one, _), (other, _)| one.cost.total_cmp(&other.cost));
    found
}
