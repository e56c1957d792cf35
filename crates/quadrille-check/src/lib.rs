//! Checks a program as an online judge would, and finds out where it is wrong.
//!
//! ```standalone_crate
//! use quadrille::judge::{Problem, Verdict};
//! use quadrille_check::{Options, check};
//!
//! # fn main() -> Result<(), Box<dyn std::error::Error>> {
//! // Programs run under a supervisor process, which is this executable started again.
//! quadrille_check::serve_as_supervisor();
//!
//! let problem = Problem::find("uva227").ok_or("no such problem")?;
//! # std::env::set_current_dir("../..")?;
//! let result = check(problem, "examples/uva227-wrong.c", &Options::default())?;
//! assert_eq!(result.verdict, Verdict::WrongAnswer);
//! assert_eq!(result.lines[0].line, 13);
//! assert!(result.fix.is_some_and(|fix| fix.source.contains("c > 4")));
//! # Ok(())
//! # }
//! ```
//!
//! The problem is one of Quadrille's own, or the path of a folder of tests or of a problem package. A
//! compile error or a crash is a verdict, and an [`Error`] is trouble that is not the program's fault.
//!
//! - [`check`] and [`grade`] do all in one call, for one program or for a class. A [`Checker`] does the
//!   same in steps, and tells a [`Listener`] each part of a result as soon as it is known.
//! - [`check_pasted`] takes texts in place of files, and also works in a browser.
//! - [`class`] reads a class's folder or zip, grades it in steps, and makes the sheet and the pages from its marks.
//! - [`export`] turns a built-in problem into a package for a real judge.
//!
//! The repository's `ARCHITECTURE.md` tells the stages of a check in order.

#![warn(unreachable_pub, unnameable_types)]

// The call, with its arguments and its result.
mod checker;
mod error;
mod options;
mod pasted;
mod place;
mod result;
mod submission;

// The stages, which `pipeline` runs in this order: verdict, shrink, diagnose, localize, repair.
mod diagnose;
mod localize;
mod pipeline;
mod repair;
mod shrink;
mod verdict;

// What the stages work with.
mod archive;
mod backend;
mod budgets;
mod problem;
mod project;
mod run;
mod source;
mod syntax;
mod test;
mod test_set;

// What is made of results, and of problems.
pub mod class;
pub mod excerpt;
pub mod export;

#[cfg(target_os = "unknown")]
pub use backend::browser::meter_python;
pub use backend::native::process::serve_as_supervisor;
pub use checker::{Checker, ProblemSource, check, for_each_mutant};
pub use class::grade;
pub use error::{Error, Result};
pub use options::Options;
pub use pasted::{Author, PastedProblem, check_pasted};
pub use place::{Confidence, Evidence, Place};
pub use problem::{PastedTests, Sample};
pub use repair::Mutant;
pub use result::{
    CheckResult, CompilingEdit, FailedTest, Failure, Fix, Listener, PassedTests, Step,
};
pub use run::{Ending, Run};
pub use source::{Source, SourceLanguage};
pub use submission::Submission;
