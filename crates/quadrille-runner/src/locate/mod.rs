//! Finds the lines that a tool gives outright, and those of a beginner's accidents.

mod accident;
mod accidents;
mod compiler;
mod dispatch;
mod full_width;
mod habits;
mod sanitizer;
mod spin;
mod stray;
mod trace;

pub(crate) use dispatch::{Findings, accepted, failed, rejected};
pub(crate) use sanitizer::Sanitized;
