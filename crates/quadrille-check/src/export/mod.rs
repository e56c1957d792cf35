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
mod hydro;
mod icpc;
mod latex;
mod limits;
mod oj;
mod statement;
mod tree;

use quadrille::judge::{Problem, Suite, TestOptions};
use quadrille::message;
use quadrille::message::{Language, Message};

pub use icpc::has_short_name;
use limits::Limits;

/// How the files are arranged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// Only the tests, as `NAME.in` and `NAME.out`.
    Oj,
    /// A problem package, for DOMjudge and Kattis.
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
    let whole = problem.suite(options);
    let suite = match layout {
        Layout::Oj | Layout::Fps => whole,
        Layout::Icpc => icpc::fit(whole),
        Layout::Hydro => hydro::fit(problem, whole),
    };
    let tree = match layout {
        Layout::Oj => oj::tree(&suite),
        Layout::Icpc => icpc::tree(problem, &suite, options.strict),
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
    if layout != Layout::Oj && suite.files.iter().any(|test| test.name.ends_with("-strict")) {
        notes.push(message!("command-suite-beyond"));
    }
    Export { files: tree.0, suite, notes }
}
