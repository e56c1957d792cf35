//! All that differs by machine. No other part of the library asks the system for anything, so a
//! port to another platform changes only this folder.

#[cfg(target_os = "unknown")]
mod browser;
#[cfg(not(target_os = "unknown"))]
pub(crate) mod cache;
#[cfg(not(target_os = "unknown"))]
pub(crate) mod clock;
pub(crate) mod cpu;
#[cfg(not(target_os = "unknown"))]
pub(crate) mod entropy;
#[cfg(not(target_os = "unknown"))]
pub(crate) mod memory;
#[cfg(not(target_os = "unknown"))]
pub(crate) mod shipped;
pub(crate) mod threads;

/// The engines of the site's games get decoded text and run nobody's program, so they leave that code out.
pub(crate) const IS_SLIM: bool = cfg!(all(target_os = "unknown", not(feature = "site-checker")));

#[cfg(target_os = "unknown")]
pub(crate) use browser::{cache, clock, entropy, memory, shipped};
