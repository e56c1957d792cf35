//! Puts a compiler's first error into plain words, and mends one error after another.
//!
//! `error` finds the first error, and `rules` gives its `reading`: what it means, and the few edits
//! that may remedy it. `paste` undoes what a web page does to code. `mending` tries those edits
//! until the source compiles.

mod braces;
mod error;
mod library;
mod mending;
mod names;
mod paste;
mod punctuation;
mod python;
mod reading;
mod rules;
mod tokens;
mod types;

pub(crate) use mending::{Draft, first_places, mend};
pub(crate) use reading::apply;

#[cfg(test)]
mod tests;
