//! The third stage of a check: names the mistake, or else tells what the runs have shown.
//!
//! It judges by behaviour alone and never reads the source, so it works for any language.

mod diagnosis;
mod facts;
mod mistakes;
mod unmentioned;

pub(crate) use diagnosis::diagnose;
pub(crate) use unmentioned::Unmentioned;
