//! All that differs between operating systems, which is mostly how a child process is confined and ended.
//!
//! Each side offers the same functions:
//! - `confine` prepares a command so that all it starts can be ended together.
//! - `usage` measures such a family of processes, where the system allows.
//! - `kill_family` ends one family, and `kill_strays` whatever has escaped its family.
//! - `describe` puts an exit status into words.
//! - `exit_without_memory` turns our own lack of memory into an exit status, where the system allows.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

pub use system::{
    END_OF_FILE_KEYS, PYTHON, confine, describe, exit_without_memory, kill_family, kill_strays,
    usage,
};

/// What a process and its descendants use.
#[derive(Default)]
pub struct Usage {
    pub processes: usize,
    pub memory_bytes: u64,
}
