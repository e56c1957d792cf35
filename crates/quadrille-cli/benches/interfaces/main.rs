//! Times each feature through each interface that has it, on a tiny input and a large one. Run it with
//! `cargo bench --bench interfaces [-- WORD]`; WORD picks rows by name.
//!
//! `PYTHON` names an interpreter that has the package, and `SITE` a built site. The page needs `npm ci`.

mod jobs;
mod library;
#[path = "../support/mod.rs"]
#[allow(dead_code, reason = "each benchmark uses a part of it")]
mod support;

use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::json;

use jobs::{Feature, Job};
use support::{is_selected, median_times, quadrille, shown};

/// The seconds of each job, by its name.
type Times = HashMap<String, f64>;

fn main() {
    quadrille_check::serve_as_supervisor();
    let folder = tempfile::tempdir().expect("a temporary folder");
    let jobs =
        Vec::from_iter(jobs::all(folder.path()).into_iter().filter(|job| is_selected(&job.name)));
    let list = folder.path().join("jobs.json");
    fs::write(&list, json!(jobs).to_string()).expect("room for the jobs");

    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let script = |program: &str, path: &str, arguments: &[&str]| {
        let mut command = Command::new(program);
        command.arg(root.join(path)).arg(&list).args(arguments).stderr(Stdio::inherit());
        let output = command.env("QUADRILLE_BIN", env!("CARGO_BIN_EXE_quadrille")).output();
        serde_json::from_slice::<Times>(&output.expect("the script starts").stdout)
            .expect("its times")
    };
    let in_page = |host| script("node", "web/benches/interfaces.js", &[host]);
    let in_python =
        |python: String| script(&python, "crates/quadrille-python/benches/interfaces.py", &[]);
    let columns = [
        time_all(&jobs, library::run),
        time_all(&jobs, |job| run_command(job, folder.path())),
        std::env::var("PYTHON").map(in_python).unwrap_or_default(),
        in_page("serve"),
        std::env::var("SITE").map(|_| in_page("site")).unwrap_or_default(),
    ];

    println!(
        "| Work | Rust | The command | Python | `serve` | The site |\n|---|--:|--:|--:|--:|--:|"
    );
    for Job { name, .. } in &jobs {
        let times = columns.each_ref().map(|column| column.get(name).copied());
        let best = times.iter().flatten().copied().fold(f64::MAX, f64::min);
        let cell = |seconds: f64| {
            format!("{} ({:.1}×)", shown(Duration::from_secs_f64(seconds)), seconds / best)
        };
        println!(
            "| {name} | {} |",
            times.map(|time| time.map(cell).unwrap_or_default()).join(" | ")
        );
    }
}

/// The first run of a job that is repeated builds or loads its tables, and does not count.
fn time_all(jobs: &[Job], run: impl Fn(&Job)) -> Times {
    let time = |job: &Job| {
        if job.rounds > 1 {
            run(job);
        }
        let [median] = median_times(job.rounds, [&mut || run(job)]);
        (job.name.clone(), median.as_secs_f64())
    };
    jobs.iter().map(time).collect()
}

fn run_command(job: &Job, folder: &Path) {
    let level = job.level.to_string();
    let words: &[&str] = match job.feature {
        Feature::Answer => &["answer", "uva227"],
        Feature::Explain => &["explain", "uva227"],
        Feature::Maze => &["solve", "monocycle", "--json"],
        Feature::Sliding => &["solve", "sliding", "--json"],
        Feature::BestMove => &["solve", "2048", "--json", "--level", &level],
        Feature::Check => &["check", "uva227"],
        Feature::Grade => &["grade", "uva227", "--search-time", "0"],
    };
    let mut command = quadrille(words);
    command.arg(&job.path).current_dir(folder).stdout(Stdio::null()).stderr(Stdio::null());
    // A wrong program is a negative result, and no failure.
    assert!(
        matches!(command.status().expect("it starts").code(), Some(0 | 1)),
        "{command:?} failed"
    );
}
