//! Gets the fullest trace that a program allows, and turns its slice into steps and places.

use quadrille::Control;

use super::difference::Difference;
use super::guess;
use super::instrument::instrumented;
use super::probes::{Probe, probes};
use super::slice::{self, Finding};
use super::trace::Trace;
use crate::backend::{Build, Flavour, Sandbox};
use crate::budgets::story as budgets;
use crate::error::Result;
use crate::place::{Confidence, Evidence, Place};
use crate::result::{Failure, Step};
use crate::run::{Ending, Limits, output_text};
use crate::syntax::{Syntax, Variable, variables};
use crate::test_set::TestSet;

/// Of the places that are known and only possible, so many stay ahead of the story's. Wrong spacing
/// is explained by the statement that printed it, so then none does.
const KEPT_AHEAD: usize = 1;

pub(crate) struct Story {
    /// In the order in which they happen.
    pub(crate) steps: Vec<Step>,
    own: Vec<Place>,
    rank: Rank,
}

/// Where a story's own places stand among those that are known otherwise.
enum Rank {
    First,
    Last,
    /// After the strong ones, and after so many more.
    AfterStrong(usize),
    /// It is only a guess, for when nothing else is known.
    LastResort,
}

impl Story {
    /// The best of its own places and the `known` ones, which the tools or the search for an edit have
    /// found. There is at least one.
    pub(crate) fn places(&self, known: &[Place]) -> Vec<Place> {
        Place::best(match self.rank {
            Rank::First => [&self.own, known].concat(),
            Rank::Last => [known, &self.own].concat(),
            Rank::AfterStrong(kept_ahead) => merged(known, kept_ahead, self.own.clone()),
            Rank::LastResort if known.is_empty() => merged(known, 0, self.own.clone()),
            Rank::LastResort => known.into(),
        })
    }
}

/// The story of `failure`.
pub(crate) fn story(
    build: &dyn Build,
    tests: &TestSet,
    failure: &Failure,
    control: &Control,
) -> Result<Story> {
    let source = build.source();
    let syntax = Syntax::parse(&source.text, source.language);
    let needs_input = tests.tests().iter().any(|test| test.answer != failure.shrunk.answer);
    if let Some(place) = guess::unfinished(source, syntax.as_ref(), failure, needs_input) {
        // A crash is what the verdict is about, so its line stays first.
        let has_crashed = matches!(failure.ending, Ending::Crashed(_));
        let rank = if has_crashed { Rank::Last } else { Rank::First };
        return Ok(Story { steps: Vec::new(), own: vec![place], rank });
    }

    let difference = Difference::of(failure);
    let mut findings = Vec::new();
    let mut own = Vec::new();
    if let Some(syntax) = &syntax {
        let variables = variables(syntax);
        own.extend(
            failure
                .mistakes
                .iter()
                .flat_map(|mistake| guess::of_mistake(*mistake, syntax, &variables)),
        );
        if let Sandbox::Ready(sandbox) = build.sandbox(&source.text, control)? {
            let tracer = Tracer {
                sandbox: &*sandbox,
                syntax,
                variables: &variables,
                failure,
                limits: tests.limits,
            };
            findings = tracer.findings(&difference)?;
        }
    }
    findings.sort_by_key(|finding| finding.rank);
    own.extend(findings.iter().map(|Finding { step, .. }| {
        Place::new(step.line, Confidence::Possible, step.what.clone())
    }));
    let mut rank = Rank::AfterStrong(if difference.is_in_spacing() { 0 } else { KEPT_AHEAD });
    if own.is_empty() {
        own.push(guess::last_resort(source, syntax.as_ref(), &difference));
        rank = Rank::LastResort;
    }
    findings.sort_by_key(|finding| finding.order);
    let steps = findings.into_iter().map(|finding| finding.step).collect();
    Ok(Story { steps, own, rank })
}

/// The story's places come after what a tool has seen or a passing edit has shown, and before most
/// weak signs.
fn merged(known: &[Place], kept_ahead: usize, own: Vec<Place>) -> Vec<Place> {
    let is_strong = |place: &Place| {
        place.confidence != Confidence::Possible
            || matches!(place.evidence, Evidence::Fault | Evidence::Accident)
    };
    let strong = known.iter().rposition(is_strong).map_or(0, |last| last + 1);
    let (ahead, behind) = known.split_at((strong + kept_ahead).min(known.len()));
    let own = own.into_iter().map(|place| place.with_evidence(Evidence::Story));
    ahead.iter().cloned().chain(own).chain(behind.iter().cloned()).collect()
}

struct Tracer<'a> {
    sandbox: &'a dyn Build,
    syntax: &'a Syntax,
    variables: &'a [Variable<'a>],
    failure: &'a Failure,
    limits: Limits,
}

impl Tracer<'_> {
    /// Tries all probes, and then only those of the output.
    fn findings(&self, difference: &Difference) -> Result<Vec<Finding>> {
        let mut probes = probes(self.syntax, self.variables);
        if let Some(findings) = self.slice(&probes, difference)? {
            return Ok(findings);
        }
        if self.failure.ending != Ending::Success {
            return Ok(Vec::new());
        }
        probes.retain(|probe| probe.is_output());
        Ok(self.slice(&probes, difference)?.unwrap_or_default())
    }

    /// There is none if the copy with these probes does not compile, or does not fail as the program does.
    fn slice(&self, probes: &[Probe], difference: &Difference) -> Result<Option<Vec<Finding>>> {
        let Self { syntax, failure, .. } = *self;
        let is_endless = !matches!(failure.ending, Ending::Success | Ending::Crashed(_));
        let last_event = if is_endless { budgets::endless_events(syntax.language) } else { 0 };
        let text = instrumented(syntax, probes, last_event);
        let compiled = self.sandbox.compile(&text, Flavour::Judge)?;
        let Some(program) = compiled.program else {
            return Ok(None);
        };
        let run = program.run_keeping_stderr(
            failure.input_bytes(),
            Limits { time: budgets::RUN, ..self.limits },
        )?;
        let trace = Trace::parse(&run.errors, probes, self.variables);
        let was_stopped = trace.events.last().is_some_and(|last| last.time == last_event);
        Ok(match (&failure.ending, &run.ending) {
            (Ending::Success, Ending::Success) if output_text(&run.output) == failure.actual => {
                Some(slice::wrong_output(&trace, &run.output, difference))
            }
            (Ending::Crashed(_), Ending::Crashed(_)) => Some(slice::crash(&trace)),
            (_, ending) if is_endless && (was_stopped || *ending != Ending::Success) => {
                Some(slice::endless(&trace))
            }
            _ => None,
        })
    }
}
