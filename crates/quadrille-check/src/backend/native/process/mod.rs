//! Runs programs within limits.
//!
//! Each program is started by a *supervisor*, which is a process of its own. All that descends from a
//! supervisor belongs to one run, so it can be measured and ended without harm to anything else. A
//! supervisor also outlives a `kill -9` of Quadrille for long enough to clean up.

mod confinement;
mod connection;
mod crash;
mod executable;
mod protocol;
mod runner;
mod scratch;
mod startup;
mod supervisor;
mod system;
mod watch;

pub(crate) use confinement::Confinement;
pub(crate) use connection::Connection;
pub(crate) use crash::tool_failure;
pub(crate) use executable::Executable;
pub(crate) use executable::name_of;
pub(crate) use runner::Runner;
pub use supervisor::serve_as_supervisor;
pub(crate) use system::address_space_megabytes;
