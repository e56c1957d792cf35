//! The rules of ARCHITECTURE.md that the compiler does not enforce.

mod imports;
mod messages;
mod sources;

use std::collections::{BTreeMap, BTreeSet};

use quadrille::message::ids;

use sources::{Source, crates, sources};

#[test]
fn imports_run_without_circles() {
    let all = sources();
    let graph = BTreeMap::from_iter(all.iter().map(|file| (&*file.path, imports::of(file, &all))));
    assert!(graph["quadrille/src/judge/problem.rs"].contains("quadrille/src/judge/problems.rs"));
    assert!(graph["web/page/boards/maze.js"].contains("web/page/dom.js"));
    assert_eq!(imports::circle(&graph), None);
}

#[test]
fn the_judges_engines_name_no_puzzle() {
    let engines = ["answer", "explain", "generate", "model"];
    let mut folders = engines.map(|engine| format!("quadrille/src/judge/{engine}/")).to_vec();
    folders.push("quadrille-check/".into());
    let is_engine = |path: &str| folders.iter().any(|folder| path.starts_with(folder));
    assert_absent(is_engine, &["monocycle", "sliding", "twenty48", "maze"]);
}

#[test]
fn only_the_platform_module_asks_the_machine() {
    let is_portable = |path: &str| {
        path.starts_with("quadrille/src/") && !path.starts_with("quadrille/src/platform/")
            || path.starts_with("quadrille-api/")
    };
    let words = [
        "time::instant",
        ", instant}",
        "systemtime",
        "thread::",
        "fs::",
        "env::",
        "randomstate",
        "memmap2",
    ];
    assert_absent(is_portable, &words);
}

#[test]
fn the_stages_of_a_check_reach_the_machine_only_through_the_backend() {
    let stages = ["pipeline", "verdict", "shrink", "diagnose", "localize", "repair", "syntax"];
    let shared = ["test.rs", "test_set.rs", "run.rs", "result.rs", "place.rs", "source.rs"];
    let is_stage = |path: &str| {
        let path = path.strip_prefix("quadrille-check/src/").unwrap_or_default();
        stages.iter().chain(&shared).any(|start| path.starts_with(start))
    };
    assert_absent(
        is_stage,
        &["native::", "process::", "fs::", "env::", "thread::", "instant::", "systemtime"],
    );
}

fn assert_absent(is_bound: impl Fn(&str) -> bool, words: &[&str]) {
    let bound = Vec::from_iter(sources().into_iter().filter(|file| is_bound(&file.path)));
    assert!(bound.len() > 10);
    for Source { path, code } in bound {
        // The name of a breadth-first search ends like that of the file system's module.
        let code = code.to_lowercase().replace("bfs::", "");
        assert_eq!(words.iter().find(|&word| code.contains(word)), None, "{path}");
    }
}

/// The ids of help are put together from names, so `tests/cli` covers them.
#[test]
fn the_code_uses_every_message_and_no_other() {
    let files = crates().join("quadrille/messages/en").read_dir().unwrap();
    let topics = files.map(|file| file.unwrap().file_name().to_str().unwrap().replace(".ftl", ""));
    let topics = Vec::from_iter(topics.filter(|topic| topic != "help"));
    let is_id = |text: &&str| {
        let (topic, name) = text.split_once('-').unwrap_or_default();
        let is_plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        topics.iter().any(|known| known == topic) && is_plain && !name.is_empty()
    };
    // The ids of the page's elements look like those of other topics.
    let is_own = |file: &Source, id: &str| file.path.ends_with(".rs") || id.starts_with("page-");
    // So do the codes of two causes, and some keys of Polygon's `problem.xml`.
    let others = ["compile-error", "python-2", "input-file", "input-path-pattern", "run-count"];
    let all = sources();
    let used = all
        .iter()
        .flat_map(|file| file.code.split('"').filter(is_id).filter(|id| is_own(file, id)));
    let used = BTreeSet::from_iter(used.filter(|id| !others.contains(id)));
    let known = BTreeSet::from_iter(topics.iter().flat_map(|topic| ids(topic)));
    assert!(known.len() > 500);
    assert_eq!(Vec::from_iter(used.symmetric_difference(&known)), Vec::<&&str>::new());
}
