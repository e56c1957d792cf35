//! Pictures of the puzzles, made of text.

pub mod maze;
pub mod tiles;
pub mod verdict;
