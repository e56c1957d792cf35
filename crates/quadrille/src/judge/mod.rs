//! The three puzzles as online judges pose them, answered to the byte.
//!
//! ```
//! use quadrille::judge::Problem;
//!
//! let problem = Problem::find("UVa-10047").unwrap();
//! assert_eq!(problem.answer("1 6\nS....T\n0 0\n")?, "Case #1\nminimum time = 6 sec\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod exchange;
mod fast;
mod format;
mod frame;
mod problem;
mod problems;
mod ride;
mod swipe;

pub use exchange::{AnswerError, AnswerOptions, Answered};
pub use problem::Problem;

#[cfg(test)]
mod tests;
