//! Process supervision: runs programs within limits of time, memory and output.
//!
//! Each program is started by a *supervisor*, which is a separate process. Every descendant of a
//! supervisor belongs to one run, so the run can be measured and killed without harm to anything
//! else. A supervisor also outlives a `kill -9` of Quadrille for long enough to clean up.
//!
//! A [`Runner`] sends a job over a [`Connection`], in the format of `protocol`. At the other end,
//! `supervisor` starts the program and `watch` enforces the limits. Back in Quadrille, `crash`
//! interprets a run that ended badly.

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
pub(crate) use scratch::Scratch;
pub use supervisor::serve_as_supervisor;
pub(crate) use system::address_space_megabytes;
