//! Three grid puzzles, with their rules, fast solvers and the exact answers of online judges.
//!
//! - [`monocycle`]: the least time through a maze for a one-wheeler whose wheel changes colour.
//! - [`sliding`]: the sliding-tile puzzle.
//! - [`twenty48`]: the game of 2048.
//! - [`game`]: a game of any of them, with undo, redo, hints and saving.
//! - [`judge`]: these puzzles as online judges pose them, answered to the byte.
//! - [`message`](mod@message): every sentence of theirs, in English and in Chinese.
//! - [`text`]: decoding, and errors that point at a place in the input.
//! - [`picture`]: shapes, and their SVG.
//!
//! Long work takes a [`Control`], which follows its progress, cancels it and limits its time.
//! The library never prints and starts no other program.

// All that is `pub` is a promise, so nothing may be so by accident.
#![warn(unreachable_pub, unnameable_types)]

mod control;
pub mod game;
mod grid;
mod header;
pub mod judge;
pub mod message;
pub mod monocycle;
pub mod picture;
mod platform;
mod random;
pub mod sliding;
mod symmetry;
#[cfg(not(target_os = "unknown"))]
mod tables;
pub mod text;

pub mod twenty48;

pub use control::{CheckStage, Control, Progress, Stopped};
pub use grid::{Cell, Direction, ShapeError};
pub use platform::cache::Cache;
#[cfg(not(target_os = "unknown"))]
pub use platform::cache::StoredTable;
pub use platform::threads::Threads;

/// Runs the README's Rust code as a test.
#[cfg(doctest)]
#[doc = include_str!(concat!("../", env!("CARGO_PKG_README")))]
struct Readme;
