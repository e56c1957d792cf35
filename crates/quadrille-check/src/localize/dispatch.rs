//! Chooses the tools to ask about a program, by how it has fared.

use std::ops::Range;

use quadrille::judge::Verdict;
use quadrille::message;
use quadrille::message::Message;

use super::accident::Accident;
use super::sanitizer::Sanitized;
use super::{accidents, compiler, extra_output, infinite_loop, trace};
use crate::backend::Build;
use crate::budgets::localize as budgets;
use crate::error::Result;
use crate::place::{Confidence, Place};
use crate::result::Failure;
use crate::run::{Ending, Limits};
use crate::syntax::Syntax;
use crate::test::Test;
use crate::test_set::TestSet;
use crate::verdict::WarmRuns;

/// What the tools say of a program.
#[derive(Default)]
pub(crate) struct Findings {
    /// The places that they point at.
    pub(crate) places: Vec<Place>,
    /// What is not right, whatever the verdict.
    pub(crate) warnings: Vec<Message>,
    /// The build with sanitizers, if they found a fault in memory.
    pub(crate) sanitized: Option<Sanitized>,
    /// Changes that together undo the accidents among the places.
    pub(crate) mends: Vec<(Range<usize>, String)>,
}

impl Findings {
    fn add(&mut self, accidents: impl IntoIterator<Item = Accident>) {
        let mut repeats = Vec::new();
        for Accident { place, mend } in accidents {
            // There is room for only a few places, so each kind gets one first.
            let is_repeat = self.places.iter().any(|known| known.why == place.why);
            if is_repeat { &mut repeats } else { &mut self.places }.push(place);
            self.mends.extend(mend);
        }
        self.places.append(&mut repeats);
    }

    /// The build with sanitizers. Where the compiler lacks them, a warning says so.
    fn sanitize(&mut self, build: &dyn Build) -> Result<Option<Sanitized>> {
        if !build.source().language.is_c_or_cpp() {
            return Ok(None);
        }
        let sanitized = Sanitized::new(build, &build.source().text)?;
        self.warnings.extend(match &sanitized {
            Some(it) => it.checks_only_indices.then(|| message!("locate-only-indices")),
            None => Some(message!("locate-no-sanitizer")),
        });
        Ok(sanitized)
    }
}

fn syntax_of(build: &dyn Build) -> Option<Syntax> {
    Syntax::parse(&build.source().text, build.source().language)
}

/// For a source that does not compile.
pub(crate) fn rejected(build: &dyn Build) -> Findings {
    let syntax = syntax_of(build);
    let mut findings = Findings::default();
    let errors = compiler::error_lines(build.compilation());
    findings.add(syntax.iter().flat_map(|syntax| accidents::before_running(syntax, &errors)));
    // An error after an accident is only its consequence.
    let is_first = |error: &Place| findings.places.iter().all(|place| error.line < place.line);
    findings.places.extend(
        super::compile_error::first_places(build).into_iter().filter(is_first).collect::<Vec<_>>(),
    );
    findings
}

/// For a program that passes. Only a fault in memory gives it a place, and that is looked for only if
/// there are `tests`.
pub(crate) fn accepted(build: &dyn Build, tests: Option<&TestSet>) -> Result<Findings> {
    let syntax = syntax_of(build);
    let mut findings = Findings::default();
    findings.warnings.extend(syntax.iter().flat_map(accidents::only_on_windows));
    let warnings = compiler::warnings(build.compilation());
    if let Some(tests) = tests
        && let Some(sanitized) = findings.sanitize(build)?
    {
        let audit = |test: &Test| {
            let report =
                sanitized.report(&test.input, Limits { time: budgets::AUDIT, ..tests.limits })?;
            let is_in_memory = report.fault.as_ref().is_some_and(|fault| fault.is_in_memory);
            // This build fills new variables with garbage, so another answer shows that one is read unset.
            let is_changed = tests.verdict(test, &report.run) == Verdict::WrongAnswer;
            let time = report.run.time;
            Ok(((is_in_memory || is_changed).then_some(report), time))
        };
        if let Some(report) = tests.find(tests.tests().iter(), budgets::AUDIT, audit)? {
            findings.places = report.places(syntax.as_ref());
            if report.fault.is_none() {
                let unset = warnings.iter().filter(|(_, kind)| kind.ends_with("uninitialized"));
                findings.places.extend(unset.map(|(place, _)| place.clone()));
                findings.warnings.push(message!("locate-depends-on-garbage"));
            }
            findings.sanitized = Some(sanitized);
        }
    }
    let is_undefined =
        |kind: &str| ["uninitialized", "return-type", "array-bounds"].contains(&kind);
    let undefined =
        warnings.into_iter().filter(|(_, kind)| is_undefined(kind)).map(|(place, _)| place);
    for risk in Place::best(findings.places.iter().take(1).cloned().chain(undefined).collect()) {
        findings.warnings.push(message!("locate-passes-but", line = risk.line, why = risk.why));
    }
    Ok(findings)
}

/// For a program that compiles and fails.
pub(crate) fn failed(build: &dyn Build, tests: &TestSet, failure: &Failure) -> Result<Findings> {
    let syntax = syntax_of(build);
    let mut findings = Findings::default();
    if let Some(syntax) = &syntax {
        findings.warnings.extend(accidents::only_on_windows(syntax));
        findings.add(accidents::in_running(syntax));
        findings.add(extra_output::find(syntax, tests, &failure.shrunk, &failure.actual));
    }

    let input = failure.input_bytes();
    let compilation = build.compilation();
    let is_endless = !matches!(failure.ending, Ending::Success | Ending::Crashed(_));
    let mut stack = Vec::new();
    if let Some(sanitized) = findings.sanitize(build)? {
        let time = if is_endless { budgets::ENDLESS_RUN } else { budgets::SANITIZED_RUN };
        let report = sanitized.report(input, Limits { time, ..tests.limits })?;
        findings.places.extend(report.places(syntax.as_ref()));
        findings.places.extend(report.overflow);
        match report.fault {
            Some(fault) => findings.sanitized = fault.is_in_memory.then_some(sanitized),
            None => stack = report.stack,
        }
    } else if is_endless && let Some(warm) = WarmRuns::of(build)? {
        let observation = warm.run(input, budgets::ENDLESS_RUN)?;
        stack = observation.map(|observation| observation.locations).unwrap_or_default();
    } else if let (Ending::Crashed(_), Some(program)) = (&failure.ending, &compilation.program) {
        let stderr = program.run(input, tests.limits)?.stderr();
        findings.places.extend(trace::crash(
            &stderr,
            &compilation.file_name,
            build.source().language,
        ));
    }
    if let Some(syntax) = syntax.as_ref().filter(|_| is_endless) {
        findings.places.extend(infinite_loop::find(syntax, &stack));
    }
    findings.places.extend(compiler::warnings(compilation).into_iter().map(|(place, _)| place));
    // Where an accident is the cause, the weaker signs are only its consequences.
    if !findings.mends.is_empty() {
        findings.places.retain(|place| place.confidence != Confidence::Possible);
    }
    Ok(findings)
}
