//! All that differs between operating systems.
//!
//! - `confine` prepares a command so that all it starts can be ended together.
//! - `describe` puts an exit status into words.
//! - `usage` measures such a family of processes, and `kill_strays` ends whatever has escaped one.
//!   Only Linux can do these two.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod os;
#[cfg(target_os = "linux")]
mod processes;
mod usage;

pub(crate) use os::{PYTHON, confine, describe};
#[cfg(target_os = "linux")]
pub(crate) use processes::{kill_strays, usage};

#[cfg(not(target_os = "linux"))]
pub(crate) fn kill_strays() {}

#[cfg(not(target_os = "linux"))]
pub(crate) fn usage(_leader: u32) -> usage::Usage {
    usage::Usage { processes: 0, memory_bytes: 0 }
}
