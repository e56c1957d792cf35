//! Finds the lines that a tool gives outright, and those of a beginner's accidents.

mod accident;
mod accidents;
mod compiler;
mod course;
mod extra_output;
mod full_width;
mod infinite_loop;
mod portability_lints;
mod sanitizer;
mod trace;

pub use course::{Findings, accepted, failed, rejected};
pub use sanitizer::Sanitized;
