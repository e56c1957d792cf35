//! The three puzzles as online judges pose them, answered to the byte.
//!
//! ```
//! use quadrille::judge::Problem;
//!
//! let problem = Problem::find("UVa-10047").unwrap();
//! assert_eq!(problem.answer("1 6\nS....T\n0 0\n")?, "Case #1\nminimum time = 6 sec\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod case;
mod check;
mod compare;
mod exchange;
mod explain;
mod fast;
mod filmstrip;
mod format;
mod frame;
mod generate;
mod grade;
mod language;
mod liberty;
mod mistake;
mod problem;
mod problems;
mod ride;
mod shuffle;
mod suite;
mod svg;
mod swipe;
mod variant;

pub use check::{CheckOptions, Ending, Failure, Report, Run};
pub use exchange::{AnswerError, AnswerOptions, Answered};
pub use explain::Explanation;
pub use generate::TestOptions;
pub use grade::{Grade, Verdict};
pub use language::Language;
pub use mistake::Mistake;
pub use problem::Problem;
pub use suite::{Suite, TestFile};

#[cfg(test)]
mod tests;
