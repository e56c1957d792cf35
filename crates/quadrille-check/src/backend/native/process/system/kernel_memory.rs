//! Accounting of kernel memory: pipes, sockets and in-memory files, which Linux holds for a program
//! outside of its resident set. Without it a program could exceed the memory limit unnoticed.

use std::collections::HashMap;
use std::fs;
use std::os::unix::fs::{FileTypeExt, MetadataExt};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

/// What a pipe and a socket hold when they are full. How full they are cannot be seen.
const PIPE_BYTES: u64 = 64 << 10;
const SOCKET_BYTES: u64 = 256 << 10;

/// The memory behind the open file descriptors of some processes.
#[derive(Default)]
pub(super) struct Held {
    pub(super) buffer_bytes: u64,
    /// Files in memory. The parts that a process has mapped are in its resident set too.
    pub(super) file_bytes: u64,
}

pub(super) fn held_by(processes: impl Iterator<Item = i32>) -> Held {
    let mut open = HashMap::new();
    for id in processes {
        for entry in fs::read_dir(format!("/proc/{id}/fd")).into_iter().flatten().flatten() {
            if let Ok(file) = fs::metadata(entry.path()) {
                open.insert((file.dev(), file.ino()), (entry.path(), file));
            }
        }
    }
    let mut held = Held::default();
    for (path, file) in open.into_values() {
        if file.file_type().is_fifo() {
            held.buffer_bytes += PIPE_BYTES;
        } else if file.file_type().is_socket() {
            held.buffer_bytes += SOCKET_BYTES;
        } else if file.is_file() && is_shared_memory(&path, &file) {
            held.file_bytes += bytes(&file);
        }
    }
    held
}

/// Whether the `descriptor` is one from `memfd_create`, `shm_open` or the like.
fn is_shared_memory(descriptor: &Path, file: &fs::Metadata) -> bool {
    let is_in_shm = |path: PathBuf| path.parent() == Some(Path::new("/dev/shm"));
    (file.nlink() == 0 || descriptor.read_link().is_ok_and(is_in_shm)) && is_in_memory(descriptor)
}

/// The size of the files in `folder`, if its file system keeps them in memory.
pub(crate) fn folder_memory(folder: &Path) -> u64 {
    if !is_in_memory(folder) {
        return 0;
    }
    let entries = WalkDir::new(folder).into_iter().flatten();
    entries.filter_map(|entry| entry.path().symlink_metadata().ok()).map(|file| bytes(&file)).sum()
}

fn bytes(file: &fs::Metadata) -> u64 {
    file.blocks() * 512
}

fn is_in_memory(path: &Path) -> bool {
    const TMPFS_MAGIC: rustix::fs::FsWord = 0x0102_1994;
    rustix::fs::statfs(path).is_ok_and(|system| system.f_type == TMPFS_MAGIC)
}
