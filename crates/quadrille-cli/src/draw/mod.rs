//! Pictures of the puzzles, made of text.

pub mod maze;
pub mod verdict;
