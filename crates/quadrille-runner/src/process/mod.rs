//! Runs programs within limits.
//!
//! Each program is started by a *warden*, which is a process of its own. All that descends from a
//! warden belongs to one run, so it can be measured and ended without harm to anything else. A
//! warden also outlives a `kill -9` of Quadrille for long enough to clean up.

mod confinement;
mod job;
mod link;
mod program;
mod runner;
mod startup;
mod system;
mod warden;
mod watch;

pub(crate) use confinement::Confinement;
pub(crate) use link::Link;
pub(crate) use program::Executable;
pub(crate) use program::name_of;
pub(crate) use runner::Runner;
pub(crate) use runner::broken;
pub(crate) use system::address_space_megabytes;
pub use warden::serve_as_warden;
