//! A problem in Hydro's own format: a folder, and the same as a zip to upload.

use quadrille::judge::{Problem, Suite};
use quadrille::message::Language;
use serde_json::json;

use super::assets::{self, Protocol};
use super::limits::{Limits, minds_white_space};
use super::statement::{LANGUAGES, Statement};
use super::tree::Tree;

/// Hydro refuses to judge if the tests' limits add up to over 60 s, and it doubles them for Java.
const TOTAL_SECONDS: u64 = 30;
/// The highest time limit for one test. It lets ten tests fit within [`TOTAL_SECONDS`].
const MOST_SECONDS: u64 = 3;
const MOST_MEGABYTES: u64 = 512;

/// The problem's limits, as far as Hydro allows them by default.
pub(super) fn limits(problem: Problem) -> Limits {
    let Limits { seconds, megabytes } = Limits::of(problem);
    Limits { seconds: seconds.min(MOST_SECONDS), megabytes: megabytes.min(MOST_MEGABYTES) }
}

/// Keeps as many tests as there is time for.
pub(super) fn fit(problem: Problem, suite: Suite) -> Suite {
    suite.shortened((TOTAL_SECONDS / limits(problem).seconds) as usize)
}

/// Hydro shows each reader a statement in their language, but has only one title.
pub(super) fn tree(problem: Problem, suite: &Suite, title_language: Language) -> Tree {
    let mut tree = Tree::default();
    let name = problem.name();
    // A JSON string is also a valid YAML string, so this quotes the title safely.
    let title = json!(Statement::of(problem, title_language).title);
    let settings = format!("title: {title}\npid: {name}\ntag:\n  - Quadrille\n");
    tree.add(format!("{name}/problem.yaml"), settings);
    for (language, code) in LANGUAGES {
        tree.add(format!("{name}/problem_{code}.md"), markdown(problem, suite, language));
    }

    let testdata = format!("{name}/testdata/");
    // Hydro finds the tests by their names.
    suite.files.iter().for_each(|test| tree.add_test(&testdata, test, "out"));
    // Hydro reads a source's language from its file extension, and its name for C++ is `cc`.
    let checker_type = match assets::checker(problem, Protocol::Hustoj) {
        Some(checker) => {
            tree.add(format!("{testdata}checker.cc"), checker);
            "hustoj\nchecker: checker.cc"
        }
        None if minds_white_space(problem) => "strict",
        None => "default",
    };
    let Limits { seconds, megabytes } = limits(problem);
    let config = format!("time: {seconds}s\nmemory: {megabytes}m\nchecker_type: {checker_type}\n");
    tree.add(format!("{testdata}config.yaml"), config);
    tree.add(format!("{name}/std/solution.cc"), assets::solution(problem));

    let archive = tree.zip();
    tree.add(format!("{name}.zip"), archive);
    tree
}

/// Hydro shows the blocks `input1` and `output1` side by side, as a sample.
fn markdown(problem: Problem, suite: &Suite, language: Language) -> String {
    let mut markdown = Statement::of(problem, language).markdown.to_owned();
    for (number, test) in (1..).zip(suite.files.iter().filter(|test| test.is_sample)) {
        markdown += &format!("\n```input{number}\n{}```\n", test.input);
        markdown += &format!("\n```output{number}\n{}```\n", test.answer);
    }
    markdown
}
