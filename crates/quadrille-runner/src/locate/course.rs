//! Which tools are asked about a program, by how it has fared.

use std::io;
use std::ops::Range;
use std::time::Duration;

use quadrille::judge::{Ending, Verdict};
use quadrille::message;
use quadrille::message::Message;

use super::accident::Accident;
use super::sanitizer::Sanitized;
use super::{accidents, compiler, extra_output, infinite_loop, portability_lints, trace};
use crate::exam::{Exam, Test, in_time};
use crate::host::StandIn;
use crate::place::{Confidence, Place};
use crate::syntax::Syntax;
use crate::toolchain::Build;

/// The time for running an accepted program under the sanitizers.
const AUDIT_BUDGET: Duration = Duration::from_secs(3);

/// A program that does not end is stopped after this long, to see where it is.
const SPIN_TIME: Duration = Duration::from_millis(300);

/// The time that a wrong program has under the sanitizers, and for its trace.
const TRACE_TIME: Duration = Duration::from_secs(3);

/// What the tools say of a program.
#[derive(Default)]
pub struct Findings {
    /// The places that they point at.
    pub places: Vec<Place>,
    /// What is not right, whatever the verdict.
    pub warnings: Vec<Message>,
    /// The build with sanitizers, if they found a fault in memory.
    pub sanitized: Option<Sanitized>,
    /// Changes that together undo the accidents among the places.
    pub(crate) mends: Vec<(Range<usize>, String)>,
}

impl Findings {
    fn of(syntax: Option<&Syntax>) -> Self {
        Self {
            warnings: syntax.map(portability_lints::warnings).unwrap_or_default(),
            ..Self::default()
        }
    }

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

    /// The build with sanitizers. Where there should be one and is none, a warning says so.
    fn sanitize(&mut self, build: &Build) -> io::Result<Option<Sanitized>> {
        if !build.workshop.source.language.is_c_or_cpp() {
            return Ok(None);
        }
        let sanitized = Sanitized::new(&build.workshop, &build.file)?;
        self.warnings.extend(sanitized.is_none().then(|| message!("locate-no-sanitizer")));
        Ok(sanitized)
    }
}

fn syntax_of(build: &Build) -> Option<Syntax> {
    Syntax::parse(&build.workshop.source.text, build.workshop.source.language)
}

/// For a source that does not compile.
pub fn rejected(build: &Build) -> Findings {
    let syntax = syntax_of(build);
    let mut findings = Findings::of(syntax.as_ref());
    let errors =
        Vec::from_iter(build.diagnostics().iter().filter(|it| it.is_error).map(|it| it.line));
    findings.add(syntax.iter().flat_map(|syntax| accidents::before_running(syntax, &errors)));
    // What follows an accident is only its consequence.
    let is_first = |error: &Place| findings.places.iter().all(|place| error.line < place.line);
    findings.places.extend(compiler::error(build).filter(is_first));
    findings
}

/// For a program that passes. Only a fault in memory gives it a place, and that is looked for only
/// with an `exam`.
///
/// # Errors
/// If the tools fail, or work should end.
pub fn accepted(build: &Build, exam: Option<&Exam>) -> io::Result<Findings> {
    let syntax = syntax_of(build);
    let mut findings = Findings::of(syntax.as_ref());
    let warnings = compiler::warnings(build);
    if let Some(exam) = exam
        && let Some(sanitized) = findings.sanitize(build)?
    {
        let sanitized = sanitized.on(&build.workshop.runner.within(AUDIT_BUDGET));
        let audit = |test: &Test| {
            let report = sanitized.report(&test.input, AUDIT_BUDGET, exam.limits)?;
            let is_in_memory = report.fault.as_ref().is_some_and(|fault| fault.is_in_memory);
            let is_changed = (exam.verdict)(test, &report.run) == Verdict::WrongAnswer;
            Ok((is_in_memory || is_changed).then_some(report))
        };
        if let Some(report) = in_time(exam.find(exam.tests.iter(), audit))? {
            findings.places = report.places(syntax.as_ref());
            if report.fault.is_none() {
                let unset = warnings.iter().filter(|(_, kind)| kind.ends_with("uninitialized"));
                findings.places.extend(unset.map(|(place, _)| place.clone()));
                findings.warnings.push(message!("locate-depends-on-garbage"));
            }
            findings.sanitized = Some(sanitized.on(&build.workshop.runner));
        }
    }
    let is_undefined =
        |kind: &str| ["uninitialized", "return-type", "array-bounds"].contains(&kind);
    let undefined =
        warnings.into_iter().filter(|(_, kind)| is_undefined(kind)).map(|(place, _)| place);
    let risks = Place::best(findings.places.iter().take(1).cloned().chain(undefined).collect());
    let risks =
        risks.into_iter().map(|it| message!("locate-passes-but", line = it.line, why = it.why));
    findings.warnings.extend(risks);
    Ok(findings)
}

/// For a program that came to this `ending` on a `failing` test, and printed `actual`.
///
/// # Errors
/// If the tools fail, or work should end.
pub fn failed(
    build: &Build,
    exam: &Exam,
    failing: &Test,
    actual: &str,
    ending: &Ending,
) -> io::Result<Findings> {
    let syntax = syntax_of(build);
    let mut findings = Findings::of(syntax.as_ref());
    findings.add(syntax.iter().flat_map(accidents::in_running));
    findings
        .add(syntax.iter().flat_map(|syntax| extra_output::find(syntax, exam, failing, actual)));

    let (workshop, input) = (&build.workshop, &failing.input);
    let is_endless = !matches!(ending, Ending::Success | Ending::Crashed(_));
    let mut stack = Vec::new();
    if let Some(sanitized) = findings.sanitize(build)? {
        let report = sanitized.report(
            input,
            if is_endless { SPIN_TIME } else { TRACE_TIME },
            exam.limits,
        )?;
        findings.places.extend(report.places(syntax.as_ref()));
        findings.places.extend(report.overflow.clone());
        findings.sanitized =
            report.fault.as_ref().is_some_and(|it| it.is_in_memory).then_some(sanitized);
        stack = if report.fault.is_none() { report.stack } else { stack };
    } else if is_endless && let Some(stand_in) = StandIn::of(build)? {
        stack =
            stand_in.outcome(input, SPIN_TIME)?.map(|outcome| outcome.numbers).unwrap_or_default();
    } else if let (Ending::Crashed(_), Some(program)) = (ending, &build.compiled.program) {
        let said = workshop.runner.execute(program, input, exam.limits)?.complaint();
        findings.places.extend(trace::crash(
            &said,
            &build.compiled.file_name,
            workshop.source.language,
        ));
    }
    findings.places.extend(
        syntax.iter().filter(|_| is_endless).flat_map(|it| infinite_loop::find(it, &stack)),
    );
    findings.places.extend(compiler::warnings(build).into_iter().map(|(place, _)| place));
    // Where an accident is the cause, all else is only its consequence.
    if !findings.mends.is_empty() {
        findings.places.retain(|place| place.confidence != Confidence::Possible);
    }
    Ok(findings)
}
