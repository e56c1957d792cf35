//! Starts a search, and turns what it found into places and a diff.

use std::collections::HashSet;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use quadrille::message::Message;
use quadrille::{Control, Progress, message};

use super::diff;
use super::edit::{Change, Edit};
use super::patch::{Gain, Patch, Verified};
use super::round;
use super::search::{Search, Target};
use super::servers::Servers;
use super::verify::{Verification, Verifier, is_vetted};
use crate::backend::{Build, Sandbox};
use crate::budgets::repair as budgets;
use crate::error::{Result, in_time};
use crate::localize::Findings;
use crate::place::{Confidence, Evidence, Place};
use crate::result::Fix;
use crate::source::{Source, SourceLanguage};
use crate::test::Test;
use crate::test_set::TestSet;

/// A fix that costs more is odd enough to be a way around the fault.
const MOST_SURE_COST: f32 = 8.0;

/// An edit that mends less than this share of the failing tests says too little about its line.
const LEAST_SHARE: f32 = 0.5;

/// The lines of at most so many patches are considered as places.
const MOST_PATCHES: usize = 40;

/// What a search starts from.
pub(crate) struct Request<'a> {
    /// The wrong program.
    pub(crate) build: &'a dyn Build,
    pub(crate) tests: &'a TestSet<'a>,
    /// The smallest test that it is known to fail, if it compiles.
    pub(crate) failing: Option<&'a Test>,
    /// Makes more tests, which a fix must pass too and which play no part in finding it.
    pub(crate) fresh: &'a dyn Fn() -> &'a [Test],
    /// Makes tests from the given ones. They may lie outside the statement.
    pub(crate) derived: &'a dyn Fn() -> &'a [Test],
    /// Finds right programs for the same problem, whose code may suggest edits.
    pub(crate) donors: &'a dyn Fn() -> Vec<Source>,
    /// What the tools have said.
    pub(crate) findings: &'a Findings,
    /// It sets the number of tries, and is the outer limit by the clock.
    pub(crate) time: Duration,
    pub(crate) control: &'a Control,
}

/// What is known after a search.
pub(crate) struct Repair {
    /// The places to look at, the tools' among them, the best first.
    pub(crate) places: Vec<Place>,
    pub(crate) fix: Option<Fix>,
    /// Why there was no search, if edited programs could not be kept from the user's files.
    pub(crate) warning: Option<Message>,
}

/// What a search has come to. It keeps its value if the time runs out.
#[derive(Default)]
struct Outcome {
    fix: Option<Verified>,
    patches: Vec<Patch>,
    warning: Option<Message>,
}

/// Searches for a fix. The user's file is not touched.
pub(crate) fn repair(request: &Request) -> Result<Repair> {
    let source = request.build.source();
    let is_wanted = !request.time.is_zero() && source.language != SourceLanguage::Rust;
    let mut outcome = Outcome::default();
    if is_wanted {
        in_time(search(request, &mut outcome))?;
    }
    let Outcome { fix, mut patches, warning } = outcome;
    patches.sort_by(|one, other| other.merit().total_cmp(&one.merit()));
    let mut found = request.findings.places.clone();
    let places = match &fix {
        Some(fix) => places_with_fix(source, &found, fix, &patches),
        None => {
            // The search has tried the lines of slight warnings early, and would have said if that helped.
            if is_wanted && warning.is_none() {
                found.retain(|place| {
                    (place.evidence, place.confidence)
                        != (Evidence::CompilerWarning, Confidence::Possible)
                });
            }
            [places_that_help(source, &patches), found].concat()
        }
    };
    let fix = fix.map(|fix| Fix {
        diff: diff::unified(source, &fix.patch.text),
        source: fix.patch.text,
        tests: fix.tests,
    });
    Ok(Repair { places: Place::best(places), fix, warning })
}

fn search(request: &Request, outcome: &mut Outcome) -> Result<()> {
    let &Request { build, tests, failing, findings, time, .. } = request;
    let text = &build.source().text;
    let changes = findings.mends.iter().cloned().map(|(range, text)| Change { range, text });
    let without_accidents = Edit::new(0.0, changes.collect()).map(|edit| Patch {
        text: edit.apply(text),
        edits: 1,
        cost: 0.0,
        gain: Gain::WHOLE,
    });
    // A source that does not compile is tried only with its accidents undone.
    let start = if failing.is_some() {
        Some(text)
    } else {
        without_accidents.as_ref().map(|patch| &patch.text)
    };
    let Some(start) = start else { return Ok(()) };
    let fresh = (request.fresh)();
    let derived = (request.derived)();
    let donors = if failing.is_some() { (request.donors)() } else { Vec::new() };
    let control = &request.control.within(time);
    let build = &*match build.sandbox(start, control)? {
        Sandbox::Ready(build) => build,
        Sandbox::Impossible(why) => {
            outcome.warning = Some(why);
            return Ok(());
        }
    };
    let verifier = &Verifier {
        build,
        tests,
        failing,
        fresh,
        derived,
        needs_sanitizer: findings.sanitized.is_some(),
    };
    let Some(failing) = failing else {
        // Such an edit makes the source compile, and so cannot have been fitted to the tests.
        if let Verification::Passes(tests) | Verification::Differs(tests, _) =
            verifier.verify(start, None)?
        {
            outcome.fix = without_accidents.map(|patch| Verified { patch, tests });
        }
        return Ok(());
    };

    let servers = &Servers::new(build.harness()?);
    let tried = AtomicU64::new(0);
    let on_edit =
        &|| control.report(Progress::EditsTried(tried.fetch_add(1, Ordering::Relaxed) + 1));
    let mut search = Search {
        donors: &donors,
        verifier,
        servers,
        control,
        on_edit,
        tries: 0,
        patches: Vec::new(),
        fallback: None,
        visited: HashSet::new(),
        has_met_hidden_fault: false,
    };
    let last_try =
        (time.as_secs_f64() * budgets::tries_a_second(build.source().language) as f64) as u64;
    let target = Target { text, failing, hints: &findings.places, edits: 0, cost: 0.0, last_try };
    let found = find_fix(&mut search, &target, without_accidents);
    outcome.patches = search.patches;
    outcome.fix = search.fallback;
    if let Some(fix) = found? {
        outcome.fix = Some(fix);
    }
    match &mut outcome.fix {
        Some(fix) if fix.patch.edits > 1 => verifier.trim(fix, servers),
        _ => Ok(()),
    }
}

/// A fix that passes every test. It starts from the source `without_accidents`, if that does better.
fn find_fix(
    search: &mut Search,
    target: &Target,
    without_accidents: Option<Patch>,
) -> Result<Option<Verified>> {
    let Some(patch) = without_accidents else { return round::run(search, target) };
    let is_sure = target.hints.iter().any(|place| place.confidence == Confidence::Sure);
    // Once the accidents are undone, a fault of another kind may show.
    let left = match search.verifier.verify(&patch.text, Some(search.servers))? {
        Verification::Passes(tests) => return Ok(Some(Verified { patch, tests })),
        Verification::Differs(tests, test) => {
            search.note_difference(Verified { patch: patch.clone(), tests });
            test
        }
        Verification::Fails(test) if is_sure || !std::ptr::eq(test, target.failing) => test,
        _ => return round::run(search, target),
    };
    match round::build_on(search, &patch, left, target.last_try)? {
        // What looked like an accident may have been needed, such as the only print.
        None if search.tries < target.last_try => round::run(search, target),
        fix => Ok(fix),
    }
}

/// The lines of the `fix`, and then those that the tools have `found` and those of other passing patches.
fn places_with_fix(
    source: &Source,
    found: &[Place],
    fix: &Verified,
    patches: &[Patch],
) -> Vec<Place> {
    let is_sure = is_vetted(&fix.tests) && fix.patch.cost <= MOST_SURE_COST;
    let confidence = if is_sure { Confidence::Sure } else { Confidence::Likely };
    let mut places = Vec::new();
    for line in diff::changed_lines(source, &fix.patch.text) {
        // A tool's own words say more than that an edit passes.
        places.push(match found.iter().find(|place| place.line == line) {
            Some(place) => Place { confidence, ..place.clone() },
            None => edit_place(line, confidence, message!("locate-edit-passes")),
        });
    }
    let strong = found.iter().filter(|place| place.confidence != Confidence::Possible);
    places.extend(strong.map(|place| Place { confidence: Confidence::Possible, ..place.clone() }));
    for patch in patches.iter().filter(|patch| patch.passes()).take(MOST_PATCHES) {
        places.extend(
            lines_of(source, patch)
                .map(|line| edit_place(line, Confidence::Possible, message!("locate-edit-too"))),
        );
    }
    places
}

/// The lines of patches that mend most failing tests, or that there was no time to verify.
fn places_that_help(source: &Source, patches: &[Patch]) -> Vec<Place> {
    let is_telling = |patch: &&Patch| patch.gain.share() >= LEAST_SHARE;
    let mut places = Vec::new();
    for patch in patches.iter().filter(is_telling).take(MOST_PATCHES) {
        let (confidence, why) = if patch.passes() {
            (Confidence::Likely, message!("locate-edit-nearly"))
        } else if patch.gain.only_fits_suite {
            (Confidence::Possible, message!("repair-only-fits"))
        } else {
            (
                Confidence::Possible,
                message!(
                    "locate-edit-helps",
                    mended = patch.gain.mended,
                    failed = patch.gain.failed
                ),
            )
        };
        places
            .extend(lines_of(source, patch).map(|line| edit_place(line, confidence, why.clone())));
    }
    places
}

fn lines_of(source: &Source, patch: &Patch) -> impl Iterator<Item = usize> {
    diff::changed_lines(source, &patch.text).into_iter().take(2)
}

fn edit_place(line: usize, confidence: Confidence, why: Message) -> Place {
    Place::new(line, confidence, why).with_evidence(Evidence::Edit)
}
