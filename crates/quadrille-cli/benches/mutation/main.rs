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
use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{env, fs, io};

use quadrille::judge::{Problem, TestFile, TestOptions, Verdict};
use quadrille::message::Language;
use quadrille_runner::repair::{Mutant, for_each_mutant};
use quadrille_runner::{Build, Runner, Settings, Source, serve_as_warden};
use support::{dice, is_selected};

/// The edits are drawn from this many of the likeliest slips.
const LIKELIEST: usize = 2000;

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

fn main() -> io::Result<()> {
    serve_as_warden();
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
    tests: Vec<TestFile>,
    pass_designed: usize,
    pass_all: usize,
}

impl Tally {
    fn new(name: &'static str, tests: Vec<TestFile>) -> Self {
        Self { name, tests, pass_designed: 0, pass_all: 0 }
    }
}

fn is_random(test: &TestFile) -> bool {
    test.name.ends_with("random")
}

fn measure(subject: &Subject, seed: u64, peer: Option<&OsStr>) -> io::Result<()> {
    let problem = Problem::find(subject.problem).expect("a problem");
    let mut tallies = vec![Tally::new("this build", problem.suite(TestOptions::default()).files)];
    if let Some(peer) = peer {
        tallies.push(Tally::new("the peer", suite_of(peer, problem)?));
    }
    let mut options = problem.check_options();
    (options.tests.seed, options.random_tests) = (seed, subject.files);
    let mut long_run = problem.tests(&options).expect("there are no inputs of one's own");
    long_run.retain(is_random);

    let time = Duration::from_millis(subject.milliseconds);
    let (mut mutants, mut wrong) = (0, 0);
    let visit = |mut mutant: Mutant| {
        let edit = mutant.diff();
        let mut passes = HashMap::new();
        // The index of the first test that fails.
        let mut first_failure = |tests: &[TestFile]| {
            for (index, TestFile { input, answer, .. }) in tests.iter().enumerate() {
                if !passes.contains_key(input) {
                    let verdict =
                        problem.verdict(&options, input, answer, &mutant.run(input, time)?);
                    passes
                        .insert(input.clone(), verdict.expect("a valid test") == Verdict::Accepted);
                }
                if !passes[input] {
                    return Ok(Some(index));
                }
            }
            io::Result::Ok(None)
        };
        let failures = tallies.iter().map(|tally| first_failure(&tally.tests));
        let failures = failures.collect::<io::Result<Vec<_>>>()?;
        mutants += 1;
        if failures.iter().all(Option::is_none) && first_failure(&long_run)?.is_none() {
            return Ok(());
        }
        wrong += 1;
        for (tally, failure) in tallies.iter_mut().zip(failures) {
            if failure.is_none_or(|index| is_random(&tally.tests[index])) {
                tally.pass_designed += 1;
                tally.pass_all += usize::from(failure.is_none());
                let test = failure.map_or("no test", |index| &tally.tests[index].name);
                eprintln!("In {}, {test} of {problem} fails:\n{edit}", tally.name);
            }
        }
        Ok(())
    };
    for_each_mutant(&build(subject.program)?, |edits| sample(edits, subject.edits, seed), visit)?;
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

fn build(program: &str) -> io::Result<Build> {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs").join(program);
    let source = Source::open(&file)?.expect("a source");
    let settings = Settings { flags: Vec::new(), memory_megabytes: 512, old_compilers: None };
    Build::new(&Runner::new(Language::English, || false), &source, settings)
}

/// The ranks of at most `count` of so many `edits`.
fn sample(edits: usize, count: usize, seed: u64) -> Vec<usize> {
    let mut ranks: Vec<usize> = (0..edits.min(LIKELIEST)).collect();
    let mut below = dice(seed);
    (0..count.min(ranks.len())).map(|_| ranks.swap_remove(below(ranks.len()))).collect()
}

fn suite_of(peer: &OsStr, problem: Problem) -> io::Result<Vec<TestFile>> {
    let scratch = tempfile::tempdir()?;
    let folder = scratch.path().join("tests");
    support::run(Command::new(peer).args(["gen", problem.name(), "--suite"]).arg(&folder));
    let mut tests = Vec::new();
    for entry in folder.read_dir()? {
        let path = entry?.path();
        if path.extension().is_some_and(|ending| ending == "in") {
            let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            let answer = fs::read_to_string(path.with_extension("out"))?;
            tests.push(TestFile::new(name, fs::read_to_string(path)?, answer));
        }
    }
    tests.sort_by(|one, other| one.name.cmp(&other.name));
    Ok(tests)
}
