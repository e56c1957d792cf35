//! The course of a search: screens the edits, makes sure of the best, and builds on one that helps.

use std::collections::BTreeSet;
use std::io;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::edit::Edit;
use super::operators;
use super::panel::{Effect, Panel};
use super::rank::Ranking;
use super::schema::Schema;
use super::screen::{Screen, State};
use super::slots::slots;
use super::verify::{Ruling, Verifier};
use crate::exam::{Exam, Test, in_time};
use crate::host::{Host, Kit};
use crate::place::Place;
use crate::syntax::{Syntax, variables};
use crate::toolchain::diagnostics;

/// A fix has at most this many edits.
const MOST_EDITS: usize = 3;

/// After this share of its time, a search for one edit gives way to one that builds on a partial fix.
const FIRST_SHARE: f32 = 0.5;

/// That one gets this share of what is left.
const SECOND_SHARE: f32 = 0.6;

/// The time for finding other places, once there is a fix.
const AROUND_TIME: Duration = Duration::from_secs(2);

/// An edited source, and how well it does.
pub(super) struct Lead {
    pub(super) text: String,
    pub(super) cost: f32,
    /// How many of the failing tests it mends, and of how many. It passes if the two are equal.
    pub(super) mended: (usize, usize),
}

pub(super) struct Search<'a> {
    pub(super) kit: Arc<Kit>,
    pub(super) exam: &'a Exam<'a>,
    pub(super) verifier: &'a Verifier<'a>,
    pub(super) hosts: Vec<Host>,
    pub(super) on_try: &'a (dyn Fn() + Sync),
    /// The edits of the user's own source that had an effect and were not refuted.
    pub(super) leads: Vec<Lead>,
}

/// One source to search the edits of.
pub(super) struct Stage<'a> {
    pub(super) text: &'a str,
    pub(super) failing: &'a Test,
    pub(super) hints: &'a [Place],
    /// How many edits the text has had, and what they cost together.
    pub(super) edits: usize,
    pub(super) cost: f32,
    pub(super) until: Instant,
}

impl<'a> Search<'a> {
    /// A verified fix, if one is found.
    pub(super) fn run(&mut self, stage: &Stage) -> io::Result<Option<Lead>> {
        let Some(syntax) = &Syntax::parse(stage.text, self.kit.language()) else { return Ok(None) };
        let (slots, host) = (&slots(syntax), &mut self.hosts[0]);
        let schema = self
            .kit
            .takes_schemata()
            .then(|| host.load(&Schema::new(syntax, slots, &[]).text))
            .transpose()?;
        let schema = schema.filter(|compiled| compiled.program.is_some());
        if schema.is_none() && host.load(stage.text)?.program.is_none() {
            return Ok(None);
        }
        let panel = &Panel::new(host, self.exam, stage.failing)?;
        let expected = panel.failing.first().map_or("", |probe| &probe.test.expected);
        let mut edits =
            operators::edits(syntax, [expected, &panel.actual], &|| Instant::now() >= stage.until);
        // A fault in memory may not show in a host. Only larger arrays are then worth making sure of.
        edits.retain(|edit| !panel.failing.is_empty() || edit.declares);
        let ranking =
            Ranking { syntax, slots, panel, hints: stage.hints, has_schema: schema.is_some() };

        let state = Mutex::new(State {
            queue: ranking.queue(edits),
            found: Vec::new(),
            wants_all: false,
            until: stage.until,
        });
        let said = schema.iter().flat_map(|it| diagnostics(&it.said, &it.file_name));
        let known_warnings = said.map(|it| it.kind.into()).collect();
        let screen = Screen { syntax, slots, panel, known_warnings, on_try: self.on_try, state };
        self.follow(stage, &screen)
    }

    fn follow<'s>(&mut self, stage: &Stage, screen: &Screen<'s>) -> io::Result<Option<Lead>>
    where
        'a: 's,
    {
        let share = |share: f32| {
            Instant::now() + stage.until.saturating_duration_since(Instant::now()).mul_f32(share)
        };
        let (mut pause, mut partial) = (share(FIRST_SHARE), Vec::new());
        while Instant::now() < stage.until {
            for (edit, effect) in self.screen(stage, screen, pause)? {
                let lead = lead(stage, &edit, &effect);
                if let Effect::Helps { left, .. } = effect {
                    partial.push((lead, left));
                } else if let fix @ Some(_) = self.confirm(stage, screen, &edit, lead)? {
                    return Ok(fix);
                }
            }
            let is_exhausted = screen.state().queue.is_empty();
            if !is_exhausted && Instant::now() < pause {
                continue;
            }
            pause = stage.until;
            partial.sort_by(|(one, _), (other, _)| one.merit().total_cmp(&other.merit()));
            match partial.pop() {
                Some((lead, left)) => {
                    if let fix @ Some(_) = self.build_on(stage, &lead, left, share(SECOND_SHARE))? {
                        return Ok(fix);
                    }
                }
                None if is_exhausted => break,
                None => {}
            }
        }
        Ok(None)
    }

    /// The fix that comes of an `edit` which has passed the screen, if any does.
    fn confirm<'s>(
        &mut self,
        stage: &Stage,
        screen: &Screen<'s>,
        edit: &Edit,
        lead: Lead,
    ) -> io::Result<Option<Lead>>
    where
        'a: 's,
    {
        match self.verifier.rule(&lead.text, &mut self.hosts)? {
            Ruling::Passes => {
                return in_time(self.look_around(stage, screen, edit)).map(|()| Some(lead));
            }
            Ruling::Fails(test) if screen.panel.is_lenient => {
                return self.build_on(stage, &lead, test, stage.until);
            }
            Ruling::Fails(test) => screen.panel.remember(test),
            Ruling::Unfit => {}
        }
        self.leads.retain(|known| known.text != lead.text);
        Ok(None)
    }

    /// The edits that have an effect, the likeliest first.
    fn screen<'s>(
        &mut self,
        stage: &Stage,
        screen: &Screen<'s>,
        until: Instant,
    ) -> io::Result<Vec<(Edit, Effect<'s>)>> {
        screen.state().until = until;
        let work = |(): &mut (), host: &mut Host| screen.work(host);
        let worked =
            self.exam.threads.map_in_order(self.hosts.iter_mut(), || (), work, |done| done);
        let mut found = std::mem::take(&mut screen.state().found);
        found.sort_by(|(one, _), (other, _)| one.cost.total_cmp(&other.cost));

        let own = found.iter().filter(|_| stage.edits == 0);
        self.leads.extend(own.map(|(edit, effect)| lead(stage, edit, effect)));
        worked.map(|()| found)
    }

    /// A `fix` may only make up for a fault elsewhere. This tries the edits that involve its variables.
    fn look_around(&mut self, stage: &Stage, screen: &Screen, fix: &Edit) -> io::Result<()> {
        let variables = variables(screen.syntax);
        let words = |edit: &Edit| -> BTreeSet<&str> {
            let texts =
                edit.changes.iter().flat_map(|it| [&it.text, &stage.text[it.range.clone()]]);
            let words =
                texts.flat_map(|text| text.split(|it: char| !it.is_alphanumeric() && it != '_'));
            words
                .filter_map(|word| Some(variables.iter().find(|it| it.name == word)?.name))
                .collect()
        };
        let own = words(fix);
        if own.is_empty() || stage.edits > 0 {
            return Ok(());
        }
        let mut state = screen.state();
        state.wants_all = true;
        state.queue.narrow(|edit| {
            let other = words(edit);
            let shared = own.intersection(&other).count() as f32 / own.union(&other).count() as f32;
            let is_copy = edit
                .changes
                .iter()
                .any(|it| fix.changes.iter().any(|own| own.text.trim() == it.text.trim()));
            (shared > 0.0).then_some(3.0 * shared + if is_copy { 3.0 } else { 0.0 })
        });
        drop(state);
        self.screen(stage, screen, stage.until.min(Instant::now() + AROUND_TIME)).map(drop)
    }

    /// Searches for a further edit of `lead`, which still fails a test.
    pub(super) fn build_on(
        &mut self,
        stage: &Stage,
        lead: &Lead,
        failing: &Test,
        until: Instant,
    ) -> io::Result<Option<Lead>> {
        if stage.edits + 1 >= MOST_EDITS || until < Instant::now() + Duration::from_secs(1) {
            return Ok(None);
        }
        self.run(&Stage {
            text: &lead.text,
            failing,
            hints: &[],
            edits: stage.edits + 1,
            cost: lead.cost,
            until,
        })
    }
}

fn lead(stage: &Stage, edit: &Edit, effect: &Effect) -> Lead {
    let mended =
        if let Effect::Helps { mended, failed, .. } = *effect { (mended, failed) } else { (1, 1) };
    Lead { text: edit.apply(stage.text), cost: stage.cost + edit.cost, mended }
}

impl Lead {
    pub(super) fn share(&self) -> f32 {
        self.mended.0 as f32 / self.mended.1 as f32
    }

    /// How much it promises. A likely edit that mends a little less is worth as much.
    pub(super) fn merit(&self) -> f32 {
        self.share() - self.cost / 20.0
    }
}
