//! Measures how often `quadrille check` finds a bug, its line and an edit. Run it with
//! `cargo bench --bench check [-- WORD]`; WORD picks rows by name.
//!
//! `bugs.jsonl` has model-written programs with one bug each, and its model-labelled lines. The
//! rows named `grade` time the marking of a class that is made of those in C.
//!
//! If `CHECK_PEER` names another build of Quadrille, the two are timed to a verdict, and on the class,
//! which that build gets unpacked. `CHECK_OURS` names a build to grade with in place of this one. If
//! `CHECK_SOLUTIONS` names a folder of files called `PROBLEM-…`, those that fail are listed.

#[allow(dead_code)]
#[path = "../support/mod.rs"]
mod support;
#[path = "../support/zip.rs"]
mod zip;

use std::ffi::OsStr;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

use serde_json::Value;
use support::{is_selected, quadrille, shown};

fn main() {
    let folder = tempfile::tempdir().expect("a temporary folder");
    env::set_current_dir(&folder).expect("the folder is there");
    let bugs = include_str!("bugs.jsonl").lines().map(|line| line.parse().expect("JSON"));
    let bugs = Vec::<Value>::from_iter(bugs);
    for set in ["held-out", "tuning"].into_iter().filter(|set| is_selected(set)) {
        rates(set, &Vec::from_iter(bugs.iter().filter(|bug| bug["set"] == set)));
    }
    if let Some(peer) = env::var_os("CHECK_PEER").filter(|_| is_selected("verdict")) {
        for ending in [".py", ".java"] {
            let is_chosen =
                |bug: &&Value| bug["set"] == "held-out" && text(&bug["file"]).ends_with(ending);
            times(ending, bugs.iter().filter(is_chosen), &peer);
        }
    }
    for problem in ["uva227", "xtu1239", "monocycle"] {
        if is_selected(&format!("grade {problem}")) {
            class(problem, &bugs);
        }
    }
    if let Some(solutions) = env::var_os("CHECK_SOLUTIONS").filter(|_| is_selected("solutions")) {
        failures(Path::new(&solutions));
    }
}

fn text(value: &Value) -> &str {
    value.as_str().expect("text")
}

/// Writes a bug's program, and gives the arguments that check it.
fn arguments(bug: &Value) -> [&str; 3] {
    fs::write(text(&bug["file"]), text(&bug["source"])).expect("room for a file");
    ["check", text(&bug["problem"]), text(&bug["file"])]
}

fn result(command: &mut Command) -> Value {
    serde_json::from_slice(&command.arg("--json").output().expect("a run").stdout).expect("JSON")
}

fn rates(set: &str, bugs: &[&Value]) {
    let mut counts = [0; 5];
    for bug in bugs {
        let result = result(&mut quadrille(&arguments(bug)));
        let is_true =
            |place: &Value| bug["lines"].as_array().is_some_and(|it| it.contains(&place["line"]));
        let places = result["lines"].as_array().expect("a list");
        let is_warned = ["passes here", "does not rule out", "never set"]
            .iter()
            .any(|it| result["warnings"].to_string().contains(it));
        let (has_line, has_fix) = (places.iter().any(is_true), result["fix"].is_string());
        let facts = [
            result["verdict"] != "AC" || is_warned,
            has_line,
            has_fix,
            !has_line && has_fix,
            !has_line && !has_fix && !places.is_empty(),
        ];
        counts.iter_mut().zip(facts).for_each(|(count, fact)| *count += usize::from(fact));
        eprintln!("{} {} {facts:?}", bug["file"], bug["kind"]);
    }
    let rows = [
        "Caught, or warned of",
        "The true line is among the three",
        "A verified edit",
        "Only other lines, with a verified edit",
        "Only other lines, without one",
    ];
    for (row, count) in rows.into_iter().zip(counts) {
        println!("| {set} | {row} | {count} of {} |", bugs.len());
    }
}

/// The time to the first line of output, which is the verdict, and to the end.
fn time(command: &mut Command) -> [Duration; 2] {
    let start = Instant::now();
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("a run");
    let lines = BufReader::new(child.stdout.take().expect("a pipe")).lines();
    let first = lines.map(|_| start.elapsed()).fold(Duration::MAX, Duration::min);
    child.wait().expect("an end");
    [first, start.elapsed()]
}

fn times<'a>(ending: &str, bugs: impl Iterator<Item = &'a Value>, peer: &OsStr) {
    let all = Vec::from_iter(bugs.map(|bug| {
        let [verdict, whole] = time(quadrille(&arguments(bug)).args(["--search-time", "0"]));
        [verdict, whole, time(Command::new(peer).args(arguments(bug)))[0]]
    }));
    let [verdict, whole, peer] = [0, 1, 2].map(|column| {
        let mut times = Vec::from_iter(all.iter().map(|row| row[column]));
        times.sort();
        shown(times[times.len() / 2])
    });
    println!(
        "| {ending} | verdict {verdict} | all but the search {whole} | the peer's verdict {peer} |"
    );
}

fn failures(folder: &Path) {
    let files = Vec::from_iter(folder.read_dir().expect("a folder").map(|it| it.expect("a file")));
    for file in &files {
        let name = file.file_name().to_string_lossy().into_owned();
        let Some((problem, _)) = name.split_once('-') else { continue };
        let result = result(quadrille(&["check", problem, "--search-time", "0"]).arg(file.path()));
        if result["verdict"] != "AC" {
            println!("| {name} | {} | {} |", result["verdict"], result["mistakes"]);
        }
    }
}

/// Grades a zip of 100 zips, each with a submission in C, of which every third is wrong. There is no
/// search for an edit.
fn class(problem: &str, bugs: &[Value]) {
    let programs = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs").join(problem);
    let right = fs::read_to_string(programs.join("right.c")).expect("a right program");
    let is_chosen = |bug: &&Value| bug["problem"] == problem && text(&bug["file"]).ends_with(".c");
    let mut wrong = bugs.iter().filter(is_chosen).map(|bug| text(&bug["source"])).cycle();
    let mut zips = Vec::new();
    for student in 1..=100 {
        let source = if student % 3 == 0 { wrong.next().expect("a bug") } else { &right };
        // No two are the same file.
        let source = format!("{source}\nint student = {student};\n");
        let number = 2021000 + student;
        fs::create_dir_all(format!("{problem}/{number}")).expect("room for a folder");
        fs::write(format!("{problem}/{number}/main.c"), &source).expect("room for a file");
        zips.push((format!("{number}.zip"), zip::zip(&[("main.c", source)])));
    }
    fs::write("class.zip", zip::zip(&zips)).expect("room for a file");
    let ours = env::var_os("CHECK_OURS").unwrap_or(quadrille(&[]).get_program().into());
    let peer = env::var_os("CHECK_PEER").map(|peer| ("the peer, unpacked", peer, problem));
    for (who, binary, class) in [("in a zip of zips", ours, "class.zip")].into_iter().chain(peer) {
        let start = Instant::now();
        let mut command = Command::new(binary);
        let output = command.args(["grade", problem, class, "--search-time", "0"]).output();
        let (time, table) = (shown(start.elapsed()), output.expect("a run").stdout);
        let table = String::from_utf8_lossy(&table);
        let summary = table.lines().find(|line| line.starts_with("100 in all")).expect("a summary");
        println!("| grade {problem} | {who} | {time} | {summary} |");
    }
}
