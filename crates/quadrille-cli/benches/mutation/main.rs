//! Measures each problem's tests by mutation. Run it with `cargo bench --bench mutation [-- WORD]`;
//! WORD picks problems by name.
//!
//! A mutant is a right program from `tests/programs` with one of the edits that `check` searches
//! through. It counts as wrong if the suite or a long run of other random tests fails it. A row tells
//! how many wrong mutants pass the designed tests, and how many pass the whole suite, which is what
//! `grade` runs. The edits of those that pass the designed tests go to standard error.
//!
//! If `CHECK_PEER` names another build of Quadrille, its suite is measured on the same mutants.
//! `MUTATION_SEED` chooses another sample, and other random tests for the long run.
//! `MUTATION_EDITS` sets the size of every sample.

#[allow(dead_code)]
#[path = "../support/mod.rs"]
mod support;

use std::collections::HashMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use quadrille::judge::{Origin, Problem, Test, TestOptions, Verdict};
use quadrille::text;
use quadrille_check::{Ending, Mutant, Result, for_each_mutant, serve_as_supervisor};
use support::{dice, is_selected};

/// The edits are drawn from this many of the likeliest slips.
const LIKELIEST: usize = 2000;

/// So many random tests follow the designed ones in `grade` and in a suite.
const RANDOM_TESTS: usize = 24;

struct Subject {
    problem: &'static str,
    program: &'static str,
    /// How many edits are drawn. A slow program gets fewer.
    edits: usize,
    /// How many random files the long run has.
    files: usize,
    /// The time for one run, far above what the right program needs without optimisation.
    milliseconds: u64,
}

const fn subject(
    problem: &'static str,
    program: &'static str,
    edits: usize,
    files: usize,
    milliseconds: u64,
) -> Subject {
    Subject { problem, program, edits, files, milliseconds }
}

const SUBJECTS: [Subject; 12] = [
    subject("monocycle", "monocycle/right.c", 600, 300, 50),
    subject("uva10047", "uva10047/right-arrays.cpp", 300, 60, 300),
    subject("noj1044", "noj1044/right.cpp", 400, 300, 50),
    subject("uva227", "uva227/right.c", 600, 100, 50),
    subject("uva10181", "uva10181/right.cpp", 100, 24, 500),
    subject("poj1077", "poj1077/right-deepening.c", 300, 100, 150),
    subject("hdu1043", "poj1077/right-deepening.c", 300, 100, 150),
    subject("luogu1379", "luogu1379/right.c", 100, 60, 500),
    subject("xtu1239", "xtu1239/right.c", 600, 100, 50),
    subject("kattis2048", "kattis2048/right-copies.c", 800, 300, 30),
    subject("super2048", "super2048/right.cpp", 300, 60, 200),
    subject("boj12100", "boj12100/right.c", 300, 200, 300),
];

fn main() -> Result<()> {
    serve_as_supervisor();
    let seed = env::var("MUTATION_SEED").map_or(1, |seed| seed.parse().expect("a number"));
    let peer = env::var_os("CHECK_PEER");
    let edits = env::var("MUTATION_EDITS").ok().map(|edits| edits.parse().expect("a number"));
    for subject in SUBJECTS.into_iter().filter(|subject| is_selected(subject.problem)) {
        measure(
            &Subject { edits: edits.unwrap_or(subject.edits), ..subject },
            seed,
            peer.as_deref(),
        )?;
    }
    Ok(())
}

/// A suite, and how many wrong mutants pass its designed tests and all its tests.
struct Tally {
    name: &'static str,
    tests: Vec<Test>,
    pass_designed: usize,
    pass_all: usize,
}

impl Tally {
    fn new(name: &'static str, tests: Vec<Test>) -> Self {
        Self { name, tests, pass_designed: 0, pass_all: 0 }
    }
}

fn is_random(test: &Test) -> bool {
    test.origin == Origin::Random
}

fn measure(subject: &Subject, seed: u64, peer: Option<&OsStr>) -> Result<()> {
    let problem = Problem::find(subject.problem).expect("a problem");
    let oracle = problem.oracle();
    let mut tallies =
        vec![Tally::new("this build", oracle.tests(TestOptions::default(), RANDOM_TESTS))];
    if let Some(peer) = peer {
        tallies.push(Tally::new("the peer", suite_of(peer, problem)?));
    }
    let mut options = TestOptions::default();
    options.seed = seed;
    let mut long_run = oracle.tests(options, subject.files);
    long_run.retain(is_random);

    let time = Duration::from_millis(subject.milliseconds);
    let (mut mutants, mut wrong) = (0, 0);
    let visit = |mut mutant: Mutant| {
        let edit = mutant.diff();
        let mut passes = HashMap::new();
        // The index of the first test that fails.
        let mut first_failure = |tests: &[Test]| {
            for (index, Test { input, expected, cases, .. }) in tests.iter().enumerate() {
                if !passes.contains_key(input) {
                    let run = mutant.run(input.as_bytes(), time)?;
                    let output = text::decode(&run.output);
                    let comparison =
                        oracle.compare(cases, expected, &output, problem.judge().usual_compare());
                    let is_right = Verdict::of(comparison.likeness) == Verdict::Accepted;
                    passes.insert(input.clone(), run.ending == Ending::Success && is_right);
                }
                if !passes[input] {
                    return Ok(Some(index));
                }
            }
            Result::Ok(None)
        };
        let failures = tallies.iter().map(|tally| first_failure(&tally.tests));
        let failures = failures.collect::<Result<Vec<_>>>()?;
        mutants += 1;
        if failures.iter().all(Option::is_none) && first_failure(&long_run)?.is_none() {
            return Ok(());
        }
        wrong += 1;
        for (tally, failure) in tallies.iter_mut().zip(failures) {
            if failure.is_none_or(|index| is_random(&tally.tests[index])) {
                tally.pass_designed += 1;
                tally.pass_all += usize::from(failure.is_none());
                let test = failure.map_or("no test".into(), |index| format!("test {}", index + 1));
                eprintln!("In {}, {test} of {problem} fails:\n{edit}", tally.name);
            }
        }
        Ok(())
    };
    let program =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs").join(subject.program);
    for_each_mutant(&program, |edits| sample(edits, subject.edits, seed), visit)?;
    // A time that is too short for the right program would fail them all.
    assert!(wrong < mutants, "every mutant of {} fails", subject.program);
    for Tally { name, tests, pass_designed, pass_all } in tallies {
        println!(
            "| {problem} | {name} | {} tests | {wrong} of {mutants} mutants are wrong \
             | {pass_designed} pass the designed tests | {pass_all} pass the suite |",
            tests.len()
        );
    }
    Ok(())
}

/// The ranks of at most `count` of so many `edits`.
fn sample(edits: usize, count: usize, seed: u64) -> Vec<usize> {
    let mut ranks: Vec<usize> = (0..edits.min(LIKELIEST)).collect();
    let mut below = dice(seed);
    (0..count.min(ranks.len())).map(|_| ranks.swap_remove(below(ranks.len()))).collect()
}

fn suite_of(peer: &OsStr, problem: Problem) -> Result<Vec<Test>> {
    let scratch = tempfile::tempdir()?;
    let folder = scratch.path().join("tests");
    support::run(Command::new(peer).args(["gen", problem.name(), "--suite"]).arg(&folder));
    let mut paths: Vec<_> =
        folder.read_dir()?.map(|entry| Ok(entry?.path())).collect::<Result<_>>()?;
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "in"));
    paths.sort();
    let read = |path: &PathBuf| {
        let mut test =
            problem.oracle().read_test(&fs::read_to_string(path)?).expect("a valid test");
        let is_random = path.to_string_lossy().ends_with("random.in");
        test.origin = if is_random { Origin::Random } else { Origin::Designed };
        Ok(test)
    };
    paths.iter().map(read).collect()
}
