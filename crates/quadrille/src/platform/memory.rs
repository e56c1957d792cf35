//! Memory for tables that are read at random.

use std::fs::File;
use std::io;
use std::ops::{Deref, DerefMut, Range};

use memmap2::{Mmap, MmapMut};

const HUGE_PAGE: usize = 2 << 20;

/// Words in memory of their own. On Linux it has huge pages, which makes random reads much faster.
pub(crate) struct Words {
    memory: MmapMut,
    count: usize,
}

impl Words {
    pub(crate) fn zeroed(count: usize) -> io::Result<Self> {
        let bytes = 8 * count;
        // Only whole huge pages are aligned as such.
        let memory = MmapMut::map_anon(if bytes > HUGE_PAGE / 4 {
            bytes.next_multiple_of(HUGE_PAGE)
        } else {
            bytes
        })?;
        #[cfg(target_os = "linux")]
        let _ = memory.advise(memmap2::Advice::HugePage);
        Ok(Self { memory, count })
    }
}

impl Deref for Words {
    type Target = [u64];

    #[inline]
    fn deref(&self) -> &[u64] {
        bytemuck::cast_slice(&self.memory[..8 * self.count])
    }
}

impl DerefMut for Words {
    fn deref_mut(&mut self) -> &mut [u64] {
        bytemuck::cast_slice_mut(&mut self.memory[..8 * self.count])
    }
}

/// Words that no longer change: built in memory, or mapped from a file.
pub(crate) struct Frozen {
    memory: Mmap,
    bytes: Range<usize>,
}

impl Frozen {
    pub(crate) fn new(words: Words) -> io::Result<Self> {
        Ok(Self { bytes: 0..8 * words.count, memory: words.memory.make_read_only()? })
    }

    /// The whole words of `file` from byte `start`, a multiple of 8, on.
    pub(crate) fn map(file: &File, start: usize) -> io::Result<Self> {
        // SAFETY: the cache only ever replaces or deletes its files whole, which leaves a mapping as
        // it is. Reading a large table into memory instead takes longer than a hundred solves.
        #[allow(unsafe_code)]
        let memory = unsafe { Mmap::map(file)? };
        let start = start.min(memory.len());
        Ok(Self { bytes: start..start + (memory.len() - start) / 8 * 8, memory })
    }
}

impl Deref for Frozen {
    type Target = [u64];

    #[inline]
    fn deref(&self) -> &[u64] {
        bytemuck::try_cast_slice(&self.memory[self.bytes.clone()]).unwrap_or_default()
    }
}
