//! Finds the lines that a tool gives outright, and those of a beginner's accidents.

mod accident;
mod accidents;
mod compile_error;
mod compiler;
mod dispatch;
mod extra_output;
mod full_width;
mod index_checks;
mod infinite_loop;
mod portability_lints;
mod sanitizer;
mod story;
mod trace;
mod undo;

pub(crate) use compile_error::{Draft, mend};
pub(crate) use dispatch::{Findings, accepted, failed, rejected};
pub(crate) use portability_lints::portability_warnings;
pub(crate) use sanitizer::Sanitized;
pub(crate) use story::story;
pub(crate) use undo::undo_accidents;
