//! Pictures of the puzzles, made of text.

pub mod chance;
pub mod maze;
pub mod position;
pub mod review;
pub mod source;
pub mod tiles;
pub mod verdict;
