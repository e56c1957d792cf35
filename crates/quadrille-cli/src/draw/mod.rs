//! Pictures of the puzzles, made of text.

pub mod maze;
