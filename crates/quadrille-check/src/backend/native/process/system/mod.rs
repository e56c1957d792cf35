//! The platform layer: everything about running processes that differs between operating systems.
//!
//! A [`ProcessTree`] is a program with all the processes that it starts. Only Linux and Windows can
//! measure one while it runs, and find the members that have detached themselves.

#[cfg(target_os = "linux")]
mod kernel_memory;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
#[cfg_attr(target_os = "unknown", path = "none.rs")]
mod os;
#[cfg(unix)]
#[cfg_attr(target_os = "linux", path = "processes.rs")]
#[cfg_attr(not(target_os = "linux"), path = "clock.rs")]
mod processes;
#[cfg_attr(target_os = "linux", path = "landlock.rs")]
#[cfg_attr(not(target_os = "linux"), path = "no_landlock.rs")]
mod restriction;
mod usage;

#[cfg(not(unix))]
pub(super) use os::folder_memory;
#[cfg(windows)]
pub(super) use os::serve_as_shell;
pub(super) use os::{
    CLOCK_ERROR, ProcessTree, become_supervisor, describe_signal, describe_status, detach,
    most_stack_megabytes, temporary_substitutes,
};
pub(crate) use os::{address_space_megabytes, short_path};
#[cfg(unix)]
pub(super) use processes::folder_memory;
pub(super) use restriction::{Restriction, drop_privileges};
pub(super) use usage::{Allowance, Usage};
