//! Turns a built-in problem into the files that a real judge imports.
//!
//! ```
//! use quadrille::judge::{Problem, TestOptions};
//! use quadrille::message::Language;
//! use quadrille_check::export::{Layout, export};
//!
//! let problem = Problem::find("uva227").unwrap();
//! let package = export(problem, Layout::Icpc, TestOptions::default(), Language::English);
//! assert!(package.files.iter().any(|(path, _)| path == "problem.yaml"));
//! ```

mod assets;
mod fps;
mod html;
mod hydro;
mod icpc;
mod latex;
mod limits;
mod oj;
mod statement;
mod tree;

use quadrille::judge::{Compare, Problem, Suite, TestOptions};
use quadrille::message;
use quadrille::message::{Language, Message};

pub use icpc::has_short_name;
use limits::{Limits, minds_white_space};

/// How the files are arranged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// Only the tests, as `NAME.in` and `NAME.out`.
    Oj,
    /// A problem package for Kattis, and the same as a zip for DOMjudge.
    Icpc,
    /// A folder and a zip for Hydro.
    Hydro,
    /// One XML file for HUSTOJ.
    Fps,
}

/// A problem, ready to be written.
#[non_exhaustive]
pub struct Export {
    /// Each file's path from the export's folder, divided by `/`, and its contents.
    pub files: Vec<(String, Vec<u8>)>,
    /// As much of the problem's suite as the layout takes.
    pub suite: Suite,
    /// Notes that the user should read before uploading it to a judge.
    pub notes: Vec<Message>,
}

/// The files of `problem`. The `language` is that of the title or statement where a judge takes only one.
pub fn export(
    problem: Problem,
    layout: Layout,
    options: TestOptions,
    language: Language,
) -> Export {
    let whole = problem.suite_for(options, comparison(problem, layout));
    let suite = match layout {
        Layout::Oj => whole,
        Layout::Fps => fps::fit(problem, whole),
        Layout::Icpc => icpc::fit(whole),
        Layout::Hydro => hydro::fit(problem, whole),
    };
    let tree = match layout {
        Layout::Oj => oj::tree(&suite),
        Layout::Icpc => icpc::tree(problem, &suite, options.strict, language),
        Layout::Hydro => hydro::tree(problem, &suite, language),
        Layout::Fps => fps::tree(problem, &suite, language),
    };
    let mut notes = Vec::new();
    if layout == Layout::Oj && problem.has_many_answers() {
        notes.push(message!("command-many-answers"));
    }
    if layout == Layout::Hydro && hydro::limits(problem) != Limits::of(problem) {
        let Limits { seconds, megabytes } = hydro::limits(problem);
        notes.push(message!("command-suite-lower-limits", seconds, megabytes));
    }
    if layout == Layout::Fps {
        let (seconds, each) = (fps::limits(problem, &suite).seconds, Limits::of(problem).seconds);
        notes.push(message!("command-suite-total-limit", seconds, each));
    }
    if layout != Layout::Oj && suite.files.iter().any(|test| test.name.ends_with("-strict")) {
        notes.push(message!("command-suite-beyond"));
    }
    Export { files: tree.0, suite, notes }
}

/// How the judge that takes this `layout` compares outputs. The packages' checkers ignore the ends of lines.
fn comparison(problem: Problem, layout: Layout) -> Compare {
    let has_checker = assets::checker(problem, assets::Protocol::Icpc).is_some();
    match layout {
        Layout::Oj => Compare::Exact,
        _ if has_checker => Compare::Lines,
        Layout::Icpc | Layout::Hydro if minds_white_space(problem) => Compare::Exact,
        Layout::Icpc => Compare::Tokens,
        Layout::Hydro | Layout::Fps => Compare::Lines,
    }
}
