//! Starts a search, and turns what it found into places and a diff.

use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};

use quadrille::message;
use quadrille::message::Message;

use super::diff;
use super::edit::{Change, Edit};
use super::isolation::{isolated, obstacle};
use super::search::{Lead, Search, Stage};
use super::verify::{Ruling, Verifier};
use crate::exam::{Exam, in_time};
use crate::host::{Host, Kit};
use crate::locate::Findings;
use crate::place::{Confidence, Place};
use crate::source::{Language, Source};
use crate::test::Test;
use crate::toolchain::{Build, Workshop};

/// More hosts than this would only spend their time on starting.
const MOST_HOSTS: usize = 8;

/// A fix that costs more is odd enough to be a way around the fault.
const MOST_SURE_COST: f32 = 8.0;

/// An edit that mends less than this share of the failing tests says too little about its line.
const LEAST_SHARE: f32 = 0.5;

/// What a search starts from.
pub struct Request<'a> {
    /// The wrong program.
    pub build: &'a Build,
    /// Its tests.
    pub exam: &'a Exam<'a>,
    /// The smallest test that it is known to fail, if it compiles.
    pub failing: Option<&'a Test>,
    /// More tests, which a fix must pass too and which play no part in finding it.
    pub fresh: &'a [Test],
    /// What the tools have said.
    pub findings: &'a Findings,
    /// The time for all of it.
    pub time: Duration,
    /// It is called for each edit that has been tried.
    pub on_try: &'a (dyn Fn() + Sync),
}

/// What is known after a search.
#[derive(Default)]
pub struct Repair {
    /// The places to look at, the tools' among them, the best first.
    pub places: Vec<Place>,
    /// An edit that passed every test, as a unified diff.
    pub fix: Option<String>,
    /// Why there was no search, if edited programs could not be kept from the user's files.
    pub warning: Option<Message>,
}

/// Searches for a fix. The user's file is not touched.
///
/// # Errors
/// If the tools fail, or work should end.
pub fn repair(request: &Request) -> io::Result<Repair> {
    let (source, mut leads) = (&request.build.workshop.source, Vec::new());
    let is_wanted = !request.time.is_zero() && source.language != Language::Rust;
    let mut warning = None;
    let fix = if is_wanted { in_time(find_fix(request, &mut leads, &mut warning))? } else { None };
    let can_search = is_wanted && warning.is_none();
    // The search has tried the lines of slight warnings early, and would have said if that helped.
    let is_cleared = |it: &Place| {
        can_search && it.confidence == Confidence::Possible && it.why.code() == "locate-warning"
    };
    let found = Vec::from_iter(
        request.findings.places.iter().filter(|it| fix.is_some() || !is_cleared(it)).cloned(),
    );
    let places = places(source, &found, fix.as_ref(), leads);
    Ok(Repair { places, fix: fix.map(|fix| diff::unified(source, &fix.text)), warning })
}

fn find_fix(
    request: &Request,
    leads: &mut Vec<Lead>,
    warning: &mut Option<Message>,
) -> io::Result<Option<Lead>> {
    let &Request { build, exam, failing, fresh, findings, time, on_try } = request;
    let (runner, until) = (build.workshop.runner.within(time), Instant::now() + time);
    let workshop = isolated(&Workshop { runner, ..build.workshop.clone() });
    let verifier = &Verifier {
        build,
        workshop: workshop.clone(),
        exam,
        failing,
        fresh,
        needs_sanitizer: findings.sanitized.is_some(),
    };
    let text = &build.workshop.source.text;
    let mends = findings.mends.iter().cloned().map(|(range, text)| Change { range, text });
    let mended = Edit::new(0.0, mends.collect()).map(|edit| Lead {
        text: edit.apply(text),
        cost: 0.0,
        mended: (1, 1),
    });
    // A source that does not compile is tried only with its accidents undone.
    let start = if failing.is_some() { Some(text) } else { mended.as_ref().map(|lead| &lead.text) };
    let Some(start) = start else { return Ok(None) };
    *warning = obstacle(&workshop, start)?;
    if warning.is_some() {
        return Ok(None);
    }
    let Some(failing) = failing else {
        let ruling = mended.as_ref().map(|lead| verifier.rule(&lead.text, &mut [])).transpose()?;
        return Ok(mended.filter(|_| matches!(ruling, Some(Ruling::Passes))));
    };

    let kit = Arc::new(Kit::new(build, workshop)?);
    let hosts = (0..exam.threads.count().min(MOST_HOSTS))
        .map(|_| Host::new(&kit))
        .collect::<io::Result<_>>()?;
    let mut search = Search { kit: kit.clone(), exam, verifier, hosts, on_try, leads: Vec::new() };
    let stage = Stage { text, failing, hints: &findings.places, edits: 0, cost: 0.0, until };
    if let Some(lead) = mended {
        match verifier.rule(&lead.text, &mut search.hosts)? {
            Ruling::Passes => return Ok(Some(lead)),
            // Once the accidents are undone, a fault of another kind may show.
            Ruling::Fails(test)
                if findings.places.iter().any(|it| it.confidence == Confidence::Sure)
                    || !std::ptr::eq(test, failing) =>
            {
                return search.build_on(&stage, &lead, test, until);
            }
            _ => {}
        }
    }
    let fix = std::thread::scope(|scope| {
        // The search does without them until they are ready, and if they fail.
        scope.spawn(|| kit.precompile(text));
        search.run(&stage)
    });
    *leads = search.leads;
    fix
}

fn places(
    source: &Source,
    found: &[Place],
    fix: Option<&Lead>,
    mut leads: Vec<Lead>,
) -> Vec<Place> {
    let mut places = Vec::new();
    leads.sort_by(|one, other| other.merit().total_cmp(&one.merit()));
    let lines = |lead: &Lead| diff::changed_lines(source, &lead.text).into_iter().take(2);
    if let Some(fix) = fix {
        let confidence =
            if fix.cost <= MOST_SURE_COST { Confidence::Sure } else { Confidence::Likely };
        for line in diff::changed_lines(source, &fix.text) {
            // A tool's own words say more than that an edit passes.
            let said = found.iter().find(|place| place.line == line).map(|place| place.why.clone());
            places.push(Place::new(
                line,
                confidence,
                said.unwrap_or(message!("locate-edit-passes")),
            ));
        }
        let demoted = |place: &Place| Place { confidence: Confidence::Possible, ..place.clone() };
        places.extend(
            found.iter().filter(|place| place.confidence != Confidence::Possible).map(demoted),
        );
        let others = leads.iter().filter(|lead| lead.share() == 1.0).take(40).flat_map(lines);
        places.extend(
            others.map(|line| Place::new(line, Confidence::Possible, message!("locate-edit-too"))),
        );
        return Place::best(places);
    }
    for lead in
        leads.iter().filter(|lead| lead.share() >= LEAST_SHARE && lead.mended != (1, 2)).take(40)
    {
        let (confidence, why) = match lead.mended {
            (1, 1) => (Confidence::Likely, message!("locate-edit-nearly")),
            (mended, failed) => {
                (Confidence::Possible, message!("locate-edit-helps", mended, failed))
            }
        };
        places.extend(lines(lead).map(|line| Place::new(line, confidence, why.clone())));
    }
    places.extend_from_slice(found);
    Place::best(places)
}
