//! How the commands meet the outside: files, the standard streams, signals and the locale.

pub mod atomic;
pub mod console;
pub mod endgame;
pub mod failure;
pub mod files;
pub mod input;
pub mod interrupt;
pub mod language;
pub mod memory;
pub mod name;
pub mod output;
mod pipe;
pub mod progress;
pub mod report;
pub mod saves;
pub mod solver_progress;
pub mod stamp;
