//! The three puzzles as problems of online judges, with each judge's exact input and output format.
//!
//! ```
//! use quadrille::judge::Problem;
//!
//! let problem = Problem::find("UVa-10047").unwrap();
//! assert_eq!(problem.answer("1 6\nS....T\n0 0\n")?, "Case #1\nminimum time = 6 sec\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// The generic machinery, which knows no particular puzzle.
mod answer;
mod explain;
mod generate;
mod model;

// The types that this machinery shares, and the public interface that is built on it.
mod case;
mod compare;
mod difference;
mod entry;
mod grade;
mod judges;
mod oracle;
mod problem;
mod problems;
mod suite;
mod verdict;

// Each puzzle's problems, test cases, mistakes and explanations.
mod monocycle;
mod sliding;
mod twenty48;

pub use answer::{AnswerError, AnswerOptions, Answered};
pub use case::AnyCase;
pub use compare::{Basis, Compare, Comparison, Likeness};
pub use difference::first_difference;
pub use explain::Explanation;
pub use generate::{Origin, Relaxation, Test, TestOptions, stretches, without};
pub use grade::Grade;
pub use judges::{Judge, OldCompilers};
pub use model::{Behaviour, Features, Mistake, Model, Subject, Workaround};
pub use monocycle::posed_mazes;
pub use oracle::Oracle;
pub use problem::Problem;
pub use suite::{Suite, TestFile};
pub use verdict::Verdict;

#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
