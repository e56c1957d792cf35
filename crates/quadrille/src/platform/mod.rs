//! All that differs by machine. No other part of the library asks the system for anything, so a
//! port to another platform changes only this folder.

pub(crate) mod cache;
pub(crate) mod clock;
pub(crate) mod cpu;
pub(crate) mod entropy;
pub(crate) mod memory;
pub(crate) mod threads;
